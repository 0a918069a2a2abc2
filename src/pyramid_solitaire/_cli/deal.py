"""`pyramid deal`."""

import json
from datetime import date
from itertools import islice
from typing import Unpack

import click

from .._coach.dealing import different_deals
from .._coach.fixed_deals import daily_grades, daily_number
from .._engine.deals import Deal, parse_deal_number
from .._engine.errors import PyramidError, quoted
from .._engine.grades import GRADES, Grade
from .._engine.position import Position
from .._engine.rules import Rules, rules_title
from .._entry.positions import Typed
from .._entry.writing import written
from .._native.solve import runtime
from .._solver.searcher import Searcher
from . import options

_MOST_DEALS = 100_000


@click.command(short_help="Print a numbered deal, a day's, or fair deals of a grade.")
@click.argument("number", required=False)
@click.option("--grade", metavar="|".join(GRADES), help="Pick fair deals of this grade.")
@click.option("--daily", metavar="DATE", help="The deal of a day, such as 2027-03-07.")
@click.option(
    "--count",
    type=options.whole_number(1, _MOST_DEALS),
    metavar="N",
    help="How many. The default is 1.",
)
@options.rule_flags
@options.as_json
def deal(
    number: str | None,
    grade: str | None,
    daily: str | None,
    count: int | None,
    as_json: bool,
    **flags: Unpack[options.RuleFlags],
) -> None:
    """Print a numbered deal, a day's, or fair deals of a grade, in a form that solve reads.

    NUMBER is 1 to 999,999,999.
    """
    rules = options.rules_from(flags)
    if daily is not None:
        if number is not None or count is not None:
            raise PyramidError("--daily takes no deal's number and no --count.")
        print(_numbered(_daily(daily, rules, grade), rules, as_json=as_json))
    elif number is not None and grade is None and count is None:
        chosen = parse_deal_number(number)
        print(_as_json(chosen) if as_json else _cards(chosen, rules))
    elif number is None and grade is not None:
        deals = different_deals(Searcher(runtime()), rules, _grade_named(grade))
        for index, found in enumerate(islice(deals, count or 1)):
            gap = "\n" if index and not as_json else ""
            print(gap + _numbered(found, rules, as_json=as_json), flush=True)
    else:
        raise PyramidError("Give either a deal's number, --daily, or --grade and perhaps --count.")


def _daily(text: str, rules: Rules, grade: str | None) -> int:
    try:
        day = date.today() if text.lower() == "today" else date.fromisoformat(text)
    except ValueError:
        raise PyramidError(
            f"--daily must be a date such as 2027-03-07, or today, not {quoted(text)}."
        ) from None
    grades = daily_grades(rules)
    if grade is None and len(grades) > 1:
        raise PyramidError(f"{rules_title(rules)} has three deals a day. Choose one with --grade.")
    return daily_number(day, rules, _grade_named(grade or next(iter(grades), "easy")))


def _numbered(number: int, rules: Rules, *, as_json: bool) -> str:
    return _as_json(number) if as_json else f"Deal {number}\n{_cards(number, rules)}"


def _grade_named(name: str) -> Grade:
    for grade in GRADES:
        if grade == name.lower():
            return grade
    raise PyramidError(f"--grade must be one of {', '.join(GRADES)}, not {quoted(name)}.")


def _cards(number: int, rules: Rules) -> str:
    return written(Typed(Position(Deal.numbered(number), rules)))


def _as_json(number: int) -> str:
    return json.dumps({"deal": number})
