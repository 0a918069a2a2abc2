"""Turns JSON, and other programs' links, into the lines that a person would have typed."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote_plus

from .._engine.errors import PyramidError
from .._engine.layout import ROWS
from .._entry.layout import Layout, as_dealt
from .links import ESCAPED_AMPERSAND, names_a_deal, read_link, rules_in_link, value_in_link
from .spelling import CARD, ITEM, plain, with_glyphs
from .vocabulary import PARTS

LINK = re.compile(r"(?:\bhttps?://|(?<![^\s(<])[\w.:/-]{0,200}/\?(?=[\w-]+=))[^\s<>\"\])]*")

# A list of longer texts is a list of deals.
_LONGEST_ROW = 100


def lines_of_json(text: str) -> list[str] | None:
    """Return None unless all of the text is a JSON list or object."""
    try:
        value = json.loads(text) if text.lstrip()[:1] in ("[", "{") else None
        return None if value is None else [*_lines_of(value)]
    except (ValueError, RecursionError):
        return None


def read_any_link(link: str) -> Sequence[Layout | str]:
    """Return our own link's deal, or another's lines. That may use our keys, so its cards win."""
    link = ESCAPED_AMPERSAND.sub("&", link)
    query, lines = link.partition("?")[2].partition("#")[0], _lines_of_link(link)
    try:
        start = read_link(query) if names_a_deal(query) else None
    except PyramidError:
        if not lines:
            raise
        if value_in_link(query, "cards"):
            rules_in_link(query)  # Its cards may be spelled another way, but not its rules.
        return lines
    if not start or (start.deal.number and lines):
        return lines
    return [replace(as_dealt(start.deal), is_link=True, linked=rules_in_link(query))]


def _lines_of_link(link: str) -> list[str]:
    """Return each part of its path and query, those with cards last. Empty if none has cards."""
    path = re.sub("^.*?//[^/?#]*", "", link)
    parts = [unquote_plus(part).replace("=", ": ") for part in re.split("[/?&#]", path)]
    piles = [part for part in parts if _has_cards(part)]
    words = [part for part in parts if not _has_cards(part) and re.search("[a-z]{3}", part.lower())]
    titles = [part for part in words if part.lower() not in PARTS]
    return "\n".join(titles + piles).splitlines() if piles else []


def _has_cards(part: str) -> bool:
    text = with_glyphs(plain(part), expects_suits=False)
    is_mostly_cards = len(CARD.findall(text)) > max(2 * ROWS, len(ITEM.findall(text)) / 2)
    return is_mostly_cards or (":" in text and re.split(r"[\W_]", text)[0] in PARTS)


def _lines_of(value: object) -> Iterator[str]:
    if (text := _on_one_line(value)) is not None:
        yield from text.splitlines()
    elif isinstance(value, dict):
        for key, each in value.items():
            first, *rest = [*_lines_of(each)] or [""]
            yield from (f"{key}:", first, *rest) if rest else (f"{key}: {first}",)
        yield ""
    elif isinstance(value, list):
        for each in value:
            yield from _lines_of(each)


def _on_one_line(value: object) -> str | None:
    """Return the text of one value, one card, or a list of them."""
    if isinstance(value, list):
        texts = [None if isinstance(each, list) else _on_one_line(each) for each in value]
        rows = [text for text in texts if text is not None and len(text) < _LONGEST_ROW]
        return ", ".join(rows) if len(rows) == len(texts) else None
    if isinstance(value, dict):
        card = {key.lower(): each for key, each in value.items()}
        return f"{card['rank']} {card['suit']}" if card.keys() == {"rank", "suit"} else None
    return value if isinstance(value, str) else json.dumps(value)
