"""Puts the parts together: store, table, network and referee, started and stopped in order."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import msgspec

from controller.network import BuildStamp, Network, OwnerHandler
from controller.protocol import asyncapi, json_schema
from controller.protocol.messages import Hotspot, Remark, TableView
from controller.referee import (
    Address,
    Announced,
    Catalogue,
    Devices,
    GameFault,
    Referee,
    RefereeState,
    RunOptions,
    TableRecord,
    standing_faults,
)
from controller.settings import Settings
from controller.storage import Store
from controller.voice import Aloud, Narrator, News, NewsReader, staged
from hardware import ButtonHeld, Clock, HardwareError, MockTable, RealClock, Table, TableEvent

FAULT_SECONDS = 5.0
_DESCRIPTIONS = {"schema.json": json_schema, "asyncapi.json": asyncapi}

log = logging.getLogger(__name__)


class Service:
    """One table. Made by `running`."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        clock: Clock,
        mock: MockTable | None,
        options: RunOptions,
        owner_api: OwnerHandler | None = None,
    ) -> None:
        self.held_at = -math.inf
        """When the die button was last held, by `clock`."""
        self.hotspot: Hotspot | None = None
        self._announced_faults: list[str] = []
        self.catalogue = Catalogue(settings.content_folder)
        record = TableRecord.load(store.table())
        self.table = Table(settings.table, clock, self._hear_table, mock)
        self.mock = mock
        self.clock = clock
        self.network = Network(
            table=settings.name or record.name,
            host=settings.host,
            port=settings.port,
            broker=settings.broker,
            site=self,
            on_event=lambda event: self.referee.post(event),
            on_change=self.follow_network,
            public_url=settings.public_url,
            owner_api=owner_api,
        )
        self._build = BuildStamp(self.game_folder(offer.id) for offer in self.catalogue.offers)
        devices = Devices(self.table, mock, options.tumble, present=not options.no_table)
        self.referee: Referee = Referee(
            store,
            self.catalogue,
            record,
            devices,
            self.network,
            clock,
            options,
            self._follow_referee,
            self._narrate,
        )
        self._reader, self._narrator = NewsReader(), Narrator()
        self._told: tuple[News, tuple[Remark, ...]] | None = None
        self.aloud = Aloud(settings.audio, clock, self.catalogue.languages)
        is_real = mock is None and not options.no_table
        self._has_speaker = settings.audio.is_used(real_table=is_real)

    @property
    def name(self) -> str:
        return self.network.table

    def link(self, page: str = "") -> str:
        """The address of a page, with the table's key."""
        return f"{self.network.links.by_address}{page}#key={self.referee.state.record.key}"

    def join_address(self) -> Address:
        links = self.network.links
        return Address(links.by_address, links.by_name, links.spelled, links.problem, self.hotspot)

    def follow_network(self) -> None:
        """Passes on a new address, and announces each new fault once."""
        self.referee.post(self.join_address())
        faults = self.network.faults_for_players
        for fault in faults:
            if fault not in self._announced_faults:
                log.warning("%s", fault)
                self.referee.post(Announced(fault))
        self._announced_faults = faults

    def health(self) -> Mapping[str, object]:
        status = self.table.status
        return {
            "version": 1,
            "table": self.name,
            "mock": self.mock is not None,
            "board_connected": status.connected,
            "broker_connected": self.network.broker_connected,
            "faults": [
                *status.faults,
                *self.network.faults,
                *standing_faults(self.referee.state),
                *self.catalogue.problems,
                *self.catalogue.languages.problems,
            ],
        }

    async def read_ahead(self, language: str) -> None:
        languages = self.catalogue.languages
        await languages.read_ahead(languages.match(*language.split(",")))

    def document(self, path: str, language: str = "") -> tuple[bytes, str] | None:
        if stamp := self._build.document(path):
            return stamp
        if describe := _DESCRIPTIONS.get(path):
            return msgspec.json.encode(describe()), "application/json"
        languages = self.catalogue.languages
        tag, game = languages.match(*language.split(",")), path.partition("/")[0].rpartition("-")[0]
        try:
            body = languages.document(path, tag)
            body = body or self.catalogue.document(path, languages.translator(tag, game))
        except GameFault as fault:
            self.referee.post(fault)
            return None
        return None if body is None else (body, "application/json")

    def game_folder(self, game: str) -> Path | None:
        return self.catalogue.screens_folder(game)

    def _narrate(self, public: TableView) -> tuple[Remark, ...]:
        news = self._reader.read(public)
        self._told = news, self._narrator.remarks_on(news)
        return self._told[1]

    def _follow_referee(self, state: RefereeState) -> None:
        """After the views have gone out, so that no phone waits for a show or a sound."""
        assert self._told is not None
        news, remarks = self._told
        if self._has_speaker:
            self.aloud.follow(remarks, news.view, state.page_speaks_until)
        if state.match is not None:
            for show in staged(news, state.match.tiles, self.table.status.tiles):
                self.table.play(show)
        self._move_bot_pieces(state)

    def _hear_table(self, event: TableEvent) -> None:
        if isinstance(event, ButtonHeld):
            self.held_at = self.clock.now()
        self.referee.post(event)

    def _move_bot_pieces(self, state: RefereeState) -> None:
        """On the mock table, a simulated hand does for bots what people do on a real one."""
        if self.mock is not None and self.table.status.connected:
            bots = [number for number, seat in enumerate(state.record.seats) if seat.bot]
            self.mock.follow_fixes(self.table.status.fixes, bots)


@asynccontextmanager
async def running(
    settings: Settings,
    clock: Clock,
    options: RunOptions,
    *,
    mock: bool,
    wait: bool = False,
    owner_api: OwnerHandler | None = None,
) -> AsyncIterator[Service]:
    """The service, ready for phones. With `wait`, a missing Pico is looked for, not an error."""
    async with AsyncExitStack() as parts:
        store = Store.open(settings.state_folder)
        parts.callback(store.close)
        mock_table = MockTable(settings.table, clock, seed=options.seed or 0) if mock else None
        service = Service(settings, store, clock, mock_table, options, owner_api)
        news = [Announced(problem) for problem in service.catalogue.problems]
        news += [Announced(store.recovery, lasting=True)] if store.recovery else []
        for each in news:
            log.warning("%s", each.text)
        await service.referee.open(*news)
        table = service.table
        if mock_table is not None:
            # Real pieces stay where they are while the service is away.
            _set_out_as_saved(mock_table, service.referee.state)
        parts.callback(service.aloud.close)
        parts.push_async_callback(table.close)
        if options.no_table:
            table.start_without_parts()
        else:
            await table.start(wait)
        table.signal("starting")
        parts.push_async_callback(service.network.close)
        await service.network.start()
        await parts.enter_async_context(service.referee.running(service.join_address()))
        service.follow_network()
        table.signal("ready")
        yield service


def _set_out_as_saved(mock: MockTable, state: RefereeState) -> None:
    for piece, tile in enumerate(state.saved_pieces.tiles):
        if tile is None or not mock.is_free(tile):
            continue
        with suppress(ValueError):  # The table may have shrunk since.
            if state.playing.edition.has_many_pieces:
                mock.put_on(tile)
            else:
                mock.put(piece, tile)


async def show_fault(settings: Settings, *, mock: bool) -> None:
    """Lets a table with no screen show, for a moment, that the service could not start."""
    clock = RealClock()
    mock_table = MockTable(settings.table, clock) if mock else None
    table = Table(settings.table, clock, lambda event: None, mock_table)
    try:
        # Another service may hold the table, and the first error is the one to report.
        with suppress(HardwareError):
            await table.start(wait=True)
            table.signal("fault")
            await asyncio.sleep(FAULT_SECONDS)
    finally:
        await table.close()
