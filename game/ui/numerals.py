"""Numbers as a textbook prints them: a true minus sign, and no negative zero."""

import math
from collections.abc import Iterable

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


def number(value: float, places: int = 1) -> str:
    if abs(value) >= 1e7:
        mantissa, exponent = f"{value:.1e}".split("e")
        return f"{number(float(mantissa))}×{power(10, int(exponent))}"
    return f"{value:z,.{places}f}".replace("-", "−")


def signed(value: float, places: int = 1) -> str:
    return ("+" if round(value, places) > 0 else "") + number(value, places)


def percent(share: float) -> str:
    """Whole per cent, but never a rounded 0% or 100%: those claim "none" and "all"."""
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def compact(value: float) -> str:
    """A short label for an axis."""
    if abs(value) >= 1e9 or 0 < abs(value) < 1e-3:
        mantissa, exponent = f"{value:.0e}".split("e")
        digit = "" if mantissa == "1" else f"{compact(int(mantissa))}×"
        return digit + power(10, int(exponent))
    for size, suffix in (1e6, "M"), (1e3, "k"):
        if abs(value) >= size:
            return compact(value / size) + suffix
    return f"{value:z.6g}".replace("-", "−")


def power(base: int, exponent: int) -> str:
    if exponent >= 10**9:
        return f"{base}^({whole(exponent)})"
    return str(base) + str(exponent).translate(_SUPERSCRIPTS)


def indexed(letter: str, index: int) -> str:
    return letter + str(index).translate(_SUBSCRIPTS)


def plain(value: float) -> str:
    """A setting as a person would type it: 0.00001, not 1e-05."""
    return f"{value:.12f}".rstrip("0").rstrip(".")


def factor(value: float, places: int = 2) -> str:
    """A number within a formula, in brackets if it is negative."""
    text = number(value, places)
    return f"({text})" if text.startswith("−") else text


def vector(values: Iterable[float], places: int = 0) -> str:
    return f"⟨{', '.join(number(value, places) for value in values)}⟩"


def whole(count: int) -> str:
    """A count, however large."""
    if count < 10**9:
        return f"{count:,}"
    exponent = int(math.log10(count))
    return f"{count / 10**exponent:.1f}×{power(10, exponent)}"
