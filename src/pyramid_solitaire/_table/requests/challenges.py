"""Requests that set a challenge, and those for their results."""

from datetime import date
from functools import partial

from ..._coach.challenges import fresh_challenge
from ..._engine.challenge import CHALLENGE_RULES, ChallengeKind
from ..._engine.game import Game
from ..._store import challenges
from ..._store.records import Record
from ..host import Question
from ..table import Table
from ..views import View
from .deals import challenge_of_day, switch
from .history import Month
from .register import Body, Write, request


class NewChallenge(Write):
    kind: ChallengeKind


class DailyChallenge(Write):
    day: date


@request("challenge/new")
async def new_challenge(table: Table, write: NewChallenge) -> View:
    work = partial(fresh_challenge, kind=write.kind)
    number, challenge = await table.consult(write.revision, Question(work, "play"))
    return switch(table, write, Record(game=Game(number, CHALLENGE_RULES), challenge=challenge))


@request("challenge/daily")
async def daily(table: Table, write: DailyChallenge) -> View:
    return switch(table, write, await challenge_of_day(table, write, write.day))


@request("challenge/totals", changes_nothing=True)
async def totals(table: Table, _: Body) -> challenges.ChallengeTotals:
    return challenges.totals(table.database)


@request("challenge/calendar", changes_nothing=True)
async def calendar(table: Table, asked: Month) -> dict[str, int]:
    return challenges.daily_stars(table.database, asked.month)
