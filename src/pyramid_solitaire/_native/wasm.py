"""`solver.wasm` under wasmtime, which lets go of the GIL while it runs."""

import sys
import threading
from collections.abc import Callable
from functools import cache

import wasmtime

from .._solver.runtime import WASM_FILE

_compiling = threading.Lock()


class _LeftAtExit:
    """By then wasmtime's own module may be gone, and freeing its objects would print errors."""

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing():
            super().__del__()  # type: ignore[misc]


class _Engine(_LeftAtExit, wasmtime.Engine): ...


class _Module(_LeftAtExit, wasmtime.Module): ...


class _Store(_LeftAtExit, wasmtime.Store): ...


@cache
def _compiled(*, reserving: bool) -> tuple[_Engine, _Module]:
    config = wasmtime.Config()
    # Its pool of compiler threads would not survive a fork by the program around us.
    config.parallel_compilation = False
    # Nor would the thread behind macOS's Mach ports. Signals do.
    if sys.platform == "darwin":
        config.macos_use_mach_ports = False
    if not reserving:
        config.memory_reservation = config.memory_reservation_for_growth = 0
    engine = _Engine(config)
    return engine, _Module(engine, WASM_FILE.read_bytes())


def _instantiate(*, reserving: bool) -> tuple[_Store, wasmtime.Instance]:
    with _compiling:
        engine, module = _compiled(reserving=reserving)
    store = _Store(engine)
    return store, wasmtime.Instance(store, module, [])


class WasmtimeInstance:
    def __init__(self) -> None:
        try:
            self._store, instance = _instantiate(reserving=True)
        except wasmtime.WasmtimeError:
            # Reserving 4 GB of addresses spares the bounds checks, but `ulimit -v` may forbid it.
            self._store, instance = _instantiate(reserving=False)
        exports = instance.exports(self._store)
        run, memory = exports["run"], exports["memory"]
        assert isinstance(run, wasmtime.Func)
        assert isinstance(memory, wasmtime.Memory)
        self._run, self._memory = run, memory
        self._bytes = self._view()

    def run(self) -> None:
        self._run(self._store)

    def read(self, address: int, size: int) -> bytes:
        return self._bytes[address : address + size].tobytes()

    def write(self, address: int, data: bytes) -> None:
        self._bytes[address : address + len(data)] = data

    def size(self) -> int:
        return len(self._bytes)

    def grow(self, pages: int) -> bool:
        try:
            self._memory.grow(self._store, pages)
        except wasmtime.WasmtimeError:
            return False
        finally:
            self._bytes = self._view()
        return True

    def _view(self) -> memoryview:
        return memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
