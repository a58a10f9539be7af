"""The Analysis tab: a game with its graph and its blunders, and the best lines at each move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.checkers.analysis import LINES, Flaw, Judgement
from game.checkers.pdn.model import first_ply, move_number
from game.checkers.position import Move
from game.checkers.record import Game
from game.checkers.search import Analysis, Candidate
from game.screens.board.grid import Grid
from game.screens.board.hand import Hand
from game.screens.board.names import ending_phrase, side_name
from game.screens.board.view import Scene, draw_board
from game.screens.board.weights import sign_colour
from game.screens.play.analyst import Lines, Review
from game.screens.play.evaluation_bar import EvaluationBar
from game.screens.play.graph import draw_graph
from game.screens.play.layout import beside_board
from game.screens.play.move_field import MoveField
from game.screens.play.move_list import draw_moves
from game.screens.play.subject import Subject
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import signed
from game.ui.page import Page, card, narrate
from game.ui.theme import CONTENT, CONTROL_HEIGHT
from game.ui.timeline import Timeline
from game.ui.widgets import Button, buttons, list_row
from game.ui.wording import Phrase

_ROW = 48


class AnalysisView:
    """`line` is what the board follows: the game, or a side line that leaves it at `branch`."""

    def __init__(
        self,
        workers: Workers,
        subject: Subject,
        play_from: Callable[[Game], object],
        try_again: Callable[[Game], object],
    ) -> None:
        self.play_from, self.try_again = play_from, try_again
        self.game = self.line = subject.game
        self.branch: int | None = None
        self.bottom = subject.bottom
        self.lines, self.review = Lines(workers), Review(workers, self.game)
        self.timeline = Timeline(seconds_per_step=1.6)
        self.bar, self.hand = EvaluationBar(), Hand(self.game, self._try)
        self.field = MoveField(by_digit=False)
        self.go(subject.cursor)

    @property
    def subject(self) -> Subject:
        return Subject(self.line, self.timeline.position, self.bottom)

    def go(self, cursor: int) -> None:
        """To this place in the game itself."""
        self.line, self.branch = self.game, None
        self.timeline.resize(len(self.game.positions))
        self.timeline.go(cursor)

    def stop(self) -> None:
        self.lines.stop()
        self.review.stop()

    def draw(self, ui: Ui, page: Page) -> None:
        cursor = self.timeline.advance(ui)
        if self.branch is not None and cursor <= self.branch < len(self.game.moves):
            self.go(cursor)
        here = self.line.up_to(cursor)  # without a resignation, so that it can be judged too
        if here != self.hand.game:
            self.hand = Hand(here, self._try)
        analysis = self.lines.of(here)
        if analysis or here.outcome:  # not sooner, or each search would load the champion
            self.review.run()
        top = analysis.candidates if analysis else ()
        flawed = None if self._off_game else self.review.flawed.get(cursor - 1)
        bar, board, panel = beside_board(page)
        self.bar.draw(ui, bar, here, self.bottom, top[0] if top else None)
        lines, panel = panel.cut_top(LINES * _ROW + 72, 16)
        self._draw_lines(ui, lines, here, analysis)
        typed, panel = panel.cut_bottom(CONTROL_HEIGHT, 12)
        self._draw_game(ui, panel)
        complaint = self.hand.complaint
        sentence = complaint or self._sentence(here, top, flawed)
        narrate(ui, page, ui.say(sentence), warning=bool(complaint))
        self._draw_controls(ui, page.controls, here, flawed)
        grid = Grid.fitted(board, self.bottom)
        scene = Scene(
            here.position.pieces(),
            here.moves[-1] if cursor else None,
            arrows=[each.move.path for each in top[:1]],
            faint_arrows=[] if flawed else [each.move.path for each in top[1:]],
            better=flawed.best.move.path if flawed else (),
            badge=flawed.flaw.value if flawed and flawed.flaw else "",
        )
        if not here.outcome:
            self.hand.offer(ui, grid)
            self.field.draw(ui, typed, self.hand.type)
            scene = self.hand.scene(scene)
        if self.hand.mid_jump:
            scene = replace(scene, faint_arrows=(), better=(), badge="")
        draw_board(ui, "play", grid, scene)

    @property
    def _off_game(self) -> bool:
        return self.branch is not None and self.timeline.position > self.branch

    def _try(self, move: Move) -> None:
        cursor = self.timeline.position
        if self.line.moves[cursor : cursor + 1] == (move,):
            self.timeline.go(cursor + 1)
        else:
            self._follow(cursor, [move])

    def _follow(self, cursor: int, moves: Sequence[Move]) -> None:
        """Make the first of these moves, and leave the rest to be stepped through."""
        self.line = self.line.up_to(cursor).followed_by(moves)
        self.branch = cursor if self.branch is None else min(self.branch, cursor)
        self.timeline.resize(len(self.line.positions))
        self.timeline.go(cursor + 1)

    def _draw_lines(self, ui: Ui, box: Box, here: Game, analysis: Analysis | None) -> None:
        if here.outcome:
            over = ui.say(ending_phrase(here.outcome))
            ui.paragraph(over, card(ui, box), align="centre", middle=True)
            return
        title = ui.say("analysis.lines", side=side_name(here.position.turn))
        note = ui.say("analysis.depth", depth=analysis.depth) if analysis else "…"
        if analysis and all(each.is_known for each in analysis.candidates):
            note = ui.say("analysis.known")
        rows = card(ui, box, title, note).inset(-10, 0).rows(LINES)
        ui.shortcut("1 2 3", ui.say("analysis.follow"), None)
        for rank, (each, row) in enumerate(
            zip(analysis.candidates if analysis else (), rows, strict=False)
        ):
            follow = partial(self._follow, len(here.moves), each.line)
            ui.shortcut(str(rank + 1), "", follow)
            list_row(ui, ("line", rank), row, follow)
            score, rest = row.inset(10, 0).cut_left(76, 18)
            colour = sign_colour(ui, round(each.score))
            ui.text(ui.say(_worth(here, each)), score, CONTENT, colour, "right", bold=True)
            first = ui.text(str(each.move), rest, CONTENT, bold=True, may_cut=True)
            x = first.right + 16
            for text in map(str, each.line[1:]):
                if x + ui.width_of(text) > rest.right:
                    break
                place = rest.cut_left(x - rest.x)[1]
                x = ui.text(text, place, CONTENT, ui.theme.muted).right + 16

    def _draw_game(self, ui: Ui, box: Box) -> None:
        review, cursor = self.review, self.timeline.position
        shared = len(self.game.moves) if self.branch is None else self.branch
        if self.game.moves:
            graph, box = box.cut_top(0.48 * box.h, 16)
            flaws = [judgement.flaw for judgement in review.flawed.values()]
            note = ui.say("analysis.reviewing", share=review.done)
            if review.done == 1:
                note = ui.say("analysis.blunders", count=flaws.count(Flaw.BLUNDER))
            inside = card(ui, graph, ui.say("analysis.graph"), note)
            draw_graph(ui, inside, review, min(cursor, shared), self.bottom, self.go)
        marks = {ply: j.flaw.value for ply, j in review.flawed.items() if j.flaw and ply < shared}
        draw_moves(ui, box, self.line, cursor, self.timeline.go, marks, shared)

    def _draw_controls(self, ui: Ui, box: Box, here: Game, flawed: Judgement | None) -> None:
        cursor = self.timeline.position
        flip = partial(setattr, self, "bottom", self.bottom.other)
        play = None if here.outcome else partial(self.play_from, here)
        row = [Button(ui.say("games.play_from"), play, keys="p")]
        if flawed:
            better = partial(self._follow, cursor - 1, flawed.best.line)
            again = partial(self.try_again, here.up_to(cursor - 1))
            row = [
                Button(ui.say("analysis.better"), better, keys="v"),
                Button(ui.say("analysis.try_again"), again, keys="p", look="primary"),
            ]
        elif self.branch is not None:
            back = partial(self.go, min(cursor, self.branch))
            row.insert(0, Button(ui.say("analysis.back"), back, keys="backspace"))
        row.append(Button(ui.say("play.flip"), flip, "flip", "f", icon_only=True))
        # The same room whichever buttons show, so that the slider stays under the pointer.
        place, rest = box.cut_right(640, 16)
        self.timeline.draw(ui, rest)
        buttons(ui, place, row, from_right=True)
        stops = [ply + 1 for ply in self.review.flawed]
        now = cursor if self.branch is None else min(cursor, self.branch + 1)
        earlier = max((stop for stop in stops if stop < now), default=None)
        later = min((stop for stop in stops if stop > now), default=None)
        for key, name, stop in ("up", "previous", earlier), ("down", "next", later):
            ui.shortcut(key, ui.say(f"analysis.{name}"), partial(self.go, stop) if stop else None)

    def _sentence(self, here: Game, top: Sequence[Candidate], flawed: Judgement | None) -> Phrase:
        turn, ply = here.position.turn, len(here.moves) - 1
        if self.hand.mid_jump:
            return Phrase("play.status.mid_jump")
        if ply < 0:
            first = Phrase("analysis.start", side=side_name(turn))
        else:
            number = move_number(first_ply(here.start) + ply)
            facts = {"number": number, "side": side_name(turn.other), "move": here.moves[-1]}
            if flawed:
                return _criticism(flawed, facts)
            first = Phrase("analysis.tried" if self._off_game else "games.moved", **facts)
        if here.outcome:
            second = ending_phrase(here.outcome)
        elif top:
            second = _advice(here, top[0])
        else:
            return first
        return Phrase("common.both", first=first, second=second)


def _worth(game: Game, candidate: Candidate) -> Phrase:
    if candidate.result and (winner := candidate.result.winner):
        return Phrase("analysis.win" if winner is game.position.turn else "analysis.loss")
    if candidate.is_known_draw:
        return Phrase("analysis.draw")
    return Phrase("analysis.score", score=signed(candidate.expected, 0))


def _advice(game: Game, best: Candidate) -> Phrase:
    turn = game.position.turn
    facts = {"side": side_name(turn), "move": best.move, "score": signed(best.expected, 0)}
    if best.result and (winner := best.result.winner):
        count = (best.result.plies + 1) // 2
        return Phrase(f"analysis.{'wins' if winner is turn else 'loses'}", count=count, **facts)
    if best.is_known_draw:
        return Phrase("analysis.draws", **facts)
    return Phrase(f"analysis.{'only' if len(game.legal_moves) == 1 else 'best'}", **facts)


def _criticism(judgement: Judgement, facts: dict[str, object]) -> Phrase:
    best, played = judgement.best, judgement.played
    if played.result and played.result.winner:
        cost = "into_loss"
    elif best.result and best.result.winner:
        cost = "win_missed"
    else:
        cost = "falls"
    before, after = (signed(each.expected, 0) for each in (best, played))
    return Phrase(
        "analysis.blunder" if judgement.flaw is Flaw.BLUNDER else "analysis.mistake",
        cost=Phrase(f"analysis.{cost}", side=facts["side"], before=before, after=after),
        better=best.move,
        **facts,
    )
