"""Puts the page, the API and the guard together under uvicorn."""

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from .._engine.messages import message
from .._table.table import Table
from .answers import refusal
from .api import api_route
from .guard import Guard
from .page_routes import page_routes


def create_server(table: Table, secret: str | None = None) -> uvicorn.Server:
    app = Starlette(
        routes=[api_route(table), *page_routes(table)],
        exception_handlers={HTTPException: _explain, ClientDisconnect: _explain},
    )
    app.router.redirect_slashes = False
    config = uvicorn.Config(
        Guard(GZipMiddleware(app, minimum_size=2500, compresslevel=3), secret),
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


async def _explain(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return Response(status_code=400)
    text = message("There is no such page.") if error.status_code == 404 else error.detail
    response = refusal(request, error.status_code, text)
    response.headers.update(error.headers or {})
    return response
