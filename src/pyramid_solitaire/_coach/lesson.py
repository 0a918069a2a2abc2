"""The guided deal, which teaches the game by playing it. It never counts as a game."""

from dataclasses import dataclass

from .._engine.deals import Deal
from .._engine.moves import Move
from .._engine.position import Position

LESSON_DEAL = Deal(
    """
                Kc
              6s  7d
            5d  Ks  8c
          Tc  3d  Jc  2s
        Kh  6d  7c  9s  4h
      4s  5c  8h  Qd  As  2d
    6h  7s  Kd  Qc  Ah  9d  3c
    Jh Ts 3h Td 2c Jd 4c 9c 5h 8d Ac Qh 6c 7h 3s Th 2h Js 4d 9h 5s 8s Ad Qs
    """.split()  # noqa: SIM905 - it is laid out as it is dealt.
)

_FIRST_OF_STOCK, _NEEDS_A_DRAW = ("Jh", "Ts"), "3c"
_STEPS = {
    Move.parse(move): advice
    for move, advice in {
        "6h+7s": "Two cards that total 13 go together. Pick 6♥, then 7♠.",
        "Kd": "A King is 13 by itself. Pick K♦.",
        "Qc+Ah": "Aces count 1, Jacks 11 and Queens 12. Pair Q♣ with A♥.",
        "4s+9d": "A card is free once both cards over it are gone. 4♠ is now: pair it with 9♦.",
        "draw": "3♣ needs a 10, and none is free. Press Draw to turn up the next stock card.",
        "3c+Ts": "The top of the stock is yours to use. Pair 10♠ with 3♣.",
        "2d+Jh": "So is the top of the waste, where drawn cards go. Pair J♥ with 2♦.",
    }.items()
}
_PRACTICE = "Now clear the pyramid by yourself. Each row that you empty earns a bonus."
_GOAL = "Relaxed ends here. In Classic all 52 cards must go, so pair off the rest, or press Finish."


@dataclass(frozen=True)
class Lesson:
    advice: str
    # The move to point out.
    move: str | None = None


def lesson_at(position: Position) -> Lesson:
    """The first step that can be made. The player may make other moves too, and in any order."""
    if not any(position.pyramid):
        return Lesson(_GOAL)
    is_draw_due = position.stock[:2] == _FIRST_OF_STOCK and _NEEDS_A_DRAW in position.pyramid
    for move, advice in _STEPS.items():
        if move in position.legal_moves() and (move.cards or is_draw_due):
            return Lesson(advice, str(move))
    return Lesson(_PRACTICE)
