import pytest

from game.checkers.pdn.model import Record
from game.checkers.pdn.reading import parse_pdn
from game.checkers.settings import TrainingSettings
from game.checkers.training.casebook import Casebook
from game.checkers.training.trainer import Trainer

LAST_MAN = '[FEN "B:W18:B14"] 1. 14x23'


def learned(text, **settings):
    trainer, casebook = Trainer(TrainingSettings(**settings)), Casebook(parse_pdn(text))
    trainer.train(casebook.usable, casebook)
    return trainer.weights.tolist()


@pytest.mark.parametrize(("result", "sign"), [("1-0", 1), ("0-1", -1), ("1/2-1/2", 0)])
@pytest.mark.parametrize(
    ("game", "mover"),
    [('[FEN "B:W32:B1,2"] 1. 1-5 32-28', 1), ('[FEN "W:W31,32:B1"] 1... 32-28 2. 1-5', -1)],
)
def test_a_resigned_game_agrees_with_lms_by_hand(game, mover, result, sign):
    # The side with two men moves: x = (1, 2, 1), V̂ = 0 and V_train = 100, so w = (1, 2, 1).
    # The other replies: x = (1, 1, 2), V̂ = 5 and V_train = −100, so w moves by −1.05 x.
    by_hand = [-0.05, 0.95, -1.1, 0, 0, 0, 0]
    weights = learned(f"{game} {result}", update="raw", eta=0.01)
    assert weights == pytest.approx([sign * mover * weight for weight in by_hand])


def test_an_earlier_board_takes_its_successors_value():
    # With only w0 = 10 free, the first target is V̂ = 10. The other three boards are near the end.
    weights = learned(
        "1. 9-13 24-20 2. 5-9 28-24 1-0", start=(10.0, *[0.0] * 6), without=(1, 2, 3, 4, 5, 6)
    )
    w0 = 10.0
    for target in 10, -100, 100, -100:
        w0 += 0.1 * (target - w0)
    assert weights[0] == pytest.approx(w0)


def test_each_record_is_used_or_left_out_for_its_reason():
    games = [
        "1. 11-15 1-0",
        f"{LAST_MAN} *",
        "1. 11-15 22-18 9-13 1-0",
        '[FEN "B:W18:B14"] 1-0',
        "1. 11-15 *",
        f"{LAST_MAN} 0-1",
        f"{LAST_MAN} 1/2-1/2",
    ]
    casebook = Casebook(parse_pdn("\n\n".join(games)))
    assert (casebook.usable, casebook.total) == (2, 7)
    assert casebook.left_out == {"faulty": 1, "no_moves": 1, "no_result": 1, "wrong_result": 2}
    assert learned(f"{LAST_MAN} *") == learned(f"{LAST_MAN} 1-0") != [0] * 7


def test_a_game_played_on_past_a_repetition_keeps_its_recorded_result():
    moves = "1-5 32-28 5-1 28-32 " * 3
    case = Casebook(parse_pdn(f'[FEN "B:WK32:BK1"] {moves} 1-0')).case(0, 0)
    assert (len(case.trace) - 1, case.result) == (8, -1)


def test_a_recorded_game_teaches_what_it_taught_in_self_play():
    for seed in range(6):
        player, reader = (Trainer(TrainingSettings(seed=seed)) for _ in range(2))
        reader.train(1, Casebook([Record.of(player.train_recorded().game, {})]))
        assert reader.state() == player.state()


def test_each_pass_has_every_game_once_in_the_seeds_order():
    moves = ["9-13", "24-20", "5-9", "28-24", "1-5", "32-28"]
    casebook = Casebook(parse_pdn("\n".join(f"{' '.join(moves[:n])} 1-0" for n in range(1, 7))))
    first, second, other = (
        [len(casebook.case(seed, start + n).trace) - 1 for n in range(6)]
        for seed, start in [(0, 0), (0, 6), (1, 0)]
    )
    assert sorted(first) == sorted(second) == [1, 2, 3, 4, 5, 6]
    assert first not in (second, other)
