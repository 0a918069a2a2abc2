"""A line as a kernel wrote it, turned into moves that the engine has played to a win."""

import sys
from functools import cache

from .._engine.cards import DECK
from .._engine.layout import DECK_SIZE
from .._engine.moves import DRAW, REDEAL, Move, removal
from .._engine.position import Position, play_line
from .kernels import playout

Line = tuple[Move, ...]

_INDEX_IN_DECK = {card: index for index, card in enumerate(DECK)}
_NOT_PLACES = bytes(range(DECK_SIZE, 256))


def replayed(start: Position, written: playout.Line) -> Line:
    # Each move's two places become two cards, and those two bytes are looked up as one number.
    card_at = bytes(map(_INDEX_IN_DECK.__getitem__, start.deal.cards)) + _NOT_PLACES
    cards = bytes(written.cards)[: 2 * written.length].translate(card_at)
    line = tuple(map(_move, memoryview(cards).cast("H")))
    if not play_line(start, line).is_won:
        raise AssertionError("The solver's line does not win.")
    return line


@cache
def _move(two_cards: int) -> Move:
    one, other = two_cards.to_bytes(2, sys.byteorder)
    if one >= DECK_SIZE:
        return DRAW if one == playout.DRAWN else REDEAL
    return removal(DECK[one]) if one == other else removal(DECK[one], DECK[other])
