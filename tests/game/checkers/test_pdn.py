from random import Random

import pytest

from game.checkers import rules
from game.checkers.fen import format_fen, parse_fen
from game.checkers.notation import parse_move
from game.checkers.pdn import reading
from game.checkers.pdn.faults import MAX_NESTING, MAX_PLIES, PdnError
from game.checkers.pdn.model import Record
from game.checkers.pdn.reading import parse_pdn, read_pdn
from game.checkers.pdn.shortcut import _HOPS, play_simple, position_at, state_of
from game.checkers.pdn.writing import format_pdn, write_pdn
from game.checkers.position import Side
from game.checkers.record import Game
from tests.outside import outside

ANNOTATED = r"""% a line for programs
[Event "The \"Open\" \\ 1"]
[Black "高文龙"]
[White "Wyllie, J."]
{Before play} 1. 11-15!? {Old
Faithful} 23-19 $2 (1... 22-18 15x22 (2. 15x22 {again}) 25x18 *) ({or} 24-20) 2.
8x11* 22-17(!) 1/2-1/2 {agreed}

[FEN "W:W32,28,23,19:B20,11,9,5."]
1. 28-24 20x27 2. 19-15 11x18 3. 23x14 9x18 4. 32x14 0-1
"""
GOOD = '\n[Event "good"]\n1. 9-13 {fine} 22-18 *\n'
FORK = '[FEN "B:W6,7,14,15,32:B2"] 1. 2x18 '


def moves(line):
    return " ".join(str(ply.move) for ply in line.plies)


def random_game(seed):
    dice, game = Random(seed), Game()
    while game.legal_moves:
        game = game.played(dice.choice(game.legal_moves))
    return game


def test_comments_marks_variations_and_set_ups_are_kept():
    game, problem = parse_pdn(ANNOTATED)
    first, second, third, last = game.line.plies
    assert moves(game.line) == "11-15 23-19 8-11 22-17"
    assert game.tags["Event"] == 'The "Open" \\ 1'
    assert game.line.comments == ("Before play",)
    assert (first.comments, last.comments) == (("Old Faithful",), ("agreed",))
    assert [ply.marks for ply in game.line.plies] == [("!?",), ("$2",), ("$7",), ("(!)",)]
    assert list(map(moves, second.variations)) == ["22-18 15x22 25x18", "24-20"]
    assert second.variations[0].plies[1].variations[0].plies[0].comments == ("again",)
    assert not third.move.captured
    assert moves(problem.line).endswith("32x23x14")
    assert (problem.start.turn, problem.result, problem.line_number) == (Side.RED, "0-1", 9)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_what_is_written_reads_back_the_same(tmp_path, encoding, newline):
    path = tmp_path / "games.pdn"
    path.write_text(ANNOTATED, encoding, newline=newline)
    records = read_pdn(path)
    write_pdn(path, records)
    assert read_pdn(path) == records == parse_pdn(ANNOTATED)


@pytest.mark.parametrize("name", ['a"] [White "b', "back\\", '\\"', "{x} (y) 1-0", "é 王"])
def test_names_are_escaped(name):
    record = Record.of(Game(), {"Black": name})
    assert parse_pdn(format_pdn(record)) == [record]


def test_played_games_read_back_as_they_were():
    for game in map(random_game, range(20)):
        (record,) = parse_pdn(format_pdn(Record.of(game, {})))
        assert (record.game(), record.end) == (game, game.position)


def test_the_shortcut_plays_exactly_the_steps_and_single_jumps_of_the_rules():
    for position in (p for seed in range(12) for p in random_game(seed).positions):
        state = state_of(position)
        found = {text: played for text in _HOPS if (played := play_simple(state, text))}
        simple = {move for move in rules.legal_moves(position) if len(move.path) == 2}
        assert {ply.move for ply, _ in found.values()} == simple
        for text, (ply, after) in found.items():
            assert ply.move == parse_move(position, text)
            assert position_at(after) == rules.after(position, ply.move)


@pytest.mark.parametrize(
    ("text", "plies", "told"),
    [
        ("1. 11-15 22-18 2. 9-13 18x11 1-0", 2, "move 2. 9-13: a capture is possible"),
        ("1. 11-15 40-35", 1, "move 1... 40-35: squares run from 1 to 32"),
        ("1. 11-15 (1. 11-18) 22-18 *", 2, "move 1. 11-18: there is no opposing piece"),
        ("1. 11-15 {never closed 22-18 *", 1, "move 1...: a comment is never closed"),
        ("1. 11-15 (9-13 22-18 *", 1, "a variation is never closed"),
        ("1. 11-15 ) 22-18 *", 1, "“)” was not expected"),
        ("1. 11-15 oops 22-18 *", 1, "“oops” was not expected"),
        ('[Black "open\n[White "b"]\n1. 11-15 *', 0, "was not expected"),
        ('[FEN "B:W33:B1"] *', 0, "no square 33"),
        ('[GameType "25"] 1. c3-d4 *', 0, "Russian"),
        (FORK + "32-28 *", 0, "ambiguous: 2x9x18 / 2x11x18"),
        ("9-13 " + "(9-14 " * 5000, 1, f"limit of {MAX_NESTING}"),
        ('[FEN "B:WK32:BK1"]' + "1-5 32-28 5-1 28-32 " * 1300, MAX_PLIES, "limit of 5,000"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_game_is_reported_and_spoils_no_other(text, plies, told):
    before, bad, after = parse_pdn(GOOD + text + GOOD)
    assert told in str(bad.fault)
    assert len(bad.line.plies) == plies
    assert before == after == parse_pdn(GOOD)[0]


@pytest.mark.parametrize(("reply", "jump"), [("7-3", "2x9x18"), ("32-28 18-23 6-1", "2x11x18")])
def test_later_moves_settle_a_shortened_jump(reply, jump):
    (record,) = parse_pdn(FORK + reply)
    assert (str(record.line.plies[0].move), record.fault) == (jump, None)


def test_games_are_told_apart_without_results_or_tags():
    text = 'My games\n[Event "a"]\n[FEN "B:W21:B1"]\n[Event "b"] 9-13\n[Event "c"] 9-14 1-0 11-15'
    assert [(moves(r.line), r.fault) for r in parse_pdn(text)] == [
        (played, None) for played in ("", "9-13", "9-14", "11-15")
    ]


def test_a_man_set_up_on_its_crowning_row_is_a_king():
    (record,) = parse_pdn('[FEN "W:W18,1,10:B30,3."]')
    assert record.start == parse_fen("W:W18,K1,10:BK30,3")


def test_a_file_without_games_or_over_a_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_GAMES", 2)
    monkeypatch.setattr(reading, "MAX_BYTES", 500)
    contents = {"no_games": "Just words.", "too_many": GOOD * 3, "too_large": GOOD * 20}
    for kind, text in contents.items():
        (tmp_path / kind).write_text(text)
    (tmp_path / "not_a_file").mkdir()
    for kind in (*contents, "not_a_file", "unreadable"):
        with pytest.raises(PdnError) as raised:
            read_pdn(tmp_path / kind)
        assert raised.value.fault.kind == kind


def test_damaged_text_never_crashes_and_what_is_read_can_be_written():
    dice = Random(8)
    scraps = [*'{}()[]"\\*%;$!.\n-x 1²\0王', "1-0", "9" * 30, '[FEN "', "(9-13", "2x18"]
    sound = 0
    for _ in range(1500):
        text = ANNOTATED + FORK + "7-3"
        for _ in range(dice.randint(1, 5)):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(scraps) + text[at + dice.choice([0, 0, 1, 12]) :]
        for record in parse_pdn(text):
            (again,) = parse_pdn(format_pdn(record))
            assert (again.line, again.tags, again.end) == (record.line, record.tags, record.end)
            assert again.fault is None
            assert record.line.positions(record.start)[-1] == record.end
            sound += record.fault is None
    assert sound > 1000


@pytest.mark.parametrize(
    ("name", "count"),
    [("OCA_2.0", 43), ("Tricks traps and shots", 91), ("beginner", 58), ("gem", 162)],
)
def test_real_files_are_read_whole_and_written_back(name, count):
    records = read_pdn(outside(f"games/{name}.pdn"))
    assert [record.fault for record in records] == [None] * count
    assert parse_pdn("\n".join(map(format_pdn, records))) == records
    assert all(format_fen(r.game().position) == format_fen(r.end) for r in records)


def test_another_kind_of_draughts_is_refused_by_name():
    with pytest.raises(PdnError, match="International draughts, 10×10"):
        read_pdn(outside("games/wk2003.pdn"))
