"""Requests for statistics, past games, export and import."""

from ..._engine.attempt import Count
from ..._engine.errors import PyramidError
from ..._engine.messages import (
    message,
)
from ..._store import archive, past_games, statistics
from ..._store.errors import StoreError
from ..importing import Import, Imported
from ..table import Table
from .register import Body, File, request


class PageOfGames(Body):
    skip: Count = 0


class ImportStep(Body):
    id: str
    # From 0.
    step: Count


@request("statistics", changes_nothing=True)
async def totals(table: Table, _: Body) -> list[statistics.Totals]:
    return statistics.totals(table.database)


@request("games", changes_nothing=True)
async def games(table: Table, page: PageOfGames) -> past_games.PastGames:
    return past_games.past_games(table.database, page.skip, table.state.record)


@request("export", changes_nothing=True)
async def export(table: Table, _: Body) -> File:
    content = bytearray()
    for piece in archive.write_archive(table.database, lambda: table.state):
        content += piece.encode()
        await table.host.give_way()
    return File(content)


@request("import")
async def start_import(table: Table, file: File) -> Imported:
    """Take the file. Nothing is read until the first step."""
    table.importing = Import(file.content)
    return table.importing.progress


@request("import/step")
async def import_more(table: Table, asked: ImportStep) -> Imported:
    importing = table.importing
    if importing is None or importing.id != asked.id:
        raise PyramidError(message("Another import was begun, or Pyramid was started again."))
    try:
        await importing.step(asked.step, table.host, table.take_in)
    except (PyramidError, StoreError):
        table.importing = None
        raise
    return importing.progress
