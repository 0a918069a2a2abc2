"""The rules that a text gives, and how they meet those that a player has chosen."""

import re
from dataclasses import replace

from .._engine.errors import DealError, RulesError, message_of
from .._engine.messages import message, verbatim
from .._engine.rules import PYRAMID_PRESETS, Rules, changed, rules_of_game, rules_title
from .._entry.layout import Layout, error_at, is_begun

_PRESETS = {name.replace("_", " "): str(rules) for name, rules in PYRAMID_PRESETS.items()}
_COUNT = r"\d|no|none|unlimited"
_RULE = re.compile(
    rf"\b(?:(?P<redeals>(?:{_COUNT}) redeals?(?: left)?|redeals?(?: left)? (?:{_COUNT}))"
    rf"|(?P<preset>{'|'.join(_PRESETS)})|(?P<game>traditional|tut ?s tomb|apophis|giza)"
    r"|(?P<goal>goal (?:all|pyramid)|pyramid only))\b"
)
_ABOUT_RULES = re.compile(r"(?:\b(?:rules|game|deal|pyramid|solitaire|easy|medium|hard)\b| )*")
# No other number may stand beside a rule, where it could be a count of redeals or mean "off".
_DEAL_NUMBER = re.compile(r"\b(?:deal|game)[ :#]*+\d++(?:,\d{3})*+")
_NEGATIVE = re.compile(r"(?<!\w)[-\u2212]\d")
_IN_BRACKETS = re.compile(r"\([^()]*\)")


def take_rules(line: str, terms: dict[str, str]) -> str:
    """Add to `terms` the rules that a `plain` line or its brackets give, and return the rest."""

    def taken(text: str) -> str:
        words = " ".join(re.findall(r"[^\W_]+", _DEAL_NUMBER.sub("", text)))
        is_rules = _RULE.search(words) and _ABOUT_RULES.fullmatch(_RULE.sub("", words))
        if not is_rules or _NEGATIVE.search(text):
            return text
        for found in _RULE.finditer(words):
            _add_term(terms, found.lastgroup or "", _value_of(found))
        return ""

    return _IN_BRACKETS.sub(lambda found: taken(found[0]), taken(line))


def with_game_of_piles(terms: dict[str, str], labels: list[str]) -> dict[str, str]:
    """Return the terms, with the game that is the only one to have piles so labelled."""
    terms = dict(terms)
    if any(label.startswith("pile") for label in labels):
        _add_term(terms, "game", "giza")
    # One number alone may be a count of cards.
    if sum(label.startswith("waste-") for label in labels) > 1:
        _add_term(terms, "game", "apophis")
    return terms


def _add_term(terms: dict[str, str], name: str, value: str) -> None:
    if terms.setdefault(name, value) != value:
        raise DealError(
            # Translators: {rule} stays in English: preset, game, redeals or goal.
            message(
                "The text gives two rules for the {rule}: {one} and {other}.",
                rule=name,
                one=terms[name],
                other=value,
            )
        )


def _value_of(found: re.Match[str]) -> str:
    words = found[0].split()
    if found["redeals"]:
        count = words[-1] if words[0].startswith("redeal") else words[0]
        return "0" if count in ("no", "none") else count
    if found["goal"]:
        return "all" if "all" in words else "pyramid"
    return _PRESETS.get(found[0]) or ("tuts-tomb" if "tomb" in words else found[0])


def rules_for(layout: Layout, chosen: Rules) -> Rules:
    """Return the chosen rules, changed by whatever the layout's link and text say."""
    terms = layout.terms
    if not terms:
        return layout.linked or chosen
    named = Rules.parse(terms["preset"]) if "preset" in terms else layout.linked
    game = terms.get("game", (named or chosen).game)
    if named and named.game != game:
        raise error_at(layout.lines, message("The text names two different games. Leave one out."))
    own = named or (chosen if chosen.game == game else rules_of_game(game))
    try:
        stated = changed(own, terms.get("redeals"), terms.get("goal"))
    except RulesError as error:
        raise error_at(layout.lines, message_of(error)) from None
    if layout.linked not in (None, stated):
        raise DealError(
            message("The link and the words around it give different rules. Leave one out.")
        )
    return stated


def agreed_rules(layout: Layout, asked: Rules) -> Rules | None:
    """Return None if the text gives other rules. A game begun may have used some redeals."""
    stated = rules_for(layout, asked)
    if stated.game != asked.game or not is_begun(layout):
        return stated if stated == asked else None
    whole, left = (asked, stated) if "redeals" in layout.terms else (stated, asked)
    fits = whole.redeals is None or (left.redeals is not None and left.redeals <= whole.redeals)
    return left if fits and replace(whole, redeals=left.redeals) == left else None


def other_rules(layout: Layout, chosen: Rules, cure: str) -> DealError:
    """Return an error in English alone: on the page, the text's rules simply replace the chosen."""
    stated, source = rules_for(layout, chosen), "link" if layout.linked else "text"
    reason = (
        f"The {source} gives other rules ({rules_title(stated)}) than were asked for"
        f" ({rules_title(chosen)}). {cure}"
    )
    return error_at(layout.lines, verbatim(reason))
