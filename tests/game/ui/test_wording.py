from importlib.resources import files
from string import Formatter

import pytest

from assets.catalogue import catalogue
from game.ui import fonts
from game.ui.wording import LANGUAGES, Phrase, say

PARTS = sorted(
    f.name.removesuffix(".yaml") for f in files("assets").joinpath("locales/en").iterdir()
)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("part", PARTS)
def test_chinese_has_every_text_with_the_same_blanks(part):
    english, chinese = (
        {k: blanks(v) for k, v in catalogue(language, part).items() if not k.endswith("_one")}
        for language in ("en", "zh")
    )
    assert chinese == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_a_glyph(language):
    used = {c for part in PARTS for text in catalogue(language, part).values() for c in text}
    assert [c for c in used - {"\n"} if not fonts.can_draw(c)] == []


def test_singular_and_nested_phrases():
    red = Phrase("common.red")
    assert say("en", "play.status.captured", side=red, move="m", count=1).endswith("took a piece.")
    assert say("zh", "play.status.captured", side=red, move="m", count=1).startswith("红方")


def test_a_users_text_is_never_a_format_string():
    assert say("en", "play.named_evaluator", name="{name.__class__}") == "{name.__class__}"
