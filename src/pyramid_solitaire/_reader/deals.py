"""Deals and positions as people type them. Whatever could be misread is an error with its place."""

from typing import TypeVar

from .._engine.deals import Deal
from .._engine.errors import DealError
from .._engine.position import Position
from .._engine.rules import Rules
from .draft import Layout
from .layouts import read_layouts
from .positions import is_begun, position_of

_One = TypeVar("_One")


def read_deals(text: str | bytes) -> list[Deal]:
    """Every deal in `text`: as a layout, or one a line. Raises DealError."""
    return [deal_of(layout) for layout in read_layouts(_checked(text))]


def read_position(text: str | bytes, rules: Rules | None = None) -> Position:
    """A deal, or a game in the middle. `rules.redeals` counts those left. Raises DealError.

    With no `rules`, a link has its own and cards have Classic.
    """
    layout = only_one(read_layouts(_checked(text)))
    return _all_known(layout, (layout.rules or Rules.CLASSIC) if rules is None else rules)


def deal_of(layout: Layout, rules: Rules = Rules.CLASSIC) -> Deal:
    if is_begun(layout):
        raise DealError(f"{layout.where}: That game is begun. Type the cards as they were dealt.")
    return _all_known(layout, rules).deal


def only_one(deals: list[_One]) -> _One:
    if len(deals) > 1:
        raise DealError(f"That is {len(deals)} deals. Give one at a time.")
    return deals[0]


def _all_known(layout: Layout, rules: Rules) -> Position:
    typed = position_of(layout, rules)
    if typed.hidden:
        raise DealError(
            f"{layout.where}: {len(typed.hidden)} cards are ??. Type all but one of them."
        )
    return typed.position


def _checked(text: str | bytes) -> str | bytes:
    if not isinstance(text, str | bytes):
        raise TypeError("It takes the text itself, such as Path(name).read_bytes().")
    return text
