import pytest

PATTERNS = "train", "--features", "patterns", "--out", "mine.npz"


def test_patterns_train_resume_and_play(crownhead):
    assert crownhead(*PATTERNS, "--games", 400, "--run", "run.npz", "--json").json["games"] == 400
    assert crownhead(*PATTERNS, "--games", 800, "--resume", "run.npz").status == 0
    assert "has played 800" in crownhead(*PATTERNS, "--games", 1, "--resume", "run.npz").err
    played = crownhead("match", "champion", "mine.npz", "--games", 8, "--depth", 3, "--json").json
    assert played["wins"] > played["losses"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--eta", 0.5], "--eta is only for"), (["--resume", "absent.npz"], "absent.npz")],
)
def test_bad_options_are_refused(crownhead, options, cause):
    ran = crownhead(*PATTERNS, "--games", 1, *options)
    assert (ran.status, cause in ran.err) == (2, True)


def test_a_match_gives_elo_within_its_interval(crownhead):
    played = crownhead("match", "novice", "beginner", "--games", 120, "--json").json
    low, high = played["elo_interval"]
    assert 0 < low < played["elo"] < high
