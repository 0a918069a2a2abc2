"""Deals and positions as people type them. Whatever could be misread is an error with its place."""

from dataclasses import replace
from typing import TypeVar

from .._engine.deals import Deal
from .._engine.errors import DealError
from .._engine.messages import plural
from .._engine.position import Position
from .._engine.rules import Rules
from .._entry.positions import all_known, deal_of, position_of
from .layouts import read_layouts
from .stated_rules import agreed_rules, other_rules, rules_for

_One = TypeVar("_One")


def deals_in(text: str) -> list[Deal]:
    return [deal_of(each, rules_for(each, Rules.CLASSIC)) for each in read_layouts(text)]


def position_in(text: str, rules: Rules | None) -> Position:
    layout = only_one(read_layouts(text))
    if rules is None:
        return all_known(position_of(layout, rules_for(layout, Rules.CLASSIC)), layout.lines)
    # A caller may play a link's deal under other rules, but not put other piles on the table.
    layout = replace(layout, linked=None)
    if not (agreed := agreed_rules(layout, rules)):
        raise other_rules(layout, rules, "Leave out the rules, or change the text.")
    return all_known(position_of(layout, agreed), layout.lines)


def only_one(deals: list[_One]) -> _One:
    if len(deals) > 1:
        raise DealError(
            plural(
                "That is {count} deal. Give one at a time.",
                "That is {count} deals. Give one at a time.",
                len(deals),
            )
        )
    return deals[0]
