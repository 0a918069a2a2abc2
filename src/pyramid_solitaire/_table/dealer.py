"""Shuffles. The next graded deal is found while the last is being played."""

from asyncio import Future
from functools import partial

from .._coach.grading import find_deal
from .._engine.deals import random_deal_number
from .._engine.game import Game
from .._engine.grades import DealKind, Grade
from .._engine.rules import Rules
from .._store.records import Record
from .host import Host, Question


class Dealer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._ahead: dict[tuple[Grade, Rules], Future[int]] = {}

    def expect(self, kind: DealKind, rules: Rules) -> None:
        if kind != "any" and (kind, rules) not in self._ahead:
            search = partial(find_deal, rules=rules, grade=kind)
            self._ahead[kind, rules] = self._host.consult(Question(search, "play"))

    async def deal(self, kind: DealKind, rules: Rules) -> Record:
        if kind == "any":
            return Record(game=Game(random_deal_number(), rules))
        self.expect(kind, rules)
        number = await self._ahead.pop((kind, rules))
        return Record(game=Game(number, rules), grade=kind, graded_rules=str(rules))
