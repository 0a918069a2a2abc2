"""Requests that put another game on the table, from each place that one can come from."""

from dataclasses import replace
from datetime import date
from functools import partial

from ..._coach.challenges import daily_challenge
from ..._coach.daily import daily_deal
from ..._coach.lesson import LESSON_DEAL
from ..._engine.challenge import CHALLENGE_RULES
from ..._engine.deals import Deal, parse_deal_number
from ..._engine.errors import PyramidError, RulesError
from ..._engine.game import Game
from ..._engine.grades import DealKind
from ..._engine.rules import PRESETS, Rules
from ..._reader.deals import only_one, read_deals
from ..._reader.links import day_of_link, read_link
from ..._store import challenges
from ..._store.records import Count, Record
from ..._store.statistics import daily_game_id
from .. import actions
from ..host import Question
from ..table import Table
from ..views import View, view_of
from .register import Write, request


class Choice(Write):
    # They become the player's own. Left out: the player's own.
    rules: Rules | None = None

    def rules_at(self, table: Table) -> Rules:
        return self.rules or table.desk.settings.rules


class NewGame(Choice):
    # Left out: the kind last chosen.
    kind: DealKind | None = None


class ChosenDeal(Choice):
    text: str


class OpenLink(Write):
    query: str


class Daily(Write):
    day: date
    # Left out: the player's own if they are a preset, or else Classic.
    rules: Rules | None = None


class ChosenGame(Write):
    id: Count


@request("new")
async def new_game(table: Table, write: NewGame) -> View:
    kind, rules = write.kind or table.at(write.revision).settings.deal_kind, write.rules_at(table)
    record = await table.dealer.deal(kind, rules)
    with write.draft(table) as desk:
        desk.settings = replace(desk.settings, deal_kind=kind, rules=rules)
        actions.switch_to(desk, record)
    table.dealer.expect(kind, rules)
    return view_of(desk)


@request("numbered")
async def numbered(table: Table, write: ChosenDeal) -> View:
    return _take_chosen(table, write, Deal.numbered(parse_deal_number(write.text)))


@request("typed")
async def typed(table: Table, write: ChosenDeal) -> View:
    # The table has to show suits, so its messages name the ones that were filled in.
    return _take_chosen(table, write, Deal(only_one(read_deals(write.text)).cards))


@request("lesson")
async def lesson(table: Table, write: Write) -> View:
    return switch(table, write, Record(game=Game(LESSON_DEAL)))


@request("open")
async def open_link(table: Table, write: OpenLink) -> View:
    start = read_link(write.query)
    if start is None:
        return view_of(table.desk)
    record = None
    if (day := day_of_link(write.query, "daily")) and start.rules in PRESETS.values():
        record = await _daily_game(table, write, day, start.rules)
    elif day := day_of_link(write.query, "challenge"):
        record = await challenge_of_day(table, write, day)
    if record and record.game.position_after(0) == start:
        return switch(table, write, record)
    return switch(table, write, Record(game=Game(start.deal, start.rules)))


@request("daily")
async def daily(table: Table, write: Daily) -> View:
    own = table.desk.settings.rules
    rules = write.rules or (own if own in PRESETS.values() else Rules.CLASSIC)
    if rules not in PRESETS.values():
        raise RulesError(f"There is a daily deal only for {', '.join(PRESETS)}.")
    return switch(table, write, await _daily_game(table, write, write.day, rules))


@request("resume")
async def resume(table: Table, write: ChosenGame) -> View:
    return switch(table, write, table.stored(write.id))


@request("replay")
async def replay(table: Table, write: ChosenGame) -> View:
    past = table.stored(write.id)
    record = Record(
        game=Game(past.game.deal, past.game.rules),
        replay=True,
        grade=past.grade,
        graded_rules=past.graded_rules,
        daily=past.daily,
        daily_rules=past.daily_rules,
        challenge=past.challenge,
    )
    return switch(table, write, record)


@request("back")
async def back(table: Table, write: Write) -> View:
    with write.draft(table) as desk:
        if not desk.trail:
            raise PyramidError("There is no previous game to go back to.")
        desk.record, desk.trail = table.stored(desk.trail[-1]), desk.trail[:-1]
    return view_of(desk)


async def _daily_game(table: Table, write: Write, day: date, rules: Rules) -> Record:
    begun = daily_game_id(table.database, rules, str(day))
    if begun is not None:
        return table.stored(begun)
    search = partial(daily_deal, day=day, rules=rules)
    deal, grade = await table.consult(write.revision, Question(search, "play"))
    name = str(rules)
    return Record(
        game=Game(deal, rules), grade=grade, graded_rules=name, daily=str(day), daily_rules=name
    )


async def challenge_of_day(table: Table, write: Write, day: date) -> Record:
    if begun := challenges.daily_game_id(table.database, str(day)):
        return table.stored(begun)
    search = partial(daily_challenge, day=day)
    number, challenge = await table.consult(write.revision, Question(search, "play"))
    return Record(game=Game(number, CHALLENGE_RULES), challenge=challenge)


def _take_chosen(table: Table, write: Choice, deal: Deal) -> View:
    with write.draft(table) as desk:
        desk.settings = replace(desk.settings, rules=write.rules_at(table))
        actions.switch_to(desk, Record(game=Game(deal, desk.settings.rules)))
    return view_of(desk)


def switch(table: Table, write: Write, record: Record) -> View:
    with write.draft(table) as desk:
        actions.switch_to(desk, record)
    return view_of(desk)
