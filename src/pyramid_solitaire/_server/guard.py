"""Turns away requests that did not come from our own page, before any route sees them."""

import hmac
import re

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .._engine.messages import message
from .._store import archive
from .answers import API, STYLE_HASH, refusal

BODY_LIMIT = 64_000

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
# A name could be made to point here by a stranger; a bare address cannot.
_LAN_HOST = re.compile(r"([0-9]{1,3}(\.[0-9]{1,3}){3}|localhost)(:[0-9]+)?")
_NEEDS_SECRET = message(
    "This game needs its secret link, which is new each time Pyramid starts. Scan the code, or open"
    " the link, that is showing on the computer now."
)
_RESPONSE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
        f" object-src 'none'; style-src 'self' '{STYLE_HASH}'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """With a `secret`, other devices may ask too, and every request has to carry it."""

    def __init__(self, app: ASGIApp, secret: str | None) -> None:
        self._app, self._secret = app, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(_RESPONSE_HEADERS)

        async def send_with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(headers)
            await send(event)

        request = Request(scope)
        try:
            self._check_sender(request)
            headers |= self._check_secret(request)
            receive = _limited(request, receive)
        except HTTPException as error:
            answer = refusal(request, error.status_code, error.detail)
            await answer(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _check_secret(self, request: Request) -> dict[str, str]:
        """The link's secret is swapped for a cookie, so that it can leave the address bar."""
        if self._secret is None:
            return {}
        # Cookies do not tell ports apart, and two games may run on one computer.
        cookie = f"pyramid-{request.scope['server'][1]}"
        in_link = request.query_params.get("key")
        given = request.cookies.get(cookie, "") if in_link is None else in_link
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise HTTPException(403, _NEEDS_SECRET)
        if in_link is None:
            return {}
        return {"Set-Cookie": f"{cookie}={self._secret}; Path=/; HttpOnly; SameSite=Lax"}

    def _check_sender(self, request: Request) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        # The Host check stops DNS rebinding; Origin and JSON stop another site's form or script.
        if not (_LAN_HOST if self._secret else _LOOPBACK_HOST).fullmatch(host.lower()):
            raise HTTPException(403, "The Host header does not name this computer.")
        is_write = request.method not in ("GET", "HEAD")
        if (is_write or origin is not None) and origin != f"http://{host}":
            raise HTTPException(403, "The Origin header is not this game's own address.")
        is_from_elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if is_from_elsewhere and request.scope["path"].startswith(API):
            raise HTTPException(403, "Only the game's own page may ask this.")
        media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        if is_write and media_type != "application/json":
            raise HTTPException(415, "The request's Content-Type must be application/json.")


def _limited(request: Request, receive: Receive) -> Receive:
    """Refuse a long body by its stated length, or as soon as too much of it has come."""
    limit = archive.SIZE_LIMIT if request.scope["path"] == f"{API}import" else BODY_LIMIT
    too_large = HTTPException(413, f"The request is over the limit of {limit:,} bytes.")
    if int(request.headers.get("content-length", "0")) > limit:
        raise too_large
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        event = await receive()
        received += len(event.get("body", b""))
        if received > limit:
            raise too_large
        return event

    return receive_within_limit
