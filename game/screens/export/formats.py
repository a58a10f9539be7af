"""Frames into files. Each is kept compressed until the end, so memory stays small."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from game.screens.export.film import FRAME_SECONDS, Frame
from game.screens.export.pdf import write_pdf

_SLIDE_WIDTH = 12_192_000  # EMU: 13⅓ inches
_HOLD = 1.8  # seconds that a GIF rests on each step
_MOST_GIF_PIXELS = 1_000_000_000  # in all its frames, which the writer holds at once


class Picture(NamedTuple):
    png: bytes
    said: str
    still: bool

    def image(self) -> Image.Image:
        return Image.open(BytesIO(self.png))


class TooLongError(ValueError):
    """An animation that would not fit in memory."""


def captured(frame: Frame) -> Callable[[], Picture]:
    """Copy a frame now; the call returned does the slow part, on any thread."""
    pixels, size = pygame.image.tobytes(frame.surface, "RGB"), frame.surface.size

    def compress() -> Picture:
        png = BytesIO()
        Image.frombytes("RGB", size, pixels).save(png, "PNG", compress_level=4)
        return Picture(png.getvalue(), frame.said, frame.still)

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
            file.write(pictures[-1].png)
        case ".gif":
            _write_gif(file, pictures, each())
        case ".pdf":
            write_pdf(file, (picture.png for picture in each()), inches, path.stem)
        case _:
            _write_slides(file, pictures[0].image().size, each())
    return file.getvalue()


def _write_gif(file: BytesIO, pictures: list[Picture], each: Iterator[Picture]) -> None:
    width, height = pictures[0].image().size
    if len(pictures) * width * height > _MOST_GIF_PIXELS:
        raise TooLongError
    frames = (picture.image().quantize(128, Image.Quantize.FASTOCTREE) for picture in each)
    durations = [round(1000 * (_HOLD if picture.still else FRAME_SECONDS)) for picture in pictures]
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)


def _write_slides(file: BytesIO, size: tuple[int, int], each: Iterator[Picture]) -> None:
    from pptx import Presentation
    from pptx.util import Emu

    deck = Presentation()
    deck.slide_width, deck.slide_height = Emu(_SLIDE_WIDTH), Emu(_SLIDE_WIDTH * size[1] // size[0])
    for picture in each:
        slide = deck.slides.add_slide(deck.slide_layouts[6])  # the blank one
        slide.shapes.add_picture(BytesIO(picture.png), 0, 0, deck.slide_width, deck.slide_height)
        slide.notes_slide.notes_text_frame.text = picture.said
    deck.core_properties.author = deck.core_properties.last_modified_by = "Crownhead"
    deck.core_properties.title = deck.core_properties.comments = ""
    deck.save(file)
