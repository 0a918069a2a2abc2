"""What the solver needs of a host: some way to run `solver.wasm`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from .budget import OutOfBudgetError

WASM_FILE = Path(__file__).with_name("solver.wasm")

# WebAssembly memory never shrinks, so an instance that has grown past this is not kept.
_MOST_BYTES_TO_KEEP = 32_000_000


class Instance(Protocol):
    """One instance of the file. It has no imports, and exports `run` and `memory`."""

    def run(self) -> None: ...

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, data: bytes) -> None: ...

    def size(self) -> int:
        """Of the memory, in bytes."""

    def grow(self, pages: int) -> bool:
        """False if there is no more memory to be had."""


class Runtime:
    """Lends each search an instance of its own, so that any number of threads may search."""

    def __init__(
        self, instantiate: Callable[[], Instance], most_bytes_kept: float = _MOST_BYTES_TO_KEEP
    ) -> None:
        self._instantiate, self._most_bytes_kept = instantiate, most_bytes_kept
        self._idle: list[Instance] = []

    @contextmanager
    def lend(self) -> Iterator[Instance]:
        try:
            instance = self._idle.pop()
        except IndexError:
            instance = self._instantiate()
        # After any other error it is dropped: a trap would have left its stack half used.
        try:
            yield instance
        except OutOfBudgetError:
            # The next search may follow at once, and a browser is slow to free a dropped memory.
            self._take_back(instance)
            raise
        self._take_back(instance)

    def _take_back(self, instance: Instance) -> None:
        if instance.size() <= self._most_bytes_kept:
            self._idle.append(instance)
