"""The database's tables. `PRAGMA user_version` counts the migrations applied."""

from .._engine.deals import Deal
from .._engine.errors import PyramidError
from .._engine.game import Game
from .._engine.rules import Rules
from .records import stored_score

APPLICATION_ID = 0x50595231  # "PYR1"

# Append only: a released step is never edited.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid TEXT NOT NULL UNIQUE,
        number INTEGER,
        cards TEXT NOT NULL,
        rules TEXT NOT NULL,
        made INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        shelved_ms INTEGER NOT NULL,
        started_at INTEGER,
        helped INTEGER NOT NULL,
        won_at INTEGER,
        win_moves INTEGER,
        win_ms INTEGER,
        grade TEXT,
        graded_rules TEXT,
        daily TEXT,
        line TEXT NOT NULL,
        win_line TEXT
    );
    CREATE INDEX games_by_start ON games (started_at);
    CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL;
    CREATE INDEX results ON games (rules, started_at, win_moves, helped)
        WHERE started_at IS NOT NULL;
    CREATE INDEX best_times ON games (rules, helped, win_ms) WHERE win_ms IS NOT NULL;
    CREATE INDEX fewest_moves ON games (rules, helped, win_moves) WHERE win_moves IS NOT NULL;
    CREATE TABLE desk (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
        revision INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games,
        switched_at INTEGER NOT NULL,
        trail TEXT NOT NULL,
        settings TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE games ADD COLUMN sequence INTEGER;
    ALTER TABLE games ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN replay INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN stuck INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN unseen INTEGER NOT NULL DEFAULT 24;
    ALTER TABLE games ADD COLUMN restarted_from INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN daily_rules TEXT;
    ALTER TABLE games ADD COLUMN barred TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN puzzle_from INTEGER;
    ALTER TABLE games ADD COLUMN score INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN challenge TEXT;
    ALTER TABLE games ADD COLUMN stars INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET
        score = score(cards, coalesce(win_line, line)),
        sequence = started_at,
        played_at = coalesce(started_at, 0),
        daily_rules = CASE WHEN daily IS NOT NULL THEN rules END;
    -- Any earlier game that is not won counts as lost, stuck or not.
    UPDATE games SET stuck = is_stuck(cards, rules, line, made)
        WHERE started_at = (SELECT max(started_at) FROM games);
    DROP INDEX games_by_start;
    DROP INDEX results;
    CREATE INDEX games_in_order ON games (sequence, uid);
    CREATE INDEX results ON games (rules, sequence, uid, win_moves, helped, stuck)
        WHERE sequence IS NOT NULL AND challenge IS NULL;
    CREATE INDEX best_scores ON games (rules, score)
        WHERE sequence IS NOT NULL AND challenge IS NULL;
    CREATE INDEX challenges ON games (challenge, stars) WHERE challenge IS NOT NULL;
    CREATE INDEX results_by_grade ON games (rules, grade, win_moves)
        WHERE sequence IS NOT NULL AND graded_rules = rules;
    CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY,
        cards TEXT NOT NULL,
        rules TEXT NOT NULL,
        line TEXT NOT NULL,
        is_own INTEGER NOT NULL,
        is_missed INTEGER NOT NULL,
        is_solved INTEGER NOT NULL,
        times_shown INTEGER NOT NULL,
        UNIQUE (cards, rules, line)
    );
    -- It follows from a game as it was when played at that time, so it is not exported.
    CREATE TABLE studies (
        game_id INTEGER PRIMARY KEY REFERENCES games,
        played_at INTEGER NOT NULL,
        accuracy REAL,
        habits TEXT NOT NULL
    );
    """,
)


def is_stuck(cards: str, rules: str, line: str, made: int) -> bool:
    """For a migration to call. A game that does not replay is refused when it is opened."""
    try:
        game = Game(Deal(cards), Rules.parse(rules), line.split()[:made])
    except PyramidError:
        return False
    return game.position.status == "stuck"


def score(cards: str, line: str) -> int:
    """Likewise."""
    try:
        return stored_score(cards, line)
    except (PyramidError, TypeError):
        return 0
