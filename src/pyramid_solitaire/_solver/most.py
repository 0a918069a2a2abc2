"""The most points, or the most cards of a rank, from asking which sets of cards can all go.

A pair holds one card below 7, so such cards and the Kings count the removals. To keep the most of
them is to give up the fewest. Whenever a set cannot all go, it is cut down to a conflict: a few
cards of which one must stay. Giving up the fewest cards that settle every conflict known is then a
bound, and is the answer as soon as the rest can go.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

from .._engine.aims import Aim, figure_of, value_of
from .._engine.cards import KING
from .._engine.layout import ROWS, places_in
from .._engine.position import Position, packed
from .._engine.score import FOR_A_REMOVAL, ROW_BONUSES, ROW_PLACES
from .searcher import Searcher


@dataclass(frozen=True)
class Best:
    figure: int
    # Any line that removes the cards at these places reaches it.
    places: int


@dataclass(frozen=True)
class Most:
    best: Best
    # Over winning lines. None if there is no win; the same as `best` if a win is as good.
    winning: Best | None


def most(searcher: Searcher, position: Position, aim: Aim) -> Most:
    now = Best(figure_of(position, aim), 0)
    if position.is_won:
        return Most(now, now)
    winning = _best_above(-1, searcher, position, aim, packed(position).goal)
    floor = winning or now
    return Most(_best_above(floor.figure, searcher, position, aim) or floor, winning)


def can_reach(searcher: Searcher, position: Position, aim: Aim, figure: int) -> bool:
    if figure_of(position, aim) >= figure:
        return True
    return (
        not position.is_won
        and next(_above(figure - 1, searcher, position, aim, 0), None) is not None
    )


def places_of_rank(position: Position, value: int) -> int:
    return _places_where(position, lambda each: each == value)


def _best_above(
    floor: int, searcher: Searcher, position: Position, aim: Aim, needed: int = 0
) -> Best | None:
    found = _above(floor, searcher, position, aim, needed)
    return max(found, key=lambda each: each.figure, default=None)


def _above(
    floor: int, searcher: Searcher, position: Position, aim: Aim, needed: int
) -> Iterator[Best]:
    """Ever better ones that remove the `needed` cards too. The last is the best."""
    if aim == "points":
        counted, worth = (
            _places_where(position, lambda value: value < 7 or value == KING),
            FOR_A_REMOVAL,
        )
    else:
        counted, worth = places_of_rank(position, value_of(aim)), 1
    now = figure_of(position, aim)
    for bonus, rows in _bonuses(position) if aim == "points" else [(0, 0)]:
        ceiling = now + bonus + (worth * counted.bit_count())
        if ceiling <= floor:
            return
        chosen = _most_of(
            searcher, position, counted, needed | rows, (ceiling - floor - 1) // worth
        )
        if chosen is not None:
            floor = now + bonus + (worth * chosen.bit_count())
            yield Best(floor, needed | rows | chosen)


def _bonuses(position: Position) -> list[tuple[int, int]]:
    """For each choice of rows still to empty: its bonus and its places. The highest comes first."""
    left = packed(position).left
    rows = [row for row in range(ROWS) if left & ROW_PLACES[row]]
    sizes = range(len(rows) + 1)
    # Only open sides lets a row be emptied before the one below it.
    if position.rules.open_sides:
        choices = [choice for size in sizes for choice in combinations(rows, size)]
    else:
        choices = [tuple(rows[first:]) for first in sizes]
    found = (
        (sum(ROW_BONUSES[row] for row in choice), left & sum(ROW_PLACES[row] for row in choice))
        for choice in choices
    )
    return sorted(found, reverse=True)


def _most_of(
    searcher: Searcher, position: Position, cards: int, needed: int, most_to_stay: int
) -> int | None:
    """The largest part of `cards` that can go as well as `needed`, if few enough stay behind."""

    def can_go(some: int) -> bool:
        return searcher.can_remove(position, needed | some)

    if not can_go(0):
        return None
    conflicts: list[int] = []
    for room in range(most_to_stay + 1):
        while (staying := _settling(conflicts, room, searcher)) is not None:
            if can_go(cards & ~staying):
                return cards & ~staying
            # Conflicts that share no card raise the bound fastest.
            while True:
                conflicts.append(_conflict(can_go, 0, [*places_in(cards & ~needed & ~staying)]))
                staying |= conflicts[-1]
                if can_go(cards & ~staying):
                    break
    return None


def _conflict(can_go: Callable[[int], bool], given: int, places: list[int]) -> int:
    """Some of `places` that cannot go with `given`, and none to spare. All of them cannot."""
    if len(places) == 1:
        return 1 << places[0]
    early, late = places[: len(places) // 2], places[len(places) // 2 :]
    with_early = given | sum(1 << place for place in early)
    if not can_go(with_early):
        return _conflict(can_go, given, early)
    found = _conflict(can_go, with_early, late)
    return found | _conflict(can_go, given | found, early) if can_go(given | found) else found


def _settling(conflicts: list[int], room: int, searcher: Searcher) -> int | None:
    """Up to `room` cards, with one from each conflict."""
    if not conflicts:
        return 0
    searcher.budget.check()
    # Conflicts that share no card need a card each.
    apart = taken = 0
    for conflict in sorted(conflicts, key=int.bit_count):
        if not conflict & taken:
            apart, taken = apart + 1, taken | conflict
    if apart > room:
        return None
    tried = 0
    for place in places_in(min(conflicts, key=int.bit_count)):
        rest = [conflict & ~tried for conflict in conflicts if not conflict & (1 << place)]
        if (others := _settling(rest, room - 1, searcher)) is not None:
            return others | (1 << place)
        tried |= 1 << place
    return None


def _places_where(position: Position, holds: Callable[[int], bool]) -> int:
    now = packed(position)
    return sum(1 << place for place in places_in(now.left) if holds(now.cards[place].value))
