"""Draughts written as plainly as possible, on rows and columns, to check the kernels against."""

from dataclasses import replace

from hypothesis import strategies

from game.checkers.position import Move, Piece, Position, Side
from game.checkers.record import Game

DARK = [(row, column) for row in range(8) for column in range(8) if (row + column) % 2]
NUMBER = {place: number for number, place in enumerate(DARK, start=1)}
LAST_ROW = {Side.BLACK: 7, Side.RED: 0}


def toward(square, direction, distance):
    row, column = DARK[square - 1]
    return NUMBER.get((row + direction[0] * distance, column + direction[1] * distance))


def directions(piece):
    rows = (1, -1) if piece.king else (1,) if piece.side is Side.BLACK else (-1,)
    return [(row, column) for row in rows for column in (1, -1)]


def jumps(pieces, piece, path, captured):
    for direction in directions(piece):
        over, landing = toward(path[-1], direction, 1), toward(path[-1], direction, 2)
        if landing and landing not in pieces and over in pieces and pieces[over].side != piece.side:
            longer = ((*path, landing), (*captured, over))
            yield from list(jumps(without(pieces, over), piece, *longer)) or [Move(*longer)]


def without(pieces, *squares):
    return {square: piece for square, piece in pieces.items() if square not in squares}


def legal_moves(position):
    pieces = position.pieces()
    own = [(square, piece) for square, piece in pieces.items() if piece.side is position.turn]
    captures = [m for at, piece in own for m in jumps(without(pieces, at), piece, (at,), ())]
    return captures or [
        Move((at, target))
        for at, piece in own
        for direction in directions(piece)
        if (target := toward(at, direction, 1)) and target not in pieces
    ]


def after(position, move):
    pieces = position.pieces()
    landed = crowned(pieces[move.path[0]], move.path[-1])
    pieces = {**without(pieces, move.path[0], *move.captured), move.path[-1]: landed}
    return position_of(pieces, position.turn.other)


def crowned(piece, square):
    return Piece(piece.side, piece.king or DARK[square - 1][0] == LAST_ROW[piece.side])


def position_of(pieces, turn):
    def bits(wanted):
        return sum(2 ** (square - 1) for square, piece in pieces.items() if wanted(piece))

    black, red = (bits(lambda piece, side=side: piece.side is side) for side in Side)
    return Position(black, red, bits(lambda piece: piece.king), turn)


def counted_squares(position):
    """The pieces behind x1…x6, for the side that just moved."""
    pieces, sides = position.pieces(), (position.turn.other, position.turn)
    owned = [{at for at, piece in pieces.items() if piece.side is side} for side in sides]
    kings = [{at for at in squares if pieces[at].king} for squares in owned]
    threatened = [
        {at for move in legal_moves(replace(position, turn=side.other)) for at in move.captured}
        for side in sides
    ]
    return [*owned, *kings, *threatened]


def estimate(weights, position):
    values = [1, *map(len, counted_squares(position))]
    return sum(weight * value for weight, value in zip(weights, values, strict=True))


def random_position(dice):
    """Crowded or sparse, with few kings or many, so that long and branching jumps are common."""
    kings, squares = dice.random(), dice.sample(range(1, 33), dice.randint(1, 22))
    inland = dice.choice([Side.BLACK, Side.RED, None])
    pieces = {}
    for square in squares:
        side = inland if inland and DARK[square - 1][0] % 2 else dice.choice(list(Side))
        pieces[square] = crowned(Piece(side, dice.random() < kings), square)
    return position_of(pieces, dice.choice(list(Side)))


def random_game(dice, plies):
    """A game of up to that many random plies which is not over."""
    game = Game()
    while len(game.moves) < plies and not game.outcome:
        game = game.played(dice.choice(game.legal_moves))
    return game.up_to(len(game.moves) - 1) if game.outcome else game


def wander(game, plies):
    """Kings step about for that many plies, never repeating a position or offering a capture."""
    if plies == 0:
        return game
    for move in game.legal_moves:
        reached = after(game.position, move)
        is_king = game.position.pieces()[move.path[0]].king
        is_calm = not any(counted_squares(reached)[4:])
        if is_king and is_calm and reached not in game.positions:
            longer = wander(game.played(move), plies - 1)
            if longer:
                return longer
    return None


positions = strategies.randoms(use_true_random=True).map(random_position)
