"""Positions and moves as text for a person, in forms that the reader takes back.

A card with no suit is given by its rank. Where that is ambiguous it takes a place: ``7@4.2`` is the
7 at row 4, card 2, and ``7@stock``, ``7@waste``, ``7@waste2`` and ``7@pile8`` are tops of piles.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from .._engine.cards import RANK_SPELLINGS, Card, rank_name
from .._engine.deals import text_of
from .._engine.drawing import board_as_text
from .._engine.family import pile_label
from .._engine.layout import PYRAMID_SIZE, ROW_AND_COLUMN, place_name
from .._engine.moves import Move
from .._engine.position import Position, drawn_from, pile_of
from .positions import Typed


def written(typed: Typed) -> str:
    return board_as_text(typed.position, typed.hidden)


def write_line(start: Position, moves: Iterable[Move]) -> list[str]:
    if start.deal.has_suits:
        return list(map(str, moves))
    return [write_move(position, move) for position, move in walk(start, moves)]


def write_move(position: Position, move: Move) -> str:
    if position.deal.has_suits or not move.cards:
        return str(move)
    ranks = [rank_name(card.value) for card in move.cards]
    if len(removals_matching(position, [rank.lower() for rank in ranks])) == 1:
        return "+".join(ranks)
    return write_by_places(position, move)


def write_by_places(position: Position, move: Move) -> str:
    """It means the same whatever the suits are."""
    placed = (f"{rank_name(card.value)}@{_tag(position, card)}" for card in move.cards)
    return "+".join(placed) or move.kind


def describe_line(
    start: Position, moves: Iterable[Move], hidden: Collection[Card] = ()
) -> Iterator[str]:
    return (describe_move(position, move, hidden) for position, move in walk(start, moves))


def describe_move(position: Position, move: Move, hidden: Collection[Card] = ()) -> str:
    """The move in words, with each card's place, for following in another program."""

    named = partial(text_of, position.deal)

    def placed(card: Card) -> str:
        pile = pile_of(position, card)
        place = pile_label(pile) if pile else place_name(position.deal.place_of(card))
        return f"{named(card)} ({place})"

    if move.kind == "draw":
        drawn = drawn_from(position)
        if any(card in hidden for card in drawn):
            return "Draw"
        if drawn[0] in position.available:
            return f"Draw: {named(drawn[0])} goes to the waste"
        return f"Draw: {', '.join(map(named, drawn))} {'turn' if drawn[1:] else 'turns'} up"
    if move.kind == "king":
        return f"Remove {placed(move.cards[0])}"
    if move.kind == "pair":
        return f"Pair {placed(move.cards[0])} with {placed(move.cards[1])}"
    return "Redeal"


def walk(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Position, Move]]:
    for move in moves:
        yield position, move
        position = position.play(move)


def removals_matching(position: Position, names: list[str]) -> list[Move]:
    def fits(card: Card, name: str) -> bool:
        rank, _, tag = name.partition("@")
        return RANK_SPELLINGS[rank] == card.value and tag in ("", _tag(position, card))

    return [
        move
        for move in position.legal_moves()
        if len(move.cards) == len(names)
        and any(all(map(fits, move.cards, order)) for order in (names, names[::-1]))
    ]


def _tag(position: Position, card: Card) -> str:
    place = position.deal.place_of(card)
    if place >= PYRAMID_SIZE:
        return (pile_of(position, card) or "").replace("-", "")
    row, column = ROW_AND_COLUMN[place]
    return f"{row + 1}.{column + 1}"
