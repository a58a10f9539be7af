"""Splits text into runs that one font can draw, and measures and renders them, in pixels."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

_LATIN, _MATH = "NotoSans", "NotoSansMath"
_FALLBACKS = (_LATIN, _MATH, "NotoSansSC")

# Unicode's own sub- and superscripts are tiny and uneven, so they are set as small ordinary
# letters: (share of the size, drop below the baseline).
_SCRIPTS = {"<sub>": (0.74, 0.18), "<super>": (0.74, -0.34)}
_PLAIN = (1.0, 0.0)


class Run(NamedTuple):
    text: str
    font: pygame.font.Font
    x: int
    top: int  # relative to the baseline


class Line(NamedTuple):
    runs: tuple[Run, ...]
    width: int


@lru_cache(maxsize=8192)
def shape(text: str, size: int, bold: bool) -> Line:
    runs, x = [], 0
    for (face, (share, drop)), group in groupby(map(_glyph, text), key=lambda glyph: glyph[1:]):
        piece = "".join(glyph[0] for glyph in group)
        font = _font(face, max(1, round(size * share)), bold)
        runs.append(Run(piece, font, x, round(size * drop) - font.get_ascent()))
        x += font.size(piece)[0]
    return Line(tuple(runs), x)


def render(text: str, font: pygame.font.Font, colour: str) -> pygame.Surface:
    if font.size(text)[0] == 0:  # SDL refuses to render text of no width
        return pygame.Surface((0, 0))
    return font.render(text, True, colour)


def can_draw(character: str) -> bool:
    return any(_covers(face, character) for face in _FALLBACKS)


@cache
def _glyph(character: str) -> tuple[str, str, tuple[float, float]]:
    """What to draw for a character, in which face, and at which level."""
    kind, _, code = unicodedata.decomposition(character).partition(" ")
    level = _PLAIN
    if kind in _SCRIPTS and " " not in code:
        character, level = chr(int(code, 16)), _SCRIPTS[kind]
    elif unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp"):
        character = " "
    return character, next((f for f in _FALLBACKS if _covers(f, character)), _LATIN), level


@cache
def _covers(face: str, character: str) -> bool:
    # pygame.font reports metrics for absent glyphs; freetype does not.
    return _coverage(face).get_metrics(character)[0] is not None


@cache
def _coverage(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(_path(face), 16)


@lru_cache(maxsize=96)
def _font(face: str, size: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_path(face, bold), size)


def _path(face: str, bold: bool = False) -> str:
    weight = "SemiBold" if bold and face != _MATH else "Regular"
    return str(files("assets").joinpath("fonts", f"{face}-{weight}.ttf"))
