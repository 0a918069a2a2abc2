"""Requests that put another game on the table, from each place that one can come from."""

from dataclasses import replace
from datetime import date
from functools import partial

from ..._coach.challenges import challenge_of_deal, daily_challenge
from ..._coach.fixed_deals import daily_grades, daily_number
from ..._coach.lesson import LESSON_DEAL, LESSON_RULES
from ..._engine.attempt import Count
from ..._engine.challenge import CHALLENGE_RULES, CHALLENGE_TITLES
from ..._engine.deals import Deal, parse_deal_number
from ..._engine.errors import PyramidError
from ..._engine.game import Game
from ..._engine.grades import DealKind, Grade
from ..._engine.messages import (
    message,
)
from ..._engine.position import Position
from ..._engine.rules import Rules
from ..._entry.layout import as_entered
from ..._entry.positions import deal_of
from ..._modes import Daily, FollowLesson, MeetChallenge, Objective
from ..._reader.links import day_of_link, read_link, run_of_link, value_in_link
from ..._store.dailies import played_as
from ..._store.games import last_game_of_deal
from ..._store.records import Record
from .. import actions
from ..host import Question
from ..table import Table
from ..today import daily_rules
from ..views import View, view_of
from .register import Write, request
from .review import attempt_named
from .runs import open_run


class Choice(Write):
    # They become the player's own. Left out: the player's own.
    rules: Rules | None = None

    def rules_at(self, table: Table) -> Rules:
        return self.rules or table.state.settings.rules


class NewGame(Choice):
    # Left out: the kind last chosen.
    kind: DealKind | None = None

    def kind_at(self, table: Table) -> DealKind:
        return self.kind or table.at(self.revision).settings.deal_kind


class KnownPyramid(Write):
    rules: Rules


class ChosenDeal(Choice):
    text: str


class TypedDeal(Write):
    # As the Solve screen holds them.
    parts: dict[str, list[str]]
    # They are for this game alone.
    rules: Rules


class OpenLink(Write):
    query: str


class ChosenDay(Write):
    day: date
    # Left out: the player's own if they are a preset, or else Classic.
    rules: Rules | None = None
    # Left out: the easiest.
    grade: Grade | None = None


class ChosenGame(Write):
    id: Count


class ChosenLine(ChosenGame):
    # One of its attempts. Left out: where it was left.
    line_id: str | None = None


@request("new/find")
async def find_new_game(table: Table, write: NewGame) -> bool:
    """Do the waiting for "new", which the player can then call off with nothing changed."""
    kind = write.kind_at(table)
    return kind == "any" or bool(await table.dealer.find(kind, write.rules_at(table)))


@request("new")
async def new_game(table: Table, write: NewGame) -> View:
    kind, rules = write.kind_at(table), write.rules_at(table)
    record = await table.dealer.deal(kind, rules)
    with write.draft(table) as state:
        state.settings = replace(state.settings, deal_kind=kind, rules=rules)
        actions.switch_to(state, record)
    return view_of(state)


@request("welcome")
async def welcome(table: Table, write: KnownPyramid) -> View:
    """Start the Pyramid that a newcomer knows. If that is on the table already, it stays."""
    rules, record = write.rules, table.at(write.revision).record
    if rules != record.game.rules:
        record = await table.dealer.deal_after_first(record.game.deal, rules)
    with write.draft(table) as state:
        state.settings, state.is_first_game = replace(state.settings, rules=rules), False
        actions.switch_to(state, record)
    return view_of(state)


@request("numbered")
async def numbered(table: Table, write: ChosenDeal) -> View:
    start = Position(Deal.numbered(parse_deal_number(write.text)), write.rules_at(table))
    with write.draft(table) as state:
        state.settings = replace(state.settings, rules=start.rules)
        actions.reopen(state, _game_at(table, start, Objective()))
    return view_of(state)


@request("typed")
async def typed(table: Table, write: TypedDeal) -> View:
    # The table has to show suits, so its messages name the ones that were filled in.
    deal = Deal(deal_of(as_entered(write.parts), write.rules).cards)
    return switch(table, write, _game_at(table, Position(deal, write.rules), Objective()))


@request("lesson")
async def lesson(table: Table, write: Write) -> View:
    game = Game(LESSON_DEAL, LESSON_RULES)
    return switch(table, write, Record(game=game, objective=FollowLesson()))


@request("open")
async def open_link(table: Table, write: OpenLink) -> View:
    if seed := run_of_link(write.query):
        return open_run(table, write, seed)
    start = read_link(write.query)
    if start is None:
        return view_of(table.state)
    record = None
    if day := day_of_link(write.query, "daily"):
        dailies = [_daily_game(table, day, start.rules, each) for each in daily_grades(start.rules)]
        # The day's deal may have been played before version 1.2.
        if earlier := played_as(table.database, Daily(day, start.rules), "rule_sets"):
            dailies.append(table.stored(earlier.game_id))
        record = next((each for each in dailies if each.game.deal == start.deal), None)
    elif day := day_of_link(write.query, "challenge"):
        record = await challenge_of_day(table, write, day)
    if record and record.game.position_after(0) == start:
        return switch(table, write, record)
    kind, challenge = value_in_link(write.query, "challenge"), None
    if kind in CHALLENGE_TITLES and start.deal.number and start.rules == CHALLENGE_RULES:
        search = partial(challenge_of_deal, kind=kind, number=start.deal.number)
        challenge = await table.consult(write.revision, Question(search, "play"))
    objective = MeetChallenge(challenge) if challenge else Objective()
    return switch(table, write, _game_at(table, start, objective))


@request("daily")
async def daily(table: Table, write: ChosenDay) -> View:
    rules = write.rules or daily_rules(table.state.settings.rules)
    grade = write.grade or next(iter(daily_grades(rules)), "easy")
    return switch(table, write, _daily_game(table, write.day, rules, grade))


@request("resume")
async def resume(table: Table, write: ChosenLine) -> View:
    record = table.stored(write.id)
    if write.line_id is None:
        return switch(table, write, record)
    with write.draft(table) as state:
        actions.switch_to(state, record)
        actions.take_up(state, attempt_named(state.record, write.line_id))
    return view_of(state)


@request("replay")
async def replay(table: Table, write: ChosenGame) -> View:
    past = table.stored(write.id)
    if past.occasion.run and not past.is_decided:
        # A copy would show what the board itself has yet to.
        table.note_help(write.id)
    record = Record(
        game=Game(past.game.deal, past.game.rules),
        replay=True,
        grade=past.grade,
        graded_rules=past.graded_rules,
        objective=past.objective.for_replay(),
        occasion=past.occasion.for_replay(),
    )
    return switch(table, write, record)


@request("back")
async def back(table: Table, write: Write) -> View:
    with write.draft(table) as state:
        if not state.trail:
            raise PyramidError(message("There is no previous game to go back to."))
        state.record, state.trail = table.stored(state.trail[-1]), state.trail[:-1]
    return view_of(state)


def _daily_game(table: Table, day: date, rules: Rules, grade: Grade) -> Record:
    game, occasion = Game(daily_number(day, rules, grade), rules), Daily(day, rules, grade)
    if begun := played_as(table.database, occasion, "rule_sets"):
        return table.stored(begun.game_id)
    return Record(game=game, occasion=occasion, grade=grade, graded_rules=str(rules))


async def challenge_of_day(table: Table, write: Write, day: date) -> Record:
    occasion = Daily(day, CHALLENGE_RULES)
    if begun := played_as(table.database, occasion, "challenges"):
        return table.stored(begun.game_id)
    search = partial(daily_challenge, day=day)
    number, challenge = await table.consult(write.revision, Question(search, "play"))
    game = Game(number, CHALLENGE_RULES)
    return Record(game=game, objective=MeetChallenge(challenge), occasion=occasion)


def _game_at(table: Table, start: Position, objective: Objective) -> Record:
    """Return the game that is begun at this deal, or else a new one. A won deal is replayed."""
    game_id = last_game_of_deal(table.database, start, objective)
    begun = None if game_id is None else table.stored(game_id)
    if begun and not begun.is_won:
        return begun
    return Record(game=Game(start.deal, start.rules), objective=objective, replay=bool(begun))


def switch(table: Table, write: Write, record: Record) -> View:
    with write.draft(table) as state:
        actions.reopen(state, record)
    return view_of(state)
