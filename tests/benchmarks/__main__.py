"""Runs the benchmarks: `python -m tests.benchmarks [NAME[:PART] ...]`; with no name, all of them.

Each has a process of its own. Exits 1 if any fails or misses a target.
"""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent


def benchmarks() -> list[str]:
    """The files here that can be run; the others are their helpers."""
    files = sorted(FOLDER.glob("[!_]*.py"))
    return [file.stem for file in files if '__name__ == "__main__"' in file.read_text("utf-8")]


def passes(choice: str) -> bool:
    print(f"\n== {choice}", flush=True)
    name, *parts = choice.split(":")
    line = [sys.executable, "-m", f"{__package__}.{name}", *parts]
    return subprocess.run(line, cwd=FOLDER.parents[1]).returncode == 0


def main(choices: list[str]) -> None:
    names = benchmarks()
    if any(choice.partition(":")[0] not in names for choice in choices):
        sys.exit(f"{__doc__}\nThe names are: {', '.join(names)}")
    if failed := [choice for choice in choices or names if not passes(choice)]:
        sys.exit(f"\nFailed or missed a target: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
