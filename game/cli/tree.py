"""`crownhead tree`"""

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import storage
from game.cli.classifying import Classify, classified, load_instances
from game.cli.output import (
    AsJson,
    BadInputError,
    blaming,
    check_writable,
    note,
    working,
)
from game.cli.table_options import Source, load_table, reads_a_table
from learners.remarks import InputError
from learners.tables.choices import Choices
from learners.trees import warmup
from learners.trees.settings import Criterion, Pruning, Settings

if TYPE_CHECKING:
    from learners.trees.model import Model

_MOST_LINES = 400


@reads_a_table
def tree(
    source: Source,
    choices: Choices,
    criterion: Annotated[Criterion, typer.Option(help="How a test is chosen.")] = Criterion.GAIN,
    prune: Annotated[Pruning, typer.Option(help="How the tree is cut back.")] = Pruning.NONE,
    max_depth: Annotated[int | None, typer.Option(min=0, help="The most tests on a path.")] = None,
    min_leaf: Annotated[
        int | None, typer.Option(min=0, help="Rows needed in two branches.")
    ] = None,
    folds: Annotated[int | None, typer.Option(metavar="K", help="Cross-validate.")] = None,
    holdout: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Test on this share.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="For dividing the rows.")] = 0,
    classify: Classify = None,
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the rules.")] = None,
    dot: Annotated[Path | None, typer.Option(metavar="FILE", help="Write Graphviz DOT.")] = None,
    as_json: AsJson = False,
) -> None:
    """Learn a decision tree by ID3."""
    if holdout is not None and (folds is not None or not 0 < holdout < 1):
        raise BadInputError("--holdout: give a share between 0 and 1, and not --folds as well")
    with blaming(ValueError):
        settings = Settings(criterion, prune, max_depth, min_leaf, seed)
    outputs = {option: path for option, path in (("--rules", rules), ("--dot", dot)) if path}
    check_writable(outputs, inputs=[source, classify])
    table = load_table(source, choices)
    names, columns = load_instances(classify, table, table.attributes)
    if not warmup.is_cached():
        note("Compiling the tree code, which takes a few seconds the first time.")
    warmup.warm_up()
    from learners.trees.model import Model
    from learners.trees.writing import Writer, rule_text

    with blaming(InputError, place=source):
        with working("Growing", total=1) as work:
            model = Model.of(table, settings)
            tested = _test(model, folds, holdout, work.reach)
        accuracy, basis = tested or (model.accuracy(), "on its own examples")
        predictions = model.classify(columns, len(names))
    writer = Writer(table, model.data, model.tree)
    texts = (rule_text(table, rule, only=model.tree.is_leaf(0)) for rule in model.rules())
    pruned = list(texts) if prune is Pruning.RULES else []
    _write(rules, "--rules", (f"{text}\n" for text in pruned or texts))
    _write(dot, "--dot", writer.dot())
    nodes = model.tree.by_level()
    if as_json:
        fields = {
            "seconds": work.seconds,
            "accuracy": accuracy,
            "predictions": predictions,
            "nodes": len(nodes),
        }
        # The tree is written piece by piece, as it may be too deep for the json module.
        sys.stdout.write(
            json.dumps(fields | ({"rules": pruned} if pruned else {}))[:-1] + ', "tree": '
        )
        sys.stdout.writelines(writer.json())
        print("}")
        return
    size = f"{len(nodes):,} nodes, {model.tree.depth(int(nodes[-1]))} deep"
    lines = [*writer.lines(_MOST_LINES), "", *pruned, f"{size}; accuracy {accuracy:.1%} {basis}"]
    print("\n".join([*lines, *classified(names, columns, predictions)]))


def _test(
    model: "Model", folds: int | None, holdout: float | None, progress: Callable[[float], object]
) -> tuple[float, str] | None:
    from learners.trees import learning

    data, settings = model.data, model.settings
    if folds is not None:
        predicted = learning.cross_validate(data, settings, folds, progress)
        return learning.accuracy(data, predicted), f"by {folds}-fold cross-validation"
    if holdout is not None:
        training, test = learning.hold_out(data, holdout, settings.seed)
        predicted = learning.learn(training, settings).classify(test)
        return learning.accuracy(test, predicted), f"on {len(predicted):,} held-out rows"
    return None


def _write(path: Path | None, option: str, pieces: Iterable[str]) -> None:
    if path:
        with blaming(OSError, place=f"{option} {path}"), storage.writing(path) as file:
            file.writelines(pieces)
