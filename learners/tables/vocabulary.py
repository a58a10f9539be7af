"""The words that the readers know."""

import re
import unicodedata

# Each positive word, with its opposite.
YES_NO = {
    "yes": "no",
    "true": "false",
    "1": "0",
    "+": "-",
    "y": "n",
    "t": "f",
    "positive": "negative",
    "是": "否",
}
BLANKS = ("", "?", "？")
# These count as missing only among numbers. Elsewhere NA may be a place, and None a value.
NO_NUMBER = (
    "na",
    "n/a",
    "n.a.",
    "#n/a",
    "nan",
    "null",
    "-",
    "--",
    "–",
    "—",
    ".",
    "#div/0!",
    "#value!",
)
TOTALS = ("total", "totals", "sum", "average", "合计", "总计", "合計", "總計")
TARGET_NAMES = ("class", "label", "target", "类别", "標籤", "标签", "類別")
IDENTIFIER_NAME = re.compile(
    r"(?i:|#|no\.?|nr\.?|s\.? ?no\.?|row|index|day|example|instance|unnamed: 0|(.*[ _-])?(id|name))"
    r"|.*[a-z]I[Dd]|.*(编号|序号|学号|編號|序號|學號|姓名|名称|名稱)"
)
_GENOTYPE = re.compile(r"(?:([a-z])\1){1,4}")


def folded(text: str) -> str:
    """The text without regard to letter case, character width or the kind of minus."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text).casefold().replace("−", "-").replace("–", "-")


def polarity(text: str) -> bool | None:
    word = folded(text)
    return True if word in YES_NO else False if word in YES_NO.values() else None


def opposite(text: str) -> str:
    word = (YES_NO | {no: yes for yes, no in YES_NO.items()})[folded(text)]
    return word.upper() if text.isupper() else word.title() if text.istitle() else word


def is_code(text: str) -> bool:
    """Whether letter case may be what tells this value from another, as in AA, Aa and aa."""
    word = folded(text)
    return (len(word) <= 2 and word not in ("no", "ok")) or bool(_GENOTYPE.fullmatch(word))


def tidy(text: str) -> str:
    """One line with single spaces, and nothing invisible."""
    if text.isprintable() and "  " not in text:
        return text.strip()
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())


def match(text: str, values: tuple[str, ...]) -> str | None:
    """The value that someone means by this text, if there is one."""
    if text in values:
        return text
    alike = [value for value in values if folded(value) == folded(text)]
    yes_no = all(polarity(value) is not None for value in values)
    return alike[0] if len(alike) == 1 and (yes_no or not is_code(text)) else None
