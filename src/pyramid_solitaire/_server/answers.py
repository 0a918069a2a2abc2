"""How the door's replies, and our own refusals, are written in HTTP."""

import base64
import hashlib
import html

from starlette.responses import HTMLResponse, Response

from .._engine.messages import Message, verbatim
from .._table.door import Code, Reply, refuse

API = "/_api/"

# In the page itself, because someone who has been turned away cannot fetch a style sheet.
_STYLE = (
    "html{display:grid;min-height:100%;place-items:center;background:#14424f;color:#f3ecd9;"
    "font:1.1rem/1.45 system-ui,sans-serif;text-align:center}main{max-width:26em;padding:.5em}"
    "h1,a{color:#f1d48a}h1{font:600 1.6em Georgia,serif}"
)
STYLE_HASH = f"sha256-{base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()}"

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
    """Refuse in JSON for the page's own requests, and otherwise with a page."""
    if path.startswith(API):
        return sent(refuse(text if isinstance(text, Message) else verbatim(text)), status)
    way_on = '<p><a href="/">Go to the table</a></p>' if status == 404 else ""
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
        f"<title>Pyramid Solitaire</title><style>{_STYLE}</style>"
        f"<main><h1>Pyramid Solitaire</h1><p>{html.escape(text)}</p>{way_on}</main>",
        status,
    )
