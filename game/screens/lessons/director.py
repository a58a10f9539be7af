"""Takes a scratch set of screens through a lesson, and lets go of them for an experiment."""

from functools import partial

from game.screens.lessons.bookmark import Bookmark, Bookmarks
from game.screens.lessons.cues import cue
from game.screens.lessons.lesson import BUILT_IN, Lesson, Step, in_language
from game.screens.lessons.slide import draw_slide
from game.screens.shell.app import App
from game.ui.controls import Action, Region
from game.ui.frame import Ui
from game.ui.page import Page, narrate
from game.ui.script import Place, Steps
from game.ui.theme import CONTENT, NARRATION
from game.ui.timeline import draw_marks
from game.ui.widgets import Button, buttons, slider
from game.ui.wording import LANGUAGES

_FASTEST_PLAY = 0.12  # seconds a step


class Director:
    def __init__(
        self, own: App, lesson: Lesson, index: int = 0, leave: Action | None = None
    ) -> None:
        """Without `leave` there is no audience to bookmark for: it is being exported."""
        self.own, self.lesson, self._leave = own, lesson, leave
        self.app = App(own.commons, scratch=True)
        self.experimenting = False
        self._steps: Steps | None = None
        self._stepped_at: float | None = None
        self._place: Place = 0
        self._first, self._fresh, self.index = 0, True, 0
        self._go(min(index, len(lesson.steps) - 1))

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    def next(self) -> bool:
        """False at the end of the lesson."""
        if self._has_more() and self._steps and not self.step.plays:
            self._place = self._steps.shown + 1
        elif self.index + 1 < len(self.lesson.steps):
            self._go(self.index + 1)
        else:
            return False
        return True

    def back(self) -> None:
        steps, step = self._steps, self.step
        if steps and step.through is not None and not step.plays and steps.shown > self._first:
            self._place = steps.shown - 1
        elif self.index:
            self._go(self.index - 1, from_behind=True)

    def understudy(self, from_here: bool) -> "Director":
        """Another for the same lesson, to export it without disturbing this one."""
        other = Director(self.own, self.lesson, self.index if from_here else 0)
        if from_here:
            other._place = self._place
        return other

    def experiment(self) -> None:
        if self.step.view is None:
            self.app.show("home")
        self.experimenting = True

    def draw(self, ui: Ui, page: Page) -> None:
        if self.experimenting:
            resume = Button(ui.say("lessons.resume"), self._resume, "lesson", "f2", "primary", True)
            self.app.draw(ui, page, resume)
            if not ui.controls.in_popup:
                ui.shortcut("pagedown pageup", resume.label, self._resume)
            if self.app.showing in ("home", "lessons"):
                self._resume()
                ui.motion.redraw_in()
            return
        self.draw_stage(ui, page)
        for box in page.bars(ui):
            ui.fill(box, ui.theme.paper)
            ui.uncount(box)
        self._draw_header(ui, page)
        if self._leave:
            self._draw_controls(ui, page)

    def draw_stage(self, ui: Ui, page: Page) -> None:
        step = self.step
        if step.view is None:
            points = [in_language(point, ui.language) for point in step.points]
            draw_slide(ui, page.stage, in_language(step.slide, ui.language), points)
            narrate(ui, page, in_language(step.say, ui.language))
            return
        cue(self.app, step.view, step.values, step.table, self._fresh)
        self._fresh = False
        at_first = self._place == step.at or (self._steps and self._steps.shown == self._first)
        says = step.say and (at_first or step.plays)
        ui.script.place, ui.script.sentence = (
            self._place,
            in_language(step.say, ui.language) if says else None,
        )
        with ui.inert():
            self.app.draw(ui, page)
        self._steps = ui.script.steps
        if self._steps and self._place == step.at:
            self._first = self._steps.shown
        if step.plays and self._steps and self._has_more():
            self._play_on(ui, self._steps)
        if step.plays or not self._has_more():
            ui.script.question = None  # its answer is not what comes next

    def _go(self, index: int, from_behind: bool = False) -> None:
        self.index, self._fresh, self._steps, self._stepped_at = index, True, None, None
        step = self.step
        self._first = step.at if isinstance(step.at, int) else 0
        ends = step.through is not None and (not self._leave if step.plays else from_behind)
        self._place = step.through if ends and step.through is not None else step.at
        if step.view is None:
            self.app.show("home")
        if self._leave:
            title = {language: in_language(self.lesson.title, language) for language in LANGUAGES}
            bookmark = Bookmark(
                source=self.lesson.source, title=title, step=index, steps=len(self.lesson.steps)
            )
            self.own.shared(Bookmarks).put(bookmark)

    def _has_more(self) -> bool:
        through, steps = self.step.through, self._steps
        if through is None or steps is None:
            return False
        return steps.shown < (min(through, steps.last) if isinstance(through, int) else steps.last)

    def _play_on(self, ui: Ui, steps: Steps) -> None:
        now, wait = ui.motion.now, max(_FASTEST_PLAY, steps.seconds / 2)
        began: float = now + 0.6 if self._stepped_at is None else self._stepped_at
        if now >= began + wait:
            self._place, began = steps.shown + 1, now
            ui.motion.redraw_in()
        self._stepped_at = began
        ui.motion.redraw_in(began + wait - now)

    def _resume(self) -> None:
        self.experimenting, self._fresh = False, True
        if self.step.view is None:
            self.app.show("home")

    def _press_next(self) -> None:
        loading = self.step.through is not None and not self._steps and self.app.workers.busy
        if loading or self.next() or not self._leave:
            return
        following = (
            BUILT_IN[BUILT_IN.index(self.lesson.source) + 1 :]
            if self.lesson.source in BUILT_IN
            else ()
        )
        self._leave()
        if following:
            self.own.show("lessons", lambda lessons: lessons.begin(following[0], 0))

    def _draw_header(self, ui: Ui, page: Page) -> None:
        box = page.header
        if self._leave:
            place, box = box.cut_left(box.h, 10)
            Button(ui.say("lessons.leave"), self._leave, "close", "f2", "quiet", True).draw(
                ui, place
            )
        if self.step.view:
            topic = ui.text(
                in_language(self.step.topic, ui.language), box, NARRATION, bold=True, may_cut=True
            )
            box = box.cut_left(topic.w, 32)[1]
        if box.w > 300:
            title = in_language(self.lesson.title, ui.language)
            ui.text(title, box, CONTENT, ui.theme.muted, "right", may_cut=True)

    def _draw_controls(self, ui: Ui, page: Page) -> None:
        steps = self.lesson.steps
        experiment = self.experiment if self.step.view else None
        ui.region(Region("stage", page.stage, click=experiment, tab_stop=False))
        step_on = partial(ui.step_on, self._press_next)
        row = [
            Button(ui.say("common.previous"), self.back, "previous", "left pageup", "quiet", True),
            Button(ui.say("common.next"), step_on, "next", "right pagedown space", "primary", True),
        ]
        rest = buttons(ui, page.controls, row)
        rest = buttons(
            ui, rest, [Button(ui.say("lessons.experiment"), experiment, keys="x")], from_right=True
        )
        count, rest = rest.cut_right(110, 8)
        ui.text(f"{self.index + 1} / {len(steps)}", count, 24, ui.theme.muted, "right")
        go = self._go
        track = slider(ui, "lesson", rest, self.index, len(steps) - 1, go)
        draw_marks(
            ui,
            track,
            [n for n in range(1, len(steps)) if steps[n].topic != steps[n - 1].topic],
            len(steps) - 1,
        )
        ui.shortcut("home", ui.say("common.first"), partial(go, 0))
        ui.shortcut("end", ui.say("common.last"), partial(go, len(steps) - 1))
