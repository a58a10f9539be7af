"""Whole commands, from launch to exit, with kernels cached: python -m tests.benchmarks.commands"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import openpyxl

from learners.tables.generator import generate
from learners.trees.warmup import warm_up

MAIN = Path(__file__).resolve().parents[2] / "main.py"
SMALL = ("--help", "table playtennis", "concepts enjoysport", "tree playtennis")
LARGE = (
    "table 100000.csv",
    "table 100000.arff",
    "table 20000.xlsx",
    "concepts 100000.csv",
    "tree 100000.csv --classify 100000.csv",
    "tree 100000.csv --criterion gain-ratio --prune pessimistic --folds 10",
    "tree 100000.csv --criterion gini --prune reduced-error --folds 10",
    "tree 100000.csv --prune rules",
)


def write_tables(folder):
    """Each is named after its number of rows."""
    columns = generate(100_000, noise=0.1).columns
    rows = [[c.name for c in columns], *zip(*(c.texts() for c in columns), strict=True)]
    lines = [",".join(row) for row in rows]
    (folder / "100000.csv").write_text("\n".join(lines), "utf-8")
    declared = [f"@attribute {c.name} {{{','.join(c.values)}}}" for c in columns]
    arff = ["@relation r", *declared, "@data", *lines[1:]]
    (folder / "100000.arff").write_text("\n".join(arff), "utf-8")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows[:20_001]:
        sheet.append(row)
    book.save(folder / "20000.xlsx")


def seconds(command, folder):
    began = time.perf_counter()
    arguments = [sys.executable, MAIN, *command.split()]
    subprocess.run(arguments, cwd=folder, capture_output=True, check=True)
    return time.perf_counter() - began


def main():
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        write_tables(Path(folder))
        for command in *SMALL, *LARGE:
            times = [seconds(command, folder) for _ in range(5 if command in SMALL else 1)]
            print(f"{command}: {median(times):.2f} s")


if __name__ == "__main__":
    main()
