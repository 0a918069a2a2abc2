"""The questions that the solver answers, in the engine's terms."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from .._engine.cards import DECK, Card
from .._engine.deals import Deal
from .._engine.layout import DECK_SIZE, places_in
from .._engine.moves import Move
from .._engine.position import Position, packed
from .._engine.rules import Rules
from .budget import Budget
from .driver import Driver, aim_at, piles_of, task_for, values_of
from .kernels import entry, pairing, playout, sampling, sifting
from .kernels.board import MOST_DEAD_SETS
from .kernels.outcomes import LOST, UNKNOWN, WON
from .lines import Line, Written, moves_in, replayed, written_in
from .runtime import Runtime

# With no more unseen cards than this, every order of them is tried.
MOST_UNSEEN_TO_LIST = 6
QUICK_DEALS = sifting.BATCH_WITH_LINES

_QUICK_NODES = 10_000
_ANY_NODES = 2**40
_ANY_DEAL = Deal(DECK)
_CAN_WIN = {WON: True, LOST: False, UNKNOWN: None}


@dataclass(frozen=True)
class Sifted:
    # None if the deal needed more nodes than it was allowed, or failed its trial.
    can_win: bool | None
    casual_wins: int


@dataclass(frozen=True)
class Effort:
    """Sampling stops at whichever limit comes first. None is in seconds, so all machines agree."""

    orders: int
    # Only an order that can be won at all tells two moves apart.
    winnable_orders: int
    nodes: int
    # Whether to stop counting for a move once another is clearly better.
    is_race: bool = False
    # Another seed gives another sample.
    seed: int = 0


@dataclass(frozen=True)
class Odds:
    """Of the orders that the unseen cards could have, how many perfect play could win."""

    # Whether every order was tried, rather than a sample.
    is_exact: bool
    orders: int
    winnable: int
    # The orders that can be won after the one move, and also after the other.
    won_by_both: dict[tuple[Move, Move], int]

    def wins(self, move: Move) -> int:
        return self.won_by_both[move, move]

    def same_orders(self) -> Effort:
        """Return the effort that tries just these orders again."""
        return Effort(orders=self.orders, winnable_orders=self.orders, nodes=_ANY_NODES)

    def share(self, move: Move | None = None) -> float:
        return (self.winnable if move is None else self.wins(move)) / self.orders

    def likely_share(self, move: Move | None = None) -> float:
        """A sample cannot show that something never happens, or always does."""
        share = self.share(move)
        return share if self.is_exact else ((share * self.orders) + 0.5) / (self.orders + 1)


class Searcher:
    """One thread's searches under one budget. Each may raise OutOfBudgetError."""

    def __init__(self, runtime: Runtime, budget: Budget | None = None) -> None:
        self._runtime, self.budget = runtime, budget or Budget()
        # Pairing nodes searched so far: a measure of work that is the same on every machine.
        self.nodes = 0

    def within(self, megabytes: float) -> "Searcher":
        return Searcher(self._runtime, self.budget.within(megabytes))

    def can_win(self, position: Position) -> bool:
        with self._runtime.lend() as instance:
            return self._run(Driver(instance), task_for(entry.DECIDE, position))

    def might_win_apart(self, position: Position, one: Card, other: Card) -> bool:
        """False only if every win pairs these two. Exact, unless the talon may regroup."""
        low, high = sorted((one, other), key=lambda card: card.value)
        row, column = (
            [c for c in position.remaining if c.value == card.value].index(card)
            for card in (low, high)
        )
        task = task_for(entry.DECIDE, position)
        task.family, task.pairs = low.value - 1, pairing.EVERY_PAIR ^ (1 << ((4 * row) + column))
        with self._runtime.lend() as instance:
            return self._run(Driver(instance), task)

    def any_line(
        self, position: Position, places: int | None = None, dead: Sequence[int] = ()
    ) -> Written | None:
        """One that wins or, with `places`, removes the cards there. None if there is none.

        `dead` has sets of places that are known not to go, which the search then avoids.
        """
        with self._runtime.lend() as instance:
            driver, task = Driver(instance), _task_aimed(entry.DECIDE, position, places)
            if dead:
                some = sorted(dead, key=int.bit_count)[:MOST_DEAD_SETS]
                task.dead_sets, task.dead[: len(some)] = len(some), some
            return _first_line(driver) if self._decide(driver, task) else None

    def winning_line(self, position: Position) -> Line | None:
        written = self.any_line(position)
        return None if written is None else replayed(position, written)

    def shortest_line(self, position: Position, places: int | None = None) -> Line | None:
        """As `any_line`, but none has fewer moves."""
        if (written := self.any_line(position, places)) is None:
            return None
        return self.shorter_line(position, places, fewer_than=moves_in(written) + 1)

    def shorter_line(
        self, position: Position, places: int | None, *, fewer_than: int, quota: int = 0
    ) -> Line | None:
        """The shortest that also makes `quota` removals in all, if it has few enough moves."""
        if fewer_than <= 0:
            return None
        with self._runtime.lend() as instance:
            driver, task = Driver(instance), _task_aimed(entry.SHORTEST, position, places, quota)
            task.most_moves = fewer_than - 1
            task.spare_redeals = self._spare_redeals(driver, position, places)
            is_found = self._run(driver, task)
            return replayed(position, _first_line(driver), places) if is_found else None

    def sift(
        self,
        rules: Rules,
        deals: Iterable[bytes],
        *,
        casual_games: int = 0,
        trial_games: int = 0,
        nodes_each: int = 2**62,
        batch: int = sifting.BATCH,
    ) -> Iterator[Sifted]:
        """A result for each deal, given as its 52 values. They are searched `batch` at a time."""
        deals = iter(deals)
        while some := list(islice(deals, batch)):
            with self._runtime.lend() as instance:
                request = sifting.Batch(
                    casual_games=casual_games, trial_games=trial_games, nodes_each=nodes_each
                )
                found = self._sift(Driver(instance), rules, request, some)
            for each in found:
                yield Sifted(_CAN_WIN[each.outcome], each.casual_wins)

    def quick_lines(self, rules: Rules, deals: Sequence[Deal]) -> dict[int, Line | None]:
        """`winning_line` for up to `QUICK_DEALS` deals, by index. Slow ones are left out."""
        request = sifting.Batch(wants_lines=True, nodes_each=_QUICK_NODES)
        lines: dict[int, Line | None] = {}
        with self._runtime.lend() as instance:
            driver = Driver(instance)
            for index, found in enumerate(
                self._sift(driver, rules, request, (values_of(deal.cards) for deal in deals))
            ):
                if found.outcome == WON:
                    written = written_in(driver.get("lines", playout.Line, index))
                    lines[index] = replayed(Position(deals[index], rules), written)
                elif found.outcome == LOST:
                    lines[index] = None
        return lines

    def odds(
        self,
        position: Position,
        effort: Effort,
        moves: Sequence[Move] = (),
        unseen: int = DECK_SIZE,
    ) -> Odds:
        """From the seen cards alone: for `position`, and after each move over the same orders.

        `unseen` counts the unseen cards, if the player has been further on and seen more.
        """
        hidden = position.unseen[::-1][:unseen]
        return self.odds_over(
            position, hidden, effort, moves, is_exact=len(hidden) <= MOST_UNSEEN_TO_LIST
        )

    def odds_over(
        self,
        position: Position,
        hidden: Iterable[Card],
        effort: Effort,
        moves: Sequence[Move],
        *,
        is_exact: bool,
    ) -> Odds:
        """Over the orders of the `hidden` cards: all of them, or a sample."""
        cards = packed(position).cards
        places, values = sorted(map(cards.index, hidden)), bytearray(values_of(cards))
        plan = sampling.Plan(
            len(places), is_exact=is_exact, moves=len(moves), is_race=effort.is_race
        )
        plan.most_orders, plan.most_winnable = effort.orders, effort.winnable_orders
        plan.most_nodes, plan.places[: len(places)] = effort.nodes, places
        for index, move in enumerate(moves):
            plan.after[index] = piles_of(position.play(move), position)
        first_order = sorted(values[place] for place in places)
        if effort.seed and not is_exact:
            random.Random(effort.seed).shuffle(first_order)
        for place, value in zip(places, first_order, strict=True):
            values[place] = value
        with self._runtime.lend() as instance:
            driver = Driver(instance)
            driver.put("sample", sampling.Sample(plan))
            self._run(driver, task_for(entry.SAMPLE, position, bytes(values)))
            counts = driver.get("sample", sampling.Sample).counts
        pairs = ((one, other) for one in moves for other in moves)
        won_by_both = dict(zip(pairs, counts.won_by_both, strict=False))
        return Odds(is_exact, counts.orders, counts.winnable, won_by_both)

    def _run(self, driver: Driver, task: entry.Task) -> bool:
        report = driver.run(task, self.budget)
        self.nodes += report.nodes
        return report.outcome == WON

    def _sift(
        self, driver: Driver, rules: Rules, request: sifting.Batch, deals: Iterable[bytes]
    ) -> list[sifting.Entry]:
        entries = request.entries
        for index, values in enumerate(deals):
            entries[index] = sifting.Entry.from_buffer_copy(
                values.ljust(sifting.ENTRY_BYTES, b"\0")
            )
            request.size = index + 1
        driver.put("batch", request)
        self._run(driver, task_for(entry.SIFT, Position(_ANY_DEAL, rules)))
        return driver.get("batch", sifting.Batch).entries[: request.size]

    def _spare_redeals(self, driver: Driver, position: Position, places: int | None) -> int:
        """Return how many of its redeals a line to the goal can do without."""
        allowed = position.redeals_left or 0
        for redeals in range(allowed):
            task = _task_aimed(entry.DECIDE, position, places)
            task.piles.redeals = redeals
            if self._decide(driver, task):
                return allowed - redeals
        return 0

    def _decide(self, driver: Driver, task: entry.Task) -> bool:
        ending = task.piles.ending
        if not self._run(driver, task):
            return False
        if ending.bit_count() <= 1:
            return True
        # That search held no card back for the end. Try each that could be.
        for last in places_in(ending):
            task.piles.ending = 1 << last
            if self._run(driver, task):
                return True
        return False


def _task_aimed(job: int, position: Position, places: int | None, quota: int = 0) -> entry.Task:
    task = task_for(job, position)
    if places is not None:
        aim_at(task, places, quota)
    return task


def _first_line(driver: Driver) -> Written:
    return written_in(driver.get("lines", playout.Line))
