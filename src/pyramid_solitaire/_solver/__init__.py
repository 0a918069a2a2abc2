"""Exact search: the kernels, their WebAssembly build, and the driver that a host runs it with."""
