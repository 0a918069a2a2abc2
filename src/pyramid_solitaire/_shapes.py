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

from ._engine.errors import PyramidError, RulesError, message_of, quoted
from ._engine.messages import (
    Message,
    listed,
    message,
    sentences,
    source_of,
)
from ._engine.rules import Rules

Shape = TypeVar("Shape")

_PLAIN = (bool, int, str)
_DAY = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


class ShapeError(PyramidError):
    """A field of some JSON is missing, is not expected, or has a value that it cannot have."""


def read(kind: type[Shape], data: object, where: str, *, allow_extra: bool = False) -> Shape:
    """`where` names `data` in an error. Fields with a default may be left out."""
    if not isinstance(data, dict):
        raise _wrong_type(dict, where)
    shape: Any = kind
    fields, found = fields_of(shape), {}
    for name, (hint, is_required) in fields.items():
        if name in data:
            found[name] = _read_value(hint, data[name], f"{where}.{name}", allow_extra)
        elif is_required:
            raise ShapeError(message("{field} is missing.", field=_field(f"{where}.{name}")))
    if len(found) < len(data) and not allow_extra:
        extra = _field(f"{where}.{min(data.keys() - found.keys())}")
        raise ShapeError(message("{field} is not expected.", field=extra))
    return kind(**found)


def write(value: object) -> str:
    return json.dumps(source_of(value), default=_as_json)


def values_of(shape: object) -> dict[str, Any]:
    """Return a dataclass's fields by name, without what it has cached."""
    kind: Any = type(shape)
    return {name: getattr(shape, name) for name in fields_of(kind)}


@cache
def fields_of(kind: Any) -> dict[str, tuple[Any, bool]]:
    """Return each field's type, and whether it has to be given."""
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
            raise _wrong_type(hint, where)
        return value
    origin, parts = _taken_apart(hint)
    if origin in (Union, UnionType):
        (present,) = (part for part in parts if part is not NoneType)
        return None if value is None else _read_value(present, value, where, allow_extra)
    if origin is Annotated:
        return _within(parts[1], _read_value(parts[0], value, where), where)
    if origin is list:
        if not isinstance(value, list):
            raise _wrong_type(list, where)
        return [_read_value(parts[0], item, where, allow_extra) for item in value]
    if origin is dict:
        if not isinstance(value, dict):
            raise _wrong_type(dict, where)
        return {
            _read_value(parts[0], key, where): _read_value(parts[1], item, where)
            for key, item in value.items()
        }
    if origin is Literal:
        if value not in parts:
            raise ShapeError(
                message(
                    "{field} must be one of {values}.", field=_field(where), values=listed(parts)
                )
            )
        return value
    if hint is Rules:
        try:
            return Rules.parse(_read_value(str, value, where))
        except RulesError as error:
            fault = message("{field} names no rules.", field=_field(where))
            raise ShapeError(sentences(fault, message_of(error))) from None
    if hint is date:
        try:
            return date.fromisoformat(_within(_DAY, _read_value(str, value, where), where))
        except ValueError:
            raise ShapeError(
                message("{field} must be a date such as 2026-03-14.", field=_field(where))
            ) from None
    return read(hint, value, where, allow_extra=allow_extra)


@cache
def _taken_apart(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(hint), get_args(hint)


def _within(limit: range | re.Pattern[str], value: Any, where: str) -> Any:
    if isinstance(limit, range):
        if value not in limit:
            raise ShapeError(
                message(
                    "{field} must be from {least} to {most}.",
                    field=_field(where),
                    least=limit[0],
                    most=limit[-1],
                )
            )
    elif not limit.fullmatch(value):
        raise ShapeError(
            message("{field} cannot be {text}.", field=_field(where), text=quoted(value))
        )
    return value


def _field(where: str) -> str:
    return quoted(where, 60)


def _wrong_type(wanted: type, where: str) -> ShapeError:
    field = _field(where)
    faults: dict[type, Message] = {
        # Translators: {field} is a field of a JSON file. Keep true and false as they are.
        bool: message("{field} must be true or false.", field=field),
        int: message("{field} must be a whole number.", field=field),
        str: message("{field} must be text.", field=field),
        list: message("{field} must be a list.", field=field),
        # Translators: An object in the sense of JSON.
        dict: message("{field} must be an object.", field=field),
    }
    return ShapeError(faults[wanted])
