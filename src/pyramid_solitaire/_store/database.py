"""Transactions on the database that a host supplies, and why one failed."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Literal, Protocol

from .._engine.messages import Message, message
from . import schema
from .errors import StoreError

Trouble = Literal["damaged", "newer", "replaced", "busy", "unwritable"]

# SQLITE_ERROR has many causes. Only these mean that the database is not as we wrote it.
_MISSHAPEN = ("no such", "Could not decode", "unsupported file")


class Storage(Protocol):
    """Where a host keeps the database."""

    def connect(self, *, writing: bool) -> sqlite3.Connection:
        """Return a new connection, for one transaction. A commit on it is durable."""

    def error(self, trouble: Trouble, cause: str) -> StoreError:
        """Return the advice that suits this host. `cause` is a Message, or the system's words."""


class Database:
    """Nothing is written until the whole database has passed its checks."""

    def __init__(self, storage: Storage, *, is_checked: bool = False) -> None:
        """`is_checked`: it was sound a moment ago, and only another table has written since."""
        self._storage = storage
        # How our last commit left the database. None until it is up to date.
        self._stamp: tuple[object, ...] | None = None
        with self.reading() as connection:
            self._version = self._checked_version(connection)
            if not is_checked and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                # Translators: Why the saved games are damaged. It is shown in brackets.
                raise self.damaged(message("it fails SQLite's integrity check"))

    def migrate(self) -> None:
        """Bring the tables up to date, all at once or not at all."""
        if steps := schema.MIGRATIONS[self._version :]:
            with self._connected(writing=True) as connection:
                connection.execute("BEGIN IMMEDIATE")
                try:
                    for step in steps:
                        step(connection)
                except (ValueError, TypeError, AttributeError) as error:
                    # Translators: Why the saved games are damaged. It is shown in brackets.
                    cause = message(
                        "they cannot be brought up to date: {detail}", detail=detail_of(error)
                    )
                    raise self.damaged(cause) from error
                connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
                connection.execute("COMMIT")
        with self.reading() as connection:
            self._version, self._stamp = len(schema.MIGRATIONS), _stamp_of(connection)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, stored for good by the time the block ends."""
        with self._connected(writing=True) as connection:
            connection.execute("PRAGMA foreign_keys = ON")
            self._begin(connection, "BEGIN IMMEDIATE")
            yield connection
            stamp = _stamp_of(connection)
            connection.execute("COMMIT")
            self._stamp = stamp

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._connected(writing=False) as connection:
            self._begin(connection, "BEGIN")
            yield connection

    def damaged(self, cause: Message) -> StoreError:
        return self._storage.error("damaged", cause)

    def _begin(self, connection: sqlite3.Connection, statement: str) -> None:
        connection.execute(statement)
        if self._stamp is not None and _stamp_of(connection) != self._stamp:
            raise self._storage.error("replaced", "")

    def _checked_version(self, connection: sqlite3.Connection) -> int:
        version, owner, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > len(schema.MIGRATIONS):
            raise self._storage.error("newer", "")
        if (tables or version) and (owner != schema.APPLICATION_ID or version < 1):
            # Translators: Why the saved games are damaged. It is shown in brackets.
            raise self.damaged(message("it is not a Pyramid database"))
        return int(version)

    @contextmanager
    def _connected(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        try:
            with closing(self._storage.connect(writing=writing)) as connection:
                connection.isolation_level, connection.row_factory = None, sqlite3.Row
                yield connection
        except sqlite3.DatabaseError as error:
            raise self._storage.error(trouble_of(error), str(error)) from error


def _stamp_of(connection: sqlite3.Connection) -> tuple[object, ...]:
    """Return enough to tell this database from any other, or from an earlier state of its table."""
    if connection.execute("PRAGMA user_version").fetchone()[0] != len(schema.MIGRATIONS):
        return ("another format",)
    state = connection.execute(
        "SELECT revision, uid, (SELECT max(id) FROM games) FROM desk JOIN games ON id = game_id"
    )
    return tuple(state.fetchone() or ())


def detail_of(error: Exception) -> str:
    """Return an error's English for use inside a sentence. It serves only to report a fault."""
    return str(error).rstrip(".")


def trouble_of(error: sqlite3.DatabaseError) -> Trouble:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    is_misshapen = str(error).startswith(_MISSHAPEN)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or is_misshapen:
        return "damaged"
    return "busy" if code == sqlite3.SQLITE_BUSY else "unwritable"
