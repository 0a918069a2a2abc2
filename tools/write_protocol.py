"""Writes the page's `protocol.js` from the door's requests: `python -m tools.write_protocol`.

With it, tsc checks each request that the page makes and each field that it reads.
"""

import json
from contextlib import suppress
from datetime import date
from itertools import product
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pyramid_solitaire._engine.cards import Card
from pyramid_solitaire._engine.drawing import GAP, UNKNOWN
from pyramid_solitaire._engine.errors import RulesError
from pyramid_solitaire._engine.family import FAMILY, Goal
from pyramid_solitaire._engine.grades import KIND_TITLES
from pyramid_solitaire._engine.messages import ENGLISH_FORMATS, Message
from pyramid_solitaire._engine.rules import (
    PRESETS,
    REDEAL_CHOICES,
    Rules,
    preset_summary,
    redeals_name,
    rules_title,
    switches_of,
)
from pyramid_solitaire._shapes import fields_of, values_of
from pyramid_solitaire._store import archive
from pyramid_solitaire._table.door import Refusal
from pyramid_solitaire._table.requests import REQUESTS
from pyramid_solitaire._table.requests.register import Body, File

PROTOCOL_FILE = Path(__file__).parent.parent / "src/pyramid_solitaire/page/host/protocol.js"


def rule_sets() -> dict[str, object]:
    """Return each rule set that `Rules` allows, by name."""
    found: dict[str, object] = {}
    choices = product(FAMILY, REDEAL_CHOICES.values(), get_args(Goal), *[(False, True)] * 2)
    for game, redeals, goal, overlap, open_sides in choices:
        with suppress(RulesError):
            rules = Rules(
                game=game, redeals=redeals, goal=goal, overlap=overlap, open_sides=open_sides
            )
            terms = {"game": game, "redeals": redeals_name(rules), "goal": goal}
            found[str(rules)] = terms | {"switches": switches_of(rules)}
    return found


_FORMATS = " | ".join(map(json.dumps, ENGLISH_FORMATS))
_MESSAGE_TYPES = f"""\
/** @typedef {{Message | string | number}} Parameter */
/**
 * @typedef {{{{template: string, plural?: string, params?: Record<string, Parameter>}}
 *   | {{format: {_FORMATS}, value: any}}}} Message
 */
"""

_CONSTANTS = {
    "RULE_SETS": rule_sets(),
    "PRESETS": {
        name: {"rules": str(rules), "title": rules_title(rules), "summary": preset_summary(rules)}
        for name, rules in PRESETS.items()
    },
    "FAMILY": {
        name: values_of(variant) | {"pile_names": variant.pile_names}
        for name, variant in FAMILY.items()
    },
    "REDEAL_CHOICES": list(REDEAL_CHOICES),
    "KIND_TITLES": KIND_TITLES,
    "IMPORT_LIMIT": archive.SIZE_LIMIT,
    "GAP": GAP,
    "UNKNOWN": UNKNOWN,
}
_SIMPLE = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    Message: "Message",
    Card: "string",
    Rules: "string",
    date: "string",
    NoneType: "null",
    File: "Blob",
}


class _Types:
    def __init__(self) -> None:
        self.named: dict[str, Any] = {}

    def of(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.of(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.of, parts))
        if origin in (list, tuple):
            return f"Array<{self.of(parts[0])}>"
        if origin is dict:
            return f"Partial<Record<{self.of(parts[0])}, {self.of(parts[1])}>>"
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if Body in hint.__mro__:
            fields = (
                f"{name}{'' if is_required else '?'}: {self.of(part)}"
                for name, (part, is_required) in fields_of(hint).items()
            )
            return "{" + ", ".join(fields) + "}"
        name = hint.__name__
        assert self.named.setdefault(name, hint) is hint, f"Two shapes are called {name}."
        return str(name)


def _literal(value: object) -> str:
    """Write a constant as JavaScript. Each message is cast, or tsc would take it for any object."""
    if isinstance(value, Message):
        return f"/** @type {{Message}} */ ({json.dumps(value.source)})"
    if isinstance(value, dict):
        fields = (f"{json.dumps(key)}: {_literal(part)}" for key, part in value.items())
        return "{" + ", ".join(fields) + "}"
    return json.dumps(value)


def _typedef(name: str, properties: dict[str, str]) -> str:
    lines = "".join(f' *   "{key}": {kind},\n' for key, kind in properties.items())
    return f"/**\n * @typedef {{{{\n{lines} * }}}} {name}\n */\n"


def protocol() -> str:
    types = _Types()
    types.of(Refusal)
    parts = [
        "// Written by tools/write_protocol.py from the Python, which is the place to change it.\n",
        _MESSAGE_TYPES,
        "".join(
            f"export const {name} = {_literal(value)};\n" for name, value in _CONSTANTS.items()
        ),
        _typedef("Takes", {name: types.of(each.takes) for name, each in REQUESTS.items()}),
        _typedef("Gives", {name: types.of(each.gives) for name, each in REQUESTS.items()}),
    ]
    written: set[str] = set()
    while waiting := [name for name in types.named if name not in written]:
        for name in waiting:
            fields = fields_of(types.named[name]).items()
            parts.append(_typedef(name, {key: types.of(hint) for key, (hint, _) in fields}))
            written.add(name)
    return "\n".join(parts)


if __name__ == "__main__":
    PROTOCOL_FILE.write_text(protocol(), encoding="utf-8")
