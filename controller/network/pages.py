"""Everything served over plain HTTP: the pages, the games' files and the service's documents."""

import re
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from controller.network.build_stamp import BUNDLE
from controller.network.site import OwnerHandler, Site
from controller.network.subpath import relocated

PAGES = ("/", "/table", "/solo")
CACHING = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}

# Only these kinds of file are served, so a game's source and content stay where they are.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}

# A silent video keeps a lying phone awake. Release 1 let a game's screens make workers.
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data:; "
    "worker-src blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'; connect-src 'self'"
)
_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_FILE_NAME = re.compile(r"(\w[\w.-]{0,99}/){0,4}\w[\w.-]{0,99}", re.ASCII)
_GZIP = re.compile(r"gzip(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class Pages:
    """The routes, at the root and also under the path of `public_url`.

    So a proxy may strip that path or pass it on, and the table's own address keeps working.
    """

    def __init__(
        self,
        table: Callable[[], str],
        site: Site,
        page: str = "index.html",
        public_url: str = "",
        owner_api: OwnerHandler | None = None,
    ) -> None:
        self._page_file = page
        self._owner_api = owner_api
        self._table = table
        self._site = site
        self._prefix = urlsplit(public_url).path.rstrip("/")

    def add_to(self, app: web.Application, others: Mapping[str, Handler]) -> None:
        routes: dict[str, Handler] = {
            **others,
            **dict.fromkeys(PAGES, self._page),
            **{f"{path}/": self._without_slash for path in PAGES[1:]},
            "/healthz": self._health,
            "/api/table": self._table_name,
            "/api/{path:.+}": self._document,
            "/assets/{file:.+}": self._asset,
            "/games/{game}/{file:.+}": self._game_file,
        }
        if self._owner_api:
            routes |= {"/owner": self._owner_page, "/owner/": self._without_slash}
            for prefix in {"", self._prefix}:
                app.router.add_post(prefix + "/api/owner/{action}", self._owner_api)
        if self._prefix:
            prefixed = {self._prefix + path: handler for path, handler in routes.items()}
            routes = {self._prefix: self._with_slash} | routes | prefixed
        for path, handler in routes.items():
            app.router.add_get(path, handler)
        app.on_response_prepare.append(_add_safety_headers)

    async def _page(self, request: web.Request) -> web.StreamResponse:
        return _bundled_page(request, self._page_file)

    async def _owner_page(self, request: web.Request) -> web.StreamResponse:
        return _bundled_page(request, "owner.html")

    async def _without_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"{self._prefix}/{request.path.split('/')[-2]}")

    async def _with_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"{self._prefix}/")

    async def _health(self, request: web.Request) -> web.Response:
        return _json(self._site.health())

    async def _table_name(self, request: web.Request) -> web.Response:
        return _json({"version": 1, "table": self._table()})

    async def _document(self, request: web.Request) -> web.StreamResponse:
        if language := request.query.get("language", ""):
            await self._site.read_ahead(language)
        document = self._site.document(request.match_info["path"], language)
        if document is None:
            raise web.HTTPNotFound
        return _from_memory(request, *document)

    async def _asset(self, request: web.Request) -> web.StreamResponse:
        return _file(request, _web_file(BUNDLE, request.match_info["file"]))

    async def _game_file(self, request: web.Request) -> web.StreamResponse:
        folder = self._site.game_folder(request.match_info["game"])
        if folder is None:
            raise web.HTTPNotFound
        name = request.match_info["file"]
        path = _web_file(folder, name)
        if path.suffix in (".js", ".mjs", ".css"):
            source = path.read_bytes()
            if (moved := relocated(source, name, self._prefix)) != source:
                return _from_memory(request, moved, CONTENT_TYPES[path.suffix])
        return _file(request, path)


async def _add_safety_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Safari before 15.4 does not count a WebSocket as 'self'.
    host = request.headers.get("Host", "")
    socket = f" ws://{host}" if _HOST.fullmatch(host) else ""
    response.headers["Content-Security-Policy"] = CONTENT_POLICY + socket
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Server"] = "Tilekeeper"


def _bundled_page(request: web.Request, name: str) -> web.StreamResponse:
    if not (BUNDLE / name).exists():
        raise web.HTTPServiceUnavailable(text="The pages are not built. Run `make run`.")
    return _file(request, _web_file(BUNDLE, name))


def _json(value: object) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(value),
        headers={"Content-Type": "application/json", "Cache-Control": "no-store"},
    )


def _web_file(folder: Path, name: str) -> Path:
    path = folder / name
    if not _FILE_NAME.fullmatch(name) or path.suffix not in CONTENT_TYPES or not path.is_file():
        raise web.HTTPNotFound
    return path


def _file(request: web.Request, path: Path) -> web.StreamResponse:
    content_type = CONTENT_TYPES[path.suffix]
    has_twin = path.with_name(f"{path.name}.gz").exists()
    if _is_text(content_type) and not (has_twin and _takes_gzip(request)):
        # A FileResponse that compresses as it goes writes a stray gzip stream after a 304.
        return _from_memory(request, path.read_bytes(), content_type)
    return web.FileResponse(path, headers={"Content-Type": content_type, **CACHING})


def _from_memory(request: web.Request, body: bytes, content_type: str) -> web.Response:
    """aiohttp makes an ETag only for a file."""
    tag = f"{zlib.crc32(body):08x}-{len(body):x}"
    headers = {"ETag": f'W/"{tag}"', **CACHING}
    if any(known.value == tag for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    response = web.Response(body=body, headers={"Content-Type": content_type, **headers})
    if _is_text(content_type) and _takes_gzip(request):
        response.enable_compression(web.ContentCoding.gzip)
    return response


def _is_text(content_type: str) -> bool:
    return any(kind in content_type for kind in ("text/", "json", "xml"))


def _takes_gzip(request: web.Request) -> bool:
    return _GZIP.search(request.headers.get("Accept-Encoding", "")) is not None
