from game.checkers.score import Score
from game.checkers.training import race
from game.checkers.training.race import Race, Standing, run_race


def test_the_six_features_lead_first_and_the_patterns_last(monkeypatch):
    monkeypatch.setattr(race, "CHECKPOINTS", (0, 1, 2, 5, 10, 50, 200, 1000, 5000))
    monkeypatch.setattr(race, "GAMES_PER_SCORE", 100)
    *_, end = run_race(Race.begin(0))
    assert end.is_over and end.standings[-1].games == end.textbook.games == 5000
    assert race.head_start(end.standings).games < race.overtaking(end.standings).games


def test_a_stopped_race_carries_on_to_the_same_curves(short_experiments):
    whole, reached = list(run_race(Race.begin(3))), []
    for further in run_race(Race.begin(3), stop=lambda: len(reached) == 2):
        reached.append(further)
    *_, resumed = run_race(reached[-1])
    assert len(reached) == 2
    assert (resumed.standings, resumed.textbook) == (whole[-1].standings, whole[-1].textbook)


def test_only_a_lead_beyond_the_intervals_counts():
    wins = [(0, 0), (40, 5), (50, 10), (58, 95), (60, 65), (60, 90), (60, 95)]
    standings = [
        Standing(games, *(Score(won, 0, 100 - won) for won in pair))
        for games, pair in enumerate(wins)
    ]
    assert race.head_start(standings).games == 2
    assert race.overtaking(standings).games == 5
    assert race.levelling(standings).games == 3
    assert race.head_start(standings[3:]) is race.overtaking(standings[:5]) is None
