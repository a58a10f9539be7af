"""Loading a million rows, against pandas: python -m tests.benchmarks.tables"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv

from tests.benchmarks import has_peer

ROWS, COLUMNS = 1_000_000, 20
TIMED = """
import re, sys, time
import pandas  # Arrow would import it on the clock, where it is installed
{imports}
began = time.perf_counter()
assert len({call}(sys.argv[1])) == {rows}
print(time.perf_counter() - began)
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
READERS = {
    "Crownhead": ("from learners.tables.reading import read_table", "read_table"),
    "pandas": ("from pandas import read_csv", "read_csv"),
}


def write(path, kind, random):
    words = pa.array(["Sunny", "Overcast", "Rain", "Snow"])
    columns = {
        f"a{index}": random.normal(50, 20, ROWS).round(3)
        if kind == "numeric" or (kind == "mixed" and index % 2)
        else words.take(random.integers(0, 4, ROWS))
        for index in range(COLUMNS - 1)
    }
    if kind == "mixed":
        columns["a0"] = [f"D{row}" for row in range(ROWS)]
    columns["class"] = pa.array(["Yes", "No"]).take(random.integers(0, 2, ROWS))
    pyarrow.csv.write_csv(pa.table(columns), path, pyarrow.csv.WriteOptions(quoting_style="none"))


def main():
    if not has_peer("pandas"):
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "big.csv")
        for kind in "nominal", "numeric", "mixed":
            write(path, kind, np.random.default_rng(1))
            figures = []
            for name, (imports, call) in READERS.items():
                code = TIMED.format(imports=imports, call=call, rows=ROWS)
                seconds, peak = subprocess.check_output([sys.executable, "-c", code, path]).split()
                figures.append(f"{name} {float(seconds):.2f} s, {int(peak) >> 10} MB")
            print(f"{kind}, {path.stat().st_size >> 20} MB: {'; '.join(figures)}")


if __name__ == "__main__":
    main()
