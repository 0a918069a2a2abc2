"""A strategy as bytes, from which another process can make one that plays the same."""

import functools
import io
import os
import random
import site
import sys
import sysconfig
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle

_PACKAGE = Path(__file__).parent.parent
_CACHED_FUNCTION = type(functools.cache(int))


def pickled(strategy: object) -> bytes:
    """The user's own modules go in as they stand, since importing them would lose their state."""
    own = set(_own_modules()) - set(
        map(sys.modules.get, cloudpickle.list_registry_pickle_by_value())
    )
    for module in own:
        cloudpickle.register_pickle_by_value(module)
    try:
        written = io.BytesIO()
        _Pickler(written).dump(strategy)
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
    def reducer_override(self, value: Any) -> Any:
        # After `from random import choice`, a copy would go unseeded.
        if value is _shared_generator():
            return _shared_generator, ()
        # It would go by its name, which no other process can find in a script or a notebook.
        if type(value) is _CACHED_FUNCTION:
            return _cached, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def _shared_generator() -> object:
    return random.seed.__self__  # type: ignore[attr-defined]


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
