"""The personal bests that the card names when a game ends."""

from .._engine.attempt import Attempt
from .._engine.rules import rules_title, variant_of
from .._modes.objective import is_close
from .._store.records import Record
from .._store.statistics import Standing


def records_set(record: Record, attempt: Attempt, standing: Standing) -> list[str]:
    """Return what the attempt on show beats in other games, if it is the result of its own."""
    rules, is_won = record.game.rules, attempt.ending == "won"
    if attempt != record.best_attempt():
        return []
    if is_won and standing.fewest_moves is None:
        win = "clean win" if standing.has_other_wins else "win"
        return [
            f"First {win} {'under' if variant_of(rules).has_options else 'at'} {rules_title(rules)}"
        ]
    # Early on, even a poor game beats the few before it.
    is_worth_praise = is_close(record.game.position)
    is_beaten = {
        "Your best score": is_worth_praise and _exceeds(attempt.score, standing.best_score or None),
        "Your best time": is_won and _exceeds(standing.best_time_ms, attempt.time_ms),
        "Your fewest moves": is_won and _exceeds(standing.fewest_moves, attempt.moves),
        f"Best streak: {standing.streak:,} wins": standing.ends_longest_streak,
    }
    return [name for name, beaten in is_beaten.items() if beaten]


def _exceeds(more: int | None, less: int | None) -> bool:
    return more is not None and less is not None and more > less
