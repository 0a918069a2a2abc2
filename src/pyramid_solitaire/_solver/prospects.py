"""What can be done towards points or cards: all of it, or as much as a budget lets us prove."""

from contextlib import suppress
from dataclasses import dataclass

from .._engine.aims import Aim
from .._engine.position import Position, packed
from .budget import OutOfBudgetError
from .lines import Line
from .most import Best, best_known, most, most_winning
from .need import line_to_need
from .removals import Removals
from .searcher import Searcher
from .short_lines import QUICK_MEGABYTES, ShortLine, shortened


@dataclass(frozen=True)
class Prospect:
    removals: Removals
    can_win: bool
    # Whether the need can be met. None if there is none, or the budget ran out first.
    is_reached: bool | None
    to_need: ShortLine | None
    # The most over winning lines. None if there is no win, or the budget ran out first.
    winning: Best | None
    # The most of all, by a line that wins if one as good does. Unless proved, the best so far.
    best: Best
    is_proved: bool
    # Whether the caller's own budget ended any search early, and not just the room to shorten.
    ran_out: bool

    def line_to(self, best: Best, *, is_shown: bool) -> Line:
        """One that a person will follow is made short."""
        searcher, start = self.removals.searcher, self.removals.position
        if not is_shown:
            return self.removals.line(best.places)
        return shortened(searcher, start, self.removals.written(best.places), best.places).moves


def prospect_for(
    searcher: Searcher,
    position: Position,
    aim: Aim,
    need: int | None = None,
    *,
    megabytes: float = QUICK_MEGABYTES,
    stops_at_need: bool = False,
) -> Prospect:
    """Raises OutOfBudgetError only if not even the verdict is known.

    `need` counts from this position. `megabytes` is for proving its line the shortest.
    """
    removals = Removals(searcher, position)
    can_win = removals.can_go(packed(position).goal)
    is_reached = to_need = winning = best = None
    with suppress(OutOfBudgetError):
        if need is not None:
            to_need = line_to_need(removals, aim, need, megabytes)
            is_reached = to_need is not None
        if not (is_reached and stops_at_need):
            winning = most_winning(removals, aim)
            best = most(removals, aim, winning)
    ran_out = best is None and not (is_reached and stops_at_need)
    if to_need and not to_need.is_shortest:
        ran_out |= searcher.budget.megabytes <= megabytes or searcher.budget.is_spent()
    so_far = best or best_known(removals, aim)
    return Prospect(
        removals, can_win, is_reached, to_need, winning, so_far, best is not None, ran_out
    )
