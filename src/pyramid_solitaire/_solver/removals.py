"""Which sets of cards can all go from one position. Each answer spares later searches."""

from .._engine.position import Position
from .budget import OutOfBudgetError
from .lines import Line, Written, places_removed, replayed
from .searcher import Searcher

_EASY_MEGABYTES = 2


class Removals:
    def __init__(self, searcher: Searcher, position: Position) -> None:
        self.searcher, self.position = searcher, position
        # Each line found so far, by all the places that it empties.
        self._lines: dict[int, Written] = {0: b""}
        # No set here holds another.
        self._dead: list[int] = []
        # Those that a short search did not settle.
        self._doubtful: list[int] = []

    def can_go(self, places: int) -> bool:
        """Whether some line removes all the cards at these places."""
        return self._ask(self.searcher, places)

    def goes_easily(self, places: int) -> bool:
        """Like `can_go`, but False also if a short search does not tell."""
        if any(not doubtful & ~places for doubtful in self._doubtful):
            return self._has_gone(places)
        try:
            return self._ask(self.searcher.within(_EASY_MEGABYTES), places)
        except OutOfBudgetError:
            self.searcher.budget.check()
            self._doubtful.append(places)
            return False

    def known(self) -> list[int]:
        """Return the sets that the lines found so far remove."""
        return [*self._lines]

    def written(self, places: int) -> Written:
        """Return a line for a set that is known to go. It takes no search."""
        return min((line for gone, line in self._lines.items() if not places & ~gone), key=len)

    def line(self, places: int) -> Line:
        return replayed(self.position, self.written(places), places)

    def _has_gone(self, places: int) -> bool:
        return any(not places & ~gone for gone in self._lines)

    def _ask(self, searcher: Searcher, places: int) -> bool:
        if self._has_gone(places):
            return True
        if any(not dead & ~places for dead in self._dead):
            return False
        written = searcher.any_line(self.position, places, self._dead)
        if written is None:
            self._dead = [*(dead for dead in self._dead if places & ~dead), places]
            return False
        self._lines[places_removed(written)] = written
        self._doubtful = [each for each in self._doubtful if not self._has_gone(each)]
        return True
