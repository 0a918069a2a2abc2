"""Wins in a row, for a player who may have several devices.

Putting all games in order of time would let an import drop a loss into the middle of a streak
that the player has already been shown. So streaks are counted within each stint: the games that
one device begins between two imports. A stint starts with the streaks that were standing then,
and takes over from the stints that it knew. Where several go on side by side, the longest stands.
"""

import hashlib
import json
import re
import sqlite3
import uuid
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from .outcomes import IN_RULE_SETS, IS_DECIDED, Mark, Outcome
from .saved import Stint

# The marks come in the index's order, which is that of the games.
_MARKS = f"""SELECT rules, stint, group_concat(mark, ''),
        coalesce(max(sequence) FILTER (WHERE {IS_DECIDED}), 0),
        coalesce(max(sequence) FILTER (WHERE mark = '{Mark.LOST}'), 0)
    FROM outcomes INDEXED BY outcomes_by_stint WHERE {IN_RULE_SETS} AND {{0}}
    GROUP BY rules, stint"""
_APART = str.maketrans("", "", Mark.LOST_APART + Mark.UNDECIDED_APART)
# Replays won during a game join the streak when that game is decided: it may yet come between.
_WAITING = re.compile(f"[{Mark.UNDECIDED}]([{Mark.CLEAN_REPLAY}{Mark.HELPED_REPLAY}]*)")


@dataclass(frozen=True)
class History:
    """The games under one rule set."""

    # One for each game, in no order.
    marks: str = ""
    streak: int = 0
    best_streak: int = 0
    # Whether the streak that stands is longer than every other.
    is_longest: bool = False


@dataclass(frozen=True)
class _Stretch:
    """The games of one stint under one rule set."""

    stint: str
    rules: str
    marks: str
    last_decided: int
    # The wins between its losses, counting those that it started with. The last is its streak.
    runs: list[int]
    is_taken_over: bool


def histories(connection: sqlite3.Connection, rules: str | None = None) -> dict[str, History]:
    """Return the history of each rule set that has been played, or of one."""
    stints, by_rules = all_stints(connection), defaultdict(list)
    for stretch in _stretches(connection, stints, rules):
        by_rules[stretch.rules].append(stretch)
    found = {name: _history_of(name, stretches, stints) for name, stretches in by_rules.items()}
    return {name: history for name, history in found.items() if history.marks}


def start_stint(connection: sqlite3.Connection) -> str:
    """Store a stint that goes on from all that is here, and return its uid."""
    follows, streaks, bests = dict[str, int](), dict[str, int](), dict[str, int]()
    for each in _stretches(connection, all_stints(connection), None):
        bests[each.rules] = max(bests.get(each.rules, 0), *each.runs)
        if not each.is_taken_over:
            follows[each.stint] = max(follows.get(each.stint, 0), each.last_decided)
            streaks[each.rules] = max(streaks.get(each.rules, 0), each.runs[-1])
    standing = {rules: wins for rules, wins in streaks.items() if wins}
    stint = Stint(uid=uuid.uuid4().hex[-16:], follows=follows, streaks=standing, best_streaks=bests)
    write_stint(connection, stint)
    return stint.uid


def stint_for_bests(outcomes: Iterable[Outcome]) -> Stint:
    """Return a stint with no games, which only keeps the best streaks of these.

    It is for games of an earlier format, which will be merged with others by date.
    """
    marks = defaultdict(list)
    for each in sorted(outcomes, key=lambda each: (each.sequence, each.uid)):
        marks[each.rules].append(each.mark)
    bests = {rules: max(_runs_in("".join(some), 0)) for rules, some in sorted(marks.items())}
    uid = hashlib.sha256(json.dumps(bests).encode()).hexdigest()[:16]
    return Stint(uid=uid, follows={}, streaks={}, best_streaks=bests)


def write_stint(connection: sqlite3.Connection, stint: Stint) -> None:
    parts = map(json.dumps, (stint.follows, stint.streaks, stint.best_streaks))
    connection.execute("INSERT OR IGNORE INTO stints VALUES (?, ?, ?, ?)", (stint.uid, *parts))


def all_stints(connection: sqlite3.Connection) -> list[Stint]:
    rows = connection.execute("SELECT * FROM stints ORDER BY uid")
    return [
        Stint(uid=uid, follows=follows, streaks=streaks, best_streaks=bests)
        for uid, *parts in rows
        for follows, streaks, bests in [map(json.loads, parts)]
    ]


def _stretches(
    connection: sqlite3.Connection, stints: list[Stint], only: str | None
) -> list[_Stretch]:
    carried, known_up_to = dict[tuple[str, str], int](), dict[str, int]()
    for stint in stints:
        for rules, wins in stint.streaks.items():
            if only in (None, rules):
                carried[rules, stint.uid] = wins
        for uid, sequence in stint.follows.items():
            known_up_to[uid] = max(known_up_to.get(uid, 0), sequence)
    rows = connection.execute(_MARKS.format("rules = :only" if only else "1"), {"only": only})
    played: dict[tuple[str, str], tuple[str, int]] = {}
    losses: dict[str, dict[str, int]] = defaultdict(dict)
    for rules, uid, marks, last_decided, last_lost in rows:
        played[rules, uid], losses[rules][uid] = (marks, last_decided), last_lost
    follows, found = {stint.uid: stint.follows for stint in stints}, []
    for rules, uid in played.keys() | carried.keys():
        marks, last_decided = played.get((rules, uid), ("", 0))
        runs = _runs_in(marks, carried.get((rules, uid), 0))
        is_taken_over = last_decided <= known_up_to.get(uid, -1) or (
            not last_decided and _is_broken_elsewhere(follows.get(uid, {}), losses[rules], follows)
        )
        found.append(_Stretch(uid, rules, marks, last_decided, runs, is_taken_over))
    return found


def _is_broken_elsewhere(
    sources: dict[str, int], last_losses: dict[str, int], follows: dict[str, dict[str, int]]
) -> bool:
    """Return whether the streak that came from these stints was lost there, or in another heir."""
    return any(
        last_lost > sources[uid] if uid in sources else sources.keys() & follows.get(uid, {})
        for uid, last_lost in last_losses.items()
        if last_lost
    )


def _runs_in(marks: str, carried: int) -> list[int]:
    marks = marks.translate(_APART)
    first, *rest = map(len, _WAITING.sub("", marks).split(Mark.LOST))
    # The replays that wait are a run already, however the game before them ends.
    return [*map(len, _WAITING.findall(marks)), carried + first, *rest]


def _history_of(rules: str, stretches: list[_Stretch], stints: list[Stint]) -> History:
    streak = max((each.runs[-1] for each in stretches if not each.is_taken_over), default=0)
    runs = [run for each in stretches for run in each.runs]
    runs += [each.best_streaks[rules] for each in stints if rules in each.best_streaks]
    marks = "".join(each.marks for each in stretches)
    return History(marks, streak, max(runs), streak == max(runs) and runs.count(streak) == 1)
