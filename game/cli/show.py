"""`crownhead show`"""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import BadInputError, blaming

SMALLEST, LARGEST = (640, 480), (7680, 4320)


class Screen(StrEnum):
    PLAY = "play"
    TRAIN = "train"
    CONCEPTS = "concepts"
    TREE = "tree"
    TABLE = "table"
    LESSONS = "lessons"


class Language(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh"


def show(
    screen: Annotated[Screen, typer.Argument(help="The screen to open.")],
    file: Annotated[
        Path | None,
        typer.Argument(help="An evaluator for play; a run for train; a lesson; or a table."),
    ] = None,
    lang: Annotated[Language | None, typer.Option(help="The window's language.")] = None,
    fullscreen: Annotated[bool, typer.Option("--fullscreen", help="Fill the display.")] = False,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="The window's size.")] = None,
) -> None:
    """Open the window at one screen."""
    language = lang.value if lang else None
    launch(screen.value, file, language, fullscreen, None if size is None else parse_size(size))


def launch(
    screen: str,
    file: Path | None = None,
    language: str | None = None,
    fullscreen: bool = False,
    size: tuple[int, int] | None = None,
) -> None:
    from game.screens.launch import LaunchError, open_window

    with blaming(LaunchError):
        open_window(screen, file, language, fullscreen, size)


def parse_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        width, height = int(match[1]), int(match[2])
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    bounds = " to ".join(f"{width}x{height}" for width, height in (SMALLEST, LARGEST))
    raise BadInputError(f"--size: expected WIDTHxHEIGHT from {bounds}, not {text!r}")
