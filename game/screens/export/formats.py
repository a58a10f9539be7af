"""Frames into files. Each is kept compressed until the end, so memory stays small."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from game.screens.export import gif
from game.screens.export.film import FRAME_SECONDS, Frame
from game.screens.export.pdf import write_pdf

_SLIDE_WIDTH = 12_192_000  # EMU: 13⅓ inches
_HOLD = 1.8  # seconds that a GIF rests on each step


class Picture(NamedTuple):
    data: bytes  # a PNG, or a frame of a GIF
    said: str


class Recorder:
    def __init__(self, path: Path) -> None:
        self._moving = path.suffix.lower() == ".gif"
        self._latest: bytes | None = None

    def capture(self, frame: Frame) -> Callable[[], Picture]:
        """Copy a frame now; the call returned does the slow part, on any thread."""
        before, size = self._latest, frame.surface.size
        pixels = self._latest = pygame.image.tobytes(frame.surface, "RGBX")

        def compress() -> Picture:
            if self._moving:
                seconds = _HOLD if frame.still else FRAME_SECONDS
                return Picture(gif.encode_frame(pixels, before, size, seconds), frame.said)
            png = BytesIO()
            Image.frombytes("RGB", size, pixels, "raw", "RGBX").save(png, "PNG", compress_level=4)
            return Picture(png.getvalue(), frame.said)

        return compress


def encoded(
    path: Path, pictures: list[Picture], cancelled: Callable[[], bool], inches: float
) -> bytes:
    """What a file of this name should hold. `inches` is the width of a PDF's page."""

    def each() -> Iterator[Picture]:
        for picture in pictures:
            if cancelled():
                raise CancelledError
            yield picture

    file = BytesIO()
    match path.suffix.lower():
        case ".png":
            file.write(pictures[-1].data)
        case ".gif":
            file.writelines([*(picture.data for picture in pictures), gif.END])
        case ".pdf":
            write_pdf(file, (picture.data for picture in each()), inches, path.stem)
        case _:
            _write_slides(file, Image.open(BytesIO(pictures[0].data)).size, each())
    return file.getvalue()


def _write_slides(file: BytesIO, size: tuple[int, int], each: Iterator[Picture]) -> None:
    from pptx import Presentation
    from pptx.util import Emu

    deck = Presentation()
    deck.slide_width, deck.slide_height = Emu(_SLIDE_WIDTH), Emu(_SLIDE_WIDTH * size[1] // size[0])
    for picture in each:
        slide = deck.slides.add_slide(deck.slide_layouts[6])  # the blank one
        slide.shapes.add_picture(BytesIO(picture.data), 0, 0, deck.slide_width, deck.slide_height)
        slide.notes_slide.notes_text_frame.text = picture.said
    deck.core_properties.author = deck.core_properties.last_modified_by = "Crownhead"
    deck.core_properties.title = deck.core_properties.comments = ""
    deck.save(file)
