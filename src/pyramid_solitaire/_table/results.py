"""The personal bests and feats that the card names when a game ends."""

from .._engine.attempt import Attempt
from .._engine.messages import Message, message, plural
from .._engine.rules import Rules, rules_title, variant_of
from .._modes.objective import is_close
from .._store.records import Record
from .._store.statistics import Standing


def records_set(record: Record, attempt: Attempt, standing: Standing) -> list[Message]:
    """Return what the attempt on show beats in other games, if it is the result of its own."""
    rules, is_won = record.game.rules, attempt.ending == "won"
    if attempt != record.best_attempt():
        return []
    if is_won and standing.fewest_moves is None:
        return [_first_win(rules, is_first_clean=standing.has_other_wins)]
    # Early on, even a poor game beats the few before it.
    is_worth_praise = is_close(record.game.position)
    best_streak = plural("Best streak: {count} win", "Best streak: {count} wins", standing.streak)
    is_beaten = {
        message("Your best score"): is_worth_praise
        and _exceeds(attempt.score, standing.best_score or None),
        message("Your best time"): is_won and _exceeds(standing.best_time_ms, attempt.time_ms),
        message("Your fewest moves"): is_won and _exceeds(standing.fewest_moves, attempt.moves),
        best_streak: standing.ends_longest_streak,
    }
    return [name for name, beaten in is_beaten.items() if beaten]


def is_feat(record: Record, attempt: Attempt) -> bool:
    """Return whether it is a Hard deal, won at first sight and without help."""
    is_clean_win = attempt.ending == "won" and not attempt.helped
    return is_clean_win and record.present_grade == "hard" and not record.replay


def _first_win(rules: Rules, *, is_first_clean: bool) -> Message:
    title, is_pyramid = rules_title(rules), variant_of(rules).has_options
    if is_first_clean and is_pyramid:
        # Translators: A clean win is one without help.
        return message("First clean win under {rules}", rules=title)
    if is_first_clean:
        # Translators: A clean win is one without help.
        return message("First clean win at {game}", game=title)
    if is_pyramid:
        return message("First win under {rules}", rules=title)
    return message("First win at {game}", game=title)


def _exceeds(more: int | None, less: int | None) -> bool:
    return more is not None and less is not None and more > less
