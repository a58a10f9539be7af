"""Colours and sizes. Sizes are logical units: pixels on a window 1080 high."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

TITLE = 44
NARRATION = 36
CONTENT = 28
CONTROL = 24
SMALLEST = 22
STROKE = 3
RADIUS = 14
MARGIN = 32
GAP = 24
CONTROL_HEIGHT = 56
# The three text sizes magnify the whole page, as far as its width allows.
ZOOMS = {"small": 0.88, "standard": 1.0, "large": 1.15}
LARGE_NARRATION = 40


@dataclass(frozen=True)
class Theme:
    paper: str
    card: str
    well: str
    rule: str  # decorative hairlines; `edge` is for outlines that carry meaning
    edge: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    tint: str
    glow: str
    positive_text: str
    negative_text: str
    series: tuple[str, ...]
    positive: str = "#0072B2"
    negative: str = "#D55E00"


LIGHT = Theme(
    paper="#F8F4EB",
    card="#FFFDF8",
    well="#EDE7DA",
    rule="#DDD5C4",
    edge="#857C6C",
    ink="#1E1B16",
    muted="#5F584C",
    accent="#0E6655",
    on_accent="#FFFFFF",
    tint="#DAEBE1",
    glow="#FBE9AE",
    positive_text="#005E94",
    negative_text="#A04300",
    series=("#0E6655", "#7A3E9D", "#8A6100", "#B0265C", "#3B4754"),
)
DARK = Theme(
    paper="#171A1B",
    card="#1E2223",
    well="#2B3132",
    rule="#394041",
    edge="#838C8C",
    ink="#F2EEE6",
    muted="#B4B6AF",
    accent="#6FD3B8",
    on_accent="#0C211C",
    tint="#1F3D37",
    glow="#4A3E14",
    positive_text="#74C0F0",
    negative_text="#FFA56B",
    series=("#6FD3B8", "#CBA2EE", "#EAC35A", "#FF93BB", "#C3CEDA"),
)
THEMES = {"light": LIGHT, "dark": DARK}


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, max(0.0, min(1.0, share)))
    return f"#{red:02X}{green:02X}{blue:02X}"


def ink_on(colour: str) -> str:
    """White, or near-black where the ground is pale."""
    return LIGHT.ink if pygame.Color(colour).grayscale().r > 150 else "#FFFFFF"
