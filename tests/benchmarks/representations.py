"""The Features tab's race, over ten seeds: `python -m tests.benchmarks.representations`."""

from itertools import islice
from statistics import fmean

from game.checkers.training.race import CHECKPOINTS, Race, head_start, overtaking, run_race

SEEDS, GAMES = range(10), 5000


def main():
    reach = CHECKPOINTS.index(GAMES) + 1
    races = [next(islice(run_race(Race.begin(s)), reach - 1, None)).standings for s in SEEDS]
    print(f"{'games':10}", *(f"{games:5}" for games in CHECKPOINTS[:reach]))
    for learner in "textbook", "patterns":
        points = [[getattr(standing, learner).points for standing in race] for race in races]
        print(f"{learner:10}", *(f"{fmean(each):5.0%}" for each in zip(*points, strict=True)))
    for seed, race in zip(SEEDS, races, strict=True):
        early, late = head_start(race), overtaking(race)
        lead = f"lead by {-early.gap:.0%} at {early.games}" if early else "never lead"
        print(f"seed {seed}: six features {lead}; patterns ahead from {late and late.games}")


if __name__ == "__main__":
    main()
