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
from .budget import Budget, OutOfBudgetError
from .removals import Removals

_GUESSES = 4


@dataclass(frozen=True)
class Best:
    figure: int
    # Any line that removes the cards at these places reaches it.
    places: int


def most_winning(removals: Removals, aim: Aim) -> Best | None:
    """Return the most over winning lines, or None if there is no win."""
    position, goal = removals.position, packed(removals.position).goal
    if position.is_won:
        return Best(figure_of(position, aim), 0)
    return _last(_above(-1, removals, aim, goal)) if removals.can_go(goal) else None


def most(removals: Removals, aim: Aim, winning: Best | None = None) -> Best:
    """Return the most over all lines. That is `winning` itself, unless some line does better."""
    floor = winning or Best(figure_of(removals.position, aim), 0)
    return _last(_above(floor.figure, removals, aim)) or floor


def reaching(removals: Removals, aim: Aim, figure: int) -> Best | None:
    """Return any that is at least `figure`, or None if there is none."""
    if (known := best_known(removals, aim)).figure >= figure:
        return known
    try:
        return next(_above(figure - 1, removals, aim), None)
    except OutOfBudgetError:
        if (known := best_known(removals, aim)).figure >= figure:
            return known
        raise


def best_known(removals: Removals, aim: Aim) -> Best:
    """Return the best of the lines found so far, and of equals a win. It takes no search."""
    position, goal = removals.position, packed(removals.position).goal
    (counted, worth), now = _counted(position, aim), figure_of(position, aim)
    by_rows = bonuses(position, aim)

    def best_of(gone: int) -> Best:
        bonus = next(bonus for bonus, rows in by_rows if not rows & ~gone)
        return Best(now + bonus + (worth * (gone & counted).bit_count()), gone)

    return max(map(best_of, removals.known()), key=lambda b: (b.figure, not goal & ~b.places))


def with_removals(removals: Removals, places: int, quota: int) -> bool:
    """Whether some line removes the cards at `places`, and makes `quota` removals in all."""
    counted, _ = _counted(removals.position, "points")
    if any(
        not places & ~gone and (gone & counted).bit_count() >= quota for gone in removals.known()
    ):
        return True
    if not quota:
        return removals.can_go(places)
    return _most_of(removals, counted, places, counted.bit_count() - quota) is not None


def places_of_rank(position: Position, value: int) -> int:
    return _places_where(position, lambda each: each == value)


def bonuses(position: Position, aim: Aim) -> list[tuple[int, int]]:
    """For each choice of rows still to empty: its bonus and its places. The highest comes first."""
    if aim != "points":
        return [(0, 0)]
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


def _last(ever_better: Iterator[Best]) -> Best | None:
    return max(ever_better, key=lambda each: each.figure, default=None)


def _counted(position: Position, aim: Aim) -> tuple[int, int]:
    """Return the places whose cards count, and what each is worth."""
    if aim == "points":
        return _places_where(position, lambda value: value < 7 or value == KING), FOR_A_REMOVAL
    return places_of_rank(position, value_of(aim)), 1


def _above(floor: int, removals: Removals, aim: Aim, needed: int = 0) -> Iterator[Best]:
    """Ever better ones that remove the `needed` cards too. The last is the best."""
    position = removals.position
    if position.is_won:
        return
    (counted, worth), now = _counted(position, aim), figure_of(position, aim)
    choices = bonuses(position, aim)
    # The lowest row that cannot be emptied answers for all above it, and for many sets besides.
    for _, rows in reversed(choices):
        if not removals.can_go(rows):
            break
    for bonus, rows in choices:
        ceiling = now + bonus + (worth * counted.bit_count())
        if ceiling <= floor:
            return
        chosen = _most_of(removals, counted, needed | rows, (ceiling - floor - 1) // worth)
        if chosen is not None:
            floor = now + bonus + (worth * chosen.bit_count())
            yield Best(floor, needed | rows | chosen)


def _most_of(removals: Removals, cards: int, needed: int, most_to_stay: int) -> int | None:
    """The largest part of `cards` that can go as well as `needed`, if few enough stay behind."""

    def can_go(some: int) -> bool:
        return removals.can_go(needed | some)

    def goes_easily(some: int) -> bool:
        return removals.goes_easily(needed | some)

    def conflict_among(some: int) -> int:
        """0 if they can all go. A hard proof is made once, of a conflict found by guessing."""
        places = [*places_in(some & ~needed)]
        for _ in range(_GUESSES):
            if goes_easily(some):
                return 0
            if not can_go(guessed := _conflict(goes_easily, 0, places)):
                return guessed
        return 0 if can_go(some) else _conflict(can_go, 0, places)

    if not can_go(0):
        return None
    conflicts: list[int] = []
    for room in range(most_to_stay + 1):
        while (staying := _settling(conflicts, room, removals.searcher.budget)) is not None:
            if not (conflict := conflict_among(cards & ~staying)):
                return cards & ~staying
            # Conflicts that share no card raise the bound fastest.
            while conflict:
                conflicts.append(conflict)
                staying |= conflict
                conflict = conflict_among(cards & ~staying)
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


def _settling(conflicts: list[int], room: int, budget: Budget) -> int | None:
    """Up to `room` cards, with one from each conflict."""
    if not conflicts:
        return 0
    budget.check()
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
        if (others := _settling(rest, room - 1, budget)) is not None:
            return others | (1 << place)
        tried |= 1 << place
    return None


def _places_where(position: Position, holds: Callable[[int], bool]) -> int:
    now = packed(position)
    return sum(1 << place for place in places_in(now.left) if holds(now.cards[place].value))
