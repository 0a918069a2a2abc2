"""What must go before what.

`order.required` holds the cards that every win removes: the goal, and whatever that needs.
`order.needs[card]` holds cards that must go no later than `card` does, if it goes at all: itself,
and its mate if either was required when they were paired. It is kept transitive. Only mates go at
the same moment, so any other cycle among required cards is a loss.
"""

from typing import Annotated

from ..._engine.layout import COVERS, DECK_SIZE, PYRAMID_SIZE, SIDES, TALON
from .bits import below, between, count, has, highest, lowest, only
from .board import Board
from .records import Record, record

_COVERS = COVERS + (0,) * (DECK_SIZE - PYRAMID_SIZE)


@record
class Order(Record):
    needs: Annotated[list[int], DECK_SIZE]
    needed_by: Annotated[list[int], DECK_SIZE]  # The same relation, read the other way.
    required: int


def start_order(board: Board, order: Order) -> None:
    """What the layout alone demands."""
    for card in range(DECK_SIZE - 1, -1, -1):
        covers = _COVERS[card] & board.left
        if board.open_sides and has(SIDES, card):
            # Either cover will do, so only what both routes need is certain.
            both = covers != 0 and covers == _COVERS[card]
            needs = order.needs[lowest(covers)] & order.needs[highest(covers)] if both else 0
        else:
            needs = _union(order.needs, covers)
        # In every game, with no redeal to come, a pile's card lies under its later ones for good.
        if board.redeals == 0:
            needs |= board.left & board.lane[card] & between(card, board.top)
        elif board.piles == 1 and has(board.left & board.loose, card):
            needs |= _union(order.needs, _always_over(board, card))
        order.needs[card] = needs | only(card)
        order.needed_by[card] = 0
    for card in range(DECK_SIZE):
        _add_to_each(order.needed_by, order.needs[card] & board.left, only(card) & board.left)
    order.required = _union(order.needs, board.goal) & board.left


def _always_over(board: Board, card: int) -> int:
    """In Tut's Tomb, the talon's first cards never end a draw: each lies under the next."""
    talon = board.left & TALON
    after = talon & ~below(card + 1)
    is_parted = card < board.top and not after & below(board.top)
    return after & -after if count(talon & below(card)) < board.draw - 1 and not is_parted else 0


def may_pair(board: Board, order: Order, first: int, second: int) -> bool:
    """False only if no win can pair these two unpaired cards; `first` is the lower place."""
    pair = only(first) | only(second)
    # "No later" means "before", except for a direct cover under the overlap option.
    overlapping = _COVERS[first] if board.overlap else 0
    ordered = (order.needs[second] & only(first)) | (
        order.needs[first] & only(second) & ~overlapping
    )
    # With no open stock, two cards of one pile are never both available. A redeal may part them.
    if not board.is_stock_open and (board.piles == 1 or board.redeals == 0):
        ordered |= board.lane[first] & only(second)
    # Or else some third card has to go first, and it is waiting for one of the two.
    third = order.needs[first] | order.needs[second] | _in_the_way(board, order, first, second)
    waiting = (order.needed_by[first] | order.needed_by[second]) & ~pair
    stalled = third & waiting
    # Nothing goes after the held card and its mate.
    if pair & board.held:
        stalled |= waiting & order.required
    elif board.held:
        stalled |= third & order.needed_by[lowest(board.held)]
    # Two cards that are not required may stay where they are.
    return ((ordered | stalled) if pair & order.required else 0) == 0


def pair_up(board: Board, order: Order, first: int, second: int) -> bool:
    """Record that a pair which `may_pair` allows goes together. False if that loses."""
    pair = only(first) | only(second)
    if not pair & order.required:
        return True
    needs = _union(order.needs, pair | _in_the_way(board, order, first, second))
    _add_needs(order, pair, needs)
    return board.redeals != 0 or _follow_last_pass(board, order)


def _in_the_way(board: Board, order: Order, first: int, second: int) -> int:
    """The talon cards that have to be gone before this pair can meet."""
    # With an open stock, two talon cards meet only as its top and the waste's: nothing is between.
    blocking = between(first, second) if first >= PYRAMID_SIZE and board.is_stock_open else 0
    if board.redeals == 0 and second >= PYRAMID_SIZE:
        # The first rule of `_follow_last_pass`, applied early to rule out more pairs.
        furthest = highest(order.needs[first] | order.needs[second])
        blocking |= board.lane[second] & between(second, furthest)
        blocking |= board.lane[first] & between(first, furthest)
    return blocking & board.left


def _follow_last_pass(board: Board, order: Order) -> bool:
    """Apply two rules of the last pass until nothing more follows. False if they meet a cycle.

    They hold in every game. Take talon cards a, b, c in dealing order, of which a and b are dealt
    to the same pile. Once c has gone, the stock is past b for good.
    1. If c goes no later than a, then b lies on a, and has to go before a.
    2. So if a goes no later than b, then a has to go before c.
    A card that may stay for ever forces nothing, so rule 1 needs a required, and rule 2 needs b.
    """
    changed = True
    while changed:
        changed = False
        overtaken = 0  # Rule 2: what has to go before every card still to come.
        talon = board.left & TALON
        while talon:
            card = lowest(talon)
            talon &= talon - 1
            needs = order.needs[card]
            earlier = overtaken
            if has(order.required, card):
                earlier |= board.left & board.lane[card] & between(card, highest(needs))
                overtaken |= needs & board.lane[card] & below(card)
            if earlier & ~needs:
                more = _union(order.needs, earlier & ~needs)
                if has(more, card):
                    return False
                _add_needs(order, only(card), more)
                changed = True
    return True


def _union(sets: list[int], cards: int) -> int:
    union = 0
    while cards:
        union |= sets[lowest(cards)]
        cards &= cards - 1
    return union


def _add_to_each(sets: list[int], cards: int, more: int) -> None:
    while cards:
        sets[lowest(cards)] |= more
        cards &= cards - 1


def _add_needs(order: Order, cards: int, needs: int) -> None:
    """Whatever needs one of `cards` now has `needs` as well."""
    waiting = _union(order.needed_by, cards)
    # What all of `cards` need already, so does whatever needs one of them.
    news = needs & ~(order.needs[lowest(cards)] & order.needs[highest(cards)])
    _add_to_each(order.needs, waiting, news)
    _add_to_each(order.needed_by, news, waiting)
    if order.required & cards:
        order.required |= needs
