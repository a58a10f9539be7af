"""Splits PDN text into drafts of games, without asking whether their moves are legal."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.checkers.pdn.faults import MAX_NESTING, MAX_PLIES, Fault
from learners.remarks import brief

# Some branch always matches, and takes what it scanned, so the time is linear in the text.
# A comment that is never closed stops at the next game's tags.
_TOKEN = re.compile(
    r"""
    [\s.…]* (?:[0-9]{1,4}\.[\s.…]*)*
    (?: (?P<result> (?:1/2-1/2|½-½|[12]-0|0-[012]|1-1)(?![0-9]) | (?<![0-9!?])\* )
      | (?P<move> [0-9]{1,2} (?:[ ]?[-–xX×:][ ]?[0-9]{1,2}){1,20} (?![0-9]) )
      | (?P<tag> \[[ \t]* (?P<name>\w+) [ \t]* "(?P<value>(?:\\.|[^\n\\])*?|.*?)" [ \t]*\] )
      | (?P<comment> \{[^{}]*\} | \{ (?:[^}\n]+|\n(?!\[\w+[ ]+"))* \}? )
      | (?P<mark> [!?]+ | \([!?]+\) | \$[0-9]{1,3} | \* )
      | (?P<open> \( )
      | (?P<close> \) )
      | (?P<ignored> [%;].* | [,\x1a\ufeff] | \Z )
      | (?P<broken_tag> ^\[.* )
      | (?P<unknown> \[.* | [^\s{()\[]+ )
    )""",
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\(["\\])')
_ONLY_MOVE = "$7"  # the standard's way to write the star that checkers books put on a move


@dataclass
class Notes:
    marks: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    variations: list["DraftLine"] = field(default_factory=list)


@dataclass
class DraftLine:
    moves: list[str] = field(default_factory=list)
    # By how many moves come before them.
    notes: defaultdict[int, Notes] = field(default_factory=lambda: defaultdict(Notes))

    @property
    def latest(self) -> Notes:
        return self.notes[len(self.moves)]


class Draft:
    """One game in the making. After a fault it takes no more moves, and waits for its end."""

    def __init__(self, offset: int) -> None:
        self.offset = offset
        self.tags: dict[str, str] = {}
        self.line = DraftLine()
        self.result = ""
        self.fault: Fault | None = None
        self.plies = 0
        self._open = [self.line]

    @property
    def is_game(self) -> bool:
        """Words between games, such as a file's heading, are not one."""
        return bool(self.tags or self.line.moves)

    def add_move(self, text: str) -> None:
        self.plies += 1
        if self.plies > MAX_PLIES:
            self.fail("too_long", f"{MAX_PLIES:,}")
        if not self.fault:
            self._open[-1].moves.append(text)

    def add(self, kind: str, text: str) -> None:
        line = self._open[-1]
        if kind == "result":
            if line is self.line or self.fault:  # a variation may give its own
                self.result = text
        elif self.fault:
            return
        elif kind == "comment":
            if not text.endswith("}"):
                self.fail("open_comment")
            elif words := text[1:-1].split():
                line.latest.comments.append(" ".join(words))
        elif kind == "mark" and line.moves:
            line.latest.marks.append(_ONLY_MOVE if text == "*" else text)
        elif kind == "open" and line.moves:
            self._branch(line)
        elif kind == "close" and line is not self.line:
            self._open.pop()
        else:
            self.fail("unexpected", brief(text))

    def fail(self, kind: str, detail: str = "") -> None:
        self.fault = self.fault or Fault(kind, detail)

    def finished(self) -> "Draft":
        if len(self._open) > 1:
            self.fail("open_variation")
        return self

    def _branch(self, line: DraftLine) -> None:
        if len(self._open) > MAX_NESTING:
            self.fail("too_deep", str(MAX_NESTING))
        else:
            self._open.append(DraftLine())
            line.latest.variations.append(self._open[-1])


def drafts(text: str) -> Iterator[Draft]:
    """`text` ends its lines with a line feed alone."""
    return (draft.finished() for draft in _split(text) if draft.is_game)


def _split(text: str) -> Iterator[Draft]:
    draft = Draft(0)
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup or "ignored"
        if kind == "move" and not draft.result:
            draft.add_move(token[kind])
            continue
        if kind == "ignored" or (draft.result and kind not in ("move", "tag", "broken_tag")):
            if kind == "comment" and token[kind].endswith("}"):
                draft.add(kind, token[kind])
            continue
        if draft.result or (kind in ("tag", "broken_tag") and _begins_another(draft, token)):
            yield draft
            draft = Draft(token.start(kind))
        if kind == "move":
            draft.add_move(token[kind])
        elif kind == "tag":
            draft.tags[token["name"]] = _ESCAPE.sub(r"\1", token["value"])
        else:
            draft.add(kind, token[kind])
    yield draft


def _begins_another(draft: Draft, tag: re.Match[str]) -> bool:
    """Whether this tag is the next game's, where the last one gave no result."""
    if draft.plies:
        return True
    if not draft.tags:
        return draft.fault is not None and not str(draft.fault.detail).startswith("[")
    return tag["name"] in draft.tags and (tag["name"] == "Event" or "\n\n" in tag[0])
