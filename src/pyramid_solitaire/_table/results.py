"""What is said of a game that has ended."""

from datetime import date

from .._engine.errors import IllegalMoveError
from .._engine.game import Game
from .._engine.grades import KIND_TITLES
from .._engine.position import Position
from .._engine.rules import Rules, rules_title, variant_of
from .._engine.words import counted, duration
from .._store.records import Record
from .._store.statistics import Standing

# With no more of the pyramid left than its top three rows.
_CLOSE = 6

_SHARED_HEADING = "Pyramid daily, {day} ({game})"
_SHARED = {
    "clean": "Won: {points} in {time}, {moves}.",
    "helped": "Won with help: {points} in {time}, {moves}.",
    "lost": "{points} in {time}. {ending}",
}
_SHARED_STREAK = "Streak: {days}."


def title_of(position: Position) -> str:
    if position.is_won:
        return "Well played"
    return "So close" if _in_pyramid(position) <= _CLOSE else "Out of moves"


def how_it_ended(game: Game) -> str:
    position = game.position
    in_pyramid = _in_pyramid(position)
    left = counted(len(position.remaining), "card")
    if position.is_won:
        return "The pyramid is cleared." if position.remaining else "All 52 cards are cleared."
    if 0 < in_pyramid < len(position.remaining) and game.rules.goal == "all":
        return f"{left} left, {in_pyramid} in the pyramid."
    if in_pyramid:
        return f"{counted(in_pyramid, 'card')} left in the pyramid."
    if _wins_under_relaxed(game):
        return f"Pyramid cleared, {left} left: a win under Relaxed."
    return f"Pyramid cleared, {left} left."


def records_set(record: Record, standing: Standing) -> list[str]:
    """Against the other games under its rules. Only a game's first win is its result."""
    game, rules = record.game, rules_title(record.game.rules)
    if record.is_won and record.win_line != " ".join(map(str, game.moves)):
        return []
    if record.is_won and standing.fewest_moves is None:
        win = "clean win" if standing.has_other_wins else "win"
        return [f"First {win} {'under' if variant_of(game.rules).has_options else 'at'} {rules}"]
    is_beaten = {
        "Your best score": _exceeds(game.position.score, standing.best_score or None),
        "Your best time": _exceeds(standing.best_time_ms, record.win_ms),
        "Your fewest moves": record.is_won and _exceeds(standing.fewest_moves, game.made),
        "Your longest streak": standing.ends_longest_streak,
    }
    return [name for name, beaten in is_beaten.items() if beaten]


def daily_to_share(record: Record, day: date, streak: int) -> str:
    """It gives away no card and no move."""
    game, grade = record.game, record.present_grade
    outcome = "lost" if not game.position.is_won else "helped" if record.helped else "clean"
    text = "\n".join([_SHARED_HEADING, _SHARED[outcome], *([_SHARED_STREAK] if streak else [])])
    return text.format(
        day=f"{day.day} {day:%b %Y}",
        game=", ".join([rules_title(game.rules), *([KIND_TITLES[grade]] if grade else [])]),
        points=counted(game.score, "point"),
        time=duration(record.elapsed_ms),
        moves=counted(game.made, "move"),
        ending=how_it_ended(game),
        days=counted(streak, "day"),
    )


def _in_pyramid(position: Position) -> int:
    return sum(1 for card in position.pyramid if card)


def _exceeds(more: int | None, less: int | None) -> bool:
    return more is not None and less is not None and more > less


def _wins_under_relaxed(game: Game) -> bool:
    relaxed = Game(game.deal, Rules.RELAXED)
    try:
        for move in game.moves:
            relaxed.play(move)
    except IllegalMoveError:
        pass  # Either it is won, or the move needed another rule.
    return relaxed.position.is_won
