"""`pyramid deal`."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

import typer

from .._coach.dealing import different_deals
from .._engine.deals import Deal, parse_deal_number
from .._engine.errors import PyramidError, quoted
from .._engine.grades import GRADES
from .._engine.position import Position
from .._engine.rules import Rules
from .._entry.positions import Typed
from .._entry.writing import written
from .._native.solve import runtime
from .._solver.searcher import Searcher
from . import options

_MOST_DEALS = 100_000


def deal(
    number: Annotated[str | None, typer.Argument(help="1 to 999,999,999.")] = None,
    grade: Annotated[
        str | None, typer.Option(metavar="|".join(GRADES), help="Pick fair deals of this grade.")
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_DEALS, metavar="N", help="How many. The default is 1."),
    ] = None,
    game: options.Game = None,
    preset: options.Preset = None,
    redeals: options.Redeals = None,
    goal: options.Goal = None,
    overlap: options.Overlap = False,
    open_sides: options.OpenSides = False,
    as_json: options.AsJson = False,
) -> None:
    """Print a numbered deal, or fair deals of a grade, in a form that solve reads."""
    rules = options.rules_from(game, preset, redeals, goal, overlap, open_sides)
    if number is not None and grade is None and count is None:
        chosen = parse_deal_number(number)
        print(_as_json(chosen) if as_json else _cards(chosen, rules))
    elif number is None and grade is not None:
        for index, found in enumerate(islice(_fair_deals(rules, grade), count or 1)):
            gap = "\n" if index else ""
            text = _as_json(found) if as_json else f"{gap}Deal {found}\n{_cards(found, rules)}"
            print(text, flush=True)
    else:
        raise PyramidError("Give either a deal's number, or --grade and perhaps --count.")


def _fair_deals(rules: Rules, name: str) -> Iterator[int]:
    for grade in GRADES:
        if grade == name.lower():
            return different_deals(Searcher(runtime()), rules, grade)
    raise PyramidError(f"--grade must be one of {', '.join(GRADES)}, not {quoted(name)}.")


def _cards(number: int, rules: Rules) -> str:
    return written(Typed(Position(Deal.numbered(number), rules)))


def _as_json(number: int) -> str:
    return json.dumps({"deal": number})
