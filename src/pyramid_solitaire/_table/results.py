"""What is said of a game that has ended."""

from datetime import date

from .._engine.errors import IllegalMoveError
from .._engine.game import Game
from .._engine.grades import KIND_TITLES
from .._engine.position import Position
from .._engine.rules import Rules, rules_title
from .._engine.words import counted, duration
from .._store.records import Record
from .._store.statistics import Standing

# With no more of the pyramid left than its top three rows.
_CLOSE = 6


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
        return [f"First win under {rules}"]
    is_beaten = {
        "Best score": _exceeds(game.position.score, standing.best_score),
        "Best time": _exceeds(standing.best_time_ms, record.win_ms),
        "Fewest moves": record.is_won and _exceeds(standing.fewest_moves, game.made),
        "Longest streak": record.is_won and standing.streak > max(standing.earlier_streak, 1),
    }
    return [name for name, beaten in is_beaten.items() if beaten]


def daily_to_share(record: Record, day: date, streak: int) -> str:
    """It gives away no card and no move."""
    game = record.game
    kind = f", {KIND_TITLES[record.present_grade]}" if record.present_grade else ""
    figures = f"{game.position.score:,} points in {duration(record.elapsed_ms)}"
    if not game.position.is_won:
        result = f"{figures}. {how_it_ended(game)}"
    elif record.helped:
        result = f"Won with help: {figures}, {counted(game.made, 'move')}."
    else:
        result = f"Won: {figures}, {counted(game.made, 'move')}."
    lines = [f"Pyramid daily, {day.day} {day:%b %Y} ({rules_title(game.rules)}{kind})", result]
    return "\n".join([*lines, f"Streak: {counted(streak, 'day')}."] if streak else lines)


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
