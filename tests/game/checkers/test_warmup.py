import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

SECOND_LAUNCH = """
from numba.core import event
from game.checkers import evaluator, features, levels, players, record, rules, search, settings
from game.checkers import yardsticks
from game.checkers.endings.audit import audit
from game.checkers.endings.retrograde import solve
from game.checkers.endings.solved import Endings
from game.checkers.training.trainer import Trainer

with event.install_recorder("numba:compile") as compiled:
    trainer = Trainer(settings.TrainingSettings(eta=1, exploration=0))
    game = trainer.train_recorded().game.up_to(9)
    rules.after(game.position, game.legal_moves[0])
    rules.perft(game.position, 9)
    features.explain(evaluator.ZERO, game.position)
    players.choose(levels.LEVELS[-1], search.Searcher(trainer.evaluator()), game, seed=1)
    yardsticks.measure(evaluator.ZERO, yardsticks.Yardstick.TWO_PLY, games=2)
    audit(Endings(solve(2, bool, bool)), evaluator.ZERO, even=True)
print(len(compiled.buffer))
"""

LIGHT_IMPORTS = """
import sys
import game.cli.app, game.checkers.training.state
from game.checkers import evaluator, fen, levels, position, settings, warmup, yardsticks

evaluator.shipped_evaluator()
print(warmup.is_cached(), "numba" in sys.modules, "pygame" in sys.modules)
"""


def run(source):
    return subprocess.check_output([sys.executable, "-c", source], cwd=ROOT, text=True).strip()


def test_a_second_launch_compiles_nothing():
    assert run(SECOND_LAUNCH) == "0"


def test_what_starting_needs_imports_without_numba():
    assert run(LIGHT_IMPORTS) == "True False False"
