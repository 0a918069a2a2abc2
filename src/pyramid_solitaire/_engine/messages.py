"""Whole sentences that the page can translate. Their templates are gathered in `locale/`."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any

# Where one English text has two meanings, a template starts with a context, as in "verb|Open".
_CONTEXT = re.compile(r"(?:([a-z]+)\|)?(.*)", re.DOTALL)


class Message(str):
    """English text that remembers its template and parameters, which are what the page is sent.

    Whatever is done to it as a string, such as joining it to another, gives a plain string.
    """

    source: dict[str, Any]


# A number is written as the language writes numbers, and a plain string as it stands.
Parameter = Message | str | int


def message(template: str, /, **params: Parameter) -> Message:
    """Fill in a template such as "{card} is covered.". The template has to be a literal."""
    source = {"template": template} | ({"params": _sources(params)} if params else {})
    return _message(_filled(template, params), source)


def plural(one: str, many: str, count: int, /, **params: Parameter) -> Message:
    """Fill in the template that suits `count`, which is also the parameter {count}."""
    params["count"] = count
    source = {"template": one, "plural": many, "params": _sources(params)}
    return _message(_filled(one if count == 1 else many, params), source)


def verbatim(text: str) -> Message:
    """Pass on text that is the same in every language, such as a card's name or nothing at all."""
    return _formatted("verbatim", text)


def sentences(*parts: Message | None) -> Message:
    """Set whole sentences one after another, leaving out those that are None or empty."""
    return _formatted("sentences", [part for part in parts if part])


def one_of(items: Iterable[Parameter]) -> Message:
    """List items as in "A, B or C"."""
    return _formatted("or", list(items))


def listed(items: Iterable[Parameter]) -> Message:
    """List items as in "A, B, C"."""
    return _formatted("list", list(items))


def day_name(day: date, *, with_year: bool = False) -> Message:
    """Write a date as in "27 Dec" or "27 Dec 2026"."""
    return _formatted("date" if with_year else "day", day.isoformat())


def month_name(day: date) -> Message:
    """Write the month that a date is in, as in "December"."""
    return _formatted("month", day.isoformat())


def percentage(whole: int) -> Message:
    return _formatted("percent", whole)


def split_context(template: str) -> tuple[str | None, str]:
    """Return a template's context, if it has one, and its English."""
    found = _CONTEXT.fullmatch(template)
    assert found, "The pattern fits any text."
    return found[1], found[2]


def source_of(value: Any) -> Any:
    """Return a value as the page is sent it: each message in it as its template and parameters."""
    if isinstance(value, Message):
        return value.source
    return [source_of(item) for item in value] if isinstance(value, list | tuple) else value


def _written(value: Parameter) -> str:
    return f"{value:,}" if isinstance(value, int) else value


def _joined(items: list[Parameter], last_joint: str) -> str:
    words = [_written(item) for item in items]
    return last_joint.join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _day(iso: str) -> str:
    day = date.fromisoformat(iso)
    return f"{day.day} {day:%b}"


# The page has the same formats, in `text/translate.js`, and writes them with `Intl`.
ENGLISH_FORMATS: dict[str, Callable[[Any], str]] = {
    "verbatim": str,
    "sentences": " ".join,
    "or": lambda items: _joined(items, " or "),
    "list": lambda items: _joined(items, ", "),
    "day": _day,
    "date": lambda iso: f"{_day(iso)} {iso[:4]}",
    "month": lambda iso: f"{date.fromisoformat(iso):%B}",
    "percent": "{}%".format,
}


def _formatted(name: str, value: Any) -> Message:
    return _message(ENGLISH_FORMATS[name](value), {"format": name, "value": source_of(value)})


def _filled(template: str, params: dict[str, Parameter]) -> str:
    _, english = split_context(template)
    return english.format_map({name: _written(value) for name, value in params.items()})


def _sources(params: dict[str, Parameter]) -> dict[str, Any]:
    return {name: source_of(value) for name, value in params.items()}


def _message(english: str, source: dict[str, Any]) -> Message:
    made = Message(english)
    made.source = source
    return made
