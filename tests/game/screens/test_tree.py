from itertools import combinations

import pytest

from game.screens.tree.drawing import _Painter
from game.screens.tree.figures import Folds
from game.screens.tree.layout import lay_out
from game.ui.geometry import Box
from learners.tables.generator import generate
from learners.tables.reading import read_table, read_text
from learners.trees import overfitting
from learners.trees.model import fit

TABLES = {
    "one class": lambda: read_text("p,c\na,Yes\nb,Yes\n").table,
    "no attributes": lambda: read_table("xor", ignore=("A", "B")),
    "no rows": lambda: read_text("columns: [a, c]").table,
    "twins": lambda: read_text("p,q,c\na,1.5,No\na,1.5,Yes\nb,?,Yes\n").table,
    "gaps": lambda: read_text("p,q,c\na,x,No\n?,y,Yes\nb,?,Yes\na,y,Yes\nb,x,No\n").table,
    "watermelon": lambda: read_table("watermelon"),
    "iris": lambda: read_table("iris"),
    "large": lambda: generate(20_000, 0.1),
}


@pytest.fixture
def tree(launch):
    return launch("tree").settle()


def test_the_steps_show_the_books_arithmetic_both_ways(tree):
    there = [tree.text, *(tree.press("right").settle().text for _ in range(12))]
    assert "= 0.940 bits" in there[1] and "Gain = 0.940 − 0.694 ≈ 0.247" in there[2]
    assert all(gain in there[6] for gain in ("0.247", "0.029", "0.152", "0.048"))
    assert [tree.press("left").settle().text for _ in range(12)] == there[-2::-1]


def test_stepping_by_node_and_by_level(tree):
    timeline = tree.screen.views["grow"].timeline
    assert tree.press("s", "down", "enter").settle() and timeline.last == 9
    assert "Every example here is No" in tree.press("s", "down", "enter", "end", "left").text
    assert timeline.last == 4


def test_a_tie_is_shown_as_a_tie(tree):
    tree.screen.desk.open(read_table("enjoysport"))
    assert "2 attributes tie" in tree.settle().press(*["right"] * 8).text


def test_the_class_beats_id3_where_greed_fails(tree):
    tree.screen.show("choose")
    tree.settle().press("g").settle().click("Upstairs").click("Downstairs").click("Downstairs")
    assert "Your tree has 7 nodes" in tree.text and "can miss the smallest tree" in tree.text


def test_day_wins_and_is_useless(tree):
    tree.screen.show("choose")
    assert "Day 0.940" in tree.settle().press("d").settle().text
    assert "nothing is learned" in tree.click("Day").text


def test_dragging_a_threshold(tree):
    tree.screen.desk.open(read_text("t,go\n40,N\n48,N\n60,Y\n72,Y\n80,Y\n90,N\n").table)
    tree.screen.show("choose")
    assert "t ≤ 54 Gain 0.459" in tree.settle().click("t").text
    area = tree.region("threshold")
    assert "t ≤ 85 Gain 0.191" in tree.drag(area.centre, (area.right, area.y)).text


def test_an_instance_walks_to_its_leaf(tree):
    tree.screen.show("use")
    assert "classified Yes" in tree.settle().text
    tree.click("Weak").click("Strong").until(lambda: "classified No" in tree.text, 1.0)
    assert "Yes = (Sunny ∧ Normal) ∨ Overcast ∨ (Rain ∧ Weak)" in tree.press("2", "right").text


def test_the_growth_curve_is_the_accuracy_of_each_smaller_tree():
    model, test = fit(generate(80, 0.2)), fit(generate(300, 0.2, seed=1)).data
    stages = overfitting.growth(model.tree, [test])
    for count, stage in enumerate(stages):
        smaller = model.tree.cut_at([later.node for later in stages[count + 1 :]])
        accuracy = (smaller.route(test)[0] == test.labels).mean()
        assert (len(smaller.by_level()), accuracy) == (stage.size, pytest.approx(*stage.accuracies))


def test_no_two_nodes_of_a_large_tree_overlap(tree):
    placed, _ = lay_out(tree.ui, Folds(room=400).figures(fit(generate(400, 0.2)))[0])
    boxes = [Box(p.top[0] - p.width / 2, p.top[1], p.width, p.height) for p in placed]
    assert len(boxes) > 300 and all(0 in a.overlap(b)[2:] for a, b in combinations(boxes, 2))


def test_a_collapsed_table_is_handed_to_id3(launch):
    driver = launch("concepts")
    driver.screen.show("collapse")
    assert "All 3 examples" in driver.settle().press("d").settle().text


@pytest.mark.parametrize("name", TABLES)
def test_every_tab_copes_with_an_awkward_table(launch, name):
    driver = launch("tree", size=(1024, 768)).settle()
    driver.screen.desk.open(TABLES[name]())
    tours = {"grow": [*["right"] * 16, "end", "l"], "choose": ["right"] * 3, "use": "1234"}
    driver.screen.views["biases"].borrow = False
    for tab, keys in (tours | {"biases": ["right"] * 3}).items():
        driver.screen.show(tab)
        for key in keys:
            assert driver.settle().press(key).settle().layout_faults() == [], (tab, driver.text)


def test_clicking_a_branch_of_a_threshold_that_is_still_sliding_takes_the_threshold(tree):
    tree.screen.desk.open(read_text("t,go\n40,N\n48,N\n60,Y\n72,Y\n80,Y\n90,N\n").table)
    tree.screen.show("choose")
    view = tree.screen.views["choose"]
    tree.settle().click("t").settle().click(tree.region(("node", (1,))).centre)
    assert (view.path, view.sliding, len(view.history)) == ((1,), None, 2)


def test_nodes_never_overlap_on_their_way(launch, monkeypatch):
    boxes = []
    monkeypatch.setattr(_Painter, "node", lambda painter, node: boxes.append(painter.box_of(node)))
    driver = launch("tree", size=(640, 480))
    driver.screen.views["grow"].stride = "node"
    driver.settle()
    for _ in range(8):
        driver.press("right")
        for _ in range(8):
            boxes.clear()
            driver.frame(0.05)
            assert all(min(a.overlap(b)[2:]) < 1 for a, b in combinations(boxes, 2))
    assert len(boxes) == 8


def test_all_of_playtennis_shows_on_a_small_projector(launch):
    assert "Outlook Temperature Humidity Wind" in launch("tree", size=(1024, 768)).settle().text
