"""The solver on a computer: run by wasmtime, from any thread or on every core."""
