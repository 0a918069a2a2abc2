"""Requests about the game in play. Each change answers with the new view."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..._engine.attempt import Count
from ..._engine.rules import Rules
from ..._shapes import read
from ..._store.settings import Cloth, Language, Switches
from .. import actions
from ..runs import after_board
from ..table import Table
from ..views import View, view_of
from .register import Body, Write, request


class PlayMove(Write):
    move: str


class Seek(Write):
    made: Count


class Options(Write):
    """Only what was edited is sent, so that another window's changes stand."""

    switches: dict[str, bool] = field(default_factory=dict)
    cloth: Cloth | None = None
    language: Language | None = None
    # They become the player's own, and those of the game `game_id` if it is still in play.
    rules: Rules | None = None
    game_id: Count | None = None
    restart: bool = False


@dataclass(frozen=True)
class Pulse:
    revision: int
    elapsed_ms: int


@request("view", changes_nothing=True)
async def view(table: Table, _: Body) -> View:
    return view_of(table.state)


@request("link", changes_nothing=True)
async def link(table: Table, _: Body) -> str:
    return table.state.record.link


@request("pulse")
async def pulse(table: Table, write: Write) -> Pulse:
    table.keep_time(write.revision, write.elapsed_ms)
    # Not at start-up, when the search would compete with drawing the table.
    table.dealer.expect(table.state.settings.deal_kind, table.state.settings.rules)
    return Pulse(table.state.revision, table.state.record.elapsed_ms)


@request("move")
async def move(table: Table, write: PlayMove) -> View:
    with write.draft(table) as state:
        was_decided = state.record.is_decided
        actions.play(state, write.move)
    if state.record.occasion.run and state.record.is_decided and not was_decided:
        return after_board(table)
    return view_of(state)


@request("undo")
async def undo(table: Table, write: Write) -> View:
    with write.draft(table) as state:
        actions.undo(state)
    return view_of(state)


@request("redo")
async def redo(table: Table, write: Write) -> View:
    with write.draft(table) as state:
        actions.redo(state)
    return view_of(state)


@request("seek")
async def seek(table: Table, write: Seek) -> View:
    with write.draft(table) as state:
        actions.seek(state, write.made)
    return view_of(state)


@request("restart")
async def restart(table: Table, write: Write) -> View:
    with write.draft(table) as state:
        actions.restart(state)
    return view_of(state)


@request("options")
async def options(table: Table, write: Options) -> View:
    read(Switches, write.switches, "body.switches")
    chosen = write.switches | {
        "cloth": write.cloth,
        "language": write.language,
        "rules": write.rules,
    }
    edited: dict[str, Any] = {name: value for name, value in chosen.items() if value is not None}
    with write.draft(table) as state:
        state.settings = replace(state.settings, **edited)
        if write.rules is not None and write.game_id == state.record.id:
            actions.change_rules(state, write.rules, restarting=write.restart)
    return view_of(state)
