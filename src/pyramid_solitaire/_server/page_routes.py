"""The page and its files."""

import html
import mimetypes

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from .._languages import catalogue_script, languages
from .._page import ALL_STYLES, PAGE, page_html, style_sheets
from .._reader.links import LinkError, read_link
from .._table.table import Table

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def page_routes(table: Table) -> list[BaseRoute]:
    # The Windows registry can call scripts text/plain, which browsers refuse.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    blank = page_html().replace("<!--modules-->", _preloads())
    styles = b"".join(sheet.read_bytes() for sheet in style_sheets())

    async def index(request: Request) -> Response:
        chosen = table.state.settings.language if table.has_game else ""
        page = blank.replace("<html", f'<html data-chosen="{chosen}"', 1)
        # A GET changes nothing: the page opens a good link with a write of its own.
        try:
            read_link(request.scope["query_string"].decode(errors="replace"))
        except LinkError as error:
            return HTMLResponse(page.replace("<!--message-->", html.escape(str(error))), 400)
        return HTMLResponse(page)

    async def all_styles(_: Request) -> Response:
        return Response(styles, media_type="text/css")

    def catalogue(request: Request) -> Response:
        if (language := request.path_params["language"]) not in languages():
            raise HTTPException(404)
        return Response(catalogue_script(language), media_type="text/javascript")

    return [
        Route("/", index),
        Route(f"/{ALL_STYLES}", all_styles),
        Route("/static/locale/{language}.js", catalogue),
        Mount("/static", StaticFiles(directory=PAGE)),
    ]


def _preloads() -> str:
    """Name the modules up front, so that they load together and not a level at a time."""
    names = sorted(path.relative_to(PAGE).as_posix() for path in PAGE.glob("*/*.js"))
    modules = [name for name in names if not name.endswith(".test.js") and "testing/" not in name]
    return "".join(f'<link rel="modulepreload" href="static/{name}">' for name in modules)
