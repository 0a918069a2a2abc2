"""The database as one file in the player's data folder.

A commit goes into the file itself, through a rollback journal, and each transaction opens the file
anew. So a copy of it is a whole backup, and a move is saved at that path or not at all. Format 1
kept a write-ahead log instead, which is folded in once the file has passed its checks.
"""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path, PurePath

from .._store.database import Database, StoreError, Trouble

FILE_NAME = "pyramid.sqlite3"

# SQLite takes some shorter files for an empty database, and would write over them.
_HEADER_BYTES = 100
_USES_LOG_AT, _USES_LOG = 18, b"\x02"
# A move waits this long for another program that is reading the file.
_BUSY_SECONDS = 1

_ADVICE: dict[Trouble, str] = {
    "damaged": (
        "The saved games in {path} are damaged ({cause}), and will not be written to. With Pyramid"
        " stopped, restore that file from a backup or move it away to start afresh. Or choose"
        " another folder with --data-dir."
    ),
    "newer": (
        "The saved games in {path} come from a newer version of Pyramid. The file has not been"
        " changed. Upgrade Pyramid, or choose another folder with --data-dir."
    ),
    "replaced": (
        "{path} was removed or replaced while Pyramid was running, so nothing can be saved. Put"
        " it back, or stop Pyramid and start it again to go on with what is there."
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
        self._log = Path(f"{self.path}-wal")

    def open(self) -> Database:
        """Checked and up to date, and made if there is none. The caller holds the folder."""
        try:
            self._check_length()
            if self._log_is_anothers():
                self._set_log_aside()
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch()
        except OSError as error:
            raise self.error("unwritable", str(error.strerror)) from error
        database = Database(self)
        database.migrate()
        return database

    def copy(self) -> Database:
        """In memory and up to date. The file is not changed, and may be in use."""
        self._check_length()
        return _Copy(self, alone=self._log_is_anothers()).open()

    def connect(self, *, writing: bool) -> sqlite3.Connection:
        if not self.path.exists():
            raise self.error("replaced", "")
        # Even closing a writable connection would fold a log into a file that is not yet checked.
        mode = "ro" if not writing and self._log.exists() else "rw"
        connection = sqlite3.connect(uri_of(self.path, f"mode={mode}"), _BUSY_SECONDS, uri=True)
        if writing:
            connection.executescript(
                "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
            )
        return connection

    def error(self, trouble: Trouble, cause: str) -> StoreError:
        return StoreError(_ADVICE[trouble].format(path=self.path, cause=cause))

    def _check_length(self) -> None:
        if self.path.exists():
            size = self.path.stat().st_size
            if size < _HEADER_BYTES and (size or self._has_log()):
                raise self.error("damaged", "the file is cut short")

    def _has_log(self) -> bool:
        return self._log.exists() and self._log.stat().st_size > 0

    def _log_is_anothers(self) -> bool:
        """Whether the log was left by a file that has since been moved away or replaced."""
        if not (self._has_log() and self.path.exists()):
            return self._has_log()
        with self.path.open("rb") as file:
            if not file.read(_USES_LOG_AT + 1).endswith(_USES_LOG):
                return self._is_sound(alone=True)
        return not self._is_sound(alone=False) and self._is_sound(alone=True)

    def _is_sound(self, *, alone: bool) -> bool:
        with suppress(StoreError), _Copy(self, alone=alone).open().reading() as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
        return False

    def _set_log_aside(self) -> None:
        names = (Path(f"{self._log}.{number}.old") for number in count(1))
        self._log.rename(next(name for name in names if not name.exists()))
        Path(f"{self.path}-shm").unlink(missing_ok=True)


class _Copy:
    """A file's content in memory: with its log, or `alone`."""

    def __init__(self, file: DataFile, *, alone: bool) -> None:
        self._file, self._alone, self.error = file, alone, file.error
        self._address = f"file:copy-{id(self)}?mode=memory&cache=shared"
        # The copy lasts as long as one connection to it does.
        self._keeper: sqlite3.Connection | None = None

    def open(self) -> Database:
        database = Database(self)
        database.migrate()
        return database

    def connect(self, *, writing: bool) -> sqlite3.Connection:
        if self._keeper is None:
            self._keeper = sqlite3.connect(self._address, uri=True)
            with closing(self._source()) as source:
                # Take the read lock here, which can time out. The backup would try for ever.
                source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
                source.backup(self._keeper)
        return sqlite3.connect(self._address, uri=True)

    def __del__(self) -> None:
        if self._keeper:
            self._keeper.close()

    def _source(self) -> sqlite3.Connection:
        if self._alone:
            return sqlite3.connect(uri_of(self._file.path, "immutable=1"), uri=True)
        return self._file.connect(writing=False)


def uri_of(path: PurePath, query: str) -> str:
    address = path.as_uri().removeprefix("file:")
    # SQLite takes no host, so the one in a Windows share's name has to be part of the path.
    return f"file:{address if address.startswith('///') else '//' + address}?{query}"
