"""The labels of one layout, taken together: which piles they turn round, and what is unclear."""

from dataclasses import dataclass

from .._engine.errors import DealError, quoted
from .labels import part_named, pile_words
from .order import order_in, runs_leftwards

UPSIDE_DOWN = "The pyramid is upside down: start with its apex."

_OF_A_PYRAMID = frozenset(("row", "rows", "apex", "board", "layout"))


@dataclass(frozen=True)
class Heading:
    label: list[str]
    # The part that its cards joined, and whether they were its first.
    part: str
    is_first: bool


def bottom_first_parts(headings: list[Heading]) -> set[str]:
    """Raises DealError if an order is unclear, or is not for a pile."""
    parts = set()
    for each in headings:
        order, is_named = order_in(each.label), part_named(each.label) is not None
        if each.part == "pyramid":
            is_about_it = is_named or (each.is_first and not _OF_A_PYRAMID.isdisjoint(each.label))
            if is_about_it and order == "bottom first":
                raise DealError(UPSIDE_DOWN)
            if is_about_it and runs_leftwards(each.label):
                raise DealError("Give each row of the pyramid from left to right.")
        elif order == "bottom first":
            parts.add(each.part)
        elif order == "unclear" and each.is_first and (is_named or runs_leftwards(each.label)):
            raise DealError(
                f"It is not clear which way {quoted(' '.join(each.label))} runs."
                ' Write "(top first)" or "(bottom first)".'
            )
    return parts


def check_piles(headings: list[Heading], *, is_begun: bool) -> None:
    """Refuses a label within a pile that may start another. In a game that is begun, any may."""
    openings = {each.part: each.label for each in headings if each.is_first}
    for each in headings:
        if each.is_first or each.part == "pyramid":
            continue
        is_strange = not part_named(each.label) and not all(map(str.isdigit, each.label))
        is_new = not pile_words(each.label) <= {*openings.get(each.part, ())}
        if is_new or (is_strange and is_begun):
            raise DealError(
                f"It is not clear which pile {quoted(' '.join(each.label))} is."
                " Use Waste, Stock or Discard."
            )
