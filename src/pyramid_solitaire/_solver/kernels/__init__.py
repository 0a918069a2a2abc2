"""The search itself, in plain Python that `scripts/build-solver` compiles to `solver.wasm`.

A kernel keeps to what Numba compiles: 64-bit integers, tuples, and the records that it is handed.
It allocates nothing and never recurses. It never overflows either, so it means the same when
Python runs it directly, as `_solver/interpreter.py` does for debugging.
"""
