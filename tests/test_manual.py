import doctest
import pkgutil
import re
from pathlib import Path

import pytest

from game.screens.lessons.cues import CUES

DOCS = Path(__file__).parent.parent / "docs"
PAGES = [page for page in sorted(DOCS.glob("*.md")) if ">>> " in page.read_text("utf-8")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_as_printed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_views_and_code_named_for_the_books_topics_exist():
    names = re.findall(r"`(.+?)`", (DOCS / "book.md").read_text("utf-8"))
    views = {name for name in names if "/" in name}
    assert views and views <= set(CUES)
    assert all(callable(pkgutil.resolve_name(name)) for name in set(names) - views)
