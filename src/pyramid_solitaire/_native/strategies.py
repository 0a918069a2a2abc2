"""Playing a strategy on many deals."""

import math
import multiprocessing
import pickle
import reprlib
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from .._engine.deals import Deal, as_deal, deal_number
from .._engine.errors import IllegalMoveError, PyramidError, UnreadableMoveError, quoted
from .._engine.game import Game
from .._engine.moves import Move
from .._engine.player_view import PlayerView
from .._engine.position import Position
from .._engine.rules import Rules, as_rules
from .._solver.driver import values_of
from .._solver.searcher import Searcher
from .copying import pickled
from .evaluation import Evaluation
from .pool import in_processes, jobs_for
from .progress import progress_bar
from .seeding import Seeder, shared_states_kept
from .solve import runtime
from .survey import NODES_PER_DEAL

Strategy = Callable[[PlayerView], Move | str | None]

MOST_DEALS = 1_000_000
# Unlimited redeals would let a game go round for ever. A random player may need a few rounds.
MOST_ROUNDS = 10

# Each batch gets a fresh copy of the strategy, so the batches must not depend on the cores.
_MOST_BATCHES = 256
_FEWEST_BATCHES = 16
_BYTES_WORTH_COPYING = 20_000_000


class StrategyError(PyramidError):
    """A strategy raised an error or chose no legal move. `game` is as it then stood."""

    game: Game


class _UncopiedError(Exception):
    """The strategy cannot be made again in another process."""


class _Task(NamedTuple):
    deal: Deal | int
    # Where it stands among all the deals, and how often it has come before.
    place: int
    repeats: int


@dataclass(frozen=True)
class _Trial:
    deals: tuple[Deal | int, ...]
    rules: Rules
    seed: int

    def batches(self, how_many: int = _MOST_BATCHES) -> Iterator[list[_Task]]:
        size, met = math.ceil(len(self.deals) / how_many), defaultdict[object, Iterator[int]](count)
        tasks = (_Task(deal, place, next(met[deal])) for place, deal in enumerate(self.deals))
        return iter(lambda: list(islice(tasks, size)), [])


class _Played(NamedTuple):
    wins: list[bool]
    winnable: int
    total_score: int


def evaluate(
    strategy: Strategy,
    deals: Iterable[Deal | int],
    rules: Rules | str = Rules.CLASSIC,
    *,
    jobs: int | None = None,
    seed: int = 0,
) -> Evaluation:
    """Play `strategy`, a function from a PlayerView to a move, on each deal or deal number.

    Copies of it play on every core, or on `jobs` of them, with the same result on any number.
    Another `seed` gives its random generators other numbers.
    Raises StrategyError at the first deal in which it raises an error or chooses no legal move.
    """
    if not callable(strategy):
        raise TypeError("A strategy is a function from a PlayerView to a move.")
    if jobs is not None and not (isinstance(jobs, int) and jobs >= 1):
        raise PyramidError(f"jobs is a whole number from 1 up, not {quoted(jobs)}.")
    trial = _Trial(_listed(deals), as_rules(rules), seed)
    try:
        return _summed(trial.deals, _play_copies(strategy, trial, jobs))
    except _UncopiedError as error:
        warnings.warn(
            f"The strategy plays on one core, as no other process can take it: {error}",
            RuntimeWarning,
            stacklevel=2,
        )
    return _summed(trial.deals, _play_here(strategy, trial))


def _listed(deals: Iterable[Deal | int]) -> tuple[Deal | int, ...]:
    if not isinstance(deals, Iterable) or isinstance(deals, str | bytes):
        raise TypeError("deals is a list of deals or of their numbers, such as range(1, 1001).")
    given = tuple(islice(deals, MOST_DEALS + 1))
    if not 1 <= len(given) <= MOST_DEALS:
        raise PyramidError(f"evaluate takes from 1 to {MOST_DEALS:,} deals.")
    return tuple(deal if isinstance(deal, Deal) else deal_number(deal) for deal in given)


def _summed(deals: tuple[Deal | int, ...], batches: Generator[_Played, None, None]) -> Evaluation:
    wins: list[bool] = []
    winnable = total_score = 0
    with progress_bar("Playing", len(deals)) as advance, closing(batches):
        for batch in batches:
            wins += batch.wins
            winnable += batch.winnable
            total_score += batch.total_score
            advance(len(batch.wins))
    return Evaluation(
        played=len(deals),
        won=sum(wins),
        winnable=winnable,
        mean_score=total_score / len(deals),
        deals=deals,
        wins=tuple(wins),
    )


def _play_copies(
    strategy: Strategy, trial: _Trial, jobs: int | None
) -> Generator[_Played, None, None]:
    if multiprocessing.current_process().daemon:
        raise _UncopiedError("this one is a pool's worker, and may start none")
    try:
        copy = pickled(strategy)
    except Exception as error:
        raise _UncopiedError(error) from None
    how_many = min(max(_BYTES_WORTH_COPYING // len(copy), _FEWEST_BATCHES), _MOST_BATCHES)
    work = partial(_play_copy, copy, trial.rules, trial.seed)
    return in_processes(work, trial.batches(how_many), min(jobs_for(jobs), len(trial.deals)))


def _play_copy(copy: bytes, rules: Rules, seed: int, batch: list[_Task]) -> _Played:
    try:
        strategy, generators = pickle.loads(copy)
    except Exception as error:
        raise _UncopiedError(str(error)) from None
    return _play_batch(strategy, Seeder(generators), rules, seed, batch)


def _play_here(strategy: Strategy, trial: _Trial) -> Generator[_Played, None, None]:
    play = partial(_play_batch, strategy, Seeder(), trial.rules, trial.seed)
    with shared_states_kept():
        yield from map(play, trial.batches())


def _play_batch(
    strategy: Strategy, seeder: Seeder, rules: Rules, seed: int, batch: list[_Task]
) -> _Played:
    ends = []
    for task in batch:
        deal = as_deal(task.deal)
        # By the cards, so that one deal of many plays the same when it is tried alone.
        seeder.seed(f"{seed} {task.repeats} {''.join(deal.cards)}")
        ends.append(_play_deal(strategy, Position(deal, rules), task.place))
    wins = [end.is_won for end in ends]
    lost = (values_of(end.deal.cards) for end in ends if not end.is_won)
    verdicts = Searcher(runtime()).sift(rules, lost, nodes_each=NODES_PER_DEAL)
    winnable = sum(wins) + sum(bool(verdict.can_win) for verdict in verdicts)
    return _Played(wins, winnable, sum(end.score for end in ends))


def _play_deal(strategy: Strategy, position: Position, index: int) -> Position:
    """Return where the game ends: won, stuck, or going round."""
    made: list[Move] = []
    rounds: Counter[Position] = Counter()

    def failure(what: str) -> StrategyError:
        number = position.deal.number
        name = f"Deal {number}" if number else f"The deal at index {index}"
        error = StrategyError(f"{name}, move {len(made) + 1}: the strategy {what}")
        error.game = Game(position.deal, position.rules, made)
        return error

    while position.status == "playing":
        try:
            chosen = strategy(PlayerView(position))
        except (Exception, SystemExit) as error:
            raise failure(f"raised {error!r}.") from error
        if not isinstance(chosen, Move | str):
            raise failure(f"returned {reprlib.repr(chosen)}, which is no move.")
        try:
            move = chosen if isinstance(chosen, Move) else Move.parse(chosen)
            position = position.play(move)
        except (IllegalMoveError, UnreadableMoveError) as error:
            raise failure(f"chose {quoted(chosen)}. {error}") from None
        made.append(move)
        if move.kind == "redeal":
            rounds[position] += 1
            if rounds[position] == MOST_ROUNDS:
                break
    return position
