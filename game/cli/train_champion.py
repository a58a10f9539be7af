"""`crownhead train --features patterns`"""

import time
from pathlib import Path

from game.cli.output import (
    BadInputError,
    blaming,
    check_writable,
    load_kernels,
    report,
    working,
)

_OPTIONS = {"games", "out", "seed", "features", "run", "resume", "as_json"}
_SAVE_EVERY = 10.0  # seconds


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
        raise BadInputError(f"--{extra[0].replace('_', '-')} is only for --features textbook")
    run = run or resume
    check_writable({"--out": out} | ({"--run": run} if run else {}))
    load_kernels()
    from game.checkers.champion import Champion, load_champion, save_champion
    from game.checkers.training.camp import train_champion

    if seed >= 2**63:
        raise BadInputError(f"--seed must be below 2**63, not {seed}")
    champion = load_champion(resume) if resume else Champion.untrained(seed)
    if "seed" in given and seed != champion.seed:
        raise BadInputError(f"{resume}: this run has --seed {champion.seed}")
    if champion.games > games:
        raise BadInputError(
            f"{resume}: this run has played {champion.games:,} games; --games is the total"
        )

    def keep() -> float:
        if run:
            with blaming(OSError, place=run):
                save_champion(run, champion, exact=True)
        return time.monotonic()

    next(train_champion(Champion.untrained(0), 1))  # compiling is no part of the time reported
    kept_at = time.monotonic()
    with working("Training", total=games - champion.games) as work:
        # Only between rounds do the weights and the count of games agree, so Ctrl-C saves nothing.
        for further in train_champion(champion, games):
            work.advance(further.games - champion.games)
            champion = further
            if time.monotonic() > kept_at + _SAVE_EVERY:
                kept_at = keep()
    keep()
    with blaming(OSError, place=f"--out {out}"):
        save_champion(out, champion)
    used = int((champion.weights != 0).sum())
    lines = [
        f"Learned from {games:,} games in {work.seconds:.1f} s, and saved to {out}",
        f"  {used:,} of {len(champion.weights):,} weights are in use",
    ]
    diverged = False  # normalised LMS, on bounded training values and with η far below 2
    report(as_json, {"games": games, "seconds": work.seconds, "diverged": diverged}, lines)
