import pygame
import pytest

from game.ui.theme import THEMES


def contrast(one, other):
    def luminance(colour):
        channels = pygame.Color(colour).normalized[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_contrast(theme):
    inks = theme.ink, theme.muted, theme.accent, theme.positive_text, theme.negative_text
    for ground in theme.paper, theme.card, theme.well, theme.tint, theme.glow:
        assert min(contrast(ink, ground) for ink in inks) >= 4.5, ground
    for ground in theme.paper, theme.card:
        assert min(contrast(ink, ground) for ink in theme.series) >= 4.5
        assert min(contrast(s, ground) for s in (theme.edge, theme.positive, theme.negative)) >= 3
    assert contrast(theme.on_accent, theme.accent) >= 4.5
