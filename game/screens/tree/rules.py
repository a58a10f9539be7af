"""The tree as rules, each linked to its path."""

from functools import partial
from itertools import islice

from game.screens.table.rows import draw_class
from game.screens.tree.drawing import LARGEST, draw_tree
from game.screens.tree.figures import Figure, Folds, short, way_text
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page, card, narrate
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT
from game.ui.viewport import Viewport
from learners.trees.model import Model
from learners.trees.rules import Rule
from learners.trees.writing import condition_text

_MOST_RULES, _DEEPEST = 500, 60
_ROW = 96


class RulesPart:
    def __init__(self) -> None:
        self.viewport, self.folds = Viewport(LARGEST), Folds()
        self.chosen = 0

    def draw(self, ui: Ui, page: Page, model: Model) -> None:
        table, theme = model.table, ui.theme
        rules = ui.motion.remember(("rules", model), partial(_first_rules, model))
        self.chosen %= len(rules)
        rule, (panel, stage) = (
            rules[self.chosen],
            page.stage.cut_right(760 if page.wide else 560, 12),
        )
        path = model.tree.path_to(rule.leaf)

        def build() -> Figure:
            figures = self.folds.figures(model, path=path)
            for index, each in enumerate(rules):
                if each.leaf in figures:
                    figures[each.leaf].click = partial(setattr, self, "chosen", index)
            for node in figures.keys() & path:
                figures[node].lit = True
            return figures[0]

        draw_tree(
            ui, stage, self.viewport, table, (model, rule.leaf, self.folds.state), build, rule.leaf
        )

        def draw_rule(index: int, row: Box) -> None:
            each = rules[index]
            pointed = ui.region(
                Region(
                    ("rule", index),
                    row,
                    click=partial(setattr, self, "chosen", index),
                    tab_stop=False,
                )
            )
            if pointed or each is rule:
                ui.panel(row.inset(-8, 3), theme.glow if each is rule else theme.well)
            mark, words = row.cut_right(76, 8)
            conditions = " ∧ ".join(
                condition_text(table, c).replace(" ", "\u00a0") for c in each.conditions
            )
            ui.paragraph(
                conditions or ui.say("tree.rules.always"), words, CONTENT, middle=True, may_cut=True
            )
            ui.text("→", mark, CONTENT, theme.muted)
            draw_class(ui, table, each.label, (mark.right - 20, mark.centre[1]), 18)

        scrolled_rows(ui, "rules", card(ui, panel), len(rules), _ROW, draw_rule, self.chosen)
        narrate(ui, page, _disjunction(ui, model, rules, rule))
        for keys, name, step in (
            ("right pagedown down", "next", 1),
            ("left pageup up", "previous", -1),
        ):
            ui.shortcut(
                keys, ui.say(f"common.{name}"), partial(setattr, self, "chosen", self.chosen + step)
            )


def _first_rules(model: Model) -> list[Rule]:
    rules: list[Rule] = []
    for rule in islice(model.rules(), _MOST_RULES):
        if rules and len(rule.conditions) > _DEEPEST:
            break
        rules.append(rule)
    return rules


def _disjunction(ui: Ui, model: Model, rules: list[Rule], chosen: Rule) -> str:
    """All the paths to the chosen rule's class, as the book writes them, if they fit a line."""
    table, label = model.table, short(model.table.labels.domain[chosen.label])

    def conjunction(rule: Rule) -> str:
        names = [
            way_text(table, *c) if c.test.threshold is None else condition_text(table, c)
            for c in rule.conditions
        ]
        return f"({' ∧ '.join(names)})" if len(names) > 1 else "".join(names)

    alike = [rule for rule in rules if rule.label == chosen.label]
    formula = " ∨ ".join(map(conjunction, alike[:8]))
    if formula and len(alike) <= 8 and len(rules) < _MOST_RULES and ui.width_of(formula) < 900:
        return ui.say("tree.rules.formula", label=label, formula=formula)
    return ui.say("tree.rules.many", label=label)
