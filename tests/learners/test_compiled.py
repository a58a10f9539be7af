"""The kernel cache, tried on a package of two small files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

CALLEE = """
from learners.compiled.jit import helper

@helper
def answer():
    return 1
"""
CALLER = """
from pathlib import Path
import numba
from learners.compiled.cache import KernelCache
from learners.compiled.jit import kernels_in
from toy.callee import answer

cache = KernelCache(Path(__file__).parent)

@kernels_in(cache)
def ask():
    return answer()

was_complete = cache.is_complete()
print(ask(), "compiled" if ask.stats.cache_misses else "loaded", was_complete)
cache.mark_complete()
assert numba.config.CACHE_DIR == ""
"""


@pytest.fixture
def toy(tmp_path):
    package = tmp_path / "toy"
    package.mkdir()
    (package / "callee.py").write_text(CALLEE)
    (package / "caller.py").write_text(CALLER)
    return package


def run(toy):
    home = str(toy.parent / "home")
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "HOME": home, "XDG_CACHE_HOME": home}
    environment.pop("NUMBA_CACHE_DIR", None)
    line = [sys.executable, "-B", "-m", "toy.caller"]
    return subprocess.check_output(line, cwd=toy.parent, env=environment, text=True).strip()


def test_only_an_edit_to_the_package_compiles_again(toy):
    assert run(toy) == "1 compiled False"
    (toy.parent / "window.py").write_text("colour = 'red'")
    assert run(toy) == "1 loaded True"
    (toy / "callee.py").write_text(CALLEE.replace("1", "2"))
    assert run(toy) == "2 compiled False"
    assert len(list((toy / "__pycache__" / "kernels").iterdir())) == 1


def test_a_damaged_cache_is_replaced(toy):
    run(toy)
    for file in toy.rglob("*.nb[ic]"):
        file.write_bytes(file.read_bytes()[:20])
    assert run(toy).startswith("1 compiled")
    assert run(toy) == "1 loaded True"


@pytest.mark.skipif(os.name == "nt", reason="the user's cache folder cannot be redirected")
def test_a_package_that_cannot_be_written_to_is_cached_for_the_user(toy):
    (toy / "__pycache__").touch()  # unlike permissions, a file in the way stops root too
    assert [run(toy), run(toy)] == ["1 compiled False", "1 loaded True"]


@pytest.mark.skipif(os.name == "nt", reason="the user's cache folder cannot be redirected")
def test_with_nowhere_to_write_it_still_runs(toy):
    (toy / "__pycache__").touch()
    (toy.parent / "home").touch()
    assert run(toy) == "1 compiled False"
