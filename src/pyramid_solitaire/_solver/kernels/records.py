"""Records: blocks of memory that the kernels and their driver read alike."""

import ctypes
from inspect import get_annotations
from typing import Annotated, Any, TypeVar, get_args, get_origin

Byte = Annotated[int, ctypes.c_uint8]
Int16 = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]

Record = ctypes.Structure
_Kind = TypeVar("_Kind", bound=type[Record])


def record(kind: _Kind) -> _Kind:
    """Lay out a class's annotations. `int` has 64 bits; ``Annotated[list[X], n]`` is an array."""
    kind._fields_ = [(name, _c_type(hint)) for name, hint in get_annotations(kind).items()]
    return kind


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return ctypes.c_int64 if hint is int else hint
    base, detail = get_args(hint)
    return detail if base is int else _c_type(get_args(base)[0]) * detail
