"""The one HTTP port, and the limits on the sockets that reach it."""

import asyncio
import errno
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import cast

from aiohttp import web

from controller.errors import UserError
from controller.network import limits
from controller.network.gateway import Gateway
from controller.network.pages import Pages
from engine.wording import Text

log = logging.getLogger(__name__)

BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 5\r\n"
    b"Content-Type: text/plain\r\nContent-Length: 35\r\n\r\nThe table has too many connections."
)


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UserError(
            Text("There is no port {port}. Choose one from 1 to 65535.", port=str(port))
        )
    host = host.strip().strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        raise UserError(
            Text(
                "Port {port} is already in use, perhaps by another Tilekeeper. Stop that program, "
                "or choose another port with --port.",
                port=str(port),
            )
        )
    if number == errno.EACCES:
        raise UserError(
            Text(
                "This user may not open port {port}. Choose one above 1023 with --port.",
                port=str(port),
            )
        )
    raise UserError(
        Text(
            "{host} is not an address of this machine. Use --host 0.0.0.0 for all of them.",
            host=repr(host[:80]),
        )
    )


class WebServer:
    """Serves the pages and the gateway on a socket that is already listening."""

    def __init__(self, pages: Pages, gateway: Gateway | None) -> None:
        self._gateway = gateway
        self._sockets: dict[asyncio.Transport, str] = {}
        self._deadlines: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}
        self._server: asyncio.Server
        self._ipv6_server: asyncio.Server | None = None
        app = web.Application(middlewares=[self._on_request])
        pages.add_to(app, {"/mqtt": gateway.handle} if gateway else {})
        # aiohttp's logs quote requests, and a mistyped join link puts the key in one.
        silent = logging.Logger("aiohttp", logging.CRITICAL + 1)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=silent,
            keepalive_timeout=limits.REQUEST_SECONDS,
            lingering_time=0,
            auto_decompress=False,
            shutdown_timeout=0.5,
        )

    async def start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        self._server = await self._accept_from(listener)

    async def add_ipv6(self, wanted: bool) -> None:
        """Only while phones have no other way, since such an address may be open to the world."""
        listener = self._server.sockets[0]
        if self._ipv6_server and not wanted:
            self._ipv6_server.close()
            self._ipv6_server = None
        elif wanted and not self._ipv6_server and listener.family == socket.AF_INET:
            port = listener.getsockname()[1]
            try:
                second = socket.create_server(("::", port), family=socket.AF_INET6)
            except OSError as error:
                log.warning("Port %d cannot be opened for IPv6: %s.", port, error.strerror)
            else:
                self._ipv6_server = await self._accept_from(second)

    async def close(self) -> None:
        await self.add_ipv6(False)
        self._server.close()
        if self._gateway is not None:
            self._gateway.abort()
        for deadline in self._deadlines.values():
            deadline.cancel()
        for transport in self._sockets:
            transport.abort()
        await self._runner.cleanup()

    async def _accept_from(self, listener: socket.socket) -> asyncio.Server:
        return await asyncio.get_running_loop().create_server(
            lambda: _NewSocket(self._admit), sock=listener, backlog=256
        )

    def _admit(self, transport: asyncio.Transport) -> None:
        address = (transport.get_extra_info("peername") or [""])[0]
        self._forget_closed()
        if (
            len(self._sockets) >= limits.SOCKETS
            or list(self._sockets.values()).count(address) >= limits.SOCKETS_PER_ADDRESS
            or self._runner.server is None
        ):
            transport.write(BUSY)
            transport.close()
            return
        options = transport.get_extra_info("socket")
        options.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            milliseconds = limits.UNACKNOWLEDGED_SECONDS * 1000
            options.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
        self._sockets[transport] = address
        self._deadlines[transport] = asyncio.get_running_loop().call_later(
            limits.REQUEST_SECONDS, transport.abort
        )
        handler = self._runner.server()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def _forget_closed(self) -> None:
        for transport in [t for t in self._sockets if t.is_closing()]:
            if not transport.get_write_buffer_size():
                del self._sockets[transport]
                self._cancel_deadline(transport)

    def _cancel_deadline(self, transport: asyncio.BaseTransport | None) -> None:
        if transport and (deadline := self._deadlines.pop(transport, None)):
            deadline.cancel()

    @web.middleware
    async def _on_request(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        # From the first request on, aiohttp's keepalive timeout does this job.
        self._cancel_deadline(request.transport)
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            log.exception("A web request failed.")
            raise web.HTTPInternalServerError from None


class _NewSocket(asyncio.Protocol):
    """Holds a new socket only until it is admitted and handed to aiohttp."""

    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admit(cast(asyncio.Transport, transport))
