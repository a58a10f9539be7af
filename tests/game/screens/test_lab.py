import csv

import pygame
import pytest

from game.checkers.pdn.reading import parse_pdn
from game.checkers.settings import Boards, TrainingSettings
from game.checkers.training import specimens
from game.checkers.training.casebook import Casebook
from game.checkers.training.run import Trial
from game.checkers.training.trainer import Trainer
from game.checkers.yardsticks import Yardstick
from game.screens.board.grid import Grid
from game.screens.train.bench import Bench, series_of
from game.ui.numerals import number, percent, signed


@pytest.fixture
def tab(launch, short_experiments):
    def show(name):
        driver = launch("train")
        driver.screen.show(name)
        return driver.settle(), driver.screen.views[name]

    return show


def test_the_loop_shows_the_real_examples_and_weights_both_ways(tab):
    driver, _ = tab("loop")
    first = Trainer(TrainingSettings()).train_recorded()
    at_critic = driver.press(*["right"] * 5).settle().text
    assert f"makes {len(first.updates)} examples" in at_critic and "+100.0" in at_critic
    driver.press("right").settle()
    assert all(signed(weight, 2) in driver.text for weight in first.updates[-1].weights_after)
    assert driver.press("left").settle().text == at_critic


def test_the_worked_update_agrees_with_a_hand_computation(tab):
    driver, view = tab("update")
    updates = specimens.rehearsal(Boards.AFTER).passes[view.place.passes].updates
    update, successor = updates[view.place.example], updates[view.place.example + 2]
    x, w = update.features, update.weights_before
    estimate = sum(a * b for a, b in zip(w, x, strict=True))
    target = sum(a * b for a, b in zip(updates[0].weights_before, successor.features, strict=True))
    driver.press("end")
    assert f"V̂ = {signed(estimate, 2)}" in driver.text and f"V̂ = {signed(target, 2)}" in driver.text
    for wi, xi in zip(w, x, strict=True):
        assert number(wi + 0.1 * (target - estimate) * xi / sum(v * v for v in x), 3) in driver.text


def test_scrubbing_in_credit_picks_the_update_to_work_out(tab):
    driver, view = tab("credit")
    area = driver.press("right").region("scrub")
    driver.drag(area.centre, (area.right - 1, area.centre[1])).press("u", "right", "right")
    assert view.place.passes == 1 and "The training value is the result" in driver.text


def test_the_books_eta_blows_up_says_why_and_offers_a_stable_form(tab):
    driver, view = tab("bowl")
    driver.press("b").until(lambda: "Stopped after" in driver.text, 0.3)
    assert "nan" not in driver.settle().text.lower()
    driver.click("Normalise, η = 0.1").settle()
    assert "Stopped" not in driver.text
    before, area = driver.text, driver.region("start")
    driver.drag(area.centre, (area.right - 30, area.y + 30)).settle()
    assert min(view.knobs.offset) > 0 and driver.text != before


@pytest.mark.parametrize("across", range(7))
def test_every_pair_of_weights_has_a_bowl(tab, across):
    driver, view = tab("bowl")
    for up in range(across + 1, 7):
        view.knobs = type(view.knobs)(across=across, up=up)
        assert driver.settle().layout_faults() == [] and "nan" not in driver.text


def test_watch_stops_on_divergence_and_offers_a_stable_form(tab):
    driver, view = tab("watch")
    driver.press("r").click("Normalised").click("Raw")
    driver.app.dialogs[0]._change("eta", 0.1)
    driver.press("enter").settle().press(*"++++++", "space")
    driver.until(lambda: "weights ran away" in driver.text)
    assert driver.settle().layout_faults() == []
    assert "All seven weights are zero" in driver.press("1").settle().text
    assert view.session.run.state.settings == TrainingSettings()


def test_a_person_answers_on_the_board(tab):
    driver, view = tab("experience")
    question = driver.press("2").settle() and view.asking.turn.question
    board = driver.region("board")
    grid = Grid.fitted(board.inset(-board.w / 70), question.game.position.turn)
    driver.drag(*map(grid.centre, question.rival.path)).settle()
    assert f"The answer is {question.rival}." in driver.text and "After 1 answer" in driver.text
    assert "cannot decide" in driver.press("right").settle().text


def test_an_experiment_is_added_kept_exported_and_played(tab, launch, saves):
    driver, view = tab("experiments")
    driver.press("n").click("x₃  Own kings").press("enter").settle()
    assert view.bench.trials[3].settings.without == (3,)
    driver.press("left", "left", "e", "enter", "p").settle()
    rival = driver.screen.sitting.players.red.evaluator
    assert rival.games == 8 and rival.weights[3] == 0 and "--without 3" in rival.command
    driver.app.keeper.flush()
    assert launch("train").screen.experiments.bench.trials == view.bench.trials
    with (saves / "curves" / "Learning curves.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["run"] == "4" and row["games"] == "8"]
    assert len(rows) == 3 and rival.weights[1] in [float(row["w1"]) for row in rows]


def test_with_every_run_removed_a_new_one_can_be_made(tab):
    driver, view = tab("experiments")
    assert "Add a run" in driver.press(*["delete", "enter"] * 3, "down", "left").settle().text
    assert len(driver.press("n", "enter").settle() and view.bench.trials) == 1


def test_weights_by_hand_are_measured_against_lms(tab):
    driver, _ = tab("experiments")
    track = driver.press("2").settle().region(("hand", 5))
    driver.drag(track.centre, (track.right, track.centre[1])).settle()
    assert "+20" in driver.text and "LMS is still ahead" in driver.text


def test_lms_is_said_to_hover_only_once_it_is_at_the_minimum(tab):
    driver, view = tab("bowl")
    assert "hovers round the minimum" in driver.text
    view.knobs = type(view.knobs)(eta=0.00001)
    assert "has not settled" in driver.settle().text


def test_watch_says_which_moves_are_random(tab):
    driver, view = tab("watch")
    explored = view.session.round.episode.explored
    said = {ply for ply in range(20) if "at random" in driver.press("right").text}
    assert said and said == explored & set(range(20))


def test_asking_steps_back_through_its_answers(tab):
    driver, _ = tab("experience")
    seen = [driver.press("2").settle().text]
    seen += [driver.press("right").settle().text for _ in range(4)]
    assert [driver.press("left").settle().text for _ in range(4)] == seen[-2::-1]
    assert len(set(seen)) == 5


def test_the_race_stops_on_leaving_and_tells_its_own_scores(tab):
    driver, view = tab("features")
    last = view.race.standings[-1]
    assert f"the patterns score {percent(last.patterns.points)}" in driver.press("end").text
    driver.press("r", "]", "2")
    left_at = view.race
    assert driver.settle() and view.race is left_at and not left_at.is_over
    assert driver.press("[").settle() and view.race.is_over and "Seed 1" in driver.text


GAMES = '[Black "Ann"] 1. 11-15 22-18 15x22 1-0\n[Black "Bo"] 1. 9-13 24-20 0-1\n1. 11-15 *\n'


def test_a_dropped_file_is_learned_from_and_played(tab, tmp_path):
    driver, _ = tab("experience")
    (file := tmp_path / "club.pdn").write_text(GAMES)
    driver.send(pygame.DROPFILE, file=str(file))
    assert "club 2 of 3 games can be learned from Left out No result 1" in driver.settle().text
    assert "this file gives" in driver.text
    for driver.ui.language in "zh", "en":
        assert driver.press("right").settle().layout_faults() == []
    trainer = Trainer(TrainingSettings())
    trainer.train(2, Casebook(parse_pdn(GAMES)))
    rival = driver.press("p").settle().screen.sitting.players.red.evaluator
    assert rival.weights == trainer.state().weights


def test_the_games_listed_in_records_can_be_learned_from(launch, short_experiments, tmp_path):
    driver = launch("train")
    (file := tmp_path / "club.pdn").write_text(GAMES)
    driver.send(pygame.DROPFILE, file=str(file))
    driver.settle().screen.shelf.search("Ann")
    driver.app.show("train", lambda train: train.show("experience"))
    driver.frame()
    assert "club: Ann 1 of 1" in driver.press("4", "u").settle().text


def test_a_long_file_is_compared_at_equal_games_and_read_to_its_end(tab, tmp_path):
    driver, _ = tab("experience")
    (file := tmp_path / "long.pdn").write_text(GAMES * 3)
    driver.send(pygame.DROPFILE, file=str(file))
    assert "After 2 games each" in driver.settle().text and "All 6 give" in driver.text


def test_a_file_with_nothing_to_learn_from_says_so(tab, tmp_path):
    driver, _ = tab("experience")
    (file := tmp_path / "open.pdn").write_text("1. 11-15 *")
    driver.send(pygame.DROPFILE, file=str(file))
    assert "No game here can be learned from" in driver.settle().text


def test_measuring_fewer_points_changes_none_of_them(launch, short_experiments):
    driver = launch()
    trials = (Trial.begin(TrainingSettings(), 12, seeds=2),)
    whole, thinned = (Bench(driver.app, None, trials, points=points) for points in ((), (0, 3)))
    for bench in whole, thinned:
        bench.work([Yardstick.TWO_PLY])
    driver.settle()
    every, few = (
        dict(series_of(b.trials[0], Yardstick.TWO_PLY, 0).points) for b in (whole, thinned)
    )
    assert few == {games: every[games] for games in (0, 3, 12)}
