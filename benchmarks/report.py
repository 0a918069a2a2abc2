"""Timing, and one line of output for each figure."""

import math
import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def report(what: str, value: float, unit: str) -> None:
    print(f"{what:62}{value:10.3f} {unit}", flush=True)


# An installed program has its byte code on disk, whatever this shell says.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
