"""Compiles the kernels to `solver.wasm`. Run it through `scripts/build-solver`.

Numba turns them into LLVM's code for this computer, which is then aimed at WebAssembly instead.
That works because a record is addressed by byte offset and holds no pointer.
"""

import ctypes
import importlib
import inspect
import pkgutil
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.cpython import slicing
from numba.extending import intrinsic, overload, register_jitable

from pyramid_solitaire._solver import kernels
from pyramid_solitaire._solver.kernels import bits, entry
from pyramid_solitaire._solver.kernels.frontier import Node
from pyramid_solitaire._solver.runtime import WASM_FILE

from .solver_sources import fingerprint

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext"
_STACK_BYTES = 65_536
# No exceptions, and no reference counts: nothing that would need Numba's own runtime.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cpython_wrapper": True}


def _instruction(function: Callable[[int], int], emit: Callable[[Any, Any, Any], Any]) -> None:
    def typed(_typing_context: Any, _bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(numba.boolean, False))

        return numba.int64(numba.int64), generate

    compiled = intrinsic(typed)
    overload(function, jit_options=_OPTIONS)(lambda bits: lambda bits: compiled(bits))


def _teach_numba_the_kernels() -> None:
    # No kernel counts from the end of an array, so no index need be tested for its sign.
    slicing.fix_index = lambda _builder, index, _size: index
    instructions: dict[Callable[[int], int], Callable[[Any, Any, Any], Any]] = {
        bits.count: lambda builder, value, _: builder.ctpop(value),
        bits.lowest: lambda builder, value, poison: builder.cttz(value, poison),
        bits.highest: lambda builder, value, poison: builder.sub(
            value.type(63), builder.ctlz(value, poison)
        ),
    }
    for function, emit in instructions.items():
        _instruction(function, emit)
    for found in pkgutil.iter_modules(kernels.__path__):
        module = importlib.import_module(f"{kernels.__name__}.{found.name}")
        for name, value in vars(module).items():
            if isinstance(value, tuple):
                # Numba indexes a tuple by branching, and an array by one load.
                setattr(module, name, np.array(value, np.int64))
            is_own = inspect.isfunction(value) and value.__module__ == module.__name__
            if is_own and value not in instructions:
                register_jitable(**_OPTIONS)(value)


def _numba_type(kind: Any) -> Any:
    """The same memory as a ctypes type describes, as Numba names it."""
    if issubclass(kind, ctypes.Array):
        return numba.types.NestedArray(_numba_type(kind._type_), (kind._length_,))
    if not issubclass(kind, ctypes.Structure):
        return numba.from_dtype(np.dtype(kind))
    fields = [
        (name, {"type": _numba_type(part), "offset": getattr(kind, name).offset})
        for name, part, *_ in kind._fields_
    ]
    return numba.types.Record(fields, ctypes.sizeof(kind), aligned=True)


def _pointer_to(kind: Any) -> Any:
    pointer = numba.types.CPointer(_numba_type(kind))

    def typed(_typing_context: Any, _address: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return builder.inttoptr(arguments[0], context.get_value_type(pointer))

        return pointer(numba.int64), generate

    return intrinsic(typed)


def _compile_entry() -> Any:
    workspace_at, node_at, slot_at = map(_pointer_to, (entry.Workspace, Node, ctypes.c_int32))

    def run() -> None:
        work = numba.carray(workspace_at(entry.WORKSPACE_AT), 1)[0]
        table_at = entry.NODES_AT + (work.room * entry.NODE_BYTES)
        nodes = numba.carray(node_at(entry.NODES_AT), work.room)
        entry.run(work, nodes, numba.carray(slot_at(table_at), work.room * entry.SLOTS_A_NODE))

    return numba.cfunc(numba.void(), error_model="numpy")(run)


def _object_code(compiled: Any) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(cpu="mvp", features=_FEATURES, opt=3)
    text = compiled.inspect_llvm()
    text = re.sub(r'target datalayout = ".*"', f'target datalayout = "{machine.target_data}"', text)
    module = llvm.parse_assembly(
        re.sub(r'target triple = ".*"', f'target triple = "{_TRIPLE}"', text)
    )
    for value in [*module.functions, *module.global_variables]:
        if value.name == compiled.native_name:
            value.name = "run"
        elif not value.is_declaration:
            # LLVM has no WebAssembly form of the "common" symbols that Numba makes.
            value.linkage = "internal"
    # Calls are dear in WebAssembly, and the kernels are many small functions.
    llvm.set_option("", "-inline-threshold=1000")
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _link(object_code: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "solver.o").write_bytes(object_code)
        link = [sys.executable, "-m", "ziglang", "wasm-ld", "solver.o", "-o", "solver.wasm"]
        link += ["--no-entry", "--export=run", "--strip-all", "--stack-first"]
        link += ["-z", f"stack-size={_STACK_BYTES}"]
        # This fails if the stack and the constants would reach into the workspace.
        subprocess.run([*link, f"--initial-memory={entry.WORKSPACE_AT}"], cwd=folder, check=True)
        pages = -(-entry.NODES_AT // entry.PAGE_BYTES)
        subprocess.run(
            [*link, f"--initial-memory={pages * entry.PAGE_BYTES}"], cwd=folder, check=True
        )
        return (Path(folder) / "solver.wasm").read_bytes()


def _custom_section(name: bytes, content: bytes) -> bytes:
    """Short enough for each length to be one byte."""
    return bytes([0, 1 + len(name) + len(content), len(name)]) + name + content


def main() -> None:
    _teach_numba_the_kernels()
    wasm = _link(_object_code(_compile_entry())) + _custom_section(b"sources", fingerprint())
    WASM_FILE.write_bytes(wasm)
    print(f"Wrote {WASM_FILE.name}: {len(wasm):,} bytes.")


if __name__ == "__main__":
    main()
