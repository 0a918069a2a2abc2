"""A day's deals as the player sees them, and what one that has ended adds and leads to."""

from dataclasses import dataclass, replace
from datetime import date

from .._coach.fixed_deals import daily_grades
from .._engine.challenge import CHALLENGE_RULES, MOST_STARS
from .._engine.grades import KIND_TITLES, Grade
from .._engine.messages import Message, message, month_name, plural
from .._engine.rules import Rules, rules_title
from .._modes import Daily
from .._modes.words import Offer
from .._store.dailies import Played, played_between, points_for
from .._store.database import Database
from .._store.medals import Month, month_of
from .._store.records import Record

_CHALLENGE = message("Challenge")
_NEXT = {
    "easy": message("Next: Easy"),
    "medium": message("Next: Medium"),
    "hard": message("Next: Hard"),
}


@dataclass(frozen=True)
class DealOfDay:
    # It opens the deal, where it was left.
    offer: Offer
    # The same, as the card that ends another of the day's deals offers it.
    as_next: Message | None
    game_id: int | None
    is_won: bool
    # None unless it is the challenge.
    stars: int | None
    # The most that it can add to the month.
    points: int


@dataclass(frozen=True)
class Addition:
    """What a daily or a day's challenge has added to its month."""

    text: Message
    month: Month
    is_new_medal: bool


def daily_rules(own: Rules) -> Rules:
    """Return the game whose deals the player is shown."""
    return own if daily_grades(own) else Rules.CLASSIC


def deals_of_day(database: Database, day: date, rules: Rules) -> list[DealOfDay]:
    """Return those of one game, the challenge, and then any other that was begun for that day."""
    played = {(each.ledger, each.occasion): each for each in played_between(database, day, day)}

    def deal(grade: Grade) -> DealOfDay:
        body: dict[str, str | int] = {"day": str(day), "rules": str(rules), "grade": grade}
        found = played.pop(("rule_sets", str(Daily(day, rules, grade))), None)
        return _deal(Offer(KIND_TITLES[grade], "daily", body), _NEXT[grade], found, grade)

    deals = [*map(deal, daily_grades(rules))]
    met = played.pop(("challenges", str(Daily(day, CHALLENGE_RULES))), None)
    offer = Offer(_CHALLENGE, "challenge/daily", {"day": str(day)})
    challenge = _deal(offer, message("Next: Challenge"), met, None)
    challenge = replace(challenge, stars=met.stars if met else 0, points=MOST_STARS)
    others = sorted(played.values(), key=lambda each: (str(each.rules), points_for(each.grade)))
    return [*deals, challenge, *map(_other_deal, others)]


def next_of_day(database: Database, record: Record, own: Rules) -> Offer | None:
    """Return the next of the day's deals that is still to be won, or else the way to its month."""
    day = record.present_occasion.day
    if day is None:
        return None
    rules = record.game.rules if record.objective.is_rated else daily_rules(own)
    deals = deals_of_day(database, day, rules)
    place = next((n for n, each in enumerate(deals) if each.game_id == record.id), -1)
    for each in (*deals[place + 1 :], *deals[: max(place, 0)]):
        if each.as_next and not (each.is_won or each.stars):
            return replace(each.offer, label=each.as_next, is_primary=True)
    is_done = all(each.is_won or each.stars for each in deals if each.as_next)
    label = message("Day complete!") if is_done else message("See the month")
    return Offer(label, "today", {"day": str(day)}, is_primary=True)


def addition_by(database: Database, record: Record) -> Addition | None:
    day = record.present_occasion.day
    if day is None or record.best_attempt() != record.attempt_on_show():
        return None
    month, without = month_of(database, day), month_of(database, day, but=record.id)
    if month.points == without.points:
        return None
    # Translators: Points towards the medal of a month, which {month} names.
    text = plural(
        "+{count} point for {month}",
        "+{count} points for {month}",
        month.points - without.points,
        month=month_name(day),
    )
    return Addition(text, month, month.medal != without.medal)


def _deal(
    offer: Offer, as_next: Message | None, played: Played | None, grade: Grade | None
) -> DealOfDay:
    game_id, is_won = (played.game_id, played.is_won) if played else (None, False)
    return DealOfDay(offer, as_next, game_id, is_won, None, points_for(grade))


def _other_deal(played: Played) -> DealOfDay:
    note = KIND_TITLES[played.grade] if played.grade else None
    offer = Offer(rules_title(played.rules), "resume", {"id": played.game_id}, note=note)
    return _deal(offer, None, played, played.grade)
