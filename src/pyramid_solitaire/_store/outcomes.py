"""What a game's attempts come to. Each function here takes them as a set, in any order."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Literal

from .._engine.attempt import Attempt, starts_with
from .._engine.grades import Grade
from .._engine.rules import Rules
from .._modes import Objective, objective_named, occasion_named
from .saved import SavedGame

Result = Literal["clean", "helped", "not_won"]


class Mark(StrEnum):
    """How a game stands. Each is one letter, so that a long history is one short text."""

    CLEAN = "c"
    HELPED = "h"
    CLEAN_REPLAY = "C"
    HELPED_REPLAY = "H"
    LOST = "n"
    UNDECIDED = "?"
    # The same two, for a game that can break no streak.
    LOST_APART = "x"
    UNDECIDED_APART = "-"


RESULTS: dict[str, Result] = {
    Mark.CLEAN: "clean",
    Mark.CLEAN_REPLAY: "clean",
    Mark.HELPED: "helped",
    Mark.HELPED_REPLAY: "helped",
    Mark.LOST: "not_won",
    Mark.LOST_APART: "not_won",
}
WINS = "".join(mark for mark, result in RESULTS.items() if result != "not_won")
# As conditions on the table of outcomes.
IS_WON = f"instr('{WINS}', mark) > 0"
IS_DECIDED = f"instr('{''.join(RESULTS)}', mark) > 0"
IN_RULE_SETS = "ledger = 'rule_sets'"


@dataclass(frozen=True)
class Outcome:
    """One game as the statistics count it."""

    uid: str
    sequence: int | None
    stint: str
    ledger: str | None
    rules: str
    mark: Mark
    # These two are None unless they hold under its rules.
    grade: Grade | None
    day: str | None
    score: int
    stars: int
    # How many of its attempts Progress weighs.
    to_study: int


def outcome_of(game: SavedGame) -> Outcome:
    objective = objective_named(game.objective)
    best = best_attempt(objective, game.attempts)
    day = occasion_named(game.occasion).under(Rules.parse(best.rules)).day
    return Outcome(
        uid=game.uid,
        sequence=game.sequence,
        stint=game.stint,
        ledger=objective.ledger,
        rules=best.rules,
        mark=_mark_of(game, best),
        grade=game.grade if game.graded_rules == best.rules else None,
        day=str(day) if day else None,
        score=best.score,
        stars=best.stars,
        to_study=len(attempts_to_study(game.attempts)) if objective.is_rated else 0,
    )


def best_attempt(objective: Objective, attempts: Sequence[Attempt]) -> Attempt:
    """Return the game's result. Until it is won, that is under the rules last played."""
    rules = latest_attempt(attempts).rules
    candidates = (each for each in attempts if each.rules == rules or each.ending == "won")
    return max(candidates, key=partial(_rank, objective))


def latest_attempt(attempts: Sequence[Attempt]) -> Attempt:
    return max(attempts, key=lambda each: (each.played_at, each.is_closed, each.moves, each.uid))


def distinct_lines(objective: Objective, attempts: Sequence[Attempt]) -> list[Attempt]:
    """Return the best attempt at each line that no other carries on, the latest first."""

    def in_order(attempt: Attempt) -> tuple[object, ...]:
        return attempt.line, _rank(objective, attempt)

    # In this order, whatever carries a line on comes straight after it.
    ordered = sorted((each for each in attempts if each.line), key=in_order)
    ends = [
        each
        for each, following in zip(ordered, [*ordered[1:], None], strict=False)
        if not (following and starts_with(following.line, each.line))
    ]
    return sorted(ends, key=lambda each: (each.played_at, each.uid), reverse=True)


def attempts_to_study(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Return the oldest first. A line that is still being played, on any device, has to wait."""
    found = [each for each in attempts if not each.is_rerun]
    if not latest_attempt(attempts).is_closed:
        has_ended = any(each.ending in ("won", "stuck") for each in found)
        found = [each for each in found if has_ended and each.is_closed]
    return sorted(found, key=lambda each: (each.played_at, each.uid))


def result_of(attempt: Attempt) -> Result:
    return "not_won" if attempt.ending != "won" else "helped" if attempt.helped else "clean"


def _rank(objective: Objective, attempt: Attempt) -> tuple[object, ...]:
    """Of equal attempts, prefer the one that ended, then a clean one, then the first."""
    has_ended = attempt.ending in ("won", "stuck")
    manner = not attempt.is_rerun, has_ended, attempt.is_closed, not attempt.helped
    return objective.merit(attempt), manner, -attempt.played_at, attempt.time_ms, attempt.uid


def _mark_of(game: SavedGame, best: Attempt) -> Mark:
    if best.ending == "won" and game.replay:
        return Mark.HELPED_REPLAY if best.helped else Mark.CLEAN_REPLAY
    if best.ending == "won":
        return Mark.HELPED if best.helped else Mark.CLEAN
    # An old loss that is tried under other rules must not split a streak there.
    is_apart = game.replay or game.given_up_under not in (None, best.rules)
    if game.given_up_under or latest_attempt(game.attempts).ending == "stuck":
        return Mark.LOST_APART if is_apart else Mark.LOST
    return Mark.UNDECIDED_APART if is_apart else Mark.UNDECIDED
