"""Requests for statistics, past games, the calendar, export and import."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Annotated

from ..._engine.rules import Rules
from ..._solver.searcher import Searcher
from ..._store import archive, statistics
from ..._store.games import has_played, merge_games
from ..._store.records import Count, Settings
from ..host import Question
from ..table import Table
from .register import Body, File, request

# Some 20 ms of work, after which a waiting move goes first.
_GAMES_AT_A_TIME = 200


class PageOfGames(Body):
    skip: Count = 0


class Month(Body):
    rules: Rules
    month: Annotated[str, re.compile("[0-9]{4}-[0-9]{2}")]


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
async def calendar(table: Table, asked: Month) -> dict[str, bool]:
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
    settings = await table.host.consult(Question(partial(_check, file), "background"))
    is_newcomer = not has_played(table.database)
    rows, games, added, updated = archive.archived_games(file.content), 0, 0, 0
    while some := list(islice(rows, _GAMES_AT_A_TIME)):
        new, changed = merge_games(table.database, some)
        games, added, updated = games + len(some), added + new, updated + len(changed)
        if table.desk.record.id in changed:
            with table.changing(table.desk.revision, 0) as desk:
                vars(desk.record).update(vars(table.stored(table.desk.record.id)))
        await table.host.give_way()
    if is_newcomer:
        with table.changing(table.desk.revision, 0) as desk:
            desk.settings = settings
    return Imported(added, updated, games - added - updated)


def _check(file: File, _: Searcher) -> Settings:
    return archive.check_archive(file.content)
