"""`crownhead train --from FILE.pdn`"""

import shlex
from pathlib import Path

from msgspec.structs import replace

from assets.catalogue import text_for
from game.checkers.pdn.faults import PdnError
from game.checkers.settings import Experience
from game.checkers.training.run import Trial
from game.checkers.yardsticks import Yardstick
from game.cli.output import BadInputError, blaming, load_kernels, report, working
from game.cli.train_keeping import flag
from game.cli.train_textbook import Files, train_textbook

_ABOUT_PLAYING = ("experience", "exploration", "opening", "teacher_depth")


def train_on_records(
    given: set[str],
    file: Path,
    asked: Trial,
    yardsticks: list[Yardstick],
    files: Files,
    as_json: bool,
) -> None:
    if extra := sorted(given & {*_ABOUT_PLAYING, "run", "resume"}):
        raise BadInputError(f"{flag(extra[0])} cannot be used with --from")
    files.check(str(file))
    load_kernels()
    from game.checkers.pdn.reading import read_pdn
    from game.checkers.training.casebook import Casebook

    with blaming(PdnError, place=file), working("Reading", total=1) as work:
        casebook = Casebook(read_pdn(file, work.reach))
    reasons = [
        f"  {text_for('en', f'lab.file.left_out.{reason}', {})}: {count:,}"
        for reason, count in casebook.left_out.items()
    ]
    if not casebook.usable:
        raise BadInputError("\n".join([f"{file}: no game can be learned from", *reasons]))

    settings = replace(asked.settings, experience=Experience.GAMES)
    games = asked.games if "games" in given else casebook.usable
    trial = Trial.begin(settings, games, len(asked.runs))
    command = f"{settings.command(games, _ABOUT_PLAYING)} --from {shlex.quote(file.as_posix())}"
    fields, lines = train_textbook(trial, yardsticks, files, casebook, command)
    report(
        as_json,
        fields | {"usable": casebook.usable, "left_out": casebook.left_out},
        [f"Usable games in {file}: {casebook.usable:,} of {casebook.total:,}", *reasons, *lines],
    )
