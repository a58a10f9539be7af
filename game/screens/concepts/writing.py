"""How hypotheses, instances and signs are written on the Concepts screen."""

from collections.abc import Sequence

from game.screens.table.remarks import phrase_of
from game.screens.table.rows import fitting
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.theme import CONTENT, CONTROL
from learners.concepts.conjunctions import NOTHING, Conjunction, Instance
from learners.concepts.task import Task

ROW = 44
_MOST_IN_BRACKETS = 8
_LONGEST_VALUE = 16


def written(task: Task, hypothesis: Conjunction) -> str:
    """⟨Sunny, ?, …⟩, or with many attributes, only those that it constrains."""
    values = [
        v if len(v) <= _LONGEST_VALUE else v[: _LONGEST_VALUE - 1] + "…"
        for v in task.spelled(hypothesis)
    ]
    if len(values) <= _MOST_IN_BRACKETS:
        return f"⟨{', '.join(values)}⟩"
    if hypothesis is NOTHING or not hypothesis:
        return f"⟨{values[0]}, …, {values[0]}⟩"
    terms = [f"{task.columns[a].name[:24]} = {values[a]}" for a, _ in sorted(hypothesis)]
    return " ∧ ".join(terms[:3] + ["…"] * (len(terms) > 3))


def in_brief(task: Task, hypothesis: Conjunction) -> str:
    """Short enough for a sentence."""
    text = written(task, hypothesis)
    room = 44 if text.replace("⟨", "").replace("⟩", "").isascii() else 22
    return text if len(text) <= room else text[: room - 2] + "…⟩"


def constraint(task: Task, pair: tuple[int, int]) -> str:
    column = task.columns[pair[0]]
    return f"{column.name[:24]} = {column.domain[pair[1]][:_LONGEST_VALUE]}"


def draw_sign(ui: Ui, centre: Point, positive: bool, radius: float = 15) -> None:
    ui.token(
        centre,
        radius,
        ui.theme.positive if positive else ui.theme.negative,
        "+" if positive else "−",
    )


def draw_treatment(ui: Ui, box: Box, task: Task) -> Box:
    """Say how numbers and missing cells are treated, if there are any. Returns the room left."""
    for remark in task.remarks:
        line, box = box.cut_bottom(32)
        ui.text(ui.say(phrase_of(remark)), line, CONTROL, ui.theme.muted, "right", may_cut=True)
    return box


class Columns:
    """Lines examples and hypotheses up under the attributes, with a label at the left of each."""

    def __init__(self, ui: Ui, task: Task, box: Box, gutter: float = 56, wanted: int = 0) -> None:
        self.ui, self.task, self.gutter = ui, task, gutter
        widths = ui.motion.remember(("columns", task, ui.scale), self._measure)
        room = box.cut_left(gutter)[1].cut_right(44)[1]
        if (
            0.72 * sum(widths) <= room.w < sum(widths)
        ):  # cutting a few names short beats hiding a column
            widths = [width * (room.w - 1) / sum(widths) for width in widths]
        first = 0
        while (places := fitting(widths, first, room))[-1][0] < wanted:
            first += 1
        self.places, self.hidden = places, len(widths) - len(places)
        self.sign_x = places[-1][1].right + 22

    def heading(self, row: Box) -> None:
        ui = self.ui
        for attribute, place in self.places:
            name = self.task.columns[attribute].name
            ui.text(name, self._cell(place, row), CONTROL, ui.theme.muted, "centre", may_cut=True)
        if self.hidden:
            ui.label("…", (self.sign_x, row.centre[1]), CONTROL, ui.theme.muted)
        ui.line((row.x, row.bottom), (self.sign_x + 22, row.bottom), ui.theme.edge, 2)

    def line(
        self,
        row: Box,
        label: str,
        values: Conjunction,
        positive: bool | None = None,
        against: Instance | None = None,
        shown: float = 1,
    ) -> None:
        """With `against`, cells say whether they match that instance: the share `shown`, so far."""
        ui, theme, texts = self.ui, self.ui.theme, self.task.spelled(values)
        ui.text(
            label,
            row.cut_left(self.gutter)[0].inset(4, 0),
            CONTENT,
            theme.muted,
            "centre",
            may_cut=True,
        )
        clashes = set(dict(values - against)) if against is not None else set()
        for order, (attribute, place) in enumerate(self.places):
            cell, ink, bold = self._cell(place, row), theme.ink, False
            if against is not None and order < shown * len(self.places):
                bold = values is NOTHING or attribute in clashes
                ink = theme.negative_text if bold else theme.ink
                ui.panel(
                    cell.inset(-2, 3),
                    None if bold else theme.tint,
                    theme.negative if bold else None,
                    8,
                    3,
                )
            ui.text(texts[attribute], cell, CONTENT, ink, "centre", may_cut=True)
        if positive is not None:
            draw_sign(ui, (self.sign_x, row.centre[1]), positive)
        elif against is not None and shown >= 1:
            covers = values <= against
            ui.icon(
                "check" if covers else "close",
                (self.sign_x, row.centre[1]),
                theme.accent if covers else theme.negative_text,
            )

    def _measure(self) -> Sequence[float]:
        width_of = self.ui.width_of
        return [
            clamp(
                max(width_of(c.name[:30], CONTROL), *(width_of(v[:30]) for v in c.domain[:12]))
                + 16,
                56,
                340,
            )
            for c in self.task.columns
        ]

    @staticmethod
    def _cell(place: Box, row: Box) -> Box:
        return Box(place.x + 4, row.y, place.w - 8, row.h)
