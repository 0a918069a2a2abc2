"""One running game for each data folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .._store.errors import StoreError
from .files import DataFile


@contextmanager
def sole_use_of(folder: Path, url: str) -> Iterator[None]:
    """Hold the folder. The system lets go when the process ends, however it ends."""
    lock, address = FileLock(folder / "pyramid.lock"), folder / "address.txt"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
        address.write_text(url, encoding="utf-8")
    except Timeout:
        where = ""
        with suppress(OSError, ValueError):
            where = f" at {address.read_text(encoding='utf-8')}"
        raise StoreError(
            f"Pyramid is already running{where} with the games in {folder}. Play there, stop it"
            " first, or choose another folder with --data-dir."
        ) from None
    except OSError as error:
        raise DataFile(folder).error("unwritable", str(error.strerror)) from error
    try:
        yield
    finally:
        lock.release()
