import csv
import shlex
from pathlib import Path

import pytest

from game import storage
from game.checkers.evaluator import Evaluator

LEARNER = ("--seed", 3, "--experience", "variations", "--lookahead", 2, "--without", "X4, x6")


def test_a_resumed_run_ends_on_the_same_weights_as_an_unbroken_one(crownhead):
    whole = crownhead("train", "--games", 70, "--out", "a", "--seeds", 2, *LEARNER, "--json").json
    crownhead("train", "--games", 33, "--out", "b", "--seeds", 2, *LEARNER, "--run", "run")
    resumed = crownhead("train", "--games", 70, "--out", "b", "--resume", "run", "--json").json
    assert resumed["runs"] == whole["runs"] and whole["weights"][4] == 0
    assert (
        "has --seed 3"
        in crownhead("train", "--games", 99, "--out", "b", "--resume", "run", "--seed", 4).err
    )
    assert "has played 70" in crownhead("train", "--games", 9, "--out", "b", "--resume", "run").err


def test_an_evaluators_command_makes_it_again(crownhead):
    crownhead("train", "--games", 20, "--out", "a", *LEARNER, "--start", "-1,2,-2,1,-1,0,0")
    command = storage.load(Path("a"), Evaluator).command
    crownhead(*shlex.split(command)[1:], "--out", "b")
    assert Path("a").read_bytes() == Path("b").read_bytes()


def test_the_curve_file_ends_on_the_reported_score(crownhead):
    options = "--curve", "c.csv", "--yardstick", "two-ply", "--yardstick", "earlier-self", "--json"
    (run,) = crownhead("train", "--games", 13, "--out", "a", *options).json["runs"]
    with Path("c.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["yardstick"] == "two-ply"]
    assert [int(row["games"]) for row in rows] == [*range(11), 12, 13]
    assert float(rows[-1]["points"]) == run["scores"]["two-ply"]["points"]


def test_a_diverged_run_writes_finite_curves_and_no_evaluator(crownhead):
    options = "--update", "raw", "--eta", 0.1, "--curve", "c.csv", "--run", "run", "--json"
    assert crownhead("train", "--games", 50, "--out", "a", *options).json["diverged"]
    assert not Path("a").exists()
    assert not any(
        word in Path("c.csv").read_text() + Path("run").read_text() for word in ("nan", "inf")
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--lookahead", 0), "from 1 to 6"),
        (("--teacher-depth", 9), "from 1 to 8"),
        (("--without", 7), "from 1 to 6"),
        (("--without", "kings"), "expected numbers"),
        (("--start", "1,2"), "needs 7 weights"),
        (("--start", "nan,0,0,0,0,0,0"), "w0 must lie"),
        (("--curve", "a"), "two results"),
        (("--resume", "absent"), "absent"),
    ],
)
def test_values_out_of_range(crownhead, options, cause):
    ran = crownhead("train", "--games", 1, "--out", "a", *options)
    assert ran.status == 2 and cause in ran.err
