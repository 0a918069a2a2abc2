"""A line as a kernel wrote it, turned into moves that the engine has played to their end."""

import sys
from functools import cache

from .._engine.cards import DECK
from .._engine.layout import DECK_SIZE
from .._engine.moves import DRAW, REDEAL, Move, removal
from .._engine.position import Position, packed, play_line
from .kernels import playout

Line = tuple[Move, ...]
# Two places for each move, as `playout.Line` has them.
Written = bytes

_INDEX_IN_DECK = {card: index for index, card in enumerate(DECK)}
_NOT_PLACES = bytes(range(DECK_SIZE, 256))


def written_in(line: playout.Line) -> Written:
    return bytes(line.cards)[: 2 * line.length]


def moves_in(written: Written) -> int:
    return len(written) // 2


def places_removed(written: Written) -> int:
    return sum(1 << place for place in {*written.translate(None, _NOT_PLACES)})


def replayed(start: Position, written: Written, places: int | None = None) -> Line:
    """It has to remove the cards at `places`, or by default to win."""
    # Each move's two places become two cards, and those two bytes are looked up as one number.
    card_at = bytes(map(_INDEX_IN_DECK.__getitem__, packed(start).cards)) + _NOT_PLACES
    cards = written.translate(card_at)
    line = tuple(map(_move, memoryview(cards).cast("H")))
    end = play_line(start, line)
    if not (end.is_won if places is None else end.discard >= packed(start).cards_at(places)):
        raise AssertionError("The solver's line does not reach its goal.")
    return line


@cache
def _move(two_cards: int) -> Move:
    one, other = two_cards.to_bytes(2, sys.byteorder)
    if one >= DECK_SIZE:
        return DRAW if one == playout.DRAWN else REDEAL
    return removal(DECK[one]) if one == other else removal(DECK[one], DECK[other])
