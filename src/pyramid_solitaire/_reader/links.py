"""Links that open a deal: ``/?deal=7&redeals=2`` and ``/?cards=Tc7c...``."""

from datetime import date
from urllib.parse import parse_qsl, urlencode

from .._engine.deals import Deal, parse_deal_number
from .._engine.errors import PyramidError, quoted
from .._engine.position import Position
from .._engine.rules import changed, redeals_name, rules_of_game

_KEYS = ("deal", "cards", "game", "redeals", "goal", "overlap", "open-sides")


class LinkError(PyramidError):
    """A link that opens no deal."""

    def __init__(self, cause: object) -> None:
        super().__init__(f"That link cannot be opened. {cause}")


def read_link(query: str) -> Position | None:
    """The start that a query string names, or None if it holds none of our keys."""
    # Other keys are ignored, because mail and chat programs add their own.
    pairs = [pair for pair in parse_qsl(query, keep_blank_values=True) if pair[0] in _KEYS]
    if not pairs:
        return None
    given = dict(pairs)
    try:
        for key, value in pairs:
            if given[key] != value:
                raise PyramidError(f"It gives {key} twice.")
        if ("deal" in given) == ("cards" in given):
            raise PyramidError("It needs either deal= or cards=.")
        rules = changed(
            rules_of_game(given.get("game", "pyramid")),
            given.get("redeals"),
            given.get("goal"),
            _switch(given, "overlap"),
            _switch(given, "open-sides"),
        )
        if "cards" in given:
            return Position(Deal(given["cards"]), rules)
        return Position(Deal.numbered(parse_deal_number(given["deal"])), rules)
    except PyramidError as error:
        raise LinkError(error) from None


def day_of_link(query: str, key: str) -> date | None:
    """The day whose "daily" or "challenge" it claims to be. Its deal opens in any case."""
    try:
        return date.fromisoformat(dict(parse_qsl(query)).get(key, ""))
    except ValueError:
        return None


def write_link(position: Position, daily: str | None = None, challenge: date | None = None) -> str:
    """The query string that opens this deal under these rules."""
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
        "daily": daily,
        "challenge": challenge,
    }
    return urlencode({key: value for key, value in query.items() if value})


def _switch(given: dict[str, str], key: str) -> bool | None:
    value = given.get(key)
    if value not in (None, "0", "1"):
        raise PyramidError(f"{key} must be 0 or 1, not {quoted(value)}.")
    return None if value is None else value == "1"
