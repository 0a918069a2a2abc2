"""The one way in: a request is a name and a JSON body, and so is checked and answered here."""

import json
from dataclasses import dataclass
from typing import Literal

from .. import _shapes as shapes
from .._engine.errors import IllegalMoveError, PyramidError, message_of, quoted
from .._engine.messages import Message, verbatim
from .._store.errors import StoreError
from .actions import NeedsRestartError
from .requests import REQUESTS
from .requests.register import File
from .table import StaleError, Table
from .views import View, view_of

Code = Literal["unknown", "refused", "illegal", "needs_restart", "stale", "storage"]

_CODES: dict[type[Exception], Code] = {
    IllegalMoveError: "illegal",
    NeedsRestartError: "needs_restart",
    StaleError: "stale",
    StoreError: "storage",
}


@dataclass(frozen=True)
class Refusal:
    # For the player.
    error: Message
    # For the page.
    code: Code
    # With "stale": where the game stands.
    view: View | None = None


@dataclass(frozen=True)
class Reply:
    json: str
    # If set, the JSON is a Refusal.
    refused: Code | None = None


async def answer(table: Table, name: str, body: bytes | bytearray) -> Reply:
    """Run on the host's event loop. Any number of requests may be under way at once."""
    if name not in REQUESTS:
        return refuse(verbatim(f"There is no request called {quoted(name)}."), "unknown")
    request = REQUESTS[name]
    try:
        given = File(body) if request.takes is File else _read_body(request.takes, body)
        await table.deal_first_game()
        result = await request.handle(table, given)
    except (PyramidError, StoreError) as error:
        view = view_of(table.state) if isinstance(error, StaleError) else None
        codes = (code for kind, code in _CODES.items() if isinstance(error, kind))
        return refuse(message_of(error), next(codes, "refused"), view)
    return Reply(result.content.decode() if isinstance(result, File) else shapes.write(result))


def refuse(reason: Message, code: Code = "refused", view: View | None = None) -> Reply:
    return Reply(shapes.write(Refusal(reason, code, view)), code)


def _read_body(kind: type[shapes.Shape], body: bytes | bytearray) -> shapes.Shape:
    try:
        return shapes.read(kind, json.loads(body), "body")
    except shapes.ShapeError as error:
        raise PyramidError(f"The request is malformed: {error}") from None
    except (ValueError, RecursionError):
        raise PyramidError("The request's body is not JSON.") from None
