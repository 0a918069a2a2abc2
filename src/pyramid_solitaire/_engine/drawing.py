"""A position as a board of text, in the form that the reader takes back."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from .cards import DECK, Card
from .deals import rows_as_text, text_of
from .family import pile_label
from .layout import DECK_SIZE, PYRAMID_SIZE, has
from .rules import variant_of

if TYPE_CHECKING:
    from .position import Position

UNKNOWN, GAP = "??", "--"


def board_as_text(
    position: "Position", hidden: Collection[Card] = (), *, with_rules: bool = False
) -> str:
    """Draw the pyramid, and then each pile on a line, with UNKNOWN for the `hidden` cards."""

    def text(card: Card | None) -> str:
        if card is None or card in hidden:
            return UNKNOWN if card else GAP
        return text_of(position.deal, card)

    def line(name: str, cards: Iterable[Card | None]) -> str:
        return " ".join([name, *map(text, cards)]).strip()

    variant = variant_of(position.rules)
    if variant.draw:
        is_begun = position.waste or position.discard
        piles = zip(variant.pile_names, position.piles, strict=True) if is_begun else ()
        lines = [line(f"{pile_label(name).title()}:", pile) for name, pile in piles]
        lines.append(line("Stock:", position.stock))
    else:
        cards = enumerate(position.deal.cards)
        dealt = [card if has(position._left, place) else None for place, card in cards]
        rows = range(PYRAMID_SIZE, DECK_SIZE, variant.piles)
        lines = ["Piles:", *(line("", dealt[first : first + variant.piles]) for first in rows)]
    if hidden and position.discard:
        lines.append(line("Discard:", sorted(position.discard, key=DECK.index)))
    if with_rules:
        lines += _rules_of(position)
    return "\n".join([rows_as_text([*map(text, position.pyramid)]), "", *lines])


def _rules_of(position: "Position") -> Iterator[str]:
    """Yield those that differ from Classic's, as far as the reader has words for them."""
    rules, variant, left = position.rules, variant_of(position.rules), position.redeals_left
    if not variant.has_options:
        yield f"Rules: {variant.title}"
    elif rules.goal != variant.goal:
        yield f"Goal: {rules.goal}"
    if rules.redeals != 0 or variant.redeals != 0:
        yield f"Redeals left: {'unlimited' if left is None else left}"
