"""A line as the Solve screen shows it: one step at a time, each with a picture of the table."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby

from .._engine.cards import Card, card_name, rank_name
from .._engine.family import pile_in_words, pile_title
from .._engine.layout import place_name
from .._engine.moves import Move
from .._engine.position import Position, pile_of
from .._engine.rules import variant_of
from .._entry.layout import GAP, UNKNOWN
from .._entry.positions import Typed
from .._entry.writing import walk, write_by_places
from .._solver.lines import Line

_BACK = "back"


@dataclass(frozen=True)
class Spot:
    # A token as it is typed: never an invented suit, nor a card that is not known. Or _BACK.
    card: str
    is_lit: bool


@dataclass(frozen=True)
class Heap:
    title: str
    count: int
    # Those that show, the top last.
    cards: list[Spot]


@dataclass(frozen=True)
class Picture:
    pyramid: list[Spot]
    piles: list[Heap]


@dataclass(frozen=True)
class Instruction:
    title: str
    detail: str
    # For `read_line`.
    moves: str
    before: Picture


def instructions(start: Typed, line: Line) -> tuple[list[Instruction], Picture]:
    """A run of draws is one. Also the table at the end."""
    found, after = [], start.position
    for _, run in groupby(walk(start.position, line), lambda step: step[1].cards or step[1].kind):
        steps = [*run]
        (before, move), after = steps[0], steps[-1][0].play(steps[-1][1])
        typed = replace(start, position=before)
        title, detail = _words(typed, move, len(steps), after)
        moves = " ".join(write_by_places(*step) for step in steps)
        table = picture(typed, move.cards, is_turn=not move.cards)
        found.append(Instruction(title, detail, moves, table))
    return found, picture(replace(start, position=after), ())


def picture(typed: Typed, lit: Collection[Card], *, is_turn: bool = False) -> Picture:
    position, variant = typed.position, variant_of(typed.position.rules)

    def token(card: Card | None) -> str:
        if card is None or card in typed.hidden:
            return UNKNOWN if card else GAP
        return card if typed.has_suit(card) else card[0]

    def spots(cards: Collection[Card | None]) -> list[Spot]:
        return [Spot(token(card), card in lit) for card in cards or [None]]

    piles = [
        Heap(pile_title(name).title(), len(pile), spots(pile[: variant.fanned][::-1]))
        for name, pile in zip(variant.pile_names, position.piles, strict=True)
    ]
    if variant.draw:
        (top,) = spots(position.stock[:1])
        card = top.card if variant.is_stock_open or not position.stock else _BACK
        piles.insert(0, Heap("Stock", len(position.stock), [Spot(card, top.is_lit or is_turn)]))
    return Picture(spots(position.pyramid), piles)


def _words(typed: Typed, move: Move, times: int, after: Position) -> tuple[str, str]:
    before = typed.position

    def name(card: Card) -> str:
        return card_name(card) if typed.has_suit(card) else rank_name(card.value)

    def where(card: Card) -> str:
        pile = pile_of(before, card)
        return pile_in_words(pile) if pile else place_name(before.deal.place_of(card))

    if move.kind == "redeal":
        return "Redeal", "Start the next pass."
    if move.kind == "draw":
        title = "Draw" if times == 1 else f"Draw {times} times"
        shown = after.available[-1]
        if not after.stock:
            return title, "That empties the stock."
        if shown in typed.hidden:
            return title, "Then say what has turned up."
        return title, f"Then {pile_in_words(pile_of(after, shown) or '')} shows {name(shown)}."
    cards = sorted(move.cards, key=before.deal.place_of)
    if move.kind == "king":
        return f"Remove {name(cards[0])}", f"From {where(cards[0])}."
    return (
        f"Pair {name(cards[0])} and {name(cards[1])}",
        f"From {where(cards[0])}, and {where(cards[1])}.",
    )
