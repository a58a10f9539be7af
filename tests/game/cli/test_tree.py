from pathlib import Path

import pytest


def test_playtennis(crownhead):
    result = crownhead("tree", "playtennis", "--json").json
    assert result["tree"]["branches"]["Rain"]["branches"] == {
        "Weak": {"label": "Yes"},
        "Strong": {"label": "No"},
    }
    assert (result["accuracy"], result["predictions"]) == (1, ["Yes"])
    assert "Sunny: Humidity?  gain 0.9710" in crownhead("tree", "playtennis").out


@pytest.mark.parametrize("prune", ["none", "reduced-error", "pessimistic", "rules"])
@pytest.mark.parametrize("criterion", ["gain", "gain-ratio", "gini"])
def test_every_form_cross_validates(crownhead, criterion, prune):
    options = "--criterion", criterion, "--prune", prune, "--folds", 5, "--json"
    assert 0.9 < crownhead("tree", "votes", *options).json["accuracy"] < 1


def test_one_class_is_a_result(crownhead):
    Path("t.csv").write_text("sky,go\nsun,Yes\nrain,Yes\n")
    assert crownhead("tree", "t.csv", "--json").json["tree"] == {"label": "Yes"}


def test_classifying_numbers_with_gaps(crownhead):
    Path("new.csv").write_text("5,3.4,1.4,0.2\n6.9,3.1,?,2.3\n")
    ran = crownhead("tree", "iris", "--classify", "new.csv", "--holdout", 0.3, "--json")
    assert ran.json["predictions"] == ["Setosa", "Virginica"]


def test_names_stay_text_in_dot_and_rules(crownhead):
    Path("t.csv").write_text('"a""]; x\\N &lt;",go\nsun,Yes\nrain,No\nsun,Yes\n')
    crownhead("tree", "t.csv", "--dot", "t.dot", "--rules", "r.txt")
    assert r'[label="a\"]; x\\N &amp;lt;"]' in Path("t.dot").read_text("utf-8")
    assert Path("r.txt").read_text("utf-8").splitlines()[1].endswith("= rain THEN go = No")
    assert crownhead("tree", "t.csv", "--dot", "t.csv").status == 2


@pytest.mark.parametrize(
    "options", [("--folds", 1), ("--folds", 15), ("--holdout", 1), ("--target", "x")]
)
def test_bad_options(crownhead, options):
    assert crownhead("tree", "playtennis", *options).status == 2
