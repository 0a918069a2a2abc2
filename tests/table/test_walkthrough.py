import pytest

from pyramid_solitaire import Position, Rules
from pyramid_solitaire._entry.positions import Typed
from pyramid_solitaire._table.walkthrough import picture
from tests.support import SAMPLE


@pytest.mark.parametrize(
    ("game", "labels"),
    [
        ("pyramid", [("Stock", "Stock: 24"), ("Waste", "Waste: 0")]),
        ("apophis", [("Stock", "Stock: 24"), *((f"Waste {n}",) * 2 for n in (1, 2, 3))]),
        ("giza", [(f"Pile {n}", None) for n in range(1, 9)]),
    ],
)
def test_only_a_pile_without_a_number_is_captioned_with_its_count(game, labels):
    piles = picture(Typed(Position(SAMPLE, Rules(game=game))), ()).piles
    assert [(pile.title, pile.caption) for pile in piles] == labels
