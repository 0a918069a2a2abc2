"""Shuffles. A fair deal takes seconds to find, so it is listed, or is found ahead of need."""

from asyncio import Future
from collections.abc import Callable, Iterator
from itertools import islice

from .._coach.dealing import DealSearch, listed_deals
from .._engine.deals import Deal, in_random_order, random_deal_number
from .._engine.game import Game
from .._engine.grades import DealKind, Grade
from .._engine.position import Position
from .._engine.rules import Rules
from .._store.records import Record
from .._store.settings import Settings
from .host import Host, Question

# Searching costs a phone its charge, so it starts only when a list is down to this many. They are
# then kept for when there has been no time to search.
_KEPT_BACK = 30
_FIRST_DEALS = 48


def first_deals(rules: Rules) -> list[int]:
    """Return the Easy deals that a newcomer may start with. The site's stand-in has them too."""
    return listed_deals(rules, "easy")[:_FIRST_DEALS]


class Dealer:
    def __init__(self, host: Host, has_met: Callable[[Position], bool]) -> None:
        self._host, self._has_met = host, has_met
        self._dealt: set[int] = set()
        self._expected: tuple[DealKind, Rules] | None = None
        # A search outlasts a change of grade or rules, and so does the deal that it has found.
        self._searches: dict[tuple[Grade, Rules], DealSearch] = {}
        self._step_ahead: Future[DealSearch] | None = None

    def expect(self, kind: DealKind, rules: Rules) -> None:
        """Get ready for a deal of this kind."""
        if (kind, rules) == self._expected:
            return
        self._pause()
        self._expected = kind, rules
        if kind != "any" and not any(islice(self._listed(kind, rules), _KEPT_BACK, None)):
            self._search_ahead(self._search_for(kind, rules))

    def promise(self, number: int) -> None:
        """A new player is already looking at this deal, which was found under the first options."""
        kind, rules = Settings.deal_kind, Settings.rules
        assert kind != "any"
        self._searches[kind, rules] = DealSearch(rules, kind, number)

    async def find(self, grade: Grade, rules: Rules) -> int:
        """Return a deal's number without dealing it. If that is cancelled, the search is kept."""
        number = self._search_for(grade, rules).found or next(self._listed(grade, rules), None)
        while number is None:
            self._pause()
            search = self._search_for(grade, rules)
            if (number := search.found) is None:
                self._note(search, await self._host.consult(Question(search.step, "play")))
        return number

    async def deal(self, kind: DealKind, rules: Rules) -> Record:
        if kind == "any":
            return Record(game=Game(random_deal_number(), rules))
        number = await self.find(kind, rules)
        self._dealt.add(number)
        if self._search_for(kind, rules).found == number:
            del self._searches[kind, rules]
        self._pause()
        return Record(game=Game(number, rules), grade=kind, graded_rules=str(rules))

    async def deal_after_first(self, first: Deal, rules: Rules) -> Record:
        """Deal an Easy game that follows from `first`, so that the stand-in can predict it."""
        numbers = first_deals(rules)
        game = Game(numbers[(first.number or 0) % len(numbers)], rules) if numbers else None
        if game is None or self._has_met(game.position):
            return await self.deal("easy", rules)
        return Record(game=game, grade="easy", graded_rules=str(rules))

    def _search_for(self, grade: Grade, rules: Rules) -> DealSearch:
        return self._searches.setdefault((grade, rules), DealSearch(rules, grade))

    def _note(self, search: DealSearch, after_a_step: DealSearch) -> None:
        """Keep the step, unless another window's request has moved that search on meanwhile."""
        if self._search_for(search.grade, search.rules) is search:
            self._searches[search.grade, search.rules] = after_a_step

    def _listed(self, grade: Grade, rules: Rules) -> Iterator[int]:
        """Yield those that are new to the player, in any order."""
        numbers = in_random_order([n for n in listed_deals(rules, grade) if n not in self._dealt])
        return (n for n in numbers if not self._has_met(Position(Deal.numbered(n), rules)))

    def _search_ahead(self, search: DealSearch) -> None:
        def go_on(step: Future[DealSearch]) -> None:
            if step is not self._step_ahead:
                return
            if step.cancelled() or step.exception():
                self._pause()  # The next pulse tries again.
            else:
                self._note(search, step.result())
                self._search_ahead(self._search_for(search.grade, search.rules))

        if search.found is None:
            self._step_ahead = self._host.consult(Question(search.step, "background"))
            self._step_ahead.add_done_callback(go_on)

    def _pause(self) -> None:
        if self._step_ahead:
            self._step_ahead.cancel()
        self._expected = self._step_ahead = None
