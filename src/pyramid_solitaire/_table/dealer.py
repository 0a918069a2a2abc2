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
            self._search_ahead(self._searches.get((kind, rules)) or DealSearch(rules, kind))

    def promise(self, number: int) -> None:
        """A new player is already looking at this deal, which was found under the first options."""
        kind, rules = Settings.deal_kind, Settings.rules
        assert kind != "any"
        self._searches[kind, rules] = DealSearch(rules, kind, number)

    async def deal(self, kind: DealKind, rules: Rules) -> Record:
        if kind == "any":
            return Record(game=Game(random_deal_number(), rules))
        self._pause()
        search = self._searches.get((kind, rules)) or DealSearch(rules, kind)
        number = None if search.found else next(self._listed(kind, rules), None)
        if number is None:
            self._searches.pop((kind, rules), None)
            while (number := search.found) is None:
                search = await self._host.consult(Question(search.step, "play"))
        self._dealt.add(number)
        return Record(game=Game(number, rules), grade=kind, graded_rules=str(rules))

    def _listed(self, grade: Grade, rules: Rules) -> Iterator[int]:
        """Yield those that are new to the player, in any order."""
        numbers = in_random_order([n for n in listed_deals(rules, grade) if n not in self._dealt])
        return (n for n in numbers if not self._has_met(Position(Deal.numbered(n), rules)))

    def _search_ahead(self, search: DealSearch) -> None:
        def go_on(step: Future[DealSearch]) -> None:
            if step is self._step_ahead and not (step.cancelled() or step.exception()):
                self._search_ahead(step.result())

        self._searches[search.grade, search.rules] = search
        if search.found is None:
            self._step_ahead = self._host.consult(Question(search.step, "background"))
            self._step_ahead.add_done_callback(go_on)

    def _pause(self) -> None:
        if self._step_ahead:
            self._step_ahead.cancel()
        self._expected = self._step_ahead = None
