"""How a function becomes a request. Its annotations say what it takes and what it answers."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, dataclass_transform

from ..._engine.attempt import Count
from ..._store.records import TableState
from ..table import Table

Handler = TypeVar("Handler", bound=Callable[[Table, Any], Awaitable[object]])


@dataclass(frozen=True)
class Request:
    handle: Callable[[Table, Any], Awaitable[object]]
    takes: type
    gives: object
    changes_nothing: bool


REQUESTS: dict[str, Request] = {}


def request(name: str, *, changes_nothing: bool = False) -> Callable[[Handler], Handler]:
    def enter(handle: Handler) -> Handler:
        _, takes, gives = handle.__annotations__.values()
        REQUESTS[name] = Request(handle, takes, gives, changes_nothing)
        return handle

    return enter


@dataclass(frozen=True)
class File:
    """An export, which is JSON already, and too large to read all at once."""

    content: bytes | bytearray


@dataclass_transform(kw_only_default=True)
@dataclass
class Body:
    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True, repr=False, eq=False)(cls)


class About(Body):
    """Names the view that the player has before them."""

    revision: Count


class Write(About):
    # The reading of the page's clock, which may run on past the most that is stored.
    elapsed_ms: Annotated[int, range(2**53)] = 0

    def draft(self, table: Table) -> AbstractContextManager[TableState]:
        return table.changing(self.revision, self.elapsed_ms)
