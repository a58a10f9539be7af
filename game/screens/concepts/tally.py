"""A vote on one instance, and its picture."""

from dataclasses import dataclass
from itertools import islice

from game.screens.concepts.writing import draw_sign
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import percent, whole
from game.ui.theme import CONTENT, NARRATION
from learners.concepts.conjunctions import NOTHING, Conjunction, Instance
from learners.concepts.task import Task
from learners.concepts.version_space import VersionSpace, Vote

_MOST_LISTED = 500


@dataclass(frozen=True, eq=False)
class Poll:
    task: Task
    space: VersionSpace
    instance: Instance
    vote: Vote
    members: list[Conjunction]  # the first of them, from the most specific down


def poll(task: Task, space: VersionSpace, instance: Instance) -> Poll:
    layers = [layer for layer, count in enumerate(space.layers) if count]
    members = (member for layer in reversed(layers) for member in space.members(layer))
    first = [NOTHING] if space.specific is NOTHING else []
    return Poll(
        task, space, instance, space.vote(instance), [*first, *islice(members, _MOST_LISTED)]
    )


def draw_tally(ui: Ui, box: Box, polled: Poll) -> None:
    theme, vote = ui.theme, polled.vote
    emblem, name, confidence, bar, counts = box.centred(box.w, min(box.h, 520)).rows(
        [5, 2, 2, 1.6, 1.6], 8
    )
    if vote.verdict is None:
        ui.token(emblem.centre, 84, theme.edge, "?")
    else:
        draw_sign(ui, emblem.centre, vote.verdict, 84)
    verdict = polled.task.class_name(vote.verdict) or ui.say("concepts.classify.no_class")
    ui.text(verdict, name, 56, align="centre", bold=True, may_cut=True)
    if vote.total:
        if vote.verdict is not None:
            text = ui.say("concepts.classify.confidence", share=percent(vote.confidence))
            ui.text(text, confidence, CONTENT, theme.muted, "centre")
        draw_split(ui, bar.centred(bar.w, 44), counts, vote)


def draw_split(ui: Ui, bar: Box, counts: Box, vote: Vote) -> None:
    theme = ui.theme
    ui.panel(bar, theme.negative, radius=10)
    with ui.clipped(bar.cut_left(bar.w * ui.motion.ease("split", vote.positive / vote.total))[0]):
        ui.panel(bar, theme.positive, radius=10)
    ui.line((bar.centre[0], bar.y - 8), (bar.centre[0], bar.bottom + 8), theme.ink)
    left, right = counts.columns(2)
    size = NARRATION if vote.total < 10**5 else CONTENT
    ui.text(f"+ {whole(vote.positive)}", left, size, theme.positive_text, bold=True)
    ui.text(
        f"− {whole(vote.total - vote.positive)}", right, size, theme.negative_text, "right", True
    )
