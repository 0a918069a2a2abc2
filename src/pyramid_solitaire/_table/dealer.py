"""Shuffles. The next graded deal is found while the last is being played."""

from asyncio import Future
from functools import partial

from .._coach.grading import find_deal
from .._engine.deals import random_deal_number
from .._engine.game import Game
from .._engine.grades import DealKind, Grade
from .._engine.rules import Rules
from .._store.records import Record
from .._store.settings import Settings
from .host import Host, Question, Urgency


class Dealer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._expected: tuple[DealKind, Rules] | None = None
        self._ahead: Future[int] | None = None

    def expect(self, kind: DealKind, rules: Rules) -> None:
        if (kind, rules) != self._expected:
            self._forget()
            self._expected = kind, rules
            self._ahead = None if kind == "any" else self._find(kind, rules, "background")

    def promise(self, number: int) -> None:
        """A new player is already looking at this deal, which was found under the first options."""
        self._forget()
        self._expected, self._ahead = (Settings.deal_kind, Settings.rules), Future()
        self._ahead.set_result(number)

    async def deal(self, kind: DealKind, rules: Rules) -> Record:
        if kind == "any":
            return Record(game=Game(random_deal_number(), rules))
        found = self._ahead if (kind, rules) == self._expected else None
        if found is None or not found.done():
            found = self._find(kind, rules, "play")
        self._forget()
        return Record(game=Game(await found, rules), grade=kind, graded_rules=str(rules))

    def _find(self, grade: Grade, rules: Rules, urgency: Urgency) -> Future[int]:
        return self._host.consult(Question(partial(find_deal, rules=rules, grade=grade), urgency))

    def _forget(self) -> None:
        if self._ahead:
            self._ahead.cancel()
        self._expected = self._ahead = None
