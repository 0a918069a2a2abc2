"""Runs a task in short slices, so that budgets and Ctrl-C are heard between them."""

import ctypes
import math
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from .._engine.cards import DECK, Card
from .._engine.deals import shuffled
from .._engine.layout import DECK_SIZE
from .._engine.position import Position, packed
from .._engine.rules import Rules, variant_of
from .budget import Budget, OutOfBudgetError
from .kernels import entry
from .kernels.board import UNLIMITED, Piles, Shape
from .kernels.frontier import INDEX
from .kernels.outcomes import FULL, PAUSED
from .kernels.pairing import EVERY_PAIR
from .kernels.records import Record
from .runtime import Instance

# About 5 ms of work.
_SLICE = 5_000
_FIRST_ROOM = 8_192
# All that 32-bit addresses reach, less a margin for the workspace.
_MOST_MEGABYTES = 4_200

assert _MOST_MEGABYTES * 1e6 / entry.BYTES_A_NODE <= INDEX, "A table's slot could not name a node."

_DECK_VALUES = tuple(card.value for card in DECK)
_VALUE_OF_RANK = bytes.maketrans("".join(card[0] for card in DECK).encode(), bytes(_DECK_VALUES))
_NO_ROOM = ctypes.c_int64(0)
_ValueArray = ctypes.c_uint8 * DECK_SIZE
_ADDRESSES = {
    name: entry.WORKSPACE_AT + getattr(entry.Workspace, name).offset
    for name, *_ in entry.Workspace._fields_
}

Kind = TypeVar("Kind", bound=Record)


class Driver:
    def __init__(self, instance: Instance) -> None:
        self._instance = instance

    def put(self, field: str, value: Record | ctypes.c_int64) -> None:
        """Write a field of the workspace."""
        self._instance.write(_ADDRESSES[field], bytes(value))

    def get(self, field: str, kind: type[Kind], index: int = 0) -> Kind:
        size = ctypes.sizeof(kind)
        return kind.from_buffer_copy(self._instance.read(_ADDRESSES[field] + (index * size), size))

    def run(self, task: entry.Task, budget: Budget) -> entry.Report:
        self.put("task", task)
        self.put("room", _NO_ROOM)
        room = 0
        while True:
            budget.check()
            self._instance.run()
            report = self.get("report", entry.Report)
            if report.outcome == FULL:
                self.put("room", ctypes.c_int64(room := self._more_room(room, budget)))
            elif report.outcome != PAUSED:
                return report

    def _more_room(self, room: int, budget: Budget) -> int:
        """Memory is taken only as a search needs it, whatever the budget allows."""
        most = int(min(budget.megabytes, _MOST_MEGABYTES) * 1e6) // entry.BYTES_A_NODE
        at_hand = (self._instance.size() - entry.NODES_AT) // entry.BYTES_A_NODE
        # Each growth rebuilds the table, so a small one grows in large steps.
        wanted = min(max(room * (8 if room < 2**19 else 2), _FIRST_ROOM, at_hand), most)
        lacking = entry.NODES_AT + (wanted * entry.BYTES_A_NODE) - self._instance.size()
        pages = math.ceil(lacking / entry.PAGE_BYTES)
        if wanted <= room or (pages > 0 and not self._instance.grow(pages)):
            raise OutOfBudgetError
        return wanted


def task_for(job: int, position: Position, values: bytes | None = None) -> entry.Task:
    """`values`, one for each place, stand in for the deal's own cards."""
    cards = _ValueArray.from_buffer_copy(values or values_of(packed(position).cards))
    piles, shape = piles_of(position), _shape_of(position.rules)
    return entry.Task(job, _SLICE, piles, shape, cards, EVERY_PAIR)


def piles_of(position: Position, before: Position | None = None) -> Piles:
    """If the task's values are those of an earlier position, a redeal may have moved them."""
    (left, top, goal, cards), redeals = packed(position), position.redeals_left
    piles = Piles(left, top, UNLIMITED if redeals is None else redeals, goal)
    if before and (earlier := packed(before).cards) is not cards:
        piles.is_moved, piles.sources[:] = True, [*map(earlier.index, cards)]
    return piles


@cache
def _shape_of(rules: Rules) -> Shape:
    variant = variant_of(rules)
    return Shape(
        rules.overlap, rules.open_sides, variant.piles, variant.draw, variant.is_stock_open
    )


def aim_at(task: entry.Task, places: int, quota: int) -> None:
    """Make these cards the goal. A game that is won goes no further, so its end has to wait."""
    piles = task.piles
    if (piles.left if quota else places) & ~piles.goal:
        # Without open sides, the apex is the last of the pyramid to go.
        piles.ending = piles.goal if task.shape.open_sides else piles.goal & -piles.goal
    piles.goal, task.quota = places, quota


def values_of(cards: Iterable[Card]) -> bytes:
    """Worked on as text, since each call of the solver pays for this."""
    return "".join(cards).encode()[::2].translate(_VALUE_OF_RANK)


def numbered_values(number: int) -> bytes:
    """``values_of(Deal.numbered(number).cards)``, without the cost of making the deal."""
    return bytes(shuffled(_DECK_VALUES, number))
