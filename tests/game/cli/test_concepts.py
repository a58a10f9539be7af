from pathlib import Path

import pytest

from tests.outside import outside


def test_enjoysport(crownhead):
    result = crownhead("concepts", "enjoysport", "--json").json
    assert result["S"] == [["Sunny", "Warm", "?", "Strong", "?", "?"]] and result["size"] == 6
    assert result["votes"] == [6, 0, 3, 2] and result["predictions"] == ["Yes", "No", None, "No"]
    printed = crownhead("concepts", "enjoysport").out
    assert "G3   ⟨Sunny, ?, ?, ?, ?, ?⟩" in printed and "not above S" in printed


def test_only_negatives_leave_s_empty(crownhead):
    Path("t.csv").write_text("p,q,c\na,x,No\nb,y,No\n")
    result = crownhead("concepts", "t.csv", "--json").json
    assert (result["S"], result["size"]) == ([["∅", "∅"]], 3)


def test_an_empty_version_space_is_a_result(crownhead):
    result = crownhead("concepts", "playtennis", "--json").json
    assert (result["S"], result["G"], result["size"], result["predictions"]) == ([], [], 0, [None])
    assert "No conjunction fits these rows" in crownhead("concepts", "playtennis").out


def test_more_than_two_classes_need_a_positive(crownhead):
    assert "--positive Setosa" in crownhead("concepts", "iris").err
    ran = crownhead("concepts", "iris", "--positive", "setosa", "--json")
    assert ran.json["positive"] == "Setosa" and "a value of its own" in ran.err


@pytest.mark.parametrize(
    "text",
    [
        "Sunny,Warm,High,Strong,Cool,Same\nSnowy,Cold,High,Strong,Cool,Same\n",
        "sunny warm high strong cool same yes\nsnowy cold high strong cool same ?\n",
        "wind;sky;airtemp;humidity;water;forecast\nStrong;Sunny;Warm;?;Cool;Same\nStrong;Snowy;Cold;?;Cool;Same",
        "n,A,B,C,D,E,F\n1,Sunny,Warm,High,Strong,Cool,Same\n2,Snowy,Cold,High,Strong,Cool,Same\n",
    ],
    ids=["bare", "with a class", "by name", "other names"],
)
def test_files_to_classify(crownhead, text):
    Path("new.csv").write_text(text)
    ran = crownhead("concepts", "enjoysport", "--classify", "new.csv", "--json")
    assert ran.json["predictions"] == ["Yes", "No"] and "sky = snowy" in ran.err.lower()


@pytest.mark.parametrize(
    "name", ["noheader", "unnamed_index", "space_delim", "semicolon_plusminus"]
)
def test_enjoysport_as_others_saved_it(crownhead, name):
    result = crownhead("concepts", outside(f"tables/es_{name}.csv"), "--json").json
    assert (" ".join(*result["S"]).lower(), result["size"]) == ("sunny warm ? strong ? ?", 6)


def test_other_outside_files(crownhead):
    walk = crownhead("concepts", outside("tables/walk_cr_newlines.csv"), "--json").json
    assert (walk["S"], walk["size"]) == ([["?", "Sunny", "?", "Yes", "?", "?"]], 3)
    ran = crownhead("concepts", outside("tables/car_japan_nolabel.csv"))
    assert ran.status == 2 and "no yes/no target" in ran.err
    assert (
        crownhead("concepts", outside("tables/mushroom.arff"), "--positive", "e", "--json").json[
            "size"
        ]
        == 0
    )
