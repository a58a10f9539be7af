"""`crownhead export`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.output import BadInputError, blaming, check_writable, load_kernels, note, working
from game.cli.show import Language, Screen, parse_size
from game.cli.table_options import load_table, reads_a_table
from learners.remarks import InputError
from learners.tables.choices import Choices

if TYPE_CHECKING:
    from game.screens.export.film import Frames
    from game.screens.export.offline import Studio
    from game.ui.script import Place
    from learners.tables.table import Table

_CHECKERS = (Screen.PLAY, Screen.TRAIN)
_SUFFIXES = (".png", ".gif", ".pdf", ".pptx")


@reads_a_table
def export(
    screen: Annotated[Screen, typer.Argument(help="The screen to draw.")],
    choices: Choices,
    out: Annotated[Path, typer.Option(metavar="X.png|gif|pdf|pptx", help="The file to write.")],
    file: Annotated[str | None, typer.Argument(help="A table, lesson, evaluator or run.")] = None,
    step: Annotated[
        str | None, typer.Option(metavar="N|last", help="Only this step, from 0.")
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="1920x1080; 960x540 for a GIF.")
    ] = None,
    lang: Annotated[Language, typer.Option(help="The language.")] = Language.ENGLISH,
    tab: Annotated[str | None, typer.Option(help="The screen's tab; its first by default.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="As in a lesson's step.")
    ] = None,
    worksheet: Annotated[
        bool, typer.Option("--worksheet", help="Exercises, and X-key.pdf.")
    ] = False,
) -> None:
    """Write a picture, an animation, a deck of slides or a worksheet. No display is needed."""
    suffix = out.suffix.lower()
    if suffix not in _SUFFIXES:
        raise BadInputError(f"--out {out}: the name must end in {', '.join(_SUFFIXES)}")
    only = _place(step, suffix)
    if worksheet and (suffix != ".pdf" or screen not in (Screen.CONCEPTS, Screen.TREE)):
        raise BadInputError("--worksheet: is a PDF, of concepts or tree")
    if worksheet and (step or size or tab or settings):
        raise BadInputError("--worksheet: takes no --step, --size, --tab or --set")
    if screen is Screen.LESSONS and (tab or settings):
        raise BadInputError("--tab or --set: a lesson chooses its own views")
    if screen in _CHECKERS and file and (tab or settings):
        raise BadInputError(f"--tab or --set: {file} chooses its own view")
    pixels = parse_size(size) if size else (960, 540) if suffix == ".gif" else (1920, 1080)
    check_writable({"--out": out}, inputs=[file])
    load_kernels()
    from game.screens.export.offline import Studio  # first, as it quietens pygame

    # isort: split
    from game.screens.export.job import key_path, worksheet_outputs
    from game.screens.lessons.lesson import BUILT_IN, read_lesson
    from game.screens.shell.files import opener

    studio = Studio(lang.value)
    with blaming(InputError, place=file or screen.value):
        if screen is Screen.LESSONS:
            lesson = read_lesson(file or BUILT_IN[0])
            _check_step(only, len(lesson.steps) - 1)
            outputs = [studio.lesson(out, pixels, lesson, only)]
        elif worksheet:
            check_writable({"the answer key": key_path(out)}, inputs=[file])
            outputs = worksheet_outputs(
                out, screen.value, _table(screen, file, choices), lang.value
            )
        else:
            table = None if screen in _CHECKERS else _table(screen, file, choices)
            open_file = opener(screen.value, Path(file)) if file and table is None else None
            view, values = _view(screen, tab, settings or [])
            output = studio.view(out, pixels, view, values, table, only, open_file)
            outputs = [output._replace(frames=_checked(output.frames, studio, only))]
        with blaming(OSError, place=f"--out {out}"), working("Exporting", total=1) as work:
            studio.run(outputs, work.reach)
    note(f"Wrote {' and '.join(str(output.path) for output in outputs)}")


def _place(step: str | None, suffix: str) -> "Place | None":
    """The one step to draw, or None for all."""
    if step is None:
        return "last" if suffix == ".png" else None
    if not re.fullmatch("last|[0-9]{1,8}", step):
        raise BadInputError(f"--step: expected a number from 0, or last, not {step!r}")
    return "last" if step == "last" else int(step)


def _table(screen: Screen, file: str | None, choices: Choices) -> "Table":
    from game.screens.table.desk import FIRST_TABLES

    return load_table(file or FIRST_TABLES.get(screen.value, "playtennis"), choices)


def _view(screen: Screen, tab: str | None, settings: list[str]) -> tuple[str, dict[str, Any]]:
    """The name of the view, and the values of its options."""
    from game.screens.lessons.cues import CUES, values_for

    tabs = [name.partition("/")[2] for name in CUES if name.startswith(screen.value)]
    if tab and tab not in tabs:
        raise BadInputError(f"--tab: expected one of {', '.join(tabs)}, not {tab!r}")
    if malformed := [each for each in settings if "=" not in each]:
        raise BadInputError(f"--set: expected NAME=VALUE, not {malformed[0]!r}")
    view = f"{screen.value}/{tab or tabs[0]}"
    with blaming(ValueError, place="--set"):
        values = values_for(view, dict(each.split("=", 1) for each in settings))
    if values.get("speed"):
        raise BadInputError("--set speed: training would never end; set games instead")
    return view, values


def _check_step(only: object, last: int) -> None:
    if isinstance(only, int) and only > last:
        raise BadInputError(f"--step {only}: the last step is {last}")


def _checked(frames: "Frames", studio: "Studio", only: object) -> "Frames":
    """How many steps a view has, or why it has none, is known only once it is drawn."""
    from game.screens.export.film import MAX_PAGES

    yield from frames
    if studio.refusal:
        raise InputError(studio.refusal)
    last = studio.steps.last if studio.steps else 0
    _check_step(only, last)
    if only is None and last >= MAX_PAGES:
        note(f"Note: only the first {MAX_PAGES} of {last + 1:,} steps are written.")
