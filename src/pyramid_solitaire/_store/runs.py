"""Runs. None is stored as such: each board says how its run stood, and its result where that led.

A run is a place that a result has led to, and that no result leads on from. So one that two devices
have taken different ways is two runs, and an import can take neither away.
"""

from dataclasses import dataclass

from .._modes import InRun, RunName, occasion_named
from .database import Database

# A board that is still open has one row, with no ending.
_BOARDS = """SELECT occasion, id, started_at, ending, helped, attempts.score
    FROM outcomes CROSS JOIN games ON id = outcomes.game_id
    LEFT JOIN attempts ON attempts.game_id = id AND ending IN ('won', 'given_up') AND NOT is_rerun
    WHERE ledger = 'runs' AND occasion LIKE ?
    ORDER BY outcomes.sequence DESC, outcomes.uid, attempts.uid"""


@dataclass(frozen=True)
class Run:
    place: InRun
    # When its latest board was begun.
    played_at: int = 0
    # The game to open it at: its next board if that is begun, or its last if it is over.
    game_id: int | None = None

    @property
    def is_over(self) -> bool:
        return not self.place.lives


def all_runs(database: Database, name: RunName | None = None) -> list[Run]:
    """Return them all, or the ways that one has gone. The latest comes first."""
    reached: dict[InRun, Run] = {}
    decided = set()
    with database.reading() as connection:
        rows = connection.execute(_BOARDS, (f"run {name.uid} {name.seed} %" if name else "%",))
        for text, game_id, started_at, ending, helped, score in rows:
            place = occasion_named(text).run
            assert place, "An import checks that."
            if ending:
                decided.add(place)
                place = place.after(ending, score, helped=bool(helped))
            opens_at = None if ending and place.lives else game_id
            if place not in reached or reached[place].game_id is None:
                reached[place] = Run(place, started_at, opens_at)
    return [run for place, run in reached.items() if place not in decided]


def best_runs(runs: list[Run], *, helped: bool) -> list[Run]:
    """Return those that are over and have scored, the best first."""
    found = (run for run in runs if run.is_over and run.place.points and run.place.helped == helped)
    return sorted(found, key=lambda run: (-run.place.points, run.played_at))
