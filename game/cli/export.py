"""`crownhead export`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import BadInputError, blaming, check_writable, load_kernels, note, working
from game.cli.show import Language, Screen, parse_size
from game.cli.table_options import load_table, reads_a_table
from learners.remarks import InputError
from learners.tables.choices import Choices

if TYPE_CHECKING:
    from game.screens.export.film import Frames
    from game.screens.export.offline import Studio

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
    if (
        step is not None
        and step != "last"
        and not (step.isascii() and step.isdigit() and len(step) < 9)
    ):
        raise BadInputError(f"--step: expected a number from 0, or last, not {step!r}")
    if worksheet and (suffix != ".pdf" or screen not in (Screen.CONCEPTS, Screen.TREE)):
        raise BadInputError("--worksheet: is a PDF, of concepts or tree")
    if worksheet and (step or size or tab or settings):
        raise BadInputError("--worksheet: takes no --step, --size, --tab or --set")
    if screen is Screen.LESSONS and (tab or settings):
        raise BadInputError("--tab or --set: a lesson chooses its own views")
    if screen in (Screen.PLAY, Screen.TRAIN) and file and (tab or settings):
        raise BadInputError(f"--tab or --set: {file} chooses its own view")
    if malformed := [each for each in settings or () if "=" not in each]:
        raise BadInputError(f"--set: expected NAME=VALUE, not {malformed[0]!r}")
    pixels = parse_size(size) if size else (960, 540) if suffix == ".gif" else (1920, 1080)
    check_writable({"--out": out}, inputs=[file])
    load_kernels()
    from game.screens.export.offline import Studio  # first, as it quietens pygame

    # isort: split
    from game.screens.export.formats import TooLongError
    from game.screens.export.job import key_path, worksheet_outputs
    from game.screens.lessons.cues import CUES, values_for
    from game.screens.lessons.lesson import BUILT_IN, read_lesson
    from game.screens.shell.files import opener
    from game.screens.table.desk import FIRST_TABLES
    from game.ui.script import Place

    if worksheet:
        check_writable({"the answer key": key_path(out)}, inputs=[file])
    only: Place | None = (
        int(step) if step and step != "last" else "last" if step or suffix == ".png" else None
    )
    studio, table, open_file = Studio(lang.value), None, None
    with blaming(InputError, place=file or screen.value):
        if screen is Screen.LESSONS:
            lesson = read_lesson(file or BUILT_IN[0])
            _check_step(only, len(lesson.steps) - 1)
            outputs = [studio.lesson(out, pixels, lesson, only)]
        else:
            if screen in (Screen.PLAY, Screen.TRAIN):
                open_file = opener(screen.value, Path(file)) if file else None
            else:
                table = load_table(file or FIRST_TABLES.get(screen.value, "playtennis"), choices)
            tabs = [name.partition("/")[2] for name in CUES if name.startswith(screen.value)]
            if tab and tab not in tabs:
                raise BadInputError(f"--tab: expected one of {', '.join(tabs)}, not {tab!r}")
            view = f"{screen.value}/{tab or tabs[0]}"
            with blaming(ValueError, place="--set"):
                values = values_for(view, dict(each.partition("=")[::2] for each in settings or ()))
            if values.get("speed"):
                raise BadInputError("--set speed: training would never end; set games instead")
            if worksheet and table is not None:
                outputs = worksheet_outputs(out, screen.value, table, lang.value)
            else:
                outputs = [studio.view(out, pixels, view, values, table, only, open_file)]
                outputs[0] = outputs[0]._replace(frames=_checked(outputs[0].frames, studio, only))
        try:
            with blaming(OSError, place=f"--out {out}"), working("Exporting", total=1) as work:
                studio.run(outputs, work.reach)
        except TooLongError:
            raise BadInputError(f"--out {out}: too long for a GIF; give a smaller --size") from None
    note(f"Wrote {' and '.join(str(output.path) for output in outputs)}")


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
