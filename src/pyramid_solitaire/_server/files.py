"""The database as one file in the player's data folder."""

import sqlite3
from pathlib import Path

from .._store.database import Database, StoreError, Trouble

FILE_NAME = "pyramid.sqlite3"

# SQLite takes some shorter files for an empty database, and would write over them.
_HEADER_BYTES = 100

_ADVICE: dict[Trouble, str] = {
    "damaged": (
        "The saved games in {path} are damaged ({cause}), and will not be written to. Restore it"
        " from a backup, or move it away to start afresh, or choose another folder with --data-dir."
    ),
    "newer": (
        "The saved games in {path} come from a newer version of Pyramid. The file has not been"
        " changed. Upgrade Pyramid, or choose another folder with --data-dir."
    ),
    "busy": "Another program is holding {path}. Close it and try again.",
    "unwritable": (
        "Cannot save to {path} ({cause}). Saved games are unharmed. Check that the disk is not"
        " full or read-only, or choose another folder with --data-dir."
    ),
}


class DataFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME

    def open(self) -> Database:
        """Checked and up to date, and made if there is none."""
        try:
            size = _size_of(self.path)
            if size < _HEADER_BYTES and (size or _size_of(Path(f"{self.path}-wal"))):
                raise self.error("damaged", "the file is cut short")
            if not size:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch()
        except OSError as error:
            raise self.error("unwritable", str(error.strerror)) from error
        database = Database(self)
        database.migrate()
        return database

    def connect(self, *, writing: bool) -> sqlite3.Connection:
        # Even closing a writable connection would fold a write-ahead log into an unchecked file.
        mode = "ro" if not writing and Path(f"{self.path}-wal").exists() else "rw"
        connection = sqlite3.connect(f"{self.path.as_uri()}?mode={mode}", uri=True)
        if writing:
            connection.executescript(
                "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
            )
        return connection

    def error(self, trouble: Trouble, cause: str) -> StoreError:
        return StoreError(_ADVICE[trouble].format(path=self.path, cause=cause))


def _size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
