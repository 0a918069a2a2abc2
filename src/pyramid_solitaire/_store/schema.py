"""The database's tables. `PRAGMA user_version` counts the migrations applied."""

import sqlite3
from collections.abc import Callable

from . import earlier_formats

APPLICATION_ID = 0x50595231  # "PYR1"

_FORMAT_1 = """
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
"""
_FORMAT_2 = """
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
"""
_FORMAT_3 = """
    ALTER TABLE games RENAME TO earlier_games;
    ALTER TABLE desk RENAME TO earlier_desk;
    ALTER TABLE puzzles RENAME TO earlier_puzzles;
    DROP TABLE studies;

    -- The columns of these five are the fields of the classes that they are named after.
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid TEXT NOT NULL UNIQUE,
        number INTEGER,
        cards TEXT NOT NULL,
        objective TEXT NOT NULL,
        occasion TEXT NOT NULL,
        grade TEXT,
        graded_rules TEXT,
        replay INTEGER NOT NULL,
        started_at INTEGER,
        sequence INTEGER,
        stint TEXT NOT NULL,
        given_up_under TEXT
    );
    CREATE INDEX games_by_sequence ON games (sequence, uid);
    CREATE INDEX games_by_cards ON games (substr(cards, 1, 10));
    CREATE TABLE bookmarks (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        rules TEXT NOT NULL,
        made INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        shelved_ms INTEGER NOT NULL,
        restarted_from INTEGER NOT NULL,
        unseen INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        hinted TEXT NOT NULL,
        barred TEXT NOT NULL,
        line TEXT NOT NULL
    );
    CREATE TABLE attempts (
        game_id INTEGER NOT NULL REFERENCES games,
        uid TEXT NOT NULL,
        rules TEXT NOT NULL,
        time_ms INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        ending TEXT NOT NULL,
        played_at INTEGER NOT NULL,
        is_rerun INTEGER NOT NULL,
        score INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        sets_records INTEGER NOT NULL,
        line TEXT NOT NULL,
        UNIQUE (game_id, uid)
    );
    CREATE INDEX highest_scores ON attempts (rules, score, game_id) WHERE sets_records;
    CREATE INDEX quickest_wins ON attempts (rules, helped, time_ms, game_id)
        WHERE sets_records AND ending = 'won';
    CREATE INDEX shortest_wins ON attempts (rules, helped, moves, game_id)
        WHERE sets_records AND ending = 'won';
    CREATE TABLE stints (
        uid TEXT PRIMARY KEY,
        follows TEXT NOT NULL,
        streaks TEXT NOT NULL,
        best_streaks TEXT NOT NULL
    );
    CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY,
        cards TEXT NOT NULL,
        rules TEXT NOT NULL,
        line TEXT NOT NULL,
        is_own INTEGER NOT NULL,
        found_at INTEGER NOT NULL,
        tried_at INTEGER,
        is_missed INTEGER NOT NULL,
        is_solved INTEGER NOT NULL,
        times_shown INTEGER NOT NULL,
        UNIQUE (cards, rules, line)
    );

    -- These two follow from the attempts, so they are not exported.
    CREATE TABLE outcomes (
        game_id INTEGER PRIMARY KEY REFERENCES games,
        uid TEXT NOT NULL,
        sequence INTEGER NOT NULL,
        stint TEXT NOT NULL,
        ledger TEXT NOT NULL,
        rules TEXT NOT NULL,
        mark TEXT NOT NULL,
        grade TEXT,
        day TEXT,
        score INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        to_study INTEGER NOT NULL
    );
    CREATE INDEX outcomes_by_stint ON outcomes (rules, stint, sequence, uid, mark)
        WHERE ledger = 'rule_sets';
    CREATE INDEX outcomes_by_rules ON outcomes (rules, sequence) WHERE ledger = 'rule_sets';
    CREATE INDEX outcomes_by_grade ON outcomes (rules, grade, mark) WHERE grade IS NOT NULL;
    CREATE INDEX outcomes_by_day ON outcomes (day) WHERE day IS NOT NULL;
    CREATE INDEX outcomes_of_challenges ON outcomes (stars) WHERE ledger = 'challenges';
    CREATE INDEX outcomes_of_runs ON outcomes (sequence) WHERE ledger = 'runs';
    CREATE TABLE studies (
        game_id INTEGER PRIMARY KEY REFERENCES games,
        attempts INTEGER NOT NULL,
        accuracy REAL,
        habits TEXT NOT NULL
    );

    CREATE TABLE desk (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
        revision INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games,
        moves_here INTEGER NOT NULL,
        is_first_game INTEGER NOT NULL,
        stint TEXT,
        has_imported INTEGER NOT NULL,
        unsettled TEXT NOT NULL,
        trail TEXT NOT NULL,
        settings TEXT NOT NULL
    );
"""


def _run(connection: sqlite3.Connection, script: str) -> None:
    # `executescript` would commit, and all the steps are one transaction.
    for statement in script.split(";"):
        connection.execute(statement)


def _to_format_1(connection: sqlite3.Connection) -> None:
    _run(connection, _FORMAT_1)


def _to_format_2(connection: sqlite3.Connection) -> None:
    connection.create_function("is_stuck", 4, earlier_formats.is_stuck)
    connection.create_function("score", 2, earlier_formats.score)
    _run(connection, _FORMAT_2)


def _to_format_3(connection: sqlite3.Connection) -> None:
    _run(connection, _FORMAT_3)
    earlier_formats.move_tables(connection)
    _run(
        connection, "DROP TABLE earlier_desk; DROP TABLE earlier_games; DROP TABLE earlier_puzzles"
    )


# Append only: a released step is never edited.
MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _to_format_1,
    _to_format_2,
    _to_format_3,
)
