"""How well the grades hold, for a player that they were not tuned on."""

from itertools import product

from pyramid_solitaire import Deal, Position
from pyramid_solitaire._coach.dealing import listed_deals
from pyramid_solitaire._engine.grades import GRADES
from pyramid_solitaire._engine.rules import PRESETS, rules_title

from .report import report

FIRST_DEAL = 500_000_001


def first_pair_wins(position: Position) -> bool:
    """A player unlike the grader's: it always takes the first removal in sight."""
    while position.status == "playing":
        position = position.play(position.legal_moves()[0])
    return position.status == "won"


def grades() -> None:
    for rules, grade in product(PRESETS.values(), GRADES):
        numbers = listed_deals(rules, grade)
        wins = sum(first_pair_wins(Position(Deal.numbered(n), rules)) for n in numbers)
        what = f"{rules_title(rules)}, {grade}: the first-pair player wins"
        report(what, 100 * wins / len(numbers), "%")


if __name__ == "__main__":
    grades()
