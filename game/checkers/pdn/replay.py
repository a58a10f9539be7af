"""Turns a draft into a record, by playing its moves."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.checkers import rules
from game.checkers.fen import FenError, parse_fen
from game.checkers.notation import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    parse_move,
)
from game.checkers.pdn.faults import Fault
from game.checkers.pdn.model import UNFINISHED, Line, Ply, Record, first_ply, move_number
from game.checkers.pdn.shortcut import State, play_simple, position_at, state_of
from game.checkers.pdn.syntax import Draft, DraftLine
from game.checkers.position import START, Move, Position
from learners.remarks import brief

ENGLISH = "21"
_OTHER_GAMES = {
    "20": "International draughts, 10×10",
    "22": "Italian draughts",
    "23": "American pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts, 12×12",
}
_RESULTS = {"1-0": "1-0", "2-0": "1-0", "0-1": "0-1", "0-2": "0-1"}
_RESULTS |= dict.fromkeys(["1/2-1/2", "½-½", "1-1"], "1/2-1/2")
_UNCROWNED = {
    "W": re.compile(r"(?<=[W,])[1-4](?![0-9-])"),
    "B": re.compile(r"(?<=[B,])(?:29|3[0-2])(?![0-9-])"),
}
_KNOWN_TAGS = ("Event", "Site", "Date", "Round", "Black", "White", "Result", "FEN", "GameType")
_SPELLING = {name.lower(): name for name in (*_KNOWN_TAGS, "SetUp")}


def record_of(draft: Draft, line_number: int) -> Record:
    tags = {_spelled(name): value for name, value in draft.tags.items()}
    declared, fen = tags.pop("Result", "").strip(), tags.pop("FEN", "").strip()
    result = _RESULTS.get(draft.result) or _RESULTS.get(declared, UNFINISHED)
    tags.pop("SetUp", None)

    def refused(fault: Fault) -> Record:
        return Record(tags, START, Line(), START, result, fault, line_number)

    if (kind := tags.get("GameType", "").partition(",")[0].strip()) not in ("", ENGLISH):
        name = _OTHER_GAMES.get(kind)
        return refused(Fault("game_type", f"{brief(kind)} ({name})" if name else brief(kind)))
    try:
        start = parse_fen(_crowned(fen)) if fen else START
    except FenError as error:
        return refused(Fault("fen", error.fault))

    faults: list[Fault] = []
    line, end = _play(draft.line, state_of(start), first_ply(start), faults)
    if draft.fault:
        reached = move_number(first_ply(start) + len(draft.line.moves))
        faults.append(replace(draft.fault, move=reached))
    fault = faults[0] if faults else None
    return Record(tags, start, line, position_at(end), result, fault, line_number)


def _spelled(tag: str) -> str:
    """PDN wants a capital first."""
    return _SPELLING.get(tag.lower(), tag[0].upper() + tag[1:] if tag.isascii() else tag)


def _crowned(fen: str) -> str:
    """Published problems sometimes leave out the K of a piece on its crowning row."""
    fields = fen.split(":")
    for index, field in enumerate(fields):
        if last_row := _UNCROWNED.get(field[:1]):
            fields[index] = last_row.sub(r"K\g<0>", field)
    return ":".join(fields)


def _play(draft: DraftLine, state: State, first: int, faults: list[Fault]) -> tuple[Line, State]:
    """The line as far as it is legal. Its own fault goes before those of its variations."""
    plies, notes, own_place = [], draft.notes, len(faults)
    for index, text in enumerate(draft.moves):
        played = play_simple(state, text) or _play_by_rules(state, draft.moves, index)
        if isinstance(played, Fault):
            faults.insert(own_place, replace(played, move=f"{move_number(first + index)} {text}"))
            break
        ply, following = played
        if note := notes.get(index + 1):
            lines = (_play(other, state, first + index, faults)[0] for other in note.variations)
            variations = tuple(line for line in lines if line.plies or line.comments)
            ply = Ply(ply.move, tuple(note.marks), tuple(note.comments), variations)
        plies.append(ply)
        state = following
    return Line(tuple(plies), tuple(notes[0].comments) if 0 in notes else ()), state


def _play_by_rules(state: State, texts: Sequence[str], index: int) -> tuple[Ply, State] | Fault:
    position = position_at(state)
    try:
        move = parse_move(position, texts[index])
    except InvalidMoveError:
        return Fault("off_board")
    except IllegalMoveError as error:
        return Fault(error.reason.name.lower())
    except AmbiguousMoveError as error:
        likeliest = _settled(position, error.candidates, texts[index + 1 :])
        if len(likeliest) > 1:
            return Fault("ambiguous", " / ".join(map(str, likeliest)))
        move = likeliest[0]
    return Ply(move), state_of(rules.after(position, move))


def _settled(position: Position, candidates: Sequence[Move], later: Sequence[str]) -> list[Move]:
    """The readings of a shortened jump under which the later moves stay legal for longest."""
    # A king's round trip takes the same pieces either way round, and is one reading.
    distinct = {rules.after(position, move): move for move in reversed(candidates)}
    alive = {move: {reached} for reached, move in reversed(distinct.items())}
    for text in later:
        onward = {move: _reached(positions, text) for move, positions in alive.items()}
        if len(alive) == 1 or not any(onward.values()):
            break
        alive = {move: positions for move, positions in onward.items() if positions}
    return list(alive)


def _reached(positions: set[Position], text: str) -> set[Position]:
    reached: set[Position] = set()
    for position in positions:
        try:
            moves: Sequence[Move] = [parse_move(position, text)]
        except AmbiguousMoveError as error:
            moves = error.candidates
        except (InvalidMoveError, IllegalMoveError):
            continue
        reached.update(rules.after(position, move) for move in moves)
    return reached
