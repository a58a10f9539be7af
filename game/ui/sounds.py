"""Quiet knocks for moves, made from sine waves. Without an audio device there is silence."""

import math
from array import array
from contextlib import suppress

import pygame

_RATE = 44_100
_PITCHES = {"move": 330, "capture": 220}  # Hz
_LOUDNESS = 0.18


class Sounds:
    def __init__(self) -> None:
        self._made: dict[str, pygame.Sound] = {}

    def load(self) -> None:
        """Call this on the main thread, as SDL asks. It holds the interpreter on any other."""
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
            self._made = {
                name: pygame.Sound(buffer=_knock(pitch)) for name, pitch in _PITCHES.items()
            }

    def play(self, name: str) -> None:
        if name in self._made:
            self._made[name].play()


def _knock(pitch: float) -> bytes:
    def level(seconds: float) -> float:
        turn = 2 * math.pi * pitch * seconds
        return (math.sin(turn) + 0.5 * math.sin(2.7 * turn)) * math.exp(-55 * seconds) / 1.5

    return array(
        "h", (round(32767 * _LOUDNESS * level(n / _RATE)) for n in range(_RATE // 8))
    ).tobytes()
