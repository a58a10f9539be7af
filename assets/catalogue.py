"""The texts in locales/<language>/<part>.yaml, by dotted key."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


def text_for(language: str, key: str, values: Mapping[str, object]) -> str:
    """Fill in a text. Where `count` is 1, a `<key>_one` entry is preferred."""
    texts = catalogue(language, key.partition(".")[0])
    if values.get("count") == 1 and f"{key}_one" in texts:
        key = f"{key}_one"
    return texts[key].format_map(values)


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
