from pathlib import Path


def test_each_decision_is_a_note_with_its_option(crownhead):
    Path("t.csv").write_text("id,sky,go\n1,Sun,Yes\n2,sun,No\n3,Sun,Yes\n")
    ran = crownhead("table", "t.csv", "--json")
    assert "--keep id" in ran.err and "--keep-case sky" in ran.err
    columns = crownhead("table", "t.csv", "--keep", "id", "--keep-case", "sky", "--json").json[
        "columns"
    ]
    assert columns[0]["role"] == "numeric" and columns[1]["values"] == ["Sun", "sun"]


def test_a_doubt_stops_it_and_names_the_ways_on(crownhead):
    Path("t.csv").write_text("n;go\n1,234;Yes\n2,500;No\n")
    ran = crownhead("table", "t.csv")
    assert (
        ran.status == 2 and "t.csv" in ran.err and "--decimal point or --decimal comma" in ran.err
    )
    assert crownhead("table", "t.csv", "--decimal", "comma", "--json").json["rows"][1][0] == "2.5"


def test_it_saves_as_yaml_but_never_over_the_original(crownhead):
    crownhead("table", "generated:rows=7,noise=0.1", "--out", "g.yaml")
    assert crownhead("table", "g.yaml", "--json").json["count"] == 7
    assert crownhead("table", "g.yaml", "--out", "g.yaml").status == 2
