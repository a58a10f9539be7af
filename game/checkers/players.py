"""The players: a level, an evaluator at a fixed effort, a random mover, or another program."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from game import storage
from game.checkers.champion import Champion, is_champion_file, load_champion, shipped_champion
from game.checkers.endings.store import whole_table
from game.checkers.evaluator import Evaluator, shipped_evaluator
from game.checkers.levels import LEVELS, Level
from game.checkers.position import Move
from game.checkers.program import Program
from game.checkers.protocol import Limits, PlayerError, Reply
from game.checkers.record import Game
from game.checkers.search import Analysis, Candidate, Searcher, never
from game.checkers.shuffling import shuffled

DEFAULT_DEPTH = 6
_GLIMPSE = 2000  # nodes, to score a forced move without spending its time
NAMES = ("random", "textbook", "champion", *(level.name for level in LEVELS))

# Given a game that is not over, a seed and limits, a player replies with its move.
Player = Callable[[Game, int, Limits], Reply]


@dataclass(frozen=True)
class Choice:
    move: Move
    analysis: Analysis

    @property
    def candidate(self) -> Candidate:
        return next(each for each in self.analysis.candidates if each.move == self.move)


def choose(
    level: Level,
    searcher: Searcher,
    game: Game,
    seed: int,
    stop: Callable[[], bool] = never,
    every_move: bool = True,
    seconds: float | None = None,
) -> Choice:
    """The level's move in a game that is not over. The same seed and game give the same move."""
    dice = _dice(game, seed)
    order = _shuffled(game, dice)
    careless = dice.random() < level.slips
    analysis = searcher.analyse(
        game,
        depth=level.depth,
        nodes=level.nodes,
        seconds=seconds,
        every_move=every_move or careless,
        stop=stop,
        order=order,
    )
    best = analysis.candidates[0]
    chosen = (
        next(each for each in analysis.candidates if each.move == order[0]) if careless else best
    )
    return Choice(chosen.move, analysis)


@contextmanager
def open_player(spec: str, endings: bool = True) -> Iterator[Player]:
    """The player that `spec` names: one of NAMES, an evaluator file, or `cmd:COMMAND`.

    Without `endings`, a champion plays without the solved endings.
    """
    levels = {level.name: level for level in LEVELS}
    if spec.startswith("cmd:"):
        with closing(Program(spec.removeprefix("cmd:"))) as program:
            yield lambda game, _, limits: program.reply(game, limits)
    elif spec == "random":
        yield lambda game, seed, _: Reply(_shuffled(game, _dice(game, seed))[0])
    elif spec in levels:
        evaluator = shipped_champion() if levels[spec].champion else shipped_evaluator()
        yield partial(_level_reply, levels[spec], _searcher(evaluator, endings))
    else:
        yield partial(_evaluator_reply, _searcher(_evaluator(spec), endings))


def _searcher(evaluator: Evaluator | Champion, endings: bool) -> Searcher:
    if endings and isinstance(evaluator, Champion):
        whole_table()  # now, and not while a move's clock is running
    return Searcher(evaluator, endings)


def _evaluator(spec: str) -> Evaluator | Champion:
    if spec == "champion":
        return shipped_champion()
    if spec == "textbook":
        return shipped_evaluator()
    if is_champion_file(Path(spec)):
        return load_champion(Path(spec))
    try:
        return storage.load(Path(spec), Evaluator)
    except storage.SaveError as error:
        if not isinstance(error.__cause__, FileNotFoundError):
            raise
        raise PlayerError(
            f"{spec}: no such file or player; "
            f"a player is {', '.join(NAMES)}, an evaluator file, or cmd:COMMAND"
        ) from error


def _level_reply(level: Level, searcher: Searcher, game: Game, seed: int, limits: Limits) -> Reply:
    """A level keeps its own depth, but never overruns the time."""
    return _reply(choose(level, searcher, game, seed, seconds=limits.seconds))


def _evaluator_reply(searcher: Searcher, game: Game, seed: int, limits: Limits) -> Reply:
    depth = limits.depth or (DEFAULT_DEPTH if limits.seconds is None else None)
    effort = Level("evaluator", depth, None if depth or len(game.legal_moves) > 1 else _GLIMPSE)
    return _reply(choose(effort, searcher, game, seed, every_move=False, seconds=limits.seconds))


def _reply(choice: Choice) -> Reply:
    return Reply(
        choice.move, choice.candidate.expected, choice.analysis.depth, choice.analysis.nodes
    )


def _dice(game: Game, seed: int) -> Random:
    position = game.position
    return Random(f"{seed} {len(game.moves)} {position.black} {position.red} {position.kings}")


def _shuffled(game: Game, dice: Random) -> list[Move]:
    if game.outcome:
        raise ValueError("the game is over: there is no move to choose")
    return shuffled(game.legal_moves, dice)
