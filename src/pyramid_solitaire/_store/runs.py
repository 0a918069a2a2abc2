"""Runs. None is stored as such: each follows from the attempts that decided its boards."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from .._modes import InRun, RunName, occasion_named
from .._modes.runs import LIVES
from .database import Database

# A board that is still open has one row, with no ending.
_BOARDS = """SELECT occasion, id, started_at, ending, helped, attempts.score
    FROM outcomes CROSS JOIN games ON id = outcomes.game_id
    LEFT JOIN attempts ON attempts.game_id = id AND ending IN ('won', 'given_up') AND NOT is_rerun
    WHERE ledger = 'runs' AND occasion LIKE ? ORDER BY outcomes.sequence, outcomes.uid"""


class _Decision(NamedTuple):
    """Two devices may each have decided a board. The greater of these then stands."""

    is_cleared: bool
    is_clean: bool
    score: int


@dataclass(frozen=True)
class Run:
    name: RunName
    started_at: int = 0
    score: int = 0
    cleared: int = 0
    lives: int = LIVES
    helped: bool = False
    # The game in which the next board is begun, if it is.
    game_id: int | None = None

    @property
    def is_over(self) -> bool:
        return not self.lives

    @property
    def next_board(self) -> InRun:
        return InRun(self.name, self.cleared + LIVES - self.lives + 1, self.score, self.lives)


def all_runs(database: Database) -> list[Run]:
    """Return the one that was played last first."""
    return _runs(database, "%")


def run_named(database: Database, name: RunName) -> Run:
    found = _runs(database, f"run {name.uid} {name.seed} %")
    return found[0] if found else Run(name)


def best_runs(runs: list[Run], *, helped: bool) -> list[Run]:
    """Return those that are over and have scored, the best first."""
    found = (run for run in runs if run.is_over and run.score and run.helped == helped)
    return sorted(found, key=lambda run: (-run.score, run.started_at, run.name.uid))


def _runs(database: Database, like: str) -> list[Run]:
    decisions: dict[RunName, dict[int, list[_Decision]]] = {}
    games: dict[tuple[RunName, int], int] = {}
    starts: dict[RunName, int] = {}
    with database.reading() as connection:
        for text, game_id, started_at, ending, helped, score in connection.execute(
            _BOARDS, (like,)
        ):
            board = occasion_named(text)
            assert isinstance(board, InRun), "An import checks that."
            # Putting it back makes it the last.
            boards = decisions[board.name] = decisions.pop(board.name, defaultdict(list))
            starts.setdefault(board.name, started_at)
            games[board.name, board.board] = game_id
            if ending:
                boards[board.board].append(_Decision(ending == "won", not helped, score))
    found = []
    for name, boards in reversed(decisions.items()):
        counted = _counted(boards)
        cleared = sum(each.is_cleared for each in counted)
        found.append(
            Run(
                name,
                started_at=starts[name],
                score=sum(each.score for each in counted),
                cleared=cleared,
                lives=LIVES - (len(counted) - cleared),
                helped=not all(each.is_clean for each in counted),
                game_id=games.get((name, len(counted) + 1)),
            )
        )
    return found


def _counted(boards: dict[int, list[_Decision]]) -> list[_Decision]:
    """Return each board's result in turn, up to the first that is open or the last life."""
    counted: list[_Decision] = []
    lives = LIVES
    while lives and (decisions := boards.get(len(counted) + 1)):
        counted.append(max(decisions))
        lives -= not counted[-1].is_cleared
    return counted
