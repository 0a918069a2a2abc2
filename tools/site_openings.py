"""The words with which the site's stand-in puts a game on the table, before Python has loaded."""

import json
from datetime import date
from typing import Any

from pyramid_solitaire import Deal, Game, Rules
from pyramid_solitaire import _shapes as shapes
from pyramid_solitaire._engine.rules import PRESETS
from pyramid_solitaire._modes import Daily
from pyramid_solitaire._store.records import Record, TableState
from pyramid_solitaire._store.settings import Settings
from pyramid_solitaire._table.dealer import first_deals
from pyramid_solitaire._table.views import view_of
from tools.write_protocol import rule_sets

# The stand-in writes the real ones in their place.
_ANY_NUMBER = 987654321
_ANY_DAY = date(2001, 1, 1)


def openings() -> dict[str, Any]:
    """Return views with no boards. To keep them small, each has only what it changes."""
    own: Rules = Settings.rules
    first = _words(TableState(record=_easy(own)))
    linked = {name: _linked(Game(_ANY_NUMBER, Rules.parse(name))) for name in rule_sets()}
    custom = _linked(Game(Deal(Deal.numbered(_ANY_NUMBER).cards), own))
    return {
        # A new player's deal is one of these, which are fair and Easy.
        "first_deals": first_deals(own),
        "first": first,
        # What each answer to the welcome changes in that, and the deals that it may bring.
        "welcomed": {
            str(rules): {"words": _changes(first, _welcomed(rules)), "deals": first_deals(rules)}
            for rules in (own, Rules.RELAXED)
        },
        # What a link changes in that, by the name of its rules.
        "linked": {name: _changes(first, view) for name, view in linked.items()},
        # What changes in one of those if the link is to a daily, or has cards and no number.
        "daily": {
            str(rules): _changes(linked[str(rules)], _daily(rules)) for rules in PRESETS.values()
        },
        "custom": _changes(linked[str(own)], custom),
        "any_number": str(_ANY_NUMBER),
        "any_day": str(_ANY_DAY),
    }


def _easy(rules: Rules) -> Record:
    return Record(game=Game(_ANY_NUMBER, rules), id=1, grade="easy", graded_rules=str(rules))


def _welcomed(rules: Rules) -> dict[str, Any]:
    settings = Settings(rules=rules)
    return _words(TableState(record=_easy(rules), settings=settings, is_first_game=False))


def _linked(game: Game) -> dict[str, Any]:
    return _words(TableState(record=Record(game=game, id=1), is_first_game=False))


def _daily(rules: Rules) -> dict[str, Any]:
    record = Record(game=Game(_ANY_NUMBER, rules), id=1, occasion=Daily(_ANY_DAY, rules))
    view = _words(TableState(record=record, is_first_game=False))
    # Only Python has the lists that tell its grade, and its streak is not known yet.
    return view | {"offers": [], "can": view["can"] | {"grade": False, "remark": False}}


def _words(state: TableState) -> dict[str, Any]:
    view: dict[str, Any] = json.loads(shapes.write(view_of(state)))
    del view["board"]
    return view


def _changes(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in after.items() if value != before[key]}
