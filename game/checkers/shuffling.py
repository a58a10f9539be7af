"""A seeded shuffle that is the same in every Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], dice: Random) -> list[Item]:
    # Of Random's methods, only `random` is promised to give the same numbers in every Python.
    return sorted(items, key=lambda _: dice.random())
