import json
import shlex
from pathlib import Path

import pytest

FROM = "train", "--from", "my games.pdn", "--out", "mine.json"


@pytest.fixture(autouse=True)
def games(tmp_path):
    text = "1. 11-15 22-18 15x22 1-0\n1. 9-13 24-20 0-1\n1. 11-15 *\n1. 11-18 1-0\n"
    (tmp_path / "my games.pdn").write_text(text)
    (tmp_path / "open.pdn").write_text("1. 11-15 *")


def test_one_pass_is_the_default_and_the_rest_are_accounted_for(crownhead):
    result = crownhead(*FROM, "--json").json
    assert (result["games"], result["usable"]) == (2, 2)
    assert result["left_out"] == {"no_result": 1, "faulty": 1}
    assert "2 of 4\n  No result: 1\n  Has an error: 1" in crownhead(*FROM).out


def test_the_saved_command_makes_the_same_weights(crownhead):
    first = crownhead(*FROM, "--games", 7, "--seed", 2, "--json").json
    _, *again = shlex.split(json.loads(Path("mine.json").read_text())["command"])
    assert crownhead(*again, "--out", "again.json", "--json").json["weights"] == first["weights"]
    assert first["games"] == 7 and any(first["weights"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([*FROM, "--from", "open.pdn"], "no game can be learned from\n  No result: 1"),
        ([*FROM, "--from", "absent.pdn"], "absent.pdn"),
        ([*FROM, "--out", "my games.pdn"], "is being read"),
        ([*FROM, "--run", "run.json"], "--run cannot be used with --from"),
        ([*FROM, "--features", "patterns"], "--from is only for"),
        (["train", "--out", "mine.json"], "--games"),
    ],
)
def test_bad_input_is_refused(crownhead, arguments, cause):
    ran = crownhead(*arguments)
    assert (ran.status, cause in ran.err, Path("mine.json").exists()) == (2, True, False)
