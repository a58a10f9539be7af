"""“Why this move?”: every candidate's score, and the board and sum that each score comes from."""

from functools import partial

from game.checkers.champion import Champion
from game.checkers.features import explain, explain_regions
from game.checkers.players import Choice
from game.checkers.record import Game
from game.checkers.search import Candidate
from game.screens.board.feature_sum import draw_feature_sum
from game.screens.board.grid import Grid
from game.screens.board.heat_map import draw_heat_map
from game.screens.board.names import ending_phrase, side_name
from game.screens.board.view import Scene, draw_board
from game.screens.board.weights import sign_colour
from game.screens.play.sitting import Sitting
from game.screens.play.thinker import Thinker, judge
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import signed
from game.ui.page import Page, card, narrate, spinner
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT, GAP
from game.ui.timeline import Timeline
from game.ui.wording import Phrase


class WhyView:
    """Explains the last move; at the start of a game, the move that the computer would make."""

    def __init__(self, thinker: Thinker, sitting: Sitting) -> None:
        self.thinker, self.played = thinker, sitting.last_move
        self.before = sitting.at(max(0, sitting.cursor - 1)).resumed()
        self.timeline = Timeline(seconds_per_step=1.2)
        self.candidate: Candidate | None = None
        self.line = self.before.game
        self.lit = 1

    def draw(self, ui: Ui, page: Page) -> None:
        board, panel = page.stage.cut_left(min(page.stage.h, page.stage.w - 640), GAP)
        grid = Grid.fitted(board, self.before.bottom)
        if outcome := self.before.outcome:  # a set-up position can be over before any move
            draw_board(ui, "play", grid, Scene(self.before.game.position.pieces()))
            narrate(ui, page, ui.say(ending_phrase(outcome)))
            return
        choice = self.thinker.choice(self.before)
        if choice is None:
            draw_board(ui, "play", grid, Scene(self.before.game.position.pieces()))
            spinner(ui, panel, ui.say("play.why.thinking"))
            return
        candidates = choice.analysis.candidates
        candidate = self.candidate or self._follow(
            next(each for each in candidates if each.move == (self.played or choice.move))
        )
        step = self.timeline.advance(ui)
        game = self.line.up_to(self.before.cursor + step)
        choices, sums = panel.cut_top(panel.h * 0.37, 16)
        self._draw_candidates(ui, choices, choice, candidate)
        lit = self._draw_sum(ui, sums, grid, game)
        last_move = game.moves[-1] if step else None
        arrows = [] if step else [candidate.move.path]
        draw_board(
            ui,
            "play",
            grid,
            Scene(game.position.pieces(), None if lit else last_move, lit=lit, arrows=arrows),
        )
        narrate(ui, page, ui.say(self._sentence(choice, candidate, step)))
        self.timeline.draw(ui, page.controls)
        index = candidates.index(candidate)
        ui.shortcut("up down", ui.say("play.why.pick"), None)
        for key, other in ("up", index - 1), ("down", index + 1):
            ui.shortcut(key, "", partial(self._follow, candidates[other % len(candidates)]))

    def _follow(self, candidate: Candidate) -> Candidate:
        self.candidate, self.line = candidate, self.before.game.followed_by(candidate.line)
        self.timeline.resize(len(candidate.line) + 1)
        self.timeline.go(len(candidate.line))
        return candidate

    def _draw_candidates(self, ui: Ui, box: Box, choice: Choice, shown: Candidate) -> None:
        theme, candidates = ui.theme, choice.analysis.candidates
        mover = self.before.game.position.turn
        title = ui.say("play.why.candidates", side=side_name(mover))
        inside = card(ui, box, title, ui.say("play.why.depth", count=choice.analysis.depth))
        widest = max(ui.width_of(str(each.move), bold=True) for each in candidates)
        across = max(1, int(inside.w / (widest + 190)))

        def draw_row(index: int, row: Box) -> None:
            in_row = candidates[index * across : (index + 1) * across]
            for each, place in zip(in_row, row.columns(across, 8), strict=False):
                pick = Region(each.move, place, click=partial(self._follow, each), tab_stop=False)
                if ui.region(pick) or each is shown:
                    fill, outline = (
                        (theme.tint, theme.accent) if each is shown else (theme.well, None)
                    )
                    ui.panel(place.inset(0, 1), fill, outline, 10, 3)
                words = place.inset(12, 0)
                move = ui.text(str(each.move), words, CONTENT, bold=True, may_cut=True)
                if each.move == self.played:
                    ui.icon("check", (move.right + 18, words.centre[1]), theme.accent, 26)
                score = signed(each.score)
                if each.result and each.is_known:
                    verdicts = {mover: "win", mover.other: "loss", None: "draw"}
                    score = ui.say(f"play.why.{verdicts[each.result.winner]}")
                ui.text(score, words, CONTENT, sign_colour(ui, each.score), "right")

        rows, current = -(-len(candidates) // across), candidates.index(shown) // across
        scrolled_rows(ui, "candidates", inside.inset(-10, 0), rows, 44, draw_row, follow=current)

    def _draw_sum(self, ui: Ui, box: Box, grid: Grid, game: Game) -> frozenset[int]:
        """Returns the squares to light."""
        if game.outcome:
            text = ui.say("play.why.over", ending=ending_phrase(game.outcome))
            ui.paragraph(text, card(ui, box), CONTENT, align="centre", middle=True)
            return frozenset()
        evaluator = self.thinker.evaluator_of(judge(self.before))
        light = partial(setattr, self, "lit")
        inside = card(ui, box, ui.say("play.why.sum", side=side_name(game.position.turn.other)))
        if isinstance(evaluator, Champion):
            regions = explain_regions(evaluator, game.position)
            draw_heat_map(ui, inside, grid, regions, self.lit, light)
            squares, following = regions.squares, (self.lit + 1) % len(regions.squares)
        else:
            explanation = explain(evaluator, game.position)
            draw_feature_sum(ui, inside, explanation, self.lit, light)
            squares, following = explanation.squares, self.lit % (len(explanation.squares) - 1) + 1
        ui.shortcut("x", ui.say("play.why.light"), partial(light, following))
        return squares[self.lit]

    def _sentence(self, choice: Choice, candidate: Candidate, step: int) -> Phrase:
        mover, line = self.before.game.position.turn, candidate.line
        facts: dict[str, object] = {
            "move": candidate.move,
            "side": side_name(mover),
            "other": side_name(mover.other),
            "count": len(line),
            "score": signed(candidate.score),
            "other_score": signed(-candidate.score),
            "best": choice.analysis.candidates[0].move,
        }
        if step == 0:
            return Phrase("play.why.before", **facts)
        if step < len(line):
            facts |= {"side": side_name(mover if step % 2 else mover.other), "step": line[step - 1]}
            return Phrase("play.why.on_the_way", number=step, **facts)
        if self.line.outcome:
            reading = Phrase("play.why.final", ending=ending_phrase(self.line.outcome), **facts)
        elif candidate.result and candidate.result.solved:
            winner, facts["count"] = candidate.result.winner, candidate.result.plies
            facts["winner"] = side_name(winner or mover)
            reading = Phrase(f"play.why.solved_{'win' if winner else 'draw'}", **facts)
        elif candidate.result:
            reading = Phrase("play.why.repeats", **facts)
        else:
            kind = "one_ply" if len(line) == 1 else "leaf" if len(line) % 2 else "leaf_of_other"
            reading = Phrase(f"play.why.{kind}", **facts)
        if candidate.merit == choice.analysis.candidates[0].merit:
            verdict = "best"
        else:
            slipped = self.before.computer_to_move and candidate.move == self.played
            verdict = "slipped" if slipped else "not_best"
        return Phrase("common.both", first=reading, second=Phrase(f"play.why.{verdict}", **facts))
