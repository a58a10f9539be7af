import msgspec
import numpy as np
import pytest

from game.checkers import rules
from game.checkers.evaluator import Evaluator
from game.checkers.features import explain
from game.checkers.position import Position
from game.checkers.score import Score
from game.checkers.settings import Boards, Experience, TrainingSettings
from game.checkers.training import specimens
from game.checkers.training.plan import TEACHER
from game.checkers.training.pupil import Pupil
from game.checkers.training.run import Trial
from game.checkers.training.teacher import MARGIN, QUESTIONS_PER_GAME
from game.checkers.training.trainer import Trainer
from game.checkers.training.trials import work_on
from game.checkers.yardsticks import Yardstick, measure

LEARNED = (1.0, 14.0, -13.0, 7.0, -6.0, -12.0, 2.0)


def trained(games, **settings):
    trainer = Trainer(TrainingSettings(teacher_depth=2, **settings))
    trainer.train(games)
    return trainer


def win_rate(evaluator):
    return measure(evaluator, Yardstick.RANDOM, 400).win_rate


def features_after(position, move):
    return np.array(explain(TEACHER, rules.after(position, move)).values)


@pytest.mark.parametrize("kind", Experience)
def test_every_kind_of_experience_teaches_and_resumes_exactly(kind):
    whole, resumed = (
        trained(60, experience=kind),
        Trainer.resume(trained(23, experience=kind).state()),
    )
    resumed.train(37)
    assert resumed.state() == whole.state()
    assert win_rate(whole.evaluator()) > 0.95


def test_training_on_boards_before_the_move_loses_to_a_random_mover():
    assert win_rate(trained(200, boards=Boards.BEFORE).evaluator()) < 0.05


def test_a_board_before_the_move_is_scored_for_the_side_about_to_move():
    episode = trained(5, boards=Boards.BEFORE).train_recorded()
    for update in episode.updates:
        board = episode.game.positions[update.ply]
        as_if_just_moved = Position(board.black, board.red, board.kings, board.turn.other)
        assert update.features == explain(TEACHER, as_if_just_moved).values
    assert [u.ply for u in episode.updates] == list(range(len(episode.game.moves)))


def test_a_feature_that_is_off_keeps_a_zero_weight():
    weights = trained(30, without=(2, 5), start=LEARNED).weights
    assert list(np.flatnonzero(weights == 0)) == [2, 5]


def test_the_teachers_example_is_its_right_move_less_the_learners_favourite_wrong_one():
    episode = trained(0, experience=Experience.TEACHER, start=LEARNED).train_recorded()

    def teachers_mark(game, move):  # plain two-ply minimax
        game = game.played(move)
        if game.outcome:
            return None
        replies = [game.played(reply) for reply in game.legal_moves]
        if any(reply.outcome for reply in replies):
            return None
        return min(-explain(TEACHER, reply.position).total for reply in replies)

    checked = 0
    for update in episode.updates:
        game = episode.game.up_to(update.ply)
        marks = {move: teachers_mark(game, move) for move in game.legal_moves}
        if None not in marks.values():
            values = {move: features_after(game.position, move) @ LEARNED for move in marks}
            right = max(values[m] for m in marks if marks[m] == max(marks.values()))
            wrong = max(values[m] for m in marks if marks[m] < max(marks.values()))
            assert np.dot(update.features, LEARNED) == pytest.approx(right - wrong)
            assert update.training_value == pytest.approx(max(MARGIN, right - wrong))
            checked += 1
    assert checked > 5


def test_it_asks_only_about_the_boards_nearest_to_a_tie():
    episode = trained(0, experience=Experience.QUESTIONS, start=LEARNED).train_recorded()

    def gap(position):
        rows = {tuple(features_after(position, m)) for m in rules.legal_moves(position)}
        values = sorted((np.dot(row, LEARNED) for row in rows), reverse=True)
        return values[0] - values[1] if len(values) > 1 else np.inf

    gaps = [gap(position) for position in episode.game.positions[:-1]]
    assert 0 < len(episode.updates) <= QUESTIONS_PER_GAME
    assert max(gaps[u.ply] for u in episode.updates) <= sorted(gaps)[QUESTIONS_PER_GAME - 1]


def test_a_persons_answer_makes_the_pupil_prefer_that_move():
    question = Pupil().question()
    taught = Pupil().told(question, question.rival).pupil.evaluator
    after = [rules.after(question.game.position, m) for m in (question.rival, question.best)]
    assert explain(taught, after[0]).total > explain(taught, after[1]).total


def test_the_teachers_answers_teach_the_pupil_to_win():
    pupil = Pupil()
    for _ in range(40):
        pupil = pupil.told_by_teacher(pupil.question()).pupil
    assert win_rate(pupil.evaluator) > 0.95


def test_the_result_seeps_back_along_the_rehearsed_game():
    rehearsal = specimens.rehearsal(Boards.AFTER)

    def winners_boards_above_half(passes):
        return sum(value > 50 for value in rehearsal.values(passes)[::-2])

    assert (
        0
        == winners_boards_above_half(1)
        < winners_boards_above_half(10)
        < winners_boards_above_half(40)
    )


def test_learning_from_a_given_game_is_what_self_play_does_with_it():
    played = trained(0, start=LEARNED).train_recorded()
    assert trained(0, start=LEARNED).learn_from(played.game).updates == played.updates


def test_trials_on_several_threads_match_single_runs_and_survive_a_save():
    yardsticks = [Yardstick.EARLIER_SELF]
    *_, (half,) = work_on([Trial.begin(TrainingSettings(seed=4), 13, seeds=3)], yardsticks)
    saved = msgspec.json.decode(msgspec.json.encode(half), type=Trial)
    *_, (whole,) = work_on([msgspec.structs.replace(saved, games=50)], yardsticks)
    for seed, run in enumerate(whole.runs, start=4):
        assert run.state.weights == trained(50, seed=seed).state().weights
        now, then = Evaluator(weights=run.state.weights), trained(5, seed=seed).evaluator()
        assert run.measured(*yardsticks)[-1] == (
            50,
            measure(now, *yardsticks, 200, seed, earlier=then),
        )


def test_wilsons_interval():
    assert Score(81, 0, 182).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Score(0, 0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_moves_marked_as_random_are_those_left_to_chance():
    assert not trained(5, exploration=0.0).train_recorded().explored
    blind = trained(5, exploration=1.0).train_recorded()
    choices = [len(rules.legal_moves(position)) for position in blind.game.positions[:-1]]
    assert blind.explored == {ply for ply, count in enumerate(choices) if count > 1}

    trainer = trained(20)
    evaluator, episode = trainer.evaluator(), trainer.train_recorded()
    worse = set()
    for ply, position in enumerate(episode.game.positions[:-2]):
        moves = rules.legal_moves(position)
        values = {move: explain(evaluator, rules.after(position, move)).total for move in moves}
        if values[episode.game.moves[ply]] < max(values.values()) - 1e-9:
            worse.add(ply)
    assert worse and worse <= episode.explored
