"""Tries orders of the unseen stock cards, and counts those that can be won after each move.

The driver sorts the unseen cards first, and the seed is fixed, so the counts are a function of
the seen cards alone.
"""

from typing import Annotated

from ..._engine.layout import DECK_SIZE
from .bits import below, has, highest, lowest, only
from .board import MOST_MOVES, Board, Piles, Values, may_regroup, set_board, set_piles
from .chance import SEED, next_chance
from .frontier import Node
from .outcomes import FULL, PAUSED, WON
from .pairing import EVERY_PAIR
from .playout import Playout, play_out
from .records import Byte, Int32, Record, record
from .verdict import Solver, settle

_BEFORE_ANY_MOVE = -1
_STANDARD_ERRORS_TO_LOSE = 3
# One order of Tut's Tomb can use up all of `most_nodes`. Too few orders tell nothing.
_FEW_ORDERS = 60
_OVERTIME = 6


@record
class Plan(Record):
    unseen: int  # How many cards are, and their places.
    places: Annotated[list[Byte], DECK_SIZE]
    is_exact: int  # Whether to go through every order once, rather than shuffle.
    # Shuffling stops at whichever of these comes first.
    most_orders: int
    most_winnable: int
    most_nodes: int
    is_race: int  # Whether only the best move is wanted, so that clear losers may be dropped.
    moves: int
    after: Annotated[list[Piles], MOST_MOVES]


@record
class Counts(Record):
    orders: int
    winnable: int
    # At `moves * i + j`: the orders that can be won after move i, and after move j too.
    won_by_both: Annotated[list[Int32], MOST_MOVES * MOST_MOVES]


@record
class Sample(Record):
    plan: Plan
    counts: Counts
    chance: int
    running: int  # The moves not dropped, as a set.
    # Under the order in hand: the move being searched, those not yet settled, and those that win.
    move: int
    unsettled: int
    winners: int


def start_sample(sample: Sample, values: Values) -> None:
    sample.counts.orders = sample.counts.winnable = 0
    for at in range(sample.plan.moves * sample.plan.moves):
        sample.counts.won_by_both[at] = 0
    sample.chance, sample.move = SEED, _BEFORE_ANY_MOVE
    sample.running = below(sample.plan.moves)
    if not sample.plan.is_exact:
        _shuffle(sample, values)


def take_sample(
    solver: Solver,
    nodes: list[Node],
    table: list[Int32],
    start: Piles,
    values: Values,
    sample: Sample,
) -> int:
    plan, counts = sample.plan, sample.counts
    while True:
        outcome = _settle_order(solver, nodes, table, start, values, sample)
        if outcome != WON:
            return outcome
        counts.orders += 1
        if plan.is_exact:
            if not _next_order(plan, values):
                return WON
        elif (
            counts.orders >= plan.most_orders
            or counts.winnable >= plan.most_winnable
            or solver.search.nodes
            > plan.most_nodes * (_OVERTIME if counts.orders < _FEW_ORDERS else 1)
        ):
            return WON
        else:
            _shuffle(sample, values)


def _settle_order(
    solver: Solver,
    nodes: list[Node],
    table: list[Int32],
    start: Piles,
    values: Values,
    sample: Sample,
) -> int:
    """Count one order. WON once that is done."""
    board = solver.board
    while True:
        is_root = sample.move == _BEFORE_ANY_MOVE
        set_board(board, start if is_root else sample.plan.after[sample.move], values)
        outcome = settle(solver, nodes, table, 0, EVERY_PAIR)
        if outcome in (PAUSED, FULL):
            return outcome
        if is_root:
            if outcome != WON:
                return WON
            sample.counts.winnable += 1
            sample.unsettled, sample.winners = sample.running, 0
        else:
            sample.unsettled ^= only(sample.move)
            sample.winners |= only(sample.move) if outcome == WON else 0
        # Where the talon may regroup, a pairing proves no win.
        if outcome == WON and not may_regroup(board, start.redeals):
            _reuse_pairing(board, solver.search.playout, start, sample)
        if not sample.unsettled:
            _count_winners(sample)
            if sample.plan.is_race and not sample.plan.is_exact:
                _drop_losers(sample)
            sample.move = _BEFORE_ANY_MOVE
            return WON
        sample.move = lowest(sample.unsettled)


def _reuse_pairing(board: Board, playout: Playout, start: Piles, sample: Sample) -> None:
    """Most moves that win do so with the pairs just found, and then need no search of their own."""
    _pair(playout, start.left ^ board.left)
    moves = sample.unsettled
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        after = sample.plan.after[move]
        set_piles(board, after)
        gone = start.left ^ after.left
        first = second = 0
        if gone:
            # The move may break two pairs. Their other halves are then tried together.
            first, second = playout.partners[lowest(gone)], playout.partners[highest(gone)]
            _pair(playout, first | second)
        keeps_the_pairs = gone != 0 and (first | second) == gone
        if keeps_the_pairs or play_out(board, playout):
            sample.unsettled ^= only(move)
            sample.winners |= only(move)
        if gone:
            _pair(playout, first | only(lowest(gone)))
            _pair(playout, second | only(highest(gone)))


def _pair(playout: Playout, cards: int) -> None:
    if cards:
        playout.partners[lowest(cards)] = only(highest(cards))
        playout.partners[highest(cards)] = only(lowest(cards))


def _count_winners(sample: Sample) -> None:
    moves = sample.plan.moves
    for one in range(moves):
        for other in range(moves):
            both = (sample.winners >> one) & (sample.winners >> other) & 1
            sample.counts.won_by_both[(moves * one) + other] += both


def _drop_losers(sample: Sample) -> None:
    """Proving that a move loses is most of the work, and a poor move asks for it most often."""
    moves, both = sample.plan.moves, sample.counts.won_by_both
    for one in range(moves):
        for other in range(moves):
            if has(sample.running, one) and has(sample.running, other):
                shared = both[(moves * one) + other]
                gains = both[(moves * one) + one] - shared
                losses = both[(moves * other) + other] - shared
                variance, lead = gains + losses, gains - losses
                if lead > 0 and lead * lead > _STANDARD_ERRORS_TO_LOSE**2 * variance:
                    sample.running ^= only(other)


def _shuffle(sample: Sample, values: Values) -> None:
    for last in range(sample.plan.unseen - 1, 0, -1):
        sample.chance = next_chance(sample.chance)
        _swap(sample.plan, values, last, sample.chance % (last + 1))


def _next_order(plan: Plan, values: Values) -> bool:
    """The next in dictionary order. Each order of ranks stands for equally many of cards."""
    places, pivot = plan.places, plan.unseen - 2
    while pivot >= 0 and values[places[pivot]] >= values[places[pivot + 1]]:
        pivot -= 1
    if pivot < 0:
        return False
    larger = plan.unseen - 1
    while values[places[larger]] <= values[places[pivot]]:
        larger -= 1
    _swap(plan, values, pivot, larger)
    low, high = pivot + 1, plan.unseen - 1
    while low < high:
        _swap(plan, values, low, high)
        low, high = low + 1, high - 1
    return True


def _swap(plan: Plan, values: Values, one: int, other: int) -> None:
    first, second = plan.places[one], plan.places[other]
    values[first], values[second] = values[second], values[first]
