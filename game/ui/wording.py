"""Everything the window says, from assets/locales/<language>/<part>.yaml."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

LANGUAGES = {"en": "English", "zh": "简体中文"}


class Phrase:
    """Something to say later, in whichever language is then chosen."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values


def say(language: str, key: str | Phrase, /, **values: object) -> str:
    """Fill in the text under `key`. With `count=1`, a `<key>_one` entry is preferred."""
    if isinstance(key, Phrase):
        return say(language, key.key, **key.values)
    texts = catalogue(language, key.partition(".")[0])
    if values.get("count") == 1 and f"{key}_one" in texts:
        key = f"{key}_one"
    filled = {n: say(language, v) if isinstance(v, Phrase) else v for n, v in values.items()}
    return texts[key].format_map(filled)


@cache
def catalogue(language: str, part: str) -> dict[str, str]:
    source = files("assets").joinpath("locales", language, f"{part}.yaml").read_bytes()
    # The base loader keeps Yes and No as words.
    return dict(_flatten(part, yaml.load(source, yaml.CBaseLoader)))


def _flatten(prefix: str, tree: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, str):
            yield f"{prefix}.{name}", value
        else:
            yield from _flatten(f"{prefix}.{name}", value)
