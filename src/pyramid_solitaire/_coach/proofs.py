"""Why a move lost, from every card. Each cause is proved first; when none can be, none is given."""

from dataclasses import dataclass
from functools import cache

from .._engine.cards import KING, Card, rank_name
from .._engine.layout import COVERS, PYRAMID_SIZE, SIDES, has, places_in
from .._engine.messages import Message, message
from .._engine.moves import DRAW, Move
from .._engine.position import Position, pile_of
from .._engine.rules import variant_of
from .._solver.searcher import Searcher

# The only way in which taking a King can hurt.
REGROUPS = message("That changes which cards come up in the next pass.")


@dataclass(frozen=True)
class Proof:
    # What the move does, said where it is plain which move is meant.
    text: Message
    # The card that it names besides those of the move. It may not have been seen.
    card: Card | None = None


def why_it_lost(searcher: Searcher, before: Position, move: Move) -> Proof | None:
    """`before` can be won, and the position after `move` cannot."""
    if move.kind == "pair":
        return _stranded_card(before, move) or _needed_elsewhere(searcher, before, move)
    if move.kind == "king":
        return Proof(REGROUPS)
    return _drawn_past(searcher, before) if move.kind == "draw" else None


def _stranded_card(before: Position, move: Move) -> Proof | None:
    after = before.play(move)
    for taken in move.cards:
        for card in _partners_left(after, taken):
            if (
                must_go(after, card)
                and could_meet(before, card, taken)
                and not any(could_meet(after, card, other) for other in _partners_left(after, card))
            ):
                rank, name = rank_name(taken.value), before.deal.name_of(card)
                text = message(
                    "That takes the last {rank} that could pair with the {card}.",
                    rank=rank,
                    card=name,
                )
                return Proof(text, card)
    return None


def _needed_elsewhere(searcher: Searcher, before: Position, move: Move) -> Proof | None:
    name = before.deal.name_of
    for taken in move.cards:
        for card in _partners_left(before.play(move), taken):
            is_needed = must_go(before, card) or must_go(before, taken)
            if is_needed and not searcher.might_win_apart(before, card, taken):
                text = message(
                    "That uses up the {card}, which every win pairs with the {other}.",
                    card=name(taken),
                    other=name(card),
                )
                return Proof(text, card)
    return None


def _drawn_past(searcher: Searcher, before: Position) -> Proof | None:
    for card in (card for card in before.available if card not in before.pyramid):
        if not _can_draw_and_keep(searcher, before, card):
            name = before.deal.name_of(card)
            if card in before.stock:
                text = message(
                    "Drawing passes the {card}, which every win takes from the stock.", card=name
                )
                return Proof(text, card)
            if card not in before.play(DRAW).available:
                text = message(
                    "Drawing buries the {card}, which every win removes before this draw.",
                    card=name,
                )
                return Proof(text, card)
    return None


def _can_draw_and_keep(searcher: Searcher, start: Position, card: Card) -> bool:
    """Return whether some win leaves `card` in play until its next draw, redeal or end."""
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        if position.is_won:
            return True
        for move in position.legal_moves():
            after = position.play(move)
            if card in move.cards or after in seen or not searcher.can_win(after):
                continue
            if not move.cards:
                return True
            seen.add(after)
            stack.append(after)
    return False


def _partners_left(position: Position, card: Card) -> list[Card]:
    return [other for other in position.remaining if other.value + card.value == KING]


def must_go(position: Position, card: Card) -> bool:
    return position.rules.goal == "all" or position.deal.place_of(card) < PYRAMID_SIZE


def could_meet(position: Position, one: Card, other: Card) -> bool:
    """Return False only where the layout plainly keeps two cards apart."""
    upper, lower = sorted(position.deal.place_of(card) for card in (one, other))
    if upper >= PYRAMID_SIZE:
        variant, piles = (
            variant_of(position.rules),
            {pile_of(position, card) for card in (one, other)},
        )
        if not variant.is_stock_open and variant.piles == 1:
            return False
        return position.redeals_left != 0 or len(piles) > 1 or piles == {"stock"}
    if position.rules.overlap and has(COVERS[upper], lower):
        return True
    if position.rules.open_sides and has(SIDES, upper):
        return True
    return not has(beneath(upper), lower)


@cache
def beneath(place: int) -> int:
    """Return the triangle of places below one."""
    places = COVERS[place]
    for cover in places_in(COVERS[place]):
        places |= beneath(cover)
    return places
