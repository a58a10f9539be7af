"""Shows how a file has been understood. Every decision can be changed before it is opened."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.screens.shell.app import App
from game.screens.table.remarks import phrase_of
from game.screens.table.rows import ROW, column_widths, draw_cells, fitting
from game.ui.controls import Action
from game.ui.dialog import confirm_button, sheet
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Job
from game.ui.menu import menu
from game.ui.progress import with_progress
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT, CONTROL, CONTROL_HEIGHT, SMALLEST
from game.ui.widgets import Button, buttons, progress_bar
from learners.remarks import InputError, Remark
from learners.tables.choices import ENCODINGS, SEPARATORS, Choices
from learners.tables.reading import Reading
from learners.tables.table import Table

ROLES = ("nominal", "numeric", "target", "ignore")
_SAMPLE_ROWS = 4
_PATIENCE = 0.25  # seconds of reading before there is anything to show


class Preview:
    def __init__(
        self,
        app: App,
        name: str,
        reader: Callable[..., Reading],
        accept: Callable[[Table], object],
        always: bool = False,
    ) -> None:
        """A table in our own format has no guesses to show, and opens at once unless `always`."""
        self.app, self.name, self.reader = app, name, reader
        self.accept, self.always = accept, always
        self.choices, self.first_column = Choices(), 0
        self.reading: Reading | None = None
        self.error: Remark | None = None
        self.progress: float | None = None
        self._job: Job[float | Reading | Remark] | None = None
        self._began = app.ui.motion.now
        self._read()

    def draw(self, ui: Ui, close: Action) -> None:
        reading = self.reading
        if reading and reading.declares_all and not self.always:
            close()
            self.accept(reading.table)
            ui.motion.redraw_in()
            return
        if not reading and not self.error and ui.motion.now < self._began + _PATIENCE:
            ui.controls.cover()
            ui.motion.redraw_in(_PATIENCE)
            return
        settled = reading and not (reading.doubts or self.error or self.progress is not None)
        accept = partial(self.accept, reading.table) if reading and settled else None
        confirm = confirm_button(ui.say("table.open"), accept, close)
        content = sheet(
            ui, self.name, min(ui.page.w - 130, 1640), 810, partial(self._cancel, close), confirm
        )
        top, rest = content.cut_top(84, 14)
        self._draw_file_choices(ui, top)
        if self.error:
            text = ui.say(phrase_of(self.error))
            ui.paragraph(
                text, rest.inset(60, 20), 32, ui.theme.negative_text, "centre", middle=True
            )
        elif reading:
            sample, notes = rest.cut_top(CONTROL_HEIGHT + 8 + ROW * (_SAMPLE_ROWS + 1), 14)
            self._draw_sample(ui, sample, reading.table)
            self._draw_notes(ui, notes, reading)
        foot = Box(content.x, content.bottom + 32, content.w - 320, CONTROL_HEIGHT)
        if self.progress is not None:
            progress_bar(ui, foot.centred(foot.w, 12), ui.motion.ease("reading", self.progress))
        elif reading and not self.error:
            size = ui.say(
                "table.size", count=len(reading.table), columns=len(reading.table.columns)
            )
            ui.text(size, foot, CONTENT, ui.theme.muted)

    def decide(self, option: str, value: Any) -> None:
        self.choices = self.choices.deciding(option, value)
        self._read()

    def _cancel(self, close: Action) -> None:
        if self._job:
            self._job.cancel()
        close()

    def _read(self) -> None:
        choices = self.choices

        def work(job: Job[float | Reading | Remark]) -> Reading | Remark | None:
            try:
                return with_progress(job, lambda progress: self.reader(choices, progress=progress))
            except InputError as error:
                return error.remark

        if self._job:
            self._job.cancel()
        self.progress, self._job = 0.0, self.app.workers.start(work, self._receive)

    def _receive(self, news: float | Reading | Remark) -> None:
        if isinstance(news, Reading):
            self.reading, self.error, self.progress = news, None, None
        elif isinstance(news, Remark):
            self.error, self.progress = news, None
        else:
            self.progress = news

    def _draw_file_choices(self, ui: Ui, box: Box) -> None:
        found = self.reading.found if self.reading else Choices()

        def named(option: str, values: Any) -> dict[Any, str]:
            return {value: ui.say(f"table.{option}.{str(value).lower()}") for value in values}

        menus: dict[str, dict[Any, str]] = {
            "encoding": named("encoding", ENCODINGS),
            "separator": named("separator", SEPARATORS),
            "sheet": {name: name for name in self.reading.sheets} if self.reading else {},
            "title_rows": {count: str(count) for count in range(11)},
            "header": named("header", (True, False)),
            "decimal": named("decimal", ("point", "comma")),
        }
        known = {
            name: value
            for name in menus
            for source in (found, self.choices)
            if (value := getattr(source, name)) is not None
        }
        shown = [
            name
            for name in menus
            if menus[name] and (name in known or not self.reading or name == "decimal")
        ]
        for name, place in zip(shown, box.columns(5, 14), strict=False):
            label, control = place.cut_top(28)
            ui.text(ui.say(f"table.choice.{name}"), label, SMALLEST, ui.theme.muted)
            value = known.get(name)
            caption = menus[name].get(value, "—" if value is None else str(value).upper())
            menu(ui, name, control, menus[name], value, partial(self.decide, name), caption)

    def _draw_sample(self, ui: Ui, box: Box, table: Table) -> None:
        widths = [max(176, width) for width in column_widths(ui, table)]
        self.first_column = min(self.first_column, len(widths) - 1)
        if sum(widths) > box.w:
            arrows, box = box.cut_right(CONTROL_HEIGHT, 8)
            last = fitting(widths, self.first_column, box)[-1][0]
            steps = (
                ("next", "right", last + 1 if last + 1 < len(widths) else None),
                ("previous", "left", max(0, self.first_column - 4) if self.first_column else None),
            )
            for (name, key, first), place in zip(
                steps, arrows.cut_top(120)[0].rows(2, 8), strict=True
            ):
                action = None if first is None else partial(setattr, self, "first_column", first)
                Button(ui.say(f"table.columns_{name}"), action, name, key, icon_only=True).draw(
                    ui, place
                )
        roles = {role: ui.say(f"table.role.{role}") for role in ROLES}
        places = fitting(widths, self.first_column, box)
        top = box.y + CONTROL_HEIGHT + 8
        for index, place in places:
            column, cell = table.columns[index], place._replace(h=CONTROL_HEIGHT).inset(3, 0)
            menu(
                ui,
                ("role", index),
                cell,
                roles,
                table.role_of(column),
                partial(self._set_role, table, index),
            )
            ui.text(
                column.name, Box(place.x, top, place.w, ROW).inset(12, 0), bold=True, may_cut=True
            )
        ui.line((box.x, top + ROW), (box.right, top + ROW), ui.theme.edge, 2)
        for row in range(min(_SAMPLE_ROWS, len(table))):
            draw_cells(
                ui, table, row, [(i, p._replace(y=top + ROW * (row + 1), h=ROW)) for i, p in places]
            )

    def _set_role(self, table: Table, index: int, role: str) -> None:
        name = table.columns[index].name
        if role != "target" and self.choices.target == name:
            self.choices = self.choices.deciding("target", None)
        if role in ("nominal", "numeric"):
            self.choices = self.choices.deciding("keep", name)
        self.decide(role, name)

    def _draw_notes(self, ui: Ui, box: Box, reading: Reading) -> None:
        table, theme = reading.table, ui.theme
        remarks = sorted(reading.remarks, key=lambda remark: not remark.blocking)
        ask, box = box.cut_top(CONTROL_HEIGHT + 16, 6)
        ui.panel(ask, theme.well if table.positive else theme.glow)
        place, words = ask.inset(16, 8).cut_right(320, 16)
        question = "table.positive_is" if table.positive else "table.which_positive"
        ui.text(ui.say(question, column=table.labels.name), words, CONTENT, may_cut=True)
        if classes := {value: value for value in table.labels.domain[:100]}:
            caption = table.positive or ui.say("table.choose")
            menu(
                ui,
                "positive",
                place,
                classes,
                table.positive or "",
                partial(self.decide, "positive"),
                caption,
            )

        def draw_note(index: int, row: Box) -> None:
            remark = remarks[index]
            if remark.blocking:
                ui.panel(row.inset(0, 2), theme.glow)
            words = row.inset(16, 0)
            if fixes := [self._fix(ui, *option) for option in remark.options]:
                words = buttons(ui, words.centred(words.w, 50), fixes, from_right=True)._replace(
                    y=row.y, h=row.h
                )
            ui.paragraph(ui.say(phrase_of(remark)), words, CONTROL, middle=True)

        scrolled_rows(ui, "notes", box, len(remarks), 66, draw_note)

    def _fix(self, ui: Ui, option: str, value: object) -> Button:
        key = f"{option}_{str(value).lower()}" if option in ("header", "decimal") else option
        return Button(ui.say(f"table.fix.{key}"), partial(self.decide, option, value))
