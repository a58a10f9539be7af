import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui import fonts
from game.ui.numerals import compact, number, signed
from game.ui.text_field import TextField
from game.ui.wrapping import shorten, wrap


def test_fonts_cover_the_notation_and_both_chinese_scripts():
    assert all(map(fonts.can_draw, "∅∧∨⟨⟩₀V̂η←≥变型空间變型空間"))
    assert not fonts.can_draw("\U0001f600")


def test_mixed_text_is_split_among_the_fonts():
    line = fonts.shape("x 纹理 ∅", 28, False)
    assert [run.text for run in line.runs] == ["x ", "纹理", " ", "∅"]
    assert len({run.font for run in line.runs}) == 3


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("ab —.，。（纹理", max_size=60), st.integers(60, 400))
def test_wrapping_keeps_all_text_within_the_width(text, width):
    lines = wrap(text, 28, False, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(fonts.shape(line, 28, False).width <= width for line in lines)


@pytest.mark.parametrize("width", range(120, 300, 28))
def test_chinese_punctuation_stays_with_its_text(width):
    lines = wrap("有子必吃：黑方（先手）必须跳吃，例如这样。", 28, False, width)
    assert len(lines) > 1
    assert not any(line[0] in "：），。" or line[-1] == "（" for line in lines)


def test_long_text_ends_in_an_ellipsis():
    short = shorten("word " * 100_000, 28, False, 200)
    assert short.endswith("…") and 150 < fonts.shape(short, 28, False).width <= 200


@pytest.mark.parametrize("text", ["a\x00b", "\u200b", "\ud800", "\U0001f600", "\u0302"])
def test_any_character_can_be_drawn(text):
    runs = fonts.shape(text, 28, False).runs
    assert all(isinstance(fonts.render(r.text, r.font, "#000000"), pygame.Surface) for r in runs)


def test_numbers():
    assert [signed(v) for v in (1.26, -1.26, -0.01, 0.01)] == ["+1.3", "−1.3", "0.0", "0.0"]
    assert number(-3.2e12) == "−3.2×10¹²"
    assert [compact(v) for v in (0, 0.5, 1500, 2e6, 1e9, 1e-4)] == [
        "0", "0.5", "1.5k", "2M", "10⁹", "10⁻⁴",
    ]  # fmt: skip


def test_text_field_edits_and_composes():
    field = TextField("old")
    field.insert("ac")
    field.press("left")
    field.compose("wen")
    field.press("backspace")  # belongs to the input method
    field.insert("纹")
    assert field.text == "a纹c"
    field.press("home")
    field.press("backspace")
    field.press("delete")
    assert field.text == "纹c"
