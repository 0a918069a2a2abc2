"""Taking in what another device has played. It is a union: no attempt is removed or rewritten."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from .._engine.attempt import MOST, Attempt
from .._modes import objective_named
from .database import Database
from .games import has_played, write_state
from .outcomes import distinct_lines
from .records import Record, TableState
from .rows import read_game, write_game, write_puzzle
from .saved import Bookmark, Puzzle, SavedGame, Stint, with_hints
from .settings import Settings
from .streaks import write_stint

Item = Settings | Stint | Puzzle | SavedGame
# What an item brought. A game is new; was played further; went another way; or is known already.
News = Literal["added", "continued", "branched", "known", "puzzles"]


def merge(
    database: Database, state: TableState, items: Sequence[Item]
) -> tuple[TableState, Counter[News]]:
    """Commit some items of an export. Return the new state, and what they brought."""
    draft, news = replace(state), Counter[News]()
    with database.writing() as connection:
        for item in items:
            match item:
                case Settings() if not has_played(connection):
                    draft.settings = item
                case Stint():
                    write_stint(connection, item)
                case Puzzle():
                    news["puzzles"] += _merge_puzzle(connection, item)
                case SavedGame():
                    news[_merge_game(connection, draft, item)] += 1
        if draft != state:
            draft.revision += _shows(draft) != _shows(state)
            write_state(connection, draft)
    return draft, news


def _shows(state: TableState) -> object:
    """Return what has to stay the same for a move that is on its way to be taken."""
    record, game = state.record, state.record.game
    return state.settings, game.line, game.made, record.restarted_from, record.decided_by


def _merge_puzzle(connection: sqlite3.Connection, puzzle: Puzzle) -> bool:
    """Return whether the puzzle, or an answer to it, is new here."""
    _, known = write_puzzle(connection, puzzle)
    if known is None:
        return True
    now = known.joined(puzzle)
    return (now.is_missed, now.is_solved) != (known.is_missed, known.is_solved)


def _merge_game(connection: sqlite3.Connection, state: TableState, theirs: SavedGame) -> News:
    row = connection.execute("SELECT id FROM games WHERE uid = ?", (theirs.uid,)).fetchone()
    ours = row and read_game(connection, row["id"])
    if ours is None:
        write_game(connection, theirs, None)
        state.has_imported = True
        return "added"
    if (ours.cards, ours.objective) != (theirs.cards, theirs.objective):
        return "known"
    is_on_table = row["id"] == state.record.id
    had = state.record.with_standing_attempt() if is_on_table else ours.attempts
    joined = _joined(ours, theirs, is_on_table=is_on_table)
    if joined != ours:
        # The moves on the table are written too, since they may no longer be the latest.
        joined = replace(joined, attempts=[*dict.fromkeys([*joined.attempts, *had])])
        state.has_imported = True
        write_game(connection, joined, row["id"])
        if is_on_table:
            state.record = Record.of(joined, row["id"])
    return _news_of(theirs, had)


def _joined(ours: SavedGame, theirs: SavedGame, *, is_on_table: bool) -> SavedGame:
    known = {each.uid for each in ours.attempts}
    new = [each for each in theirs.attempts if each.uid not in known]
    bookmark = ours.bookmark
    if new:
        bookmark = _joined_bookmark(bookmark, theirs.bookmark, is_on_table=is_on_table)
    given_up = filter(None, (ours.given_up_under, theirs.given_up_under))
    return replace(
        ours,
        given_up_under=min(given_up, default=None),
        bookmark=replace(
            bookmark,
            helped=ours.bookmark.helped or theirs.bookmark.helped,
            hinted=with_hints(ours.bookmark.hinted, theirs.bookmark.hinted),
            unseen=min(ours.bookmark.unseen, theirs.bookmark.unseen),
        ),
        attempts=[*ours.attempts, *new],
    )


def _joined_bookmark(ours: Bookmark, theirs: Bookmark, *, is_on_table: bool) -> Bookmark:
    """Go on from the copy played last, but never take back a move that stands on the table."""
    if ours.leads_to(theirs):
        is_theirs = theirs.played_at >= ours.played_at
    else:
        is_theirs = theirs.played_at > ours.played_at and not is_on_table
    kept, other = (theirs, ours) if is_theirs else (ours, theirs)
    if not kept.leads_to(other):
        return kept
    # The other's further moves can be returned to, and bring their time with them.
    their_time = min(max(other.elapsed_ms + other.shelved_ms - kept.elapsed_ms, 0), MOST)
    furthest = max(other.made, other.restarted_from)
    return replace(kept, line=other.line, restarted_from=furthest, shelved_ms=their_time, barred="")


def _news_of(theirs: SavedGame, had: Sequence[Attempt]) -> News:
    known, objective = {each.uid for each in had}, objective_named(theirs.objective)
    new = [each for each in theirs.attempts if each.uid not in known]
    before, after = (distinct_lines(objective, some) for some in (had, [*had, *new]))
    has_new_win = any(each.ending == "won" and not each.is_rerun for each in new)
    is_won_twice = has_new_win and any(each.ending == "won" for each in had)
    if is_won_twice or len(after) > len(before):
        return "branched"
    is_further = {each.line_id for each in after} != {each.line_id for each in before}
    is_given_up = any(each.ending == "given_up" for each in new)
    return "continued" if has_new_win or is_further or is_given_up else "known"
