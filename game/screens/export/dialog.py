"""Export from the window: what to make, and then its progress."""

import time
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from game.screens.export.film import MAX_PAGES, Camera, film_lesson, film_view
from game.screens.export.job import Output, export, key_path, worksheet_outputs
from game.screens.lessons.director import Director
from game.screens.lessons.lesson import in_language
from game.screens.shell.app import App
from game.screens.shell.keeper import not_written
from game.screens.shell.naming import free_name
from game.screens.table.remarks import phrase_of
from game.ui.controls import Action
from game.ui.dialog import Message, sheet
from game.ui.frame import Ui
from game.ui.script import Steps
from game.ui.theme import CONTENT
from game.ui.widgets import Button, progress_bar
from game.ui.wording import Phrase
from learners.remarks import InputError

FOLDER = "exports"
_SUFFIXES = {"png": ".png", "gif": ".gif", "pdf": ".pdf", "pptx": ".pptx", "worksheet": ".pdf"}
_SLICE = 0.004  # seconds of each frame of the window in which to start drawing another
_SIZES = {"gif": (960, 540)}


class ExportDialog:
    def __init__(self, own: App, app: App, lesson: Director | None, steps: Steps | None) -> None:
        self.own, self.app, self.steps = own, app, steps
        self.lesson = lesson if lesson and not lesson.experimenting else None
        screen = None if self.lesson else app.screen(app.showing)
        self.table = getattr(getattr(screen, "desk", None), "table", None)
        self.kinds = ["png"] + ["gif"] * bool(steps and not self.lesson)
        self.kinds += ["pdf", "pptx"] * bool(steps or self.lesson)
        self.kinds += ["worksheet"] * (
            app.showing in ("concepts", "tree") and self.table is not None
        )

    def draw(self, ui: Ui, close: Action) -> None:
        def choose(kind: str) -> None:
            close()
            self._begin(ui, kind)

        cut_short = self.steps and not self.lesson and self.steps.last >= MAX_PAGES
        room = 50 if cut_short else 0
        content = sheet(ui, ui.say("export.title"), 1000, 84 * len(self.kinds) + room, close)
        foot, rows = content.cut_bottom(room)
        for number, (kind, row) in enumerate(
            zip(self.kinds, rows.rows(len(self.kinds), 14), strict=True), 1
        ):
            place, words = row.cut_left(260, 24)
            Button(ui.say(f"export.kind.{kind}"), partial(choose, kind), keys=str(number)).draw(
                ui, place
            )
            about = "lesson" if self.lesson and kind == "pdf" else kind
            ui.paragraph(ui.say(f"export.about.{about}"), words, CONTENT, middle=True)
        if cut_short:
            ui.text(ui.say("export.first_pages", count=MAX_PAGES), foot, CONTENT, ui.theme.muted)

    def _begin(self, ui: Ui, kind: str) -> None:
        folder, suffix = self.own.keeper.folder / FOLDER, _SUFFIXES[kind]
        if self.lesson:
            name = in_language(self.lesson.lesson.title, ui.language)
        elif self.table is not None:
            name = self.table.name
        else:
            name = ui.say(f"home.{self.app.showing}.title")
        name = ui.say("export.worksheet_name", name=name) if kind == "worksheet" else name
        path = folder / (free_name(folder, name, suffix, also=key_path) + suffix)
        camera = Camera(ui, _SIZES.get(kind, (1920, 1080)), moving=kind == "gif")

        def busy() -> bool:
            # A picture shows work in progress as it stands; other steps must wait for theirs.
            workers = self.own.workers
            return workers.answers_due > 0 if kind == "png" else workers.busy

        def outputs() -> list[Output]:
            if kind == "worksheet" and self.table is not None:
                return worksheet_outputs(path, self.app.showing, self.table, ui.language)
            if self.lesson:
                director = self.lesson.understudy(from_here=kind == "png")
                return [Output(path, film_lesson(camera, director, one=kind == "png"))]
            only = (self.steps.shown if self.steps else 0) if kind == "png" else None
            return [Output(path, film_view(camera, self.app, busy, only))]

        restore = partial(self.steps.go, self.steps.shown) if self.steps else bool
        saved = "saved_with_key" if kind == "worksheet" else "saved"
        news = Phrase(f"export.{saved}", path=path, key_name=key_path(path).name)
        self.own.ask(_Progress(self.own, path, news, outputs, restore))


class _Progress:
    def __init__(
        self,
        app: App,
        path: Path,
        news: Phrase,
        outputs: Callable[[], list[Output]],
        restore: Action,
    ) -> None:
        self.app, self.path, self.news, self.restore = app, path, news, restore

        def work() -> Generator[tuple[float, bool], None, None]:
            yield from export(outputs())

        self.work = work()

    def cancel(self) -> None:
        self.work.close()
        self.restore()

    def draw(self, ui: Ui, close: Action) -> None:
        def finish(title: str = "", body: Phrase | None = None) -> None:
            if self not in self.app.dialogs:
                return  # Cancel is still live on the frame in which the work ends
            self.cancel()
            close()
            if body:
                self.app.ask(Message(Phrase(title), body))

        content = sheet(ui, ui.say("export.working"), 820, 40, finish, closing="common.cancel")
        ui.motion.redraw_in()
        try:
            done = self._advance()
        except StopIteration:
            finish("export.done", self.news)
        except InputError as error:
            finish("export.failed", phrase_of(error.remark))
        except OSError as error:
            finish("export.failed", not_written(self.path, error))
        else:
            progress_bar(ui, content.centred(content.w, 16), done)

    def _advance(self) -> float:
        until = time.perf_counter() + _SLICE
        while True:
            done, waiting = next(self.work)
            if waiting or time.perf_counter() >= until:
                return done
