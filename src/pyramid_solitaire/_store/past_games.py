"""The list of past games. All the figures of a row are those of one attempt."""

from dataclasses import dataclass

from .._engine.attempt import Attempt
from .._engine.messages import Message
from .._engine.rules import Rules
from .._modes import objective_named, occasion_named
from .database import Database
from .games import game_as_it_stands
from .outcomes import Result, best_attempt, distinct_lines, latest_attempt, result_of
from .records import Record
from .saved import SavedGame

_PAGE = 10


@dataclass(frozen=True)
class Try:
    """An attempt as the list shows it."""

    line_id: str
    title: Message
    # Whether its title differs from that of the game's best attempt.
    has_other_rules: bool
    result: Result
    is_stuck: bool
    is_on_table: bool
    moves: int
    time_ms: int
    score: int
    # None unless its objective gives stars.
    stars: int | None


@dataclass(frozen=True)
class PastGame:
    id: int
    deal_name: Message
    started_at: int
    is_replay: bool
    # Here, or on the device that it came from.
    is_in_play: bool
    best: Try
    # Every line that was played, the latest first. Empty if the best is the only one.
    tries: list[Try]


@dataclass(frozen=True)
class PastGames:
    games: list[PastGame]
    # How many games to skip for the page before this one, and for the one after.
    newer: int | None
    older: int | None


def past_games(database: Database, skip: int, in_play: Record) -> PastGames:
    """Return a page of games, the latest first."""
    with database.reading() as connection:
        rows = connection.execute(
            """SELECT id FROM games WHERE sequence IS NOT NULL
            ORDER BY sequence DESC, uid DESC LIMIT ? OFFSET ?""",
            (_PAGE + 1, skip),
        ).fetchall()
        games = {each: game_as_it_stands(connection, each, in_play) for (each,) in rows[:_PAGE]}
    return PastGames(
        games=[_past_game(game_id, game, in_play) for game_id, game in games.items()],
        newer=max(skip - _PAGE, 0) if skip else None,
        older=skip + _PAGE if len(rows) > _PAGE else None,
    )


def _past_game(game_id: int, game: SavedGame, in_play: Record) -> PastGame:
    objective = objective_named(game.objective)
    on_table = in_play.standing_attempt() if game_id == in_play.id else None
    best, lines = best_attempt(objective, game.attempts), distinct_lines(objective, game.attempts)
    best_title = objective.title(Rules.parse(best.rules))

    def shown(attempt: Attempt) -> Try:
        title = objective.title(Rules.parse(attempt.rules))
        return Try(
            attempt.line_id,
            title,
            title != best_title,
            result_of(attempt),
            attempt.ending == "stuck",
            on_table is not None and on_table.line_id == attempt.line_id,
            attempt.moves,
            attempt.time_ms,
            attempt.score,
            attempt.stars if objective.gives_stars else None,
        )

    # Two devices may each have won it by the same moves, and either may hold a best.
    first_wins = [each for each in game.attempts if each.ending == "won" and not each.is_rerun]
    lines += [each for each in first_wins if objective.is_rated and each not in lines]
    has_others = len(lines) > 1 or any(each.line != best.line for each in lines)
    return PastGame(
        game_id,
        occasion_named(game.occasion).under(Rules.parse(best.rules)).deal_name(game.number),
        game.started_at or 0,
        game.replay,
        not (game.given_up_under or latest_attempt(game.attempts).is_closed),
        shown(best),
        [*map(shown, lines)] if has_others else [],
    )
