"""A strategy as bytes, from which another process can make one that plays the same."""

import functools
import io
import marshal
import os
import site
import sys
import sysconfig
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import cloudpickle

from . import seeding
from .seeding import SHARED, is_generator

_PACKAGE = Path(__file__).parent.parent
_CACHED_FUNCTION = type(functools.cache(int))


def pickled(strategy: object) -> bytes:
    """Return what loads as the strategy and a list of its own random generators.

    The user's modules go in as they stand, since importing them again would lose their state.
    """
    own = set(_own_modules()) - set(
        map(sys.modules.get, cloudpickle.list_registry_pickle_by_value())
    )
    for module in own:
        cloudpickle.register_pickle_by_value(module)
    try:
        written = io.BytesIO()
        pickler = _Pickler(written)
        # The list is filled while the strategy before it is written.
        pickler.dump((strategy, pickler.generators))
        return written.getvalue()
    finally:
        for module in own:
            cloudpickle.unregister_pickle_by_value(module)


def _own_modules() -> list[ModuleType]:
    folders = [sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages()]
    installed = tuple(f"{folder}{os.sep}" for folder in (_PACKAGE, *folders))
    return [
        module
        for name, module in sys.modules.copy().items()
        if type(module) is ModuleType
        and module.__name__ == name
        and (file := vars(module).get("__file__") or "").endswith(".py")
        and not file.startswith(installed)
    ]


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.generators: list[object] = []

    def reducer_override(self, value: Any) -> Any:
        # After `from random import choice`, a copy would go unseeded.
        if value is SHARED:
            return getattr, (seeding, "SHARED")
        if is_generator(value):
            self.generators.append(value)
        # cloudpickle drops the name of the file, which a traceback needs.
        if type(value) is CodeType:
            return marshal.loads, (marshal.dumps(value),)
        # It would go by its name, which no other process can find in a script or a notebook.
        if type(value) is _CACHED_FUNCTION:
            return _cached, (value.__wrapped__, value.cache_parameters())
        # In Python 3.11 it holds a lock.
        if type(value) is functools.cached_property:
            return type(value), (value.func,), {"attrname": value.attrname}
        return super().reducer_override(value)


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
