"""Requests for statistics, past games, the calendar, export and import."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from ..._engine.rules import Rules
from ..._solver.searcher import Searcher
from ..._store import archive, progress, statistics
from ..._store.games import has_played, merge_games
from ..._store.records import Count
from ..host import Question
from ..table import Table
from .register import Body, File, request

# Some 10 ms of work, after which a waiting move goes first.
_CHARACTERS_AT_A_TIME = 60_000
_ROW_CHARACTERS = 500


class PageOfGames(Body):
    skip: Count = 0


class Month(Body):
    month: Annotated[str, re.compile("[0-9]{4}-[0-9]{2}")]


class MonthOfDailies(Month):
    rules: Rules


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int
    known: int


@request("statistics", changes_nothing=True)
async def totals(table: Table, _: Body) -> list[statistics.Totals]:
    return statistics.totals(table.database)


@request("games", changes_nothing=True)
async def past_games(table: Table, page: PageOfGames) -> statistics.PastGames:
    return statistics.past_games(table.database, page.skip)


@request("calendar", changes_nothing=True)
async def calendar(table: Table, asked: MonthOfDailies) -> dict[str, bool]:
    return statistics.daily_results(table.database, asked.rules, asked.month)


@request("export", changes_nothing=True)
async def export(table: Table, _: Body) -> File:
    content = bytearray()
    for piece in archive.write_archive(table.database, table.desk.settings):
        content += piece.encode()
        await table.host.give_way()
    return File(content)


@request("import")
async def import_games(table: Table, file: File) -> Imported:
    """The whole file is checked first. If merging is then cut short, a second try completes it."""
    # Not "background": this is all Python, and a thread that gave way would do so holding the GIL.
    checked = await table.host.consult(Question(partial(_check, file), "advice"))
    if not has_played(table.database):
        with table.changing(table.desk.revision, 0) as desk:
            desk.settings = checked.settings
    progress.save_puzzles(table.database, checked.puzzles)
    rows, games, added, updated = archive.archived_rows(file.content, checked), 0, 0, 0
    while some := _next_few(rows):
        new, changed = merge_games(table.database, some)
        games, added, updated = games + len(some), added + new, updated + len(changed)
        if table.desk.record.id in changed:
            table.reload_game()
        await table.host.give_way()
    return Imported(added, updated, games - added - updated)


def _check(file: File, searcher: Searcher) -> archive.Checked:
    return archive.check_archive(file.content, searcher.budget.check)


def _next_few(rows: Iterator[dict[str, Any]]) -> list[dict[str, Any]]:
    some, size = [], 0
    while size < _CHARACTERS_AT_A_TIME and (row := next(rows, None)):
        some.append(row)
        size += _ROW_CHARACTERS + len(row["line"]) + len(row["barred"])
    return some
