how: PageDown and PageUp go through a lesson. Click its picture at any time to experiment, and PageDown brings you back.
copy: Copy to edit
copy_title: Save a copy of this lesson to edit
experiment: Experiment
resume: Back to the lesson
leave: Leave the lesson
not_opened: The lesson could not be opened
mistake: "{file}\n{cause}"
