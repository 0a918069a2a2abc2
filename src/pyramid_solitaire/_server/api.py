"""Carries `/_api/NAME` to the table's door."""

import asyncio
import json

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from .._table import door
from .._table.requests import REQUESTS
from .._table.table import Table
from .answers import API, sent


def api_route(table: Table) -> Route:
    async def carry(request: Request) -> Response:
        name = request.path_params["name"]
        body = await _posted(request) if request.method == "POST" else _queried(request, name)
        answering = asyncio.ensure_future(door.answer(table, name, body))
        # Nobody is left to read an answer once the page has hung up, so its search stops.
        hung_up = asyncio.ensure_future(_until_hung_up(request))
        try:
            await asyncio.wait((answering, hung_up), return_when=asyncio.FIRST_COMPLETED)
            if not answering.done():
                raise ClientDisconnect
            return sent(answering.result())
        finally:
            answering.cancel()
            hung_up.cancel()

    return Route(API + "{name:path}", carry, methods=["GET", "POST"])


async def _posted(request: Request) -> bytearray:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
    return body


def _queried(request: Request, name: str) -> bytes:
    """A request that changes nothing may also be a GET, with its body as the query."""
    if name in REQUESTS and not REQUESTS[name].changes_nothing:
        raise HTTPException(405, "This request has to be a POST.", {"Allow": "POST"})
    body = {
        key: int(text) if text.isdecimal() and len(text) < 20 else text
        for key, text in request.query_params.items()
    }
    return json.dumps(body).encode()


async def _until_hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
