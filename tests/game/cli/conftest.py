import io
import json
import sys
from typing import NamedTuple

import pytest

from game.cli.app import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def crownhead(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder. Any traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as exited:
            run([str(argument) for argument in arguments])
        return Ran(exited.value.code, *capsys.readouterr())

    return command
