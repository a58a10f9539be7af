import json
import random
from itertools import combinations

import numpy as np
import pytest

from learners.remarks import InputError
from learners.tables.generator import generate
from learners.tables.reading import read_table
from learners.tables.table import Column, Table
from learners.trees import learning, pruning
from learners.trees.examining import Test as Split
from learners.trees.examining import candidate_cuts, examine, reaching
from learners.trees.measures import impurity
from learners.trees.model import fit
from learners.trees.tree import GAIN
from learners.trees.writing import Writer, rule_text
from tests.learners.trees import reference
from tests.outside import J48, outside


def as_json(model):
    return json.loads("".join(Writer(model.table, model.data, model.tree).json()))


def trials_at(model, node):
    found = examine(model.data, model.settings, *reaching(model.tree, model.data, node))
    return {model.table.attributes[trial.test.attribute].name: trial for trial in found.trials}


def gains_at(model, node):
    return {name: trial.gain for name, trial in trials_at(model, node).items()}


def test_playtennis():
    model = fit(read_table("playtennis"))
    assert impurity(np.array([9.0, 5.0]), False) == pytest.approx(0.94029, abs=5e-6)
    root = {"Outlook": 0.24675, "Humidity": 0.15184, "Wind": 0.04813, "Temperature": 0.02922}
    assert gains_at(model, 0) == pytest.approx(root, abs=5e-6)
    sunny = {"Humidity": 0.97095, "Temperature": 0.57095, "Wind": 0.01997}
    assert gains_at(model, 1) == pytest.approx(sunny, abs=5e-6)
    assert [rule_text(model.table, rule) for rule in model.rules() if rule.label == 0] == [
        "IF Outlook = Sunny AND Humidity = Normal THEN PlayTennis = Yes",
        "IF Outlook = Overcast THEN PlayTennis = Yes",
        "IF Outlook = Rain AND Wind = Weak THEN PlayTennis = Yes",
    ]
    assert model.predict([["Rain", "Hot", "High", "Weak"], {"Outlook": "sunny"}]) == ["Yes", "No"]


def test_gain_ratio_still_prefers_day():
    model = fit(read_table("playtennis", keep=("Day",)), criterion="gain-ratio")
    trials = trials_at(model, 0)
    assert (trials["Day"].ratio, trials["Outlook"].ratio) == pytest.approx((0.247, 0.156), abs=5e-4)
    assert as_json(model)["attribute"] == "Day"


def test_noise_makes_the_sunny_branch_grow():
    sunny = as_json(fit(read_table("playtennis-noisy")))["branches"]["Sunny"]
    assert (sunny["attribute"], round(sunny["gain"], 4)) == ("Temperature", 0.585)


def test_thresholds_lie_where_the_class_changes_and_may_recur():
    model = fit([[40], [48], [60], [72], [80], [90]], "NNYYYN")
    cuts = candidate_cuts(model.data, model.data.everyone, 0)
    assert cuts == pytest.approx(np.array([[54, 85], [0.4591, 0.1909]]), abs=5e-5)
    assert as_json(model)["branches"]["> 54"]["threshold"] == 85


def test_watermelon():
    trials = trials_at(fit(read_table("watermelon")), 0)
    assert trials["纹理"].gain == pytest.approx(0.3806, abs=5e-5)
    assert (trials["密度"].test.threshold, trials["密度"].gain) == pytest.approx(
        (0.3815, 0.2624), abs=5e-5
    )


@pytest.mark.parametrize(
    ("name", "root", "gain"),
    [
        ("watermelon2_gbk.csv", "纹理", 0.3806), ("watermelon2a_missing.txt", "纹理", 0.4236),
        ("watermelon3_bom.csv", "纹理", 0.3806), ("restaurant.csv", "Column 5", 0.5409),
        ("pt_day_id.csv", "Outlook", 0.2467), ("pt_single_quotes.csv", "Outlook", 0.2467),
    ],
)  # fmt: skip
def test_the_roots_of_outside_tables(name, root, gain):
    tree = as_json(fit(read_table(outside(f"tables/{name}"))))
    assert (tree["attribute"], round(tree["gain"], 4), len(tree["branches"])) == (root, gain, 3)


def test_xor_constant_columns_contradictions_and_unseen_values():
    assert fit(read_table("xor")).accuracy() == 1
    assert fit(["kkY", "kkN", "kkN"]).predict(["kk"]) == ["N"]
    model = fit(["axY", "axY", "ayN", "bzN", "bxN", "bxN"])
    assert model.predict(["az", "aq", "qx"]) == ["Y", "Y", "N"]


def test_a_tree_thousands_deep():
    model = fit([[n] for n in range(3000)], ["YN"[n % 2] for n in range(3000)], prune="none")
    assert model.accuracy() == 1 and model.tree.depth(model.tree.by_level()[-1]) == 2999
    text = "".join(Writer(model.table, model.data, model.tree).json())
    assert text.count("{") == text.count("}") and "more nodes" in repr(model)


def random_model(seed, criterion):
    dice = random.Random(seed)
    domains = [dice.choice([None, "ab", "abc", "abcd"]) for _ in range(dice.randint(1, 4))]
    gaps, classes = dice.choice([0, 0, 0.2]), "PQR"[: dice.randint(2, 3)]
    rows = [
        (
            [None if dice.random() < gaps else dice.choice(d or range(6)) for d in domains],
            dice.choice(classes),
            1,
        )
        for _ in range(dice.randint(1, 24))
    ]
    columns = [
        Column.nominal(str(a), (x[a] or "?" for x, *_ in rows), d)
        if d
        else Column.of(str(a), [x[a] for x, *_ in rows])
        for a, d in enumerate(domains)
    ]
    table = Table((*columns, Column.nominal("c", (y for _, y, _ in rows), classes)), len(domains))
    return fit(table, criterion=criterion), rows, domains, classes


@pytest.mark.parametrize("criterion", ["gain", "gain-ratio"])
def test_the_whole_tree_agrees_with_plain_recursion(criterion):
    def plain(node):
        if "label" in node:
            return node
        branches = list(map(plain, node["branches"].values()))
        return {
            "attribute": int(node["attribute"]),
            "gain": pytest.approx(node["gain"], abs=1e-6),
            "threshold": node.get("threshold"),
            "branches": branches,
        }

    for seed in range(400):
        model, rows, domains, classes = random_model(seed, criterion)
        assert reference.id3(rows, domains, classes, criterion, range(len(domains))) == plain(
            as_json(model)
        ), seed


def test_cart_finds_the_best_binary_split():
    for seed in range(300):
        model, rows, domains, _ = random_model(seed, "gini")
        if not model.tree.is_leaf(0):
            best = reference.best_test(rows, domains, range(len(domains)), "gini")
            assert (model.tree.figures[0, GAIN], len(model.tree.children(0))) == (
                pytest.approx(best[0], abs=1e-9),
                2,
            )


@pytest.mark.parametrize("criterion", ["gain", "gain-ratio", "gini"])
def test_the_arithmetic_shown_for_a_node_is_what_grew_it(criterion):
    for seed in range(60):
        model, *_ = random_model(seed, criterion)
        for node in model.tree.depth_first():
            found = examine(model.data, model.settings, *reaching(model.tree, model.data, node))
            assert found.counts == pytest.approx(model.tree.counts[node])
            if not model.tree.is_leaf(node):
                assert found.best.test == Split.at(model.tree, node, model.data)


@pytest.mark.parametrize(
    ("name", "target"), [("car", None), ("contact-lenses", None), ("monks-1.train", "class")]
)
def test_wekas_trees(name, target):
    lines = [
        line
        for line in outside(f"trees/{name}.txt").read_text("utf-8").splitlines()
        if " = " in line
    ]
    path = [as_json(fit(read_table(outside(f"tables/{name}.arff"), target=target)))]
    for line in lines:
        attribute, _, rest = line.replace("|  ", "").partition(" = ")
        value, _, label = rest.partition(": ")
        del path[line.count("|") + 1 :]
        assert path[-1]["attribute"] == attribute
        path.append(node := path[-1]["branches"][value])
        if label:
            assert label in ("null", node.get("label")) or node["gain"] < 1e-9


def test_accuracy_is_near_j48s():
    models = (
        fit(read_table(outside(f"tables/{n}.arff")), criterion="gain-ratio", prune="pessimistic")
        for n in J48
    )
    assert (
        np.mean([100 * model.accuracy(folds=10) for model in models]) > np.mean([*J48.values()]) - 1
    )


def test_cart_orders_many_values_to_find_the_best_two_sets():
    def impurity_left(rows, values):
        sides = ([y for x, y in rows if (x in values) == side] for side in (True, False))
        return sum(2 * ys.count("Y") * ys.count("N") / len(ys) for ys in sides)

    dice, values = random.Random(0), "abcdefghijkl"
    rows = [(x, dice.choice("YN")) for x in values for _ in range(dice.randint(1, 5))]
    first = next(iter(as_json(fit(rows, criterion="gini", max_depth=1))["branches"])).split(", ")
    subsets = (subset for size in range(1, 7) for subset in combinations(values, size))
    assert impurity_left(rows, first) == pytest.approx(min(impurity_left(rows, s) for s in subsets))


def test_limits_on_depth_and_leaf_size():
    tree = fit(generate(300, 0.2), max_depth=2).tree
    assert max(map(tree.depth, tree.depth_first())) == 2
    tree = fit(read_table("iris"), min_leaf=10).tree
    assert min(tree.counts[node].sum() for node in tree.depth_first()) >= 10


def test_c45s_estimates_are_those_that_quinlan_prints():
    rows, errors = np.array([6.0, 9, 1]), np.zeros(3)
    assert pruning.expected_errors(rows, errors) / rows == pytest.approx(
        [0.206, 0.143, 0.750], abs=5e-4
    )


def test_reduced_error_pruning_leaves_no_cut_that_would_do_as_well():
    model = fit(generate(150, 0.25))
    held_out = fit(generate(100, 0.25, seed=1)).data
    pruned = model.tree.cut_at(pruning.reduced_error_cuts(model.tree, held_out).nodes)

    def score(tree):
        return learning.accuracy(held_out, tree.route(held_out)[0])

    inner = [node for node in pruned.depth_first() if not pruned.is_leaf(node)]
    assert inner and score(pruned) > score(model.tree)
    assert all(score(pruned.cut_at([node])) < score(pruned) for node in inner)


@pytest.mark.parametrize("prune", ["reduced-error", "pessimistic", "rules"])
def test_pruning_recovers_from_noise(prune):
    noisy, clean = generate(1500, 0.15), generate(2000, seed=9)
    truth = np.array([clean.row(row)[-1] for row in range(len(clean))])
    grown, pruned = (
        np.mean(fit(noisy, prune=each).predict(clean) == truth) for each in ("none", prune)
    )
    assert pruned > grown + 0.03


def test_folds_are_seeded_and_stratified():
    data = fit(read_table("iris")).data
    folds = learning.folds_of(data, 10, seed=3)
    assert all((np.bincount(data.labels[folds == fold]) == 5).all() for fold in range(10))
    assert (folds == learning.folds_of(data, 10, 3)).all() and (
        folds != learning.folds_of(data, 10, 4)
    ).any()
    with pytest.raises(InputError, match="150 examples"):
        learning.folds_of(data, 151, 0)


def test_arrays_in_and_labels_out():
    x = np.random.default_rng(0).normal(size=(200, 3))
    assert fit(x, x[:, 1] > 0).predict(np.array([[0, 5, 0], [0, -5, 0]])) == ["True", "False"]
