"""The page and its files, served from memory."""

import html
import zlib
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from .._reader.links import LinkError, read_link

_PAGE = Path(__file__).parent.parent / "page"

# Not `mimetypes`: the Windows registry can call scripts text/plain, which browsers refuse.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def page_routes() -> list[Route]:
    files = {
        path.relative_to(_PAGE).as_posix(): (path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in sorted(_PAGE.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    modules = [name for name in files if name.endswith(".js") and name != "js/too-old.js"]
    # Named up front, the modules load together rather than one level of imports at a time.
    preloads = [f'<link rel="modulepreload" href="static/{n}">' for n in modules]
    page = (_PAGE / "index.html").read_text(encoding="utf-8")
    page = page.replace("<!--modules-->", "".join(preloads))
    # From a file of its own, browsers would fetch the art again for each card turned up.
    page = page.replace("<!--card art-->", files["art/cards.svg"][0].decode())

    async def index(request: Request) -> Response:
        # A GET changes nothing: the page opens a good link with a write of its own.
        try:
            read_link(request.scope["query_string"].decode(errors="replace"))
        except LinkError as error:
            return HTMLResponse(page.replace("<!--message-->", html.escape(str(error))), 400)
        return HTMLResponse(page)

    async def static(request: Request) -> Response:
        if request.path_params["name"] not in files:
            raise HTTPException(404)
        content, media_type = files[request.path_params["name"]]
        tag = f'"{zlib.crc32(content):x}"'
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers={"ETag": tag})
        return Response(content, media_type=media_type, headers={"ETag": tag})

    return [Route("/", index), Route("/static/{name:path}", static)]
