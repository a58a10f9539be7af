both: "{first} {second}"
black: Black
red: Red
cancel: Cancel
close: Close
save: Save
home: Home
help: Keys
keys: Keys
fullscreen: Full screen
blank: Blank the screen
next_control: Next control, and use it
first: First step
previous: Step back
next: Step forward
last: Last step
play: Play
pause: Pause
faster: Faster
slower: Slower
next_tab: Next view
previous_tab: Previous view
loading: Getting ready…
compiling: Preparing the learners for this computer. This happens only once.
feature:
  constant: Constant
  pieces: "{side} pieces"
  kings: "{side} kings"
  threatened: "{side} threatened"
  own_pieces: Own pieces
  their_pieces: Their pieces
  own_kings: Own kings
  their_kings: Their kings
  own_threatened: Own threatened
  their_threatened: Their threatened
ending:
  no_pieces: "{winner} wins: {loser} has no pieces left."
  blocked: "{winner} wins: {loser} has no legal move."
  resigned: "{winner} wins: {loser} resigned."
  repetition: "A draw: the same position has come up three times."
  forty_moves: "A draw: 40 moves each with no capture and no man moved."
settings: Settings
setting:
  language: Language
  theme: Colours
  light: Light
  dark: Dark
  text: Text
  small: Small
  standard: Standard
  large: Large
  display: Display
  on_display: "Display {number}"
  on_display_one: Full screen
  motion: Motion
  full: Full
  reduced: Reduced
  sound: Move sounds
  ask: Ask the class
  on: "On"
  off: "Off"
  window: Window
saves:
  not_opened: A saved file could not be opened
  kept: "{name} is damaged, so Crownhead carries on without it. The file has been kept as\n{kept}"
  damaged: "{path} is damaged. It stays as it is, and nothing will be saved over it."
  unreadable: "{path} cannot be read ({cause}). It stays as it is, and nothing will be saved over it."
  newer: "{path} was saved by a newer Crownhead. Upgrade to open it. It stays as it is, and nothing will be saved over it."
  not_saved: Your work could not be saved
  failed: "{path} could not be written ({cause}). What was saved before is unharmed. Free some space, or allow writing to that folder."
  cause:
    full: the disk is full
    forbidden: permission was denied
    read_only: the disk is read-only
  already_open: Crownhead is already open
  apart: "So that neither window overwrites the other, this one keeps its work in progress in\n{folder}\nIt will be there whenever two are open. What you save by name is shared."
  evaluator: Save this evaluator
  done: "Saved as {path}"
  name_empty: Type a name.
  name_taken: That name is taken. Choose another, so that nothing is overwritten.
  name_unusable: 'That cannot be a file name. Leave out < > : " / \ | ? * and dots at either end.'
error:
  title: Something went wrong
  logged: "Crownhead met an error of its own and has gone back to Home. Open the screen again to carry on from your saved work. The details are in\n{log}"
  unlogged: Crownhead met an error of its own and has gone back to Home. Nothing can be written to the saves folder, so the details are only in the terminal.
  again: "{first}\nThis screen has failed before, and its saved work may be the cause. Start afresh puts that work aside, and deletes nothing."
  afresh: Start afresh
  kept: "The screen will open without its earlier work, which is kept as\n{files}"
no_display: "There is no display to open a window on. These commands work without one:\n  crownhead tree playtennis\n  crownhead concepts enjoysport\n  crownhead export tree --out tree.png\ncrownhead --help lists them all."
files:
  title: Open a file
  open: Open
  up: The folder above
  home: Home folder
  desktop: Desktop
  documents: Documents
  downloads: Downloads
  saves: Saved
  none: There is nothing to open here. You can also drop a file on the window.
zoom_in: Zoom in
zoom_out: Zoom out
fit: Show it all
ask: Ask the class
stop_asking: Stop asking the class
pen: Pen
spotlight: Spotlight
mute: Mute
unmute: Sound on
export: Export…
turned:
  ask_on: The class will be asked before each decisive step
  ask_off: No more questions
  sound_on: Sound is on
  sound_off: Sound is off
quiz:
  on: Reveal, then go on
  back: Back
