"""The fewest moves that get so many more points, or cards of a rank.

A line that gets the cards removes some choice of them. One that gets the points empties some choice
of rows, and makes up the rest with removals. So the answer is the shortest over those choices, and
each search need only beat the best so far.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate, combinations

from .._engine.aims import Aim, figure_of, value_of
from .._engine.layout import places_in
from .._engine.position import Position, packed, play_line
from .._engine.score import FOR_A_REMOVAL
from .budget import OutOfBudgetError
from .lines import Line
from .most import bonuses, places_of_rank, reaching, with_removals
from .removals import Removals
from .searcher import Searcher
from .short_lines import ShortLine, tidied


def line_to_need(removals: Removals, aim: Aim, need: int, megabytes: float) -> ShortLine | None:
    """None if it cannot be reached. No search for a shorter line takes over `megabytes`."""
    start, searcher = removals.position, removals.searcher.within(megabytes)
    target = figure_of(start, aim) + need

    def is_enough(position: Position) -> bool:
        return figure_of(position, aim) >= target

    if (found := reaching(removals, aim, target)) is None:
        return None
    best = _until(is_enough, start, removals.line(found.places))
    # Each choice with the length that it last failed to beat. A shorter one prunes more.
    unsettled = dict.fromkeys(_choices(start, aim, need), math.inf)
    while due := [choice for choice, tried in unsettled.items() if len(best) < tried]:
        places, quota = choice = due[0]
        del unsettled[choice]
        try:
            if best and with_removals(removals, places, quota):
                shorter = searcher.shorter_line(start, places, fewer_than=len(best), quota=quota)
                best = shorter or best
        except OutOfBudgetError:
            unsettled[choice] = len(best)
    if unsettled:
        return ShortLine(_few(searcher, start, best, is_enough), is_shortest=False)
    return ShortLine(best, is_shortest=True)


def _choices(start: Position, aim: Aim, need: int) -> Iterator[tuple[int, int]]:
    """Yield the places to empty, and the removals to make in all. Likely ones come first."""
    if aim != "points":
        cards = [*places_in(places_of_rank(start, value_of(aim)))]
        for chosen in combinations(reversed(cards), need):
            yield sum(1 << place for place in chosen), 0
        return
    choices = [
        (max(-((bonus - need) // FOR_A_REMOVAL), 0), rows) for bonus, rows in bonuses(start, aim)
    ]
    enough: list[int] = []
    for quota, rows in sorted(choices):
        # More rows than are enough by themselves take no fewer moves.
        if all(fewer & ~rows for fewer in enough):
            yield rows, quota
            if not quota:
                enough.append(rows)


def _until(is_enough: Callable[[Position], bool], start: Position, line: Line) -> Line:
    positions = accumulate(line, Position.play, initial=start)
    return line[: next(made for made, each in enumerate(positions) if is_enough(each))]


def _few(
    searcher: Searcher, start: Position, line: Line, is_enough: Callable[[Position], bool]
) -> Line:
    """Return it without needless removals, and with the others in their best order if quick."""
    line = tidied(start, line, is_enough)
    kept = {*play_line(start, line).remaining}
    now = packed(start)
    gone = sum(1 << place for place in places_in(now.left) if now.cards[place] not in kept)
    with suppress(OutOfBudgetError):
        line = searcher.shorter_line(start, gone, fewer_than=len(line)) or line
    return _until(is_enough, start, line)
