"""Long made-up histories of real games."""

import random
from collections.abc import Iterator
from dataclasses import replace

from pyramid_solitaire import Game, solve
from pyramid_solitaire import _shapes as shapes
from pyramid_solitaire._engine.rules import PYRAMID_PRESETS
from pyramid_solitaire._store import archive
from pyramid_solitaire._store.records import Record
from pyramid_solitaire._store.saved import SavedGame
from pyramid_solitaire._store.settings import Settings


def past_games(count: int) -> Iterator[SavedGame]:
    """Yield the same games each time: a win of one of 99 deals if it has one, or else a loss."""
    chance, games = random.Random(0), []
    for number in range(1, min(count, 99) + 1):
        for rules in PYRAMID_PRESETS.values():
            line = solve(Game(number, rules).position).moves
            games.append(Game(number, rules, line or ["draw"] * 24))
    for index in range(count):
        game, at = chance.choice(games), 10**12 + index * 10**6
        record = Record(
            game=game,
            uid=chance.randbytes(16).hex(),
            started_at=at,
            sequence=at,
            played_at=at,
            given_up_under=None if game.position.is_won else str(game.rules),
            elapsed_ms=chance.randrange(30_000, 300_000),
            helped=bool(index % 2),
        )
        yield replace(record.saved(), attempts=[record.standing_attempt("left")])


def export_of(count: int) -> bytes:
    header = {"format": archive.FORMAT, "version": archive.VERSION, "settings": Settings()}
    return shapes.write(header | {"games": [*past_games(count)]}).encode()
