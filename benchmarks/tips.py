"""Whether the solver bears out the tips in Help.

Each tip prefers one kind of move to another. Along a win of each fresh deal, this counts the
positions where both are on offer and only one of them keeps the win.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from itertools import count, islice, permutations

from pyramid_solitaire import Card, Deal, Move, Position, Rules
from pyramid_solitaire._coach.grading import graded
from pyramid_solitaire._coach.hints import winning_moves
from pyramid_solitaire._engine.layout import PYRAMID_SIZE, ROW_AND_COLUMN
from pyramid_solitaire._engine.rules import rules_title
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher

from .report import report
from .strength import FIRST_DEAL

Preference = Callable[[Position, Move, Move], bool]


def rivals(one: Move, other: Move) -> tuple[Card, Card] | None:
    """Where two pairs share a card: its partner in each."""
    if len(set(one.cards) & set(other.cards)) != 1:
        return None
    (mine,), (theirs,) = set(one.cards) - set(other.cards), set(other.cards) - set(one.cards)
    return mine, theirs


def in_pyramid(position: Position, move: Move) -> int:
    return sum(card in position.pyramid for card in move.cards)


def lying_under(position: Position, card: Card) -> list[Card]:
    row, column = ROW_AND_COLUMN[position.deal.place_of(card)]
    places = zip(position.pyramid, ROW_AND_COLUMN[:PYRAMID_SIZE], strict=True)
    return [each for each, (r, c) in places if each and r < row and 0 <= column - c <= row - r]


def kings_first(position: Position, one: Move, other: Move) -> bool:
    return one.kind == "king" and other.kind != "king"


def pyramid_partner(position: Position, one: Move, other: Move) -> bool:
    is_better = (in_pyramid(position, one), in_pyramid(position, other)) == (2, 1)
    return is_better and rivals(one, other) is not None


def pair_before_drawing(position: Position, one: Move, other: Move) -> bool:
    return one.kind == "pair" and in_pyramid(position, one) > 0 and not other.cards


def covers_more(position: Position, one: Move, other: Move) -> bool:
    cards = rivals(one, other)
    if not cards or any(card not in position.pyramid for card in cards):
        return False
    return len(lying_under(position, cards[0])) > len(lying_under(position, cards[1]))


def waste_before_stock(position: Position, one: Move, other: Move) -> bool:
    return rivals(one, other) == (*position.waste[:1], *position.stock[:1])


def piles_before_drawing(position: Position, one: Move, other: Move) -> bool:
    return one.kind == "pair" and in_pyramid(position, one) == 0 and not other.cards


def pyramid_before_piles(position: Position, one: Move, other: Move) -> bool:
    is_better = (in_pyramid(position, one), in_pyramid(position, other)) == (1, 0)
    return is_better and rivals(one, other) is not None


def rather(prefers: Preference) -> Preference:
    return lambda position, one, other: prefers(position, other, one)


_ALWAYS: dict[str, Preference] = {
    "A King before any other move": kings_first,
    "The partner that lies over more cards": covers_more,
}
_FOR_ALL_CARDS = {"The stock with the waste before a draw": piles_before_drawing}
_WITH_REDEALS = {"A draw before a pair that can wait": rather(pair_before_drawing)}
_PYRAMID_FIRST = {"A pile's card with the pyramid, not the other pile": pyramid_before_piles}
TIPS: dict[Rules, dict[str, Preference]] = {
    Rules.CLASSIC: {
        **_ALWAYS,
        **_FOR_ALL_CARDS,
        "A partner on a pile before one in the pyramid": rather(pyramid_partner),
        "The waste's card before the stock's": waste_before_stock,
    },
    Rules.THREE_PASSES: {**_ALWAYS, **_FOR_ALL_CARDS, **_WITH_REDEALS, **_PYRAMID_FIRST},
    Rules.RELAXED: {
        **_ALWAYS,
        **_WITH_REDEALS,
        **_PYRAMID_FIRST,
        "A partner in the pyramid before one on a pile": pyramid_partner,
    },
}


def measure(rules: Rules, deals: int) -> None:
    searcher, right, wrong = Searcher(runtime()), Counter[str](), Counter[str]()
    tips = TIPS[rules]
    for number, _ in islice(graded(searcher, rules, count(FIRST_DEAL)), deals):
        position = Position(Deal.numbered(number), rules)
        while winning := winning_moves(searcher, position):
            for one, other in permutations(position.legal_moves(), 2):
                if (one in winning) != (other in winning):
                    made = (tip for tip, prefers in tips.items() if prefers(position, one, other))
                    (right if one in winning else wrong).update(made)
            position = position.play(winning[0])
    print(rules_title(rules))
    for tip in tips:
        cases = right[tip] + wrong[tip]
        report(f"  {tip}, of {cases}", 100 * right[tip] / max(cases, 1), "%")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    for each in TIPS:
        measure(each, parser.parse_args().deals)
