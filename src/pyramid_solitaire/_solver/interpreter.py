"""Runs the kernels as the Python they are, a thousand times slower, for a debugger or a print."""

import ctypes
from typing import Any

from .kernels import entry
from .kernels.frontier import Node


class Interpreter:
    """Stands in for an instance of `solver.wasm`: ``Searcher(Runtime(Interpreter))``."""

    def __init__(self) -> None:
        self._memory = bytearray(entry.NODES_AT)

    def run(self) -> None:
        work = entry.Workspace.from_buffer(self._memory, entry.WORKSPACE_AT)
        table_at = entry.NODES_AT + (work.room * entry.NODE_BYTES)
        slots = work.room * entry.SLOTS_A_NODE
        nodes: Any = (Node * work.room).from_buffer(self._memory, entry.NODES_AT)
        table: Any = (ctypes.c_int32 * slots).from_buffer(self._memory, table_at)
        entry.run(work, nodes, table)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory[address : address + size])

    def write(self, address: int, data: bytes) -> None:
        self._memory[address : address + len(data)] = data

    def size(self) -> int:
        return len(self._memory)

    def grow(self, pages: int) -> bool:
        self._memory = self._memory + bytes(pages * entry.PAGE_BYTES)
        return True
