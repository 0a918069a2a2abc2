"""Links that open a deal: ``/?deal=7&redeals=2`` and ``/?cards=Tc7c...``."""

import re
from datetime import date
from urllib.parse import parse_qsl, urlencode

from .._engine.deals import Deal, parse_deal_number
from .._engine.errors import PyramidError, message_of, quoted
from .._engine.messages import Message, message, sentences, verbatim
from .._engine.position import Position
from .._engine.rules import Rules, changed, redeals_name, rules_of_game
from .._entry.layout import Layout

_RULE_KEYS = ("game", "redeals", "goal", "overlap", "open-sides")
_KEYS = ("deal", "cards", *_RULE_KEYS)
ESCAPED_AMPERSAND = re.compile("&(?:amp;|#0*38;|#x26;)+")
_CLOSING_MARKS = " .,;:!?)]}>'\"*_`”’»…。"


class LinkError(PyramidError):
    """A link that opens no deal."""


def read_link(query: str) -> Position | None:
    """Return the start that a query string names, or None if it holds none of our keys."""
    # Other keys are ignored, because mail and chat programs add their own.
    pairs = [pair for pair in _pairs_of(query) if pair[0] in _KEYS]
    if not pairs:
        return None
    given = dict(pairs)
    try:
        for key, value in pairs:
            if given[key] != value:
                # Translators: "It" is a link, and {key} one of its settings.
                raise PyramidError(message("It gives {key} twice.", key=key))
        if ("deal" in given) == ("cards" in given):
            # Translators: "It" is a link. Keep deal= and cards= as they are.
            raise PyramidError(message("It needs either deal= or cards=."))
        rules = rules_in_link(query) or Rules.CLASSIC
        if "cards" in given:
            return Position(Deal(given["cards"]), rules)
        return Position(Deal.numbered(parse_deal_number(given["deal"])), rules)
    except PyramidError as error:
        raise LinkError(
            sentences(message("That link cannot be opened."), message_of(error))
        ) from None


def rules_in_link(query: str) -> Rules | None:
    given = dict(_pairs_of(query))
    if given.keys().isdisjoint(_RULE_KEYS):
        return None
    return changed(
        rules_of_game(given.get("game", "pyramid")),
        given.get("redeals"),
        given.get("goal"),
        _switch(given, "overlap"),
        _switch(given, "open-sides"),
    )


def caution_for(layout: Layout) -> Message:
    """Warn of a numbered link, since another program's `deal=` looks just like ours."""
    if not (layout.is_link and layout.deal and layout.deal.number):
        return verbatim("")
    return message(
        "This is our deal {number}. In another program that number is other cards.",
        number=str(layout.deal.number),
    )


def names_a_deal(query: str) -> bool:
    return any(key in ("deal", "cards") for key, _ in _pairs_of(query))


def value_in_link(query: str, key: str) -> str:
    return dict(_pairs_of(query)).get(key, "")


def day_of_link(query: str, key: str) -> date | None:
    """Return the day whose "daily" or "challenge" it claims to be. Its deal opens in any case."""
    try:
        return date.fromisoformat(value_in_link(query, key))
    except ValueError:
        return None


def run_of_link(query: str) -> int | None:
    """Return the seed of the run that it names. Raises LinkError."""
    text = dict(_pairs_of(query)).get("run")
    if text is not None and not re.fullmatch("[1-9][0-9]{0,8}", text):
        # Translators: Keep run= as it is.
        why = message("run= must be a number, not {text}.", text=quoted(text))
        raise LinkError(sentences(message("That link cannot be opened."), why))
    return None if text is None else int(text)


def write_link(position: Position, **more: str) -> str:
    """Return the query string that opens this deal under these rules, with any `more` keys."""
    deal, rules = position.deal, position.rules
    own = rules_of_game(rules.game)
    query = {
        "deal": deal.number,
        "cards": None if deal.number else "".join(deal.cards),
        "game": None if rules.game == "pyramid" else rules.game,
        "redeals": None if rules.redeals == own.redeals else redeals_name(rules),
        "goal": None if rules.goal == own.goal else rules.goal,
        "overlap": int(rules.overlap != own.overlap),
        "open-sides": int(rules.open_sides),
        **more,
    }
    return urlencode({key: value for key, value in query.items() if value})


def _pairs_of(query: str) -> list[tuple[str, str]]:
    """Return its keys and values, rid of what a web page or a sentence around the link added."""
    pairs = parse_qsl(ESCAPED_AMPERSAND.sub("&", query), keep_blank_values=True)
    return [(key, value.rstrip(_CLOSING_MARKS)) for key, value in pairs]


def _switch(given: dict[str, str], key: str) -> bool | None:
    value = given.get(key)
    if value not in (None, "0", "1"):
        raise PyramidError(
            message("{key} must be 0 or 1, not {text}.", key=key, text=quoted(value))
        )
    return None if value is None else value == "1"
