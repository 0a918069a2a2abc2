"""JSON from outside, checked against a dataclass's annotations; and dataclasses as JSON.

``Annotated[int, range(...)]`` and ``Annotated[str, re.compile(...)]`` narrow a field. Nothing is
coerced: 1 is not true, and "1" is not 1.
"""

import dataclasses
import json
import re
from datetime import date
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from ._engine.errors import PyramidError, RulesError, quoted
from ._engine.messages import source_of
from ._engine.rules import Rules

Shape = TypeVar("Shape")

_PLAIN = {bool: "true or false", int: "a whole number", str: "text"}
_DAY = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


class ShapeError(PyramidError):
    def __init__(self, where: str, fault: str) -> None:
        super().__init__(f"{quoted(where, 60)} {fault}.")


def read(kind: type[Shape], data: object, where: str, *, allow_extra: bool = False) -> Shape:
    """`where` names `data` in an error. Fields with a default may be left out."""
    if not isinstance(data, dict):
        raise ShapeError(where, "must be an object")
    shape: Any = kind
    fields, found = fields_of(shape), {}
    for name, (hint, is_required) in fields.items():
        if name in data:
            found[name] = _read_value(hint, data[name], f"{where}.{name}", allow_extra)
        elif is_required:
            raise ShapeError(f"{where}.{name}", "is missing")
    if len(found) < len(data) and not allow_extra:
        raise ShapeError(f"{where}.{min(data.keys() - found.keys())}", "is not expected")
    return kind(**found)


def write(value: object) -> str:
    return json.dumps(source_of(value), default=_as_json)


def values_of(shape: object) -> dict[str, Any]:
    """Return a dataclass's fields by name, without what it has cached."""
    kind: Any = type(shape)
    return {name: getattr(shape, name) for name in fields_of(kind)}


@cache
def fields_of(kind: Any) -> dict[str, tuple[Any, bool]]:
    """Each field's type, and whether it has to be given."""
    hints, missing = get_type_hints(kind, include_extras=True), dataclasses.MISSING
    return {
        field.name: (
            hints[field.name],
            field.default is missing and field.default_factory is missing,
        )
        for field in dataclasses.fields(kind)
    }


def _as_json(value: object) -> object:
    if isinstance(value, Rules | date):
        return str(value)
    return {name: source_of(part) for name, part in values_of(value).items()}


def _read_value(hint: Any, value: Any, where: str, allow_extra: bool = False) -> Any:
    if hint in _PLAIN:
        if type(value) is not hint:
            raise ShapeError(where, f"must be {_PLAIN[hint]}")
        return value
    origin, parts = _taken_apart(hint)
    if origin in (Union, UnionType):
        (present,) = (part for part in parts if part is not NoneType)
        return None if value is None else _read_value(present, value, where, allow_extra)
    if origin is Annotated:
        return _within(parts[1], _read_value(parts[0], value, where), where)
    if origin is list:
        if not isinstance(value, list):
            raise ShapeError(where, "must be a list")
        return [_read_value(parts[0], item, where, allow_extra) for item in value]
    if origin is dict:
        if not isinstance(value, dict):
            raise ShapeError(where, "must be an object")
        return {
            _read_value(parts[0], key, where): _read_value(parts[1], item, where)
            for key, item in value.items()
        }
    if origin is Literal:
        if value not in parts:
            raise ShapeError(where, f"must be one of {', '.join(parts)}")
        return value
    if hint is Rules:
        try:
            return Rules.parse(_read_value(str, value, where))
        except RulesError as error:
            raise ShapeError(where, f"names no rules ({str(error).rstrip('.')})") from None
    if hint is date:
        try:
            return date.fromisoformat(_within(_DAY, _read_value(str, value, where), where))
        except ValueError:
            raise ShapeError(where, "must be a date such as 2026-03-14") from None
    return read(hint, value, where, allow_extra=allow_extra)


@cache
def _taken_apart(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(hint), get_args(hint)


def _within(limit: range | re.Pattern[str], value: Any, where: str) -> Any:
    if isinstance(limit, range):
        if value not in limit:
            raise ShapeError(where, f"must be from {limit[0]:,} to {limit[-1]:,}")
    elif not limit.fullmatch(value):
        raise ShapeError(where, f"cannot be {quoted(value)}")
    return value
