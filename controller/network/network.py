"""Starts and stops the broker, our client of it and the web server as one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from controller.errors import UserError
from controller.network.events import NetworkEvent
from controller.network.joining import JoinAddress, JoinLinks
from controller.network.preload import load_aiohttp, load_amqtt
from controller.network.settings import BrokerSettings, Endpoint, external_endpoint
from controller.network.site import OwnerHandler, Site
from controller.network.topics import Topics
from engine.wording import Text

if TYPE_CHECKING:
    from controller.network.client import BrokerClient
    from controller.network.gateway import Gateway
    from controller.network.server import WebServer

log = logging.getLogger(__name__)

EMBEDDED_START_SECONDS = 60


class Network:
    """All that lies between the referee and the phones.

    Both callbacks are called on the loop, from during `start` until `close`. `on_change` says that
    `links`, `table` or `faults_for_players` may have changed.
    """

    def __init__(
        self,
        *,
        table: str,
        host: str,
        port: int,
        broker: BrokerSettings,
        site: Site,
        on_event: Callable[[NetworkEvent], None],
        on_change: Callable[[], None] = lambda: None,
        public_url: str = "",
        owner_api: OwnerHandler | None = None,
    ) -> None:
        self.port = port
        self._topics = Topics(table)
        self._host = host
        self._public_url = public_url
        self._owner_api = owner_api
        self._broker = broker
        self._site = site
        self._on_event = on_event
        self._on_change = on_change
        self._address: JoinAddress
        self._client: BrokerClient | None = None
        self._gateway: Gateway | None = None
        self._parts = AsyncExitStack()

    @property
    def table(self) -> str:
        """The name in the topics: the table's own, unless a namesake on the broker has it."""
        return self._topics.table

    @property
    def links(self) -> JoinLinks:
        """Known once `start` has opened the port."""
        return self._address.links

    @property
    def broker_connected(self) -> bool:
        return self._client is not None and self._client.subscribed.is_set()

    @property
    def broker_problem(self) -> str | None:
        """Why the broker is not connected, as a sentence, once that is known."""
        return self._client.problem if self._client else None

    @property
    def faults(self) -> list[str]:
        """A sentence for each thing that is wrong now."""
        return [*filter(None, [self.broker_problem]), *self.faults_for_players]

    @property
    def faults_for_players(self) -> list[str]:
        """Those of `faults` that can still reach a page."""
        if self._client is None:
            return []
        return [*filter(None, [self.links.problem, self._client.namesakes.problem])]

    async def start(self) -> None:
        """Returns once phones can connect. An external broker is never waited for."""
        load_aiohttp()
        from controller.network.client import BrokerClient
        from controller.network.gateway import Gateway
        from controller.network.pages import Pages
        from controller.network.server import WebServer, listen

        external = external_endpoint(self._broker) if self._broker.url.strip() else None
        async with AsyncExitStack() as parts:
            listener = parts.enter_context(listen(self._host, self.port))
            self.port = listener.getsockname()[1]
            self._address = JoinAddress(self._host, self.port, self._public_url)
            endpoint = external or await _start_embedded(parts)

            client = BrokerClient(self._topics, endpoint, self._report, self._follow_client)
            self._client = client
            client.start()
            parts.push_async_callback(client.close)
            if not external:
                await _connected_to_embedded(client)

            self._gateway = Gateway(
                self._topics, endpoint, client.subscribed.is_set, self._report, self._public_url
            )
            pages = Pages(
                lambda: self.table,
                self._site,
                public_url=self._public_url,
                owner_api=self._owner_api,
            )
            server = WebServer(pages, self._gateway)
            await server.start(listener)
            parts.push_async_callback(server.close)
            await server.add_ipv6(self.links.needs_ipv6)
            parts.callback(asyncio.create_task(self._follow_address(server)).cancel)
            self._parts = parts.pop_all()

    async def close(self) -> None:
        self._client = None
        await self._parts.aclose()

    def send(self, client: str, payload: bytes) -> None:
        """To one phone. Dropped while the broker is away; `Connected` says when to send again."""
        if self._client:
            self._client.publish(self._topics.down(client), payload)

    def broadcast(self, payload: bytes) -> None:
        """To anyone who listens, with or without the key."""
        if self._client:
            self._client.publish(self._topics.public, payload)

    async def _follow_address(self, server: "WebServer") -> None:
        async for links in self._address.changes():
            await server.add_ipv6(links.needs_ipv6)
            self._on_change()

    def _follow_client(self) -> None:
        if self._client is None:
            return
        self._topics = self._client.topics
        if self._gateway:
            self._gateway.follow(self._topics)
        self._on_change()

    def _report(self, event: NetworkEvent) -> None:
        if self._client is None:
            return
        try:
            self._on_event(event)
        except Exception:
            log.exception("Handling %r failed.", event)


@asynccontextmanager
async def serving_page(page: str, site: Site, host: str, port: int) -> AsyncIterator[JoinLinks]:
    """One page of the bundle and its documents, with no broker."""
    load_aiohttp()
    from controller.network.pages import Pages
    from controller.network.server import WebServer, listen

    with listen(host, port) as listener:
        links = JoinAddress(host, listener.getsockname()[1]).links
        server = WebServer(Pages(lambda: "", site, page), None)
        await server.start(listener)
        try:
            await server.add_ipv6(links.needs_ipv6)
            yield links
        finally:
            await server.close()


async def _start_embedded(parts: AsyncExitStack) -> Endpoint:
    load_amqtt()
    from controller.network.embedded import EmbeddedBroker

    broker = EmbeddedBroker()
    endpoint = await broker.start()
    parts.push_async_callback(broker.close)
    return endpoint


async def _connected_to_embedded(client: "BrokerClient") -> None:
    try:
        async with asyncio.timeout(EMBEDDED_START_SECONDS):
            await client.subscribed.wait()
    except TimeoutError:
        raise UserError(
            Text(
                "The table cannot reach its own broker on 127.0.0.1. Check that the loopback "
                "interface is up, and that no firewall blocks it."
            )
        ) from None
