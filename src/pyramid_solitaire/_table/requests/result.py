"""Requests for the card that ends a game."""

from dataclasses import dataclass, field
from datetime import date
from functools import partial

from ..._coach import advice
from ..._engine.challenge import MOST_STARS, Challenge
from ..._engine.errors import PyramidError
from ..._solver.searcher import Searcher
from ..._store import statistics
from ..._store.records import Record
from .. import challenge_words, results
from ..actions import is_lesson
from ..table import Table
from .advice import ask
from .register import About, request
from .review import AboutGame

_LESSON_LEARNT = "That is the whole game. Real deals take more thought, and Hint is always there."
_WHY_LOST = {
    True: "This deal can be won: see the review.",
    False: "This deal could not be won, by any moves.",
}


class Today(About):
    # The player's local date.
    today: date


@dataclass(frozen=True)
class Result:
    title: str
    sentences: list[str]
    is_worth_retrying: bool
    records: list[str] = field(default_factory=list)
    # Wins in a row or, for a daily, days. None for the guided deal and a challenge.
    streak: int | None = None
    to_share: str | None = None


@request("result", changes_nothing=True)
async def result(table: Table, asked: Today) -> Result:
    record = table.at(asked.revision).record
    game = record.game
    if record.status == "playing":
        raise PyramidError("This game has not ended.")
    if record.challenge:
        return _of_challenge(record, record.challenge)
    title, sentences = results.title_of(game.position), [results.how_it_ended(game)]
    is_worth_retrying = False
    if not game.position.is_won:
        can_win = partial(Searcher.can_win, position=game.position_after(0))
        is_worth_retrying = await ask(table, asked, can_win)
        if game.legal_moves():
            sentences.append("Drawing on would bring no pair.")
        sentences.append(_WHY_LOST[is_worth_retrying])
    if is_lesson(record):
        return Result(title, [_LESSON_LEARNT] if game.position.is_won else sentences, False)
    standing = statistics.standing(table.database, record)
    records = results.records_set(record, standing)
    if record.present_daily is None:
        return Result(title, sentences, is_worth_retrying, records, standing.streak)
    days = statistics.daily_streak(table.database, asked.today)
    to_share = results.daily_to_share(
        record.as_it_ended(), date.fromisoformat(record.present_daily), days
    )
    return Result(title, sentences, is_worth_retrying, records, days, to_share)


@request("result/fewest", changes_nothing=True)
async def fewest(table: Table, about: AboutGame) -> int | None:
    work = partial(advice.fewest_moves, game=about.record(table).game)
    return await ask(table, about, work, "background")


@request("daily/streak", changes_nothing=True)
async def daily_streak(table: Table, asked: Today) -> int:
    return statistics.daily_streak(table.database, asked.today)


def _of_challenge(record: Record, challenge: Challenge) -> Result:
    game = record.game
    stars = challenge.stars(game.position, game.made)
    return Result(
        "Challenge met" if stars else "Challenge missed",
        [challenge_words.how_it_ended(challenge, game), challenge_words.best_in_words(challenge)],
        is_worth_retrying=stars < MOST_STARS,
        to_share=challenge_words.to_share(challenge, game, helped=record.helped),
    )
