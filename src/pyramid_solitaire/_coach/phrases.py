"""The sentences in which the coach names a move. Each kind of move has its own."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from .._engine.messages import Message, message, plural, sentences
from .._engine.moves import Move
from .._engine.position import Position


class NamedMove(NamedTuple):
    kind: str
    # The cards that it removes or, for a single draw, the stock's top card if that is face up.
    cards: tuple[str, ...]
    # A run of draws is named as one move.
    times: int = 1


def named(position: Position, move: Move) -> NamedMove:
    shows_its_card = move.kind == "draw" and position.stock[0] in position.available
    cards = position.stock[:1] if shows_its_card else move.cards
    return NamedMove(move.kind, tuple(map(position.deal.name_of, cards)))


def named_line(steps: Sequence[tuple[Position, Move]]) -> list[NamedMove]:
    """Name some moves in turn, each given with the position before it."""
    runs = ([*run] for _, run in groupby(steps, lambda step: step[1]))
    return [NamedMove("draw", (), len(run)) if run[1:] else named(*run[0]) for run in runs]


def as_an_order(move: NamedMove) -> Message:
    match move.kind, move.cards:
        case "pair", (one, other):
            return message("Pair {one} and {other}.", one=one, other=other)
        case "king", (card,):
            return message("Remove {card}.", card=card)
        case "draw", _:
            return message("Press Draw.")
    return message("Press Draw to redeal.")


def as_half_an_order(card: str, needed: int) -> Message:
    """Name one card of a pair, and only the rank of the other."""
    match needed:
        case 1:
            return message("Pair {card} with an Ace.", card=card)
        case 8:
            return message("Pair {card} with an 8.", card=card)
        case 11:
            return message("Pair {card} with a Jack.", card=card)
        case 12:
            return message("Pair {card} with a Queen.", card=card)
    return message("Pair {card} with a {rank}.", card=card, rank=needed)


def as_the_next(move: NamedMove, number: int) -> Message:
    """Write the caption of the position before move `number`."""
    match move.kind, move.cards:
        case "pair", (one, other):
            return message(
                "Next, move {number}: pairing {one} with {other}",
                number=number,
                one=one,
                other=other,
            )
        case "king", (card,):
            return message("Next, move {number}: removing {card}", number=number, card=card)
        case "draw", (card,):
            return message("Next, move {number}: drawing {card}", number=number, card=card)
        case "draw", _:
            return message("Next, move {number}: drawing", number=number)
    return message("Next, move {number}: redealing", number=number)


def as_played(move: NamedMove) -> Message:
    match move.kind, move.cards:
        case "pair", (one, other):
            return message("You paired {one} with {other}.", one=one, other=other)
        case "king", (card,):
            return message("You removed {card}.", card=card)
        case "draw", (card,):
            return message("You drew {card}.", card=card)
        case "draw", _:
            return message("You drew from the stock.")
    return message("You redealt.")


def as_keeping_the_win(move: NamedMove) -> Message:
    match move.kind, move.cards:
        case "pair", (one, other):
            return message(
                "Pairing {one} with {other} would have kept the win.", one=one, other=other
            )
        case "king", (card,):
            return message("Removing {card} would have kept the win.", card=card)
        case "draw", (card,):
            return message("Drawing {card} would have kept the win.", card=card)
        case "draw", _:
            return message("Drawing would have kept the win.")
    return message("Redealing would have kept the win.")


def as_better(line: Sequence[NamedMove]) -> Message:
    return sentences(_better(line[0]), *map(_then, line[1:]))


def as_better_on_seen_cards(line: Sequence[NamedMove]) -> Message:
    return sentences(_better_on_seen_cards(line[0]), *map(_then, line[1:]))


def _better(move: NamedMove) -> Message:
    match move:
        case "pair", (one, other), _:
            return message("Better: pairing {one} with {other}.", one=one, other=other)
        case "king", (card,), _:
            return message("Better: removing {card}.", card=card)
        case "draw", (card,), _:
            return message("Better: drawing {card}.", card=card)
        case "draw", _, 1:
            return message("Better: drawing.")
        case "draw", _, 2:
            return message("Better: drawing twice.")
        case "draw", _, times:
            return plural("Better: drawing {count} time.", "Better: drawing {count} times.", times)
    return message("Better: redealing.")


def _better_on_seen_cards(move: NamedMove) -> Message:
    match move:
        case "pair", (one, other), _:
            return message(
                "Better on what you could see: pairing {one} with {other}.", one=one, other=other
            )
        case "king", (card,), _:
            return message("Better on what you could see: removing {card}.", card=card)
        case "draw", (card,), _:
            return message("Better on what you could see: drawing {card}.", card=card)
        case "draw", _, 1:
            return message("Better on what you could see: drawing.")
        case "draw", _, 2:
            return message("Better on what you could see: drawing twice.")
        case "draw", _, times:
            return plural(
                "Better on what you could see: drawing {count} time.",
                "Better on what you could see: drawing {count} times.",
                times,
            )
    return message("Better on what you could see: redealing.")


def _then(move: NamedMove) -> Message:
    match move:
        case "pair", (one, other), _:
            # Translators: Each "Then ..." is the next move of a line that the coach recommends.
            return message("Then pair {one} with {other}.", one=one, other=other)
        case "king", (card,), _:
            return message("Then remove {card}.", card=card)
        case "draw", (card,), _:
            return message("Then draw {card}.", card=card)
        case "draw", _, 1:
            return message("Then draw.")
        case "draw", _, 2:
            return message("Then draw twice.")
        case "draw", _, times:
            return plural("Then draw {count} time.", "Then draw {count} times.", times)
    return message("Then redeal.")
