import json

import pytest

from game.checkers.protocol import MAX_LINE_BYTES

GOOD = b'{"fen": "B:W21-32:B1-12", "moves": ["11-15", "22-18"], "seconds": 0.01}'


def answers(crownhead, *lines, options=()):
    status, out, _ = crownhead("engine", *options, stdin=b"\n".join(lines))
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("options", [(), ("random",), ("master",), ("textbook", "--depth", 2)])
def test_each_line_gets_an_answer(crownhead, options):
    first, second = answers(crownhead, GOOD, b"", b"{}", options=options)
    assert first["move"] == "15x22"
    assert first.keys() == second.keys() == {"move", "score", "depth", "nodes"}


def test_a_request_may_limit_the_depth(crownhead):
    (answer,) = answers(crownhead, b'{"depth": 1, "seconds": 5}')
    assert (answer["depth"], answer["nodes"]) == (1, 7)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"hello", "JSON is malformed"),
        (b"[]", "Expected `object`"),
        (b'{"fen": "\xff"}', "utf-8"),
        (b'{"fen": "B:W33:B1"}', "fen: there is no square 33"),
        (b'{"moves": ["11-15", "11-15"]}', "move 2: 11-15 is illegal"),
        (b'{"seconds": -1}', "seconds"),
        (b'{"fen": "B:W20:B"}', "the game is over (no pieces)"),
        (b"x" * 3 * MAX_LINE_BYTES, "longer than the limit"),
    ],
    ids=range(8),
)
def test_a_bad_line_gets_an_error_and_the_engine_goes_on(crownhead, line, complaint):
    bad, good = answers(crownhead, line, GOOD)
    assert (bad["move"], good["move"]) == (None, "15x22")
    assert bad["error"].startswith("line 1: ")
    assert complaint.lower() in bad["error"].lower()
