"""The list of lessons: the three that come with Crownhead, and the teacher's own."""

from functools import partial
from pathlib import Path

from game import storage
from game.screens.lessons.lesson import BUILT_IN, Lesson, in_language, lesson_text, read_lesson
from game.screens.shell.app import App
from game.screens.shell.naming import ask_for_name
from game.screens.table.remarks import phrase_of
from game.ui.controls import Region
from game.ui.dialog import Message
from game.ui.file_dialog import FileDialog
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Job, Memo
from game.ui.page import Page, narrate, waiting
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT, TITLE
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase
from learners.remarks import InputError, Remark

FOLDER = "lessons"
_ROW = 190


class Lessons:
    def __init__(self, app: App) -> None:
        self.app, self.picker = app, self
        self._listing = Memo(app.workers, self._list)
        self._opening: Job[Lesson | Remark] | None = None

    def open(self, source: str) -> None:
        self.begin(source if source in BUILT_IN else str(Path(source).absolute()), 0)

    def begin(self, source: str, step: int) -> None:
        def work(_: Job[Lesson | Remark]) -> Lesson | Remark:
            try:
                return read_lesson(source)
            except InputError as error:
                return error.remark

        def opened(lesson: Lesson | Remark) -> None:
            self._opening = None
            if isinstance(lesson, Remark):
                body = Phrase("lessons.mistake", file=source, cause=phrase_of(lesson))
                self.app.ask(Message(Phrase("lessons.not_opened"), body))
            else:
                self.app.commons.teach(lesson, step)

        self.leave()
        self._opening = self.app.workers.start(work, opened)

    def leave(self) -> None:
        if self._opening:
            self._opening.cancel()
            self._opening = None

    def draw(self, ui: Ui, page: Page) -> None:
        listing = self._listing.get(self.app.keeper.files_written)
        if listing is None or self._opening:
            waiting(ui, page)
            return
        box = page.stage.centred(min(page.stage.w, 1500), page.stage.h)
        scrolled_rows(
            ui,
            "lessons",
            box,
            len(listing),
            _ROW,
            lambda n, row: self._draw_entry(ui, row, n, listing[n]),
        )
        narrate(ui, page, ui.say("lessons.how"))
        folder = self.app.keeper.folder / FOLDER

        def browse() -> None:
            self.app.ask(
                FileDialog(
                    self.app.workers,
                    Path.home(),
                    folder,
                    (".yaml", ".yml"),
                    lambda path: self.open(str(path)),
                )
            )

        buttons(ui, page.controls, [Button(ui.say("table.menu.open"), browse, "folder", "ctrl+o")])
        ui.shortcut("pagedown", "", partial(self.open, BUILT_IN[0]))

    def _draw_entry(self, ui: Ui, row: Box, index: int, entry: Lesson | Path) -> None:
        theme, box = ui.theme, row.inset(4, 8)
        if isinstance(entry, Lesson):
            source, title = entry.source, in_language(entry.title, ui.language)
            topics = dict.fromkeys(in_language(step.topic, ui.language) for step in entry.steps[1:])
            about = " · ".join(topics)
        else:
            source, title, about = str(entry), entry.stem, str(entry)
        begin = partial(self.open, source)
        pointed = ui.region(Region(source, box, click=begin))
        ui.panel(box, theme.card, theme.accent if pointed else theme.rule, 20, 4 if pointed else 2)
        if index < 9:
            ui.shortcut(str(index + 1), title[:24], begin)
        number, words = box.inset(24, 14).cut_left(90, 10)
        ui.text(str(index + 1), number, 84, theme.accent, "centre", True)
        heading, below = words.cut_top(60, 4)
        if source in BUILT_IN:
            copy = Button(ui.say("lessons.copy"), partial(self._copy, source), "save")
            heading = buttons(ui, heading.centred(heading.w, 52), [copy], from_right=True)
        ui.text(title, heading, TITLE, bold=True, may_cut=True)
        ui.paragraph(about, below, CONTENT, theme.muted, may_cut=True)

    def _copy(self, source: str) -> None:
        def write(path: Path) -> None:
            with storage.writing(path) as file:
                file.write(lesson_text(source))

        ask_for_name(self.app, Phrase("lessons.copy_title"), FOLDER, source, ".yaml", write)

    def _list(self, _: int) -> list[Lesson | Path]:
        return [
            *map(read_lesson, BUILT_IN),
            *sorted((self.app.keeper.folder / FOLDER).glob("*.yaml")),
        ]


def open_screen(app: App) -> Lessons:
    return Lessons(app)
