import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import storage
from game.checkers.evaluator import Evaluator, shipped_evaluator

MAIN = Path(__file__).resolve().parents[3] / "main.py"


def test_perft(crownhead):
    assert "7,361" in crownhead("perft", 5).out
    result = crownhead("perft", 2, "--fen", "B:W26,27:B22.", "--json").json
    assert result["nodes"] == 2
    assert result["seconds"] >= 0


def test_what_train_saves_wins_a_match(crownhead):
    result = crownhead("train", "--games", 200, "--out", "new/mine.json", "--json").json
    saved = storage.load(Path("new/mine.json"), Evaluator)
    assert (result["games"], result["diverged"]) == (200, False)
    assert tuple(result["weights"]) == saved.weights
    score = crownhead(
        "match", "new/mine.json", "random", "--games", 51, "--depth", 1, "--json"
    ).json
    assert score["wins"] >= 50
    assert [sum(score[colour].values()) for colour in ("as_black", "as_red")] == [26, 25]


def test_the_shipped_evaluator_is_made_by_its_recorded_command(crownhead):
    _, *arguments = shipped_evaluator().command.split()
    assert "w6" in crownhead(*arguments, "--out", "again.json").out
    assert storage.load(Path("again.json"), Evaluator) == shipped_evaluator()


def test_divergence_is_a_result_and_writes_nothing(crownhead):
    arguments = ("train", "--games", 200, "--update", "raw", "--eta", 0.1, "--out", "a/b.json")
    assert crownhead(*arguments, "--json").json["diverged"] is True
    assert "Diverged" in crownhead(*arguments).out
    assert list(Path().iterdir()) == []


def test_a_match_is_settled_by_its_seed(crownhead):
    first, again = (crownhead("match", "beginner", "random", "--games", 6).out for _ in range(2))
    assert first == again
    assert "beginner scored" in first


def test_the_engine_command_can_be_a_player(crownhead):
    engine = "cmd:" + subprocess.list2cmdline([sys.executable, str(MAIN), "engine"])
    assert (
        crownhead("match", engine, "random", "--games", 2, "--depth", 4, "--json").json["wins"] == 2
    )


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("perft 3 --fen B:W33:B1", "--fen: there is no square 33"),
        ("perft 99", "depth must be from 0 to 30"),
        ("train --games 5 --out x --eta nan", "eta must be above 0"),
        ("train --games 5 --out x --update fast", "fast"),
        ("train --games -5 --out x", "--games"),
        ("train --games 999999999999 --out .", "--out .: is a folder"),
        ("train --games 999999999999 --out junk/x", "--out junk"),
        ("match random nobody --games 2", "nobody: no such file or player"),
        ("match junk random --games 2", "junk: damaged"),
        ("match random random --games 0", "--games"),
        ("match random random --games 2 --seconds nan", "--seconds must be"),
        ("match cmd: random --games 2", "must be followed by a command"),
        ("match cmd:./absent random --games 2", "cmd:./absent: cannot be started"),
        ("engine junk", "junk: damaged"),
        ("show nowhere", "nowhere"),
        ("show play --size big", "--size"),
        ("show play junk", "junk: damaged"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(crownhead, line, complaint):
    Path("junk").write_text("not an evaluator")
    status, out, err = crownhead(*line.split())
    assert (status, out) == (2, "")
    assert complaint in err


def test_the_window_is_opened_as_asked(crownhead, monkeypatch):
    opened = []
    monkeypatch.setattr("game.screens.launch.open_window", lambda *given: opened.append(given))
    crownhead()
    crownhead("show", "play", "mine.json", "--lang", "zh", "--fullscreen", "--size", "1024x768")
    assert opened == [
        ("home", None, None, False, None),
        ("play", Path("mine.json"), "zh", True, (1024, 768)),
    ]


INTERRUPTED = """
import os, signal, threading
from game.checkers.warmup import warm_up
from game.cli.app import run

warm_up()
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
run()
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send itself Ctrl-C this way")
@pytest.mark.parametrize(
    "line",
    ["train --games 999999999 --out x", "perft 25", "match textbook random --games 2 --depth 60"],
)
def test_ctrl_c_leaves_quietly_and_saves_nothing(tmp_path, line):
    ended = subprocess.run(
        [sys.executable, "-c", INTERRUPTED, *line.split()],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(MAIN.parent)},
        capture_output=True,
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, b"", b"")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("arguments", [["--help"], ["train", "--games", "1", "--out", "学习.json"]])
def test_a_console_that_knows_only_ascii(tmp_path, arguments):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "FORCE_COLOR": "1"}
    line = [sys.executable, MAIN, *arguments]
    assert subprocess.check_output(line, cwd=tmp_path, env=environment).isascii()


def test_redirected_output_is_utf8_whatever_the_locale():
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment.pop("PYTHONIOENCODING", None)
    line = [sys.executable, MAIN, "concepts", "enjoysport"]
    assert "⟨Sunny, ?, ?, ?, ?, ?⟩".encode() in subprocess.check_output(line, env=environment)
