"""A line as the Solve screen shows it: one step at a time, each with a picture of the table."""

from dataclasses import dataclass
from itertools import groupby

from .._engine.cards import Card, card_name, rank_name
from .._engine.layout import PYRAMID_SIZE, place_name
from .._engine.moves import Move
from .._engine.position import Position
from .._reader.notation import walk, write_by_places
from .._reader.positions import Typed
from .._reader.spelling import GAP, UNKNOWN
from .._solver.lines import Line


@dataclass(frozen=True)
class Spot:
    # A token as it is typed: never an invented suit, nor a card that is not known.
    card: str
    is_lit: bool


@dataclass(frozen=True)
class Heap:
    title: str
    count: int
    top: Spot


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
        title, detail = _words(Typed(before, start.hidden), move, len(steps), after)
        moves = " ".join(write_by_places(*step) for step in steps)
        found.append(Instruction(title, detail, moves, picture(Typed(before, start.hidden), move)))
    return found, picture(Typed(after, start.hidden), None)


def picture(typed: Typed, move: Move | None) -> Picture:
    position = typed.position

    def spot(card: Card | None, *, is_turned: bool = False) -> Spot:
        text = GAP if card is None else UNKNOWN if card in typed.hidden else card
        is_lit = move is not None and (card in move.cards or (is_turned and not move.cards))
        return Spot(text if position.deal.has_suits or text != card else text[0], is_lit)

    piles = {"Stock": position.stock, "Waste": position.waste}
    return Picture(
        [spot(card) for card in position.pyramid],
        [
            Heap(title, len(pile), spot(next(iter(pile), None), is_turned=title == "Stock"))
            for title, pile in piles.items()
        ],
    )


def _words(typed: Typed, move: Move, times: int, after: Position) -> tuple[str, str]:
    before = typed.position

    def name(card: Card) -> str:
        return card_name(card) if before.deal.has_suits else rank_name(card.value)

    def where(card: Card) -> str:
        place = before.deal.place_of(card)
        return (
            place_name(place)
            if place < PYRAMID_SIZE
            else "the stock"
            if card in before.stock
            else "the waste"
        )

    if move.kind == "redeal":
        return "Redeal", "Turn the waste back into the stock."
    if move.kind == "draw":
        title, top = "Draw" if times == 1 else f"Draw {times} times", after.stock[:1]
        if not top:
            return title, "That empties the stock."
        return title, "A new card turns up." if top[
            0
        ] in typed.hidden else f"Until the stock shows {name(top[0])}."
    cards = sorted(move.cards, key=before.deal.place_of)
    if move.kind == "king":
        return f"Remove {name(cards[0])}", f"From {where(cards[0])}."
    return (
        f"Pair {name(cards[0])} and {name(cards[1])}",
        f"From {where(cards[0])}, and {where(cards[1])}.",
    )
