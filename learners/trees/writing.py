"""A tree as text, rules, JSON and Graphviz DOT. None of them recurses, so none is too deep."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from learners.tables.table import Table
from learners.trees.data import Data
from learners.trees.examining import Test
from learners.trees.rules import Condition, Rule
from learners.trees.tree import GAIN, Tree

_MOST_INDENT = 40


def threshold_text(threshold: float, digits: int = 12) -> str:
    """Without the crumbs of floating point: 0.3815, not 0.38149999999999995."""
    return f"{threshold:.{digits}g}"


def amount(count: float) -> str:
    """A count of rows, which missing values can make a fraction."""
    return f"{count:,.2f}".rstrip("0").removesuffix(".")


def branch_text(table: Table, test: Test, branch: int) -> str:
    values = table.attributes[test.attribute].domain
    if test.threshold is not None:
        return f"{'≤>'[branch]} {threshold_text(test.threshold)}"
    if test.sides is None:
        return values[branch]
    return ", ".join(
        value for value, side in zip(values, test.sides, strict=True) if side == branch
    )


def condition_text(table: Table, condition: Condition) -> str:
    test, branch = condition
    name, text = table.attributes[test.attribute].name, branch_text(table, test, branch)
    if test.threshold is not None:
        return f"{name} {text}"
    return (
        f"{name} ∈ {{{text}}}"
        if test.sides and test.sides.count(branch) > 1
        else f"{name} = {text}"
    )


def rule_text(table: Table, rule: Rule, only: bool = False) -> str:
    verdict = f"{table.labels.name} = {table.labels.domain[rule.label]}"
    if not rule.conditions:
        return f"{'ALWAYS' if only else 'OTHERWISE'} {verdict}"
    text = (
        f"IF {' AND '.join(condition_text(table, each) for each in rule.conditions)} THEN {verdict}"
    )
    return text if rule.accuracy is None else f"{text}  (estimated {rule.accuracy:.0%})"


class Writer:
    def __init__(self, table: Table, data: Data, tree: Tree) -> None:
        self.table, self.tree = table, tree
        self._test_at = lru_cache(1024)(lambda node: Test.at(tree, node, data))

    def lines(self, most: int | None = None) -> Iterator[str]:
        tree, nodes = self.tree, self.tree.depth_first()
        for node in islice(nodes, most):
            depth = tree.depth(node)
            indent = "│  " * min(depth, _MOST_INDENT)
            way = f"{self._way_to(node)}: " if node else ""
            if tree.is_leaf(node):
                yield f"{indent}{way}{self._label(node)}  ({self._tally(node)})"
            else:
                yield f"{indent}{way}{self._name(node)}?  gain {tree.figures[node, GAIN]:.4f}"
        if next(nodes, None) is not None:
            yield f"… and {len(tree.by_level()) - (most or 0):,} more nodes"

    def json(self) -> Iterator[str]:
        """Pieces of one JSON object."""
        tree, depth = self.tree, 0
        quoted = cache(json.dumps)
        for node in tree.depth_first():
            if node:
                is_first = tree.depth(node) > depth
                yield "" if is_first else "}}" * (depth - tree.depth(node)) + ", "
                way = self._way_to(node)
                yield (
                    quoted(way.replace("≤", "<=") if self._is_cut(tree.parent(node)) else way)
                    + ": "
                )
            depth = tree.depth(node)
            if tree.is_leaf(node):
                yield f'{{"label": {quoted(self._label(node))}}}'
            else:
                threshold = self._test_at(node).threshold
                cut = "" if threshold is None else f'"threshold": {threshold!r}, '
                gain = float(tree.figures[node, GAIN])
                yield f'{{"attribute": {quoted(self._name(node))}, "gain": {gain!r}, {cut}'
                yield '"branches": {'
        yield "}}" * depth

    def dot(self) -> Iterator[str]:
        tree = self.tree
        yield "digraph tree {\n  node [shape=box, style=rounded];\n"
        for node in tree.depth_first():
            if tree.is_leaf(node):
                yield f"  n{node} [label={_dot_string(self._label(node))}, shape=ellipse];\n"
            else:
                yield f"  n{node} [label={_dot_string(self._name(node))}];\n"
            if node:
                label = _dot_string(self._way_to(node))
                yield f"  n{tree.parent(node)} -> n{node} [label={label}];\n"
        yield "}\n"

    def _is_cut(self, node: int) -> bool:
        return self.table.attributes[self.tree.attribute(node)].is_numeric

    def _name(self, node: int) -> str:
        return self.table.attributes[self.tree.attribute(node)].name

    def _label(self, node: int) -> str:
        return self.table.labels.domain[self.tree.label(node)]

    def _way_to(self, node: int) -> str:
        parent = self.tree.parent(node)
        test = self._test_at(parent)
        return branch_text(self.table, test, node - self.tree.children(parent).start)

    def _tally(self, node: int) -> str:
        counts = self.tree.counts[node]
        rows = float(counts.sum())
        wrong = amount(rows - counts[self.tree.label(node)])
        return amount(rows) + (f", {wrong} wrong" if wrong not in ("0", "-0") else "")


def _dot_string(text: str) -> str:
    """Graphviz reads backslashes and HTML entities even within quotes."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
