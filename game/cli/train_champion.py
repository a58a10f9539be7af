"""`crownhead train --features patterns`"""

from functools import partial
from operator import attrgetter
from pathlib import Path

from game.checkers.settings import MAX_SEED
from game.cli.output import BadInputError, blaming, check_writable, load_kernels, report
from game.cli.train_keeping import Keeping, check_resumable, flag

_OPTIONS = {"games", "out", "seed", "features", "run", "resume", "as_json"}


def train_patterns(
    given: set[str],
    games: int,
    out: Path,
    seed: int,
    run: Path | None,
    resume: Path | None,
    as_json: bool,
) -> None:
    if extra := sorted(given - _OPTIONS):
        raise BadInputError(f"{flag(extra[0])} is only for --features textbook")
    if seed > MAX_SEED:
        raise BadInputError(f"--seed must be at most {MAX_SEED}, not {seed}")
    run = run or resume
    check_writable({"--out": out} | ({"--run": run} if run else {}))
    load_kernels()
    from game.checkers.champion import Champion, load_champion, save_champion
    from game.checkers.training.camp import train_champion

    champion = load_champion(resume) if resume else Champion.untrained(seed)
    if resume:
        asked = {"seed": seed} if "seed" in given else {}
        check_resumable(resume, {"seed": champion.seed}, asked, champion.games, games)

    # Only between rounds do the weights and the count of games agree, so Ctrl-C saves nothing.
    keeping: Keeping[Champion] = Keeping(
        attrgetter("games"), partial(save_champion, exact=True), every=10, when_interrupted=False
    )
    champion, seconds = keeping.follow(champion, train_champion(champion, games), games, run)
    with blaming(OSError, place=f"--out {out}"):
        save_champion(out, champion)
    used = int((champion.weights != 0).sum())
    lines = [
        f"Learned from {games:,} games in {seconds:.1f} s, and saved to {out}",
        f"  {used:,} of {len(champion.weights):,} weights are in use",
    ]
    diverged = False  # normalised LMS, on bounded training values and with η far below 2
    report(as_json, {"games": games, "seconds": seconds, "diverged": diverged}, lines)
