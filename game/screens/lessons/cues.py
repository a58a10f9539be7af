"""What a lesson or an export may set in each view, and how it is done."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.checkers.position import Side
from game.checkers.puzzles import classic_puzzles
from game.checkers.settings import Boards, TrainingSettings
from game.checkers.training import curve
from game.checkers.training.run import Run
from game.screens.lessons.sample_games import GOOSE_WALK, game_of, sample_sitting
from game.screens.play.sitting import Players
from game.screens.play.subject import Subject
from game.screens.shell.app import App
from game.screens.train.audits import COMPARED
from game.screens.train.bowl import Knobs
from game.screens.train.experience import KINDS
from game.screens.train.session import SPEEDS
from game.screens.train.setup import ETAS
from game.screens.train.truth import PARTS
from game.screens.tree.overfitting import NOISES
from game.ui.numerals import plain
from learners.lms.forms import UpdateForm
from learners.tables.table import Table
from learners.trees.settings import Criterion, Pruning

Values = dict[str, Any]
_YES_NO = {"no": False, "yes": True}


class Cue(NamedTuple):
    """`options` maps each name to its spellings and their values; the first is the default."""

    options: Mapping[str, Mapping[str, Any]] = {}
    # Called on every frame, as a view may still be loading; told whether this is the first.
    apply: Callable[[Any, Values, bool], None] | None = None


def _words(*words: str) -> dict[str, str]:
    return {word: word for word in words}


def _numbers(first: float, *others: float) -> dict[str, float]:
    return {plain(number): number for number in (first, *others)}


def _attributes(view: Any, values: Values, first: bool) -> None:
    if first:
        for name, value in values.items():
            setattr(view, name, value)


def _watch(view: Any, values: Values, first: bool) -> None:
    session = view.session
    if first:
        session.open(curve.advance(Run.begin(TrainingSettings()), values["games"]))
    elif values["speed"] is not None and not session.playing:
        session.set_pace(True, values["speed"])


def _place(view: Any, values: Values, first: bool) -> None:
    view.place.boards = values["boards"]


def _bowl(view: Any, values: Values, first: bool) -> None:
    view.knobs = replace(Knobs(), **values)


def _race(view: Any, values: Values, first: bool) -> None:
    if first and view.race.seed != values["seed"]:
        view.restart(values["seed"])


def _game(play: Any, values: Values, first: bool) -> None:
    if first:
        play.start(Players(None, None))
        play.game_view.change(sample_sitting(values["game"]))
        play.game_view.paused = True


def _why(play: Any, values: Values, first: bool) -> None:
    _game(play, values, first)
    if first:
        play.show("why")


def _analysis(play: Any, values: Values, first: bool) -> None:
    if first:
        play.analyse(Subject(game_of(GOOSE_WALK), 0, Side.BLACK))


def _editor(play: Any, values: Values, first: bool) -> None:
    if first:
        play.show("editor")


def _puzzle(play: Any, values: Values, first: bool) -> None:
    if first:
        play.show("puzzles")
        play.puzzles.choose(values["puzzle"])


def _classify(view: Any, values: Values, first: bool) -> None:
    view.part = values["part"]
    view.pick(values["instance"] - 1)


def _choose(view: Any, values: Values, first: bool) -> None:
    view.with_identifiers = values["identifiers"]
    view.follow_id3(values["tests"], values["threshold"])


def _use(view: Any, values: Values, first: bool) -> None:
    view.part, view.parts["rules"].chosen = values["part"], values["rule"] - 1


_BOARDS = {"boards": {str(boards): boards for boards in Boards}}
_SPEEDS = {"paused": None, "slow": 2, "fast": 5, "flat-out": len(SPEEDS) - 1}
CUES: dict[str, Cue] = {
    "train/watch": Cue({"games": _numbers(0, 1, 10, 100, 1000), "speed": _SPEEDS}, _watch),
    "train/loop": Cue(),
    "train/update": Cue(_BOARDS, _place),
    "train/credit": Cue(_BOARDS, _place),
    "train/bowl": Cue(
        {
            "update": {"raw": UpdateForm.RAW, "normalised": UpdateForm.NORMALISED},
            "eta": _numbers(Knobs().eta, *ETAS),
        },
        _bowl,
    ),
    "train/truth": Cue({"part": _words(*PARTS), "evaluator": _words(*COMPARED)}, _attributes),
    "train/features": Cue({"seed": _numbers(*range(10))}, _race),
    "train/experience": Cue(
        {
            "part": _words("compare", "ask", "mismatch", "file"),
            "focus": {"all": None} | {str(kind): place for place, kind in enumerate(KINDS)},
        },
        _attributes,
    ),
    "train/experiments": Cue({"part": _words("runs", "by_hand")}, _attributes),
    "play/game": Cue({"game": _words("whole", "opening")}, _game),
    "play/why": Cue({"game": _words("opening", "champion")}, _why),
    "play/analysis": Cue({}, _analysis),
    "play/editor": Cue({}, _editor),
    "play/puzzles": Cue({"puzzle": {each.name: each for each in classic_puzzles()}}, _puzzle),
    "concepts/boundaries": Cue(),
    "concepts/instances": Cue({"part": _words("votes", "pair")}, _attributes),
    "concepts/classify": Cue(
        {"part": _words("vote", "secret"), "instance": _numbers(*range(1, 9))}, _classify
    ),
    "concepts/collapse": Cue(),
    "concepts/bias": Cue(),
    "concepts/rectangles": Cue(),
    "tree/grow": Cue(
        {
            "criterion": {str(c): c for c in Criterion},
            "stride": _words("calculation", "node", "level"),
        },
        _attributes,
    ),
    "tree/choose": Cue(
        {"identifiers": _YES_NO, "tests": _numbers(*range(20)), "threshold": _YES_NO}, _choose
    ),
    "tree/entropy": Cue({"positives": _numbers(9, *range(15))}, _attributes),
    "tree/use": Cue(
        {"part": _words("walk", "rules", "confusion", "regions"), "rule": _numbers(*range(1, 21))},
        _use,
    ),
    "tree/overfitting": Cue(
        {
            "noise": _numbers(0.15, *NOISES),
            "method": {str(m): m for m in (Pruning.REDUCED_ERROR, Pruning.PESSIMISTIC)},
        },
        _attributes,
    ),
    "tree/biases": Cue({"borrow": {"yes": True, "no": False}}, _attributes),
    "table/editor": Cue(),
}


def values_for(view: str, given: Mapping[str, str]) -> Values:
    """Every option of the view, with defaults for those not given. Raises ValueError."""
    if view not in CUES:
        raise ValueError(f"there is no view {view}; the views are {', '.join(CUES)}")
    options = CUES[view].options
    for name, text in given.items():
        if name not in options:
            raise ValueError(f"{view} has no option {name}; it has {', '.join(options) or 'none'}")
        if text.lower() not in options[name]:
            raise ValueError(f"{name} must be one of {', '.join(options[name])}, not {text}")
    return {name: each[given.get(name, next(iter(each))).lower()] for name, each in options.items()}


def cue(app: App, view: str, values: Values, table: Table | None, first: bool) -> None:
    """Bring the app to this view, with these values and this table."""
    name, _, tab = view.partition("/")
    if first:
        app.show(name)
    screen: Any = app.screen(name)
    views = getattr(screen, "views", None)
    if first and views:
        screen.show(tab)
    if first and table is not None and hasattr(screen, "desk") and screen.desk.table is not table:
        screen.desk.open(table)
    if apply := CUES[view].apply:
        apply(views[tab] if views else screen, values, first)
