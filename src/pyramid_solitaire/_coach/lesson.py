"""The guided deal, which teaches the game by playing it. It never counts as a game."""

from collections.abc import Callable
from dataclasses import dataclass

from .._engine.deals import Deal
from .._engine.game import Game
from .._engine.layout import COVERS
from .._engine.messages import Message, message
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.rules import Rules
from .hints import moves_by_appeal

# No line of play loses this deal under these rules: whichever cards have gone, some free card of
# the pyramid has a partner that is free too, or that the stock brings round.
LESSON_RULES = Rules(redeals=None, goal="pyramid")
LESSON_DEAL = Deal(
    """
                Kc
              Tc  Ks
            As  5d  3d
          4h  Kh  Qd  8c
        5c  Jc  4d  9s  8h
      4s  7c  Td  9h  2d  6d
    6h  7s  Kd  Qc  Ah  9d  3c
    Ts Qh Ac 3s 3h Js Th Jh 5s Qs 8d 2c 9c Ad 7d 7h 8s 5h 2h Jd 2s 4c 6c 6s
    """.split()  # noqa: SIM905 - it is laid out as it is dealt.
)

_TEN = 10
_PRACTICE = message("Now go on by yourself. Each row that you empty earns a bonus.")
_TURNS = {
    "draw": message(
        "No card of the pyramid has a free partner. Press Draw for the next stock card."
    ),
    "redeal": message("The stock is empty. Press Draw to go through it again."),
}


@dataclass(frozen=True)
class Lesson:
    advice: Message
    # The move to point out.
    move: str | None = None


def _is_plain_pair(position: Position, move: Move) -> bool:
    in_pyramid = [card for card in move.cards if card in position.pyramid]
    return len(in_pyramid) == 2 and all(card.value <= _TEN for card in in_pyramid)


def _is_king(_: Position, move: Move) -> bool:
    return move.kind == "king"


def _has_a_picture(_: Position, move: Move) -> bool:
    return move.kind == "pair" and any(card.value > _TEN for card in move.cards)


def _was_covered(position: Position, move: Move) -> bool:
    covered = (card for card, covers in zip(position.pyramid, COVERS, strict=True) if covers)
    return move.kind == "pair" and not {*move.cards}.isdisjoint(covered)


def _uses_the_stock(position: Position, move: Move) -> bool:
    return move.kind == "pair" and not {*move.cards}.isdisjoint(position.stock)


def _uses_the_waste(position: Position, move: Move) -> bool:
    return move.kind == "pair" and not {*move.cards}.isdisjoint(position.waste)


# In the order that they are taught: what a move must be to show each, and what is said of it.
_TOPICS: dict[Callable[[Position, Move], bool], Callable[..., Message]] = {
    _is_plain_pair: lambda one, other: message(
        "Two cards that total 13 go together. Pick {one}, then {other}.", one=one, other=other
    ),
    _is_king: lambda card: message("A King is 13 by itself. Pick {card}.", card=card),
    _has_a_picture: lambda one, other: message(
        "Aces count 1, Jacks 11 and Queens 12. Pair {one} with {other}.", one=one, other=other
    ),
    _was_covered: lambda one, other: message(
        "A card is free once both cards over it are gone. Pair {one} with {other}.",
        one=one,
        other=other,
    ),
    _uses_the_stock: lambda one, other: message(
        "The top of the stock is yours to use. Pair {one} with {other}.", one=one, other=other
    ),
    _uses_the_waste: lambda one, other: message(
        "You can use the top of the waste, where drawn cards go. Pair {one} with {other}.",
        one=one,
        other=other,
    ),
}


def lesson_in(game: Game) -> Lesson:
    """Teach the first topic that no move has shown yet, and that a move can show now."""
    position, moves = game.position, moves_by_appeal(game.position)
    made = [(game.position_after(number), move) for number, move in enumerate(game.moves)]
    for shows, advice in _TOPICS.items():
        move = next((move for move in moves if shows(position, move)), None)
        if move and not any(shows(*each) for each in made):
            return Lesson(advice(*map(position.deal.name_of, move.cards)), str(move))
    is_at_a_stand = any(position.pyramid) and not any(
        card in position.pyramid for move in moves for card in move.cards
    )
    if is_at_a_stand and moves and moves[-1].kind in _TURNS:
        return Lesson(_TURNS[moves[-1].kind], str(moves[-1]))
    return Lesson(_PRACTICE)
