"""The database as one file in the player's data folder.

A commit goes into the file itself, through a rollback journal, and each transaction opens the file
anew. So a copy of it is a whole backup, and a move is saved at that path or not at all. Format 1
kept a write-ahead log instead, which is folded in once the file has passed its checks.
"""

import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from itertools import count
from pathlib import Path, PurePath

from .._engine.messages import Message, message
from .._store.database import Database, Trouble, trouble_of
from .._store.errors import StoreError

FILE_NAME = "pyramid.sqlite3"

# SQLite takes some shorter files for an empty database, and would write over them.
_HEADER_BYTES = 100
_USES_LOG_AT, _USES_LOG = 18, b"\x02"
# A move waits this long for another program that is reading the file.
_BUSY_SECONDS = 1


def _advice(trouble: Trouble, path: str, cause: str) -> Message:
    match trouble:
        case "damaged":
            return message(
                "The saved games in {path} are damaged ({cause}), and will not be written to. With"
                " Pyramid stopped, restore that file from a backup or move it away to start afresh."
                " Or choose another folder with --data-dir.",
                path=path,
                cause=cause,
            )
        case "newer":
            return message(
                "The saved games in {path} come from a newer version of Pyramid. The file has not"
                " been changed. Upgrade Pyramid, or choose another folder with --data-dir.",
                path=path,
            )
        case "replaced":
            return message(
                "{path} was removed or replaced while Pyramid was running, so nothing can be saved."
                " Put it back, or stop Pyramid and start it again to go on with what is there.",
                path=path,
            )
        case "busy":
            return message("Another program is holding {path}. Close it and try again.", path=path)
        case "unwritable":
            return message(
                "Cannot save to {path} ({cause}). Saved games are unharmed. Check that the disk is"
                " not full or read-only, or choose another folder with --data-dir.",
                path=path,
                cause=cause,
            )


class DataFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self._log, self._journal = Path(f"{self.path}-wal"), Path(f"{self.path}-journal")

    def open(self) -> Database:
        """Check it and bring it up to date, or make one. The caller holds the folder."""
        try:
            self._check_length()
            for stray in self._strays():
                _set_aside(stray)
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch()
        except OSError as error:
            raise self.error("unwritable", str(error.strerror)) from error
        database = Database(self)
        database.migrate()
        return database

    def copy(self) -> Database:
        """Return an up-to-date copy in memory. The file is not changed, and may be in use."""
        self._check_length()
        # During play a journal comes and goes.
        with suppress(FileNotFoundError):
            return _Copy(self, alone=bool(self._strays())).open()
        return _Copy(self, alone=False).open()

    def connect(self, *, writing: bool) -> sqlite3.Connection:
        if not self.path.exists():
            raise self.error("replaced", "")
        # Even closing a writable connection would fold a log into a file that is not yet checked.
        mode = "ro" if not writing and self._log.exists() else "rw"
        address = uri_of(self.path, f"mode={mode}")
        connection = sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True)
        if writing:
            connection.executescript(
                "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
            )
        return connection

    def error(self, trouble: Trouble, cause: str) -> StoreError:
        return StoreError(_advice(trouble, str(self.path), cause))

    def _check_length(self) -> None:
        if self.path.exists():
            size = self.path.stat().st_size
            if size < _HEADER_BYTES and (size or _size_of(self._log)):
                # Translators: Why the saved games are damaged. It is shown in brackets.
                raise self.error("damaged", message("the file is cut short"))

    def _strays(self) -> list[Path]:
        """Find any log or journal left by a file that has since been moved away or replaced.

        SQLite would apply it to whatever file has the name now, so it is tried on a copy first.
        """
        found = [each for each in (self._log, self._journal) if _size_of(each)]
        if not (found and self.path.exists()):
            return found
        with self.path.open("rb") as file:
            uses_log = file.read(_USES_LOG_AT + 1).endswith(_USES_LOG)
        fits = (uses_log or self._log not in found) and _is_sound(self.path, *found)
        return [] if fits or not _is_sound(self.path) else found


def _size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _is_sound(*files: Path) -> bool:
    """Raises OSError if it cannot tell: a full disk must not pass for damage."""
    with tempfile.TemporaryDirectory() as folder:
        database, *_ = [shutil.copyfile(file, Path(folder, file.name)) for file in files]
        try:
            with closing(sqlite3.connect(database)) as connection:
                return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
        except sqlite3.DatabaseError as error:
            if trouble_of(error) == "damaged":
                return False
            raise OSError(0, str(error)) from error


def _set_aside(stray: Path) -> None:
    names = (Path(f"{stray}.{number}.old") for number in count(1))
    kept = stray.rename(next(name for name in names if not name.exists()))
    stray.with_name(f"{FILE_NAME}-shm").unlink(missing_ok=True)
    print(f"{stray.name} belonged to another file, and is now {kept.name}.", file=sys.stderr)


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
