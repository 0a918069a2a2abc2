"""How the door's replies, and our own refusals, are written in HTTP."""

import html

from starlette.responses import HTMLResponse, Response

from .._table.door import Code, Reply, refuse

API = "/_api/"

_STATUSES: dict[Code | None, int] = {
    None: 200,
    "refused": 400,
    "unknown": 404,
    "stale": 409,
    "illegal": 422,
    "needs_restart": 422,
    "storage": 507,
}


def sent(reply: Reply, status: int | None = None) -> Response:
    return Response(reply.json, status or _STATUSES[reply.refused], media_type="application/json")


def refusal(path: str, status: int, text: str) -> Response:
    """As JSON for the page's own requests, and otherwise as a page."""
    if path.startswith(API):
        return sent(refuse(text), status)
    way_on = ' <a href="/">Go to the table</a>.' if status == 404 else ""
    head = '<meta name="viewport" content="width=device-width"><title>Pyramid Solitaire</title>'
    return HTMLResponse(
        f'<!doctype html><html lang="en">{head}<p>{html.escape(text)}{way_on}', status
    )
