"""The tables that come with Crownhead."""

import io
from importlib.resources import files

from learners.remarks import brief, fault
from learners.tables.generator import generate
from learners.tables.own_format import write_own_format

NAMES = (
    "enjoysport",
    "sunny-or-cloudy",
    "japanese-car",
    "playtennis",
    "playtennis-noisy",
    "playtennis-numeric",
    "restaurant",
    "watermelon",
    "watermelon-gaps",
    "xor",
    "greedy-trap",
    "iris",
    "votes",
    "generated",
)
_GENERATOR_OPTIONS = {"rows": int, "noise": float, "seed": int, "concept": str}


def knows(name: str) -> bool:
    return name.lower() in NAMES or name.startswith("generated:")


def text_of(name: str) -> str:
    """In our own format. The generator takes options, as in generated:rows=50,noise=0.1."""
    name, _, options = name.lower().partition(":")
    if name != "generated":
        return files("assets").joinpath("tables", f"{name}.yaml").read_text("utf-8")
    try:
        pairs = (option.split("=") for option in options.split(",") if option)
        table = generate(**{key: _GENERATOR_OPTIONS[key](value) for key, value in pairs})
    except (KeyError, ValueError):
        raise fault("generator", text=brief(options)) from None
    text = io.StringIO()
    write_own_format(table, text)
    return text.getvalue()
