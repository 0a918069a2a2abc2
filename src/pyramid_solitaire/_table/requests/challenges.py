"""Requests that set a challenge, and those for their results."""

from datetime import date
from functools import partial

from ..._coach.challenges import fresh_challenge
from ..._engine.challenge import CHALLENGE_RULES, ChallengeKind
from ..._engine.game import Game
from ..._modes import MeetChallenge
from ..._store import statistics
from ..._store.records import Record
from ..host import Question
from ..table import Table
from ..views import View
from .deals import challenge_of_day, switch
from .register import Body, Write, request


class NewChallenge(Write):
    kind: ChallengeKind


class DailyChallenge(Write):
    day: date


@request("challenge/new")
async def new_challenge(table: Table, write: NewChallenge) -> View:
    work = partial(fresh_challenge, kind=write.kind)
    number, challenge = await table.consult(write.revision, Question(work, "play"))
    record = Record(game=Game(number, CHALLENGE_RULES), objective=MeetChallenge(challenge))
    return switch(table, write, record)


@request("challenge/daily")
async def daily(table: Table, write: DailyChallenge) -> View:
    return switch(table, write, await challenge_of_day(table, write, write.day))


@request("challenge/totals", changes_nothing=True)
async def totals(table: Table, _: Body) -> statistics.ChallengeTotals:
    return statistics.challenge_totals(table.database)
