"""Another program as a player, spoken to through the engine protocol."""

import os
import reprlib
import shlex
import shutil
import subprocess
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from game.checkers import protocol
from game.checkers.fen import format_fen
from game.checkers.protocol import Limits, PlayerError, Reply
from game.checkers.record import Game

DEFAULT_SECONDS = 0.1
# Seconds of grace on top of the time allowed. The first answer may have to wait for a compiler.
FIRST_GRACE = 40.0
GRACE = 5.0
_FAREWELL = 1.0
_brief = reprlib.Repr()
_brief.maxstring = 80


class Program:
    """Its standard error is ours, so a student sees their bot's own messages."""

    def __init__(self, command: str) -> None:
        self._name = f"cmd:{command}"
        self._grace = FIRST_GRACE
        if not command.strip():
            raise PlayerError("cmd: must be followed by a command, as in cmd:./bot")
        try:
            program, *arguments = _words(command)
            # Left to itself, Windows would take `python` from outside the virtual environment.
            line = [shutil.which(program) or program, *arguments]
            self._process = subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise PlayerError(f"{self._name}: cannot be started: {cause}") from error
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._lines = protocol.read_lines(self._output)
        self._answer: Future[bytes] = Future()
        self._answer.set_result(b"")

    def reply(self, game: Game, limits: Limits) -> Reply:
        seconds = DEFAULT_SECONDS if limits.seconds is None else limits.seconds
        self._answer = Future()
        request = protocol.write_request(game, seconds, limits.depth)
        # On a thread, because a program that hangs blocks a write to it as well as a read.
        Thread(target=self._exchange, args=(request,), daemon=True).start()
        patience, self._grace = 2 * seconds + self._grace, GRACE
        try:
            line = self._answer.result(patience)
        except TimeoutError:
            problem = f"gave no answer within {patience:g} s (does it flush its output?)"
            raise self._error(game, problem) from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                status = self._process.wait(_FAREWELL)
                raise self._error(game, f"exited with status {status} before answering")
            raise self._error(game, "closed its output before answering")
        try:
            return protocol.read_reply(line, game)
        except ValueError as error:
            said = _brief.repr(line.decode(errors="replace").strip())
            raise self._error(game, f"answered {said}: {error}") from error

    def close(self) -> None:
        """End its input, which asks it to leave; kill it if it does not."""
        if self._answer.done():
            with suppress(OSError):
                self._input.close()
            self._output.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_FAREWELL)
        self._process.kill()
        self._process.wait()

    def _exchange(self, request: bytes) -> None:
        with suppress(OSError):  # If it has gone, what it said first may still tell why.
            self._input.write(request)
            self._input.flush()
        self._answer.set_result(next(self._lines, b""))

    def _error(self, game: Game, problem: str) -> PlayerError:
        place = f"at ply {len(game.moves) + 1}, in {format_fen(game.position)}"
        return PlayerError(f"{self._name}: {problem}; {place}")


def _words(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":  # where a backslash or an apostrophe is part of a name
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)
