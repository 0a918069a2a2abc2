"""How the door's replies, and our own refusals, are written in HTTP."""

import base64
import hashlib
import html
import re

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from .._engine.messages import Message, message, verbatim
from .._languages import languages, messages_in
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


def refusal(request: Request, status: int, text: str) -> Response:
    """Refuse in JSON for the page's own requests, and otherwise with a page."""
    if request.scope["path"].startswith(API):
        return sent(refuse(text if isinstance(text, Message) else verbatim(text)), status)
    asked = re.findall(r"(?:^|,) *(([a-z]+)[-\w]*)", request.headers.get("accept-language", ""))
    tags = (tag for whole_and_base in asked for tag in whole_and_base)
    language = next((tag for tag in tags if tag in ("en", *languages())), "en")
    messages = {} if language == "en" else messages_in(language)
    title, reason, to_table = (
        html.escape(str(messages.get(each, each)))
        for each in (message("Pyramid Solitaire"), text, message("Go to the table"))
    )
    way_on = f'<p><a href="/">{to_table}</a></p>' if status == 404 else ""
    return HTMLResponse(
        f'<!doctype html><html lang="{language}">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{title}</title><style>{_STYLE}</style>"
        f"<main><h1>{title}</h1><p>{reason}</p>{way_on}</main>",
        status,
    )
