"""A line as the Solve screen shows it: one step at a time, each with a picture of the table."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby

from .._engine.cards import Card, card_name, rank_name
from .._engine.drawing import GAP, UNKNOWN
from .._engine.family import pile_in_words, pile_number
from .._engine.messages import Message, message, plural
from .._engine.moves import Move
from .._engine.position import Position, pile_of, play_line
from .._engine.rules import variant_of
from .._engine.words import place_in_words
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
    # For a screen reader.
    title: Message
    # What is written under it.
    caption: Message | None
    count: int
    # Those that show, the top last.
    cards: list[Spot]


@dataclass(frozen=True)
class Picture:
    pyramid: list[Spot]
    piles: list[Heap]


@dataclass(frozen=True)
class Instruction:
    title: Message
    detail: Message
    # For `read_line`.
    moves: str
    before: Picture


def instructions(start: Typed, line: Line) -> tuple[list[Instruction], Picture]:
    """Return the steps, with a run of draws as one, and the table at the end."""
    found, after = [], start.position
    for steps in _runs(start.position, line):
        (before, move), after = steps[0], steps[-1][0].play(steps[-1][1])
        typed = replace(start, position=before)
        title, detail = _words(typed, move, len(steps), after)
        moves = " ".join(write_by_places(*step) for step in steps)
        table = picture(typed, move.cards, is_turn=not move.cards)
        found.append(Instruction(title, detail, moves, table))
    return found, picture(replace(start, position=after), ())


def tables_along(start: Position, line: Line) -> list[Position]:
    """Return the position before each step, and the one at the end."""
    return [*(run[0][0] for run in _runs(start, line)), play_line(start, line)]


def _runs(start: Position, line: Line) -> list[list[tuple[Position, Move]]]:
    runs = groupby(walk(start, line), lambda step: step[1].cards or step[1].kind)
    return [[*run] for _, run in runs]


def picture(typed: Typed, lit: Collection[Card], *, is_turn: bool = False) -> Picture:
    position, variant = typed.position, variant_of(typed.position.rules)

    def token(card: Card | None) -> str:
        if card is None or card in typed.hidden:
            return UNKNOWN if card else GAP
        return card if typed.has_suit(card) else card[0]

    def spots(cards: Collection[Card | None]) -> list[Spot]:
        return [Spot(token(card), card in lit) for card in cards or [None]]

    piles = [
        _heap(name, len(pile), spots(pile[: variant.fanned][::-1]))
        for name, pile in zip(variant.pile_names, position.piles, strict=True)
    ]
    if variant.draw:
        (top,) = spots(position.stock[:1])
        card = top.card if variant.is_stock_open or not position.stock else _BACK
        piles.insert(0, _heap("stock", len(position.stock), [Spot(card, top.is_lit or is_turn)]))
    return Picture(spots(position.pyramid), piles)


def _heap(name: str, count: int, cards: list[Spot]) -> Heap:
    caption: Message | None
    if name == "stock":
        title, caption = message("Stock"), message("Stock: {count}", count=count)
    elif name == "waste":
        title, caption = message("Waste"), message("Waste: {count}", count=count)
    elif name.startswith("waste"):
        # A count after a pile's own number would be misread.
        title = caption = message("Waste {number}", number=pile_number(name))
    else:
        title, caption = message("Pile {number}", number=pile_number(name)), None
    return Heap(title, caption, count, cards)


def _words(typed: Typed, move: Move, times: int, after: Position) -> tuple[Message, Message]:
    """Return a step's title and detail."""
    before = typed.position

    def name(card: Card) -> str:
        return card_name(card) if typed.has_suit(card) else rank_name(card.value)

    def where(card: Card) -> Message:
        pile = pile_of(before, card)
        return pile_in_words(pile) if pile else place_in_words(before.deal.place_of(card))

    if move.kind == "redeal":
        return message("instruction|Redeal"), message("Start the next pass.")
    if move.kind == "draw":
        title = (
            message("instruction|Draw")
            if times == 1
            else plural("Draw {count} time", "Draw {count} times", times)
        )
        shown = after.available[-1]
        if not after.stock:
            return title, message("That empties the stock.")
        if shown in typed.hidden:
            return title, message("Then say what has turned up.")
        return title, _then_shows(pile_of(after, shown) or "", name(shown))
    if move.kind == "king":
        (king,) = move.cards
        title = message("Remove {card}", card=name(king))
        # Translators: {place} is such as "the waste" or "row 7, card 2". "From: {place}" will do.
        return title, message("From {place}.", place=where(king))
    one, other = sorted(move.cards, key=before.deal.place_of)
    return (
        message("Pair {one} and {other}", one=name(one), other=name(other)),
        # Translators: Places such as "the waste" and "row 7, card 2". A colon may set them off.
        message("From {one}, and {other}.", one=where(one), other=where(other)),
    )


def _then_shows(pile: str, card: str) -> Message:
    if pile == "stock":
        return message("Then the stock shows {card}.", card=card)
    if pile == "waste":
        return message("Then the waste shows {card}.", card=card)
    return message("Then waste {number} shows {card}.", number=pile_number(pile), card=card)
