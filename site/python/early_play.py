"""Replays what the stand-in answered before Python had loaded."""

import json
from collections.abc import Sequence
from typing import Any, TypedDict

from pyramid_solitaire._table import door
from pyramid_solitaire._table.table import Table


class Step(TypedDict):
    """A request, and the game that it was made in: its first cards, and the moves that stood."""

    name: str
    body: dict[str, Any]
    deal: str
    made: int


async def replay(table: Table, steps: Sequence[Step]) -> None:
    """Where the stand-in was wrong about a game, the rest of that game's steps are passed over."""
    await table.deal_first_game()
    is_astray = bool(steps) and steps[0]["body"]["revision"] != table.state.revision
    is_just_opened = False
    for step in steps:
        name, record = step["name"], table.state.record
        is_same_deal = "".join(record.game.deal.cards).startswith(step["deal"])
        if name == "options":
            # They are the player's, whatever the game. The clock's reading is not.
            clock = {} if is_same_deal and not is_astray else {"elapsed_ms": 0}
            await _is_done(table, name, step["body"] | clock)
        elif name == "open":
            is_just_opened = await _is_done(table, name, step["body"])
            is_astray = not is_just_opened
        elif is_same_deal and not is_astray:
            # The link took up a game that the stand-in did not know of. Both are kept.
            if is_just_opened and record.game.made and not step["made"]:
                await _is_done(table, "replay", {"id": record.id})
            is_there = table.state.record.game.made == step["made"]
            is_astray = not (is_there and await _is_done(table, name, step["body"]))
            is_just_opened = False


async def _is_done(table: Table, name: str, body: dict[str, Any]) -> bool:
    sent = json.dumps(body | {"revision": table.state.revision})
    return not (await door.answer(table, name, sent.encode())).refused
