"""Keeps one service running, starts it afresh when its owner asks, and undoes bad settings."""

import asyncio
import dataclasses
import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from controller.errors import UserError
from controller.machine.vitals import Vitals
from controller.network import OwnerHandler
from controller.referee import Announced, RunOptions
from controller.service import Service, running
from controller.settings import Settings, load_settings, settings_path
from controller.settings.file import unwritable
from controller.settings.trial import SettingsTrial
from controller.storage.folder import take_backup_mark
from engine import Text
from engine.wording import sentence_of
from hardware import RealClock

if TYPE_CHECKING:
    from controller.machine.wifi import Wifi

LOOK_SECONDS = 0.5
PARTS_RETURN_SECONDS = 20.0
OWNER_RETURNS_SECONDS = 120.0
IDLE_SECONDS = 120.0

BACKUP_TAKEN = Text("The table's owner took a backup during this game. It holds every hand.")

log = logging.getLogger(__name__)


class Launch(Struct, frozen=True, kw_only=True):
    """What the command line asked for."""

    config: Path | None = None
    overruled: dict[str, Any] = {}
    """Settings that flags replace, by dotted key."""
    mock: bool = False
    wait: bool = False
    own_machine: bool = False

    def settings(self) -> Settings:
        """As the file now has them. Raises BadFile or UserError."""
        settings, given = load_settings(self.config), dict(self.overruled)
        if "broker.url" in given:
            given["broker"] = replace(settings.broker, url=given.pop("broker.url"))
        try:
            return replace(settings, **given)
        except ValueError as error:
            raise UserError(f"{error}.") from error


class _Worked(Struct, frozen=True):
    """What worked before the settings changed, and so must work after."""

    address: tuple[str, int]
    sensing: bool
    broker: bool


class Supervisor:
    """All that outlives a restart of the service. `service` is set once the first is ready."""

    def __init__(self, launch: Launch, options: RunOptions) -> None:
        self.launch = launch
        self.options = options
        self.settings_path = settings_path(launch.config)
        self.trial = SettingsTrial(self.settings_path)
        self.settings = Settings()
        self.has_settings = False
        self.service: Service
        self.starts = 0
        self.is_ready = False
        self.settings_news = ""
        """Why the settings were rolled back, if they were."""
        self.owner_seen_at = -math.inf
        self.vitals = Vitals()
        self.wifi: Wifi | None = None
        self._restart = asyncio.Event()
        self._worked: _Worked | None = None

    async def run(self, owner_api: OwnerHandler, on_look: Callable[[bool], None]) -> None:
        """Until it is cancelled. `on_look` is told whether the service has just started."""
        wifi: asyncio.Task[None] | None = None
        try:
            if self.launch.own_machine:
                from controller.machine.wifi import Wifi

                self.wifi = Wifi(self._is_in_use)
                wifi = asyncio.create_task(self.wifi.keep())
            if self.trial.note_start():
                self._roll_back(Text("The table stopped while it was starting."))
            while True:
                try:
                    await self._run_once(owner_api, on_look)
                except Exception as error:
                    if not self.trial.is_on:
                        raise
                    self._roll_back(sentence_of(error))
                self.trial.note_start()
        finally:
            if wifi is not None:
                wifi.cancel()

    def restart(self) -> None:
        """Soon, but not before the request that asks for it has been answered."""
        self.is_ready = False
        asyncio.get_running_loop().call_later(LOOK_SECONDS, self._restart.set)

    @contextmanager
    def changing_settings(self) -> Iterator[None]:
        """Write the file inside this. The service then starts afresh, with the change on trial."""
        service, address = self.service, (self.settings.host, self.settings.port)
        self._worked = _Worked(
            address, service.table.status.connected, service.network.broker_connected
        )
        try:
            self.trial.prepare()
        except OSError as error:
            raise UserError(unwritable(self.settings_path, error)) from None
        try:
            yield
        except BaseException:
            self.trial.accept()
            raise
        self.settings_news = ""
        self.restart()

    def announce_backup(self) -> None:
        match = self.service.referee.state.match
        if match is not None and not match.over:
            self.service.referee.post(Announced(BACKUP_TAKEN, lasting=True))

    async def _run_once(self, owner_api: OwnerHandler, on_look: Callable[[bool], None]) -> None:
        launch, settings = self.launch, self.launch.settings()
        self.settings, self.has_settings = settings, True
        if settings.port == 0 and self.starts:
            settings = replace(settings, port=self.service.network.port)
        try:
            async with running(
                settings,
                RealClock(),
                dataclasses.replace(self.options, bot_pause=settings.bot_pause),
                mock=launch.mock,
                wait=launch.wait,
                owner_api=owner_api,
            ) as service:
                self.service, self.starts, self.is_ready = service, self.starts + 1, True
                self._restart.clear()
                on_look(True)
                await self._watch(on_look)
        finally:
            self.is_ready = False

    async def _watch(self, on_look: Callable[[bool], None]) -> None:
        began, held_at = time.monotonic(), self.service.held_at
        on_trial = self.trial.is_on
        while not self._restart.is_set():
            if on_trial and self.is_ready:
                on_trial = not self._judge_settings(began)
            if take_backup_mark(self.settings.state_folder):
                self.announce_backup()
            self.vitals.is_undervolted()
            self._follow_hotspot(was_held=held_at != self.service.held_at)
            held_at = self.service.held_at
            await asyncio.sleep(LOOK_SECONDS)
            on_look(False)

    def _judge_settings(self, began: float) -> bool:
        """Returns whether they have passed. Raises UserError once they have failed."""
        worked, service, waited = self._worked, self.service, time.monotonic() - began
        lack, patience = "", PARTS_RETURN_SECONDS
        if worked is None:
            pass
        elif worked.sensing and not service.table.status.connected:
            lack = next(iter(service.table.status.faults), Text("The Pico did not answer."))
        elif worked.broker and not service.network.broker_connected:
            lack = service.network.broker_problem or Text("The broker did not answer.")
        elif worked.address != (self.settings.host, self.settings.port) and (
            self.owner_seen_at < began
        ):
            lack = Text("Nobody opened the owner's page at the new address.")
            patience = OWNER_RETURNS_SECONDS
        if lack and waited > patience:
            raise UserError(lack)
        if not lack:
            self.trial.accept()
        return not lack

    def _roll_back(self, reason: str) -> None:
        self.trial.roll_back()
        self.settings_news = Text(
            "The table did not work with the new settings, so the old ones are back. {reason}",
            reason=reason,
        )
        log.warning("%s", self.settings_news)

    def _follow_hotspot(self, *, was_held: bool) -> None:
        service = self.service
        hotspot = self.wifi.hotspot if self.wifi and self.wifi.is_hotspot else None
        if hotspot != service.hotspot:
            service.hotspot = hotspot
            service.follow_network()
        # The first phone has no code to scan, unless one has been printed.
        if was_held and hotspot and hotspot.password.isdecimal() and not self._is_in_use():
            service.table.spell_secret(f"P{hotspot.password}-{service.network.links.spelled}")

    def _is_in_use(self) -> bool:
        if not self.starts:
            return False
        since = self.service.clock.now() - IDLE_SECONDS
        phones = self.service.referee.state.presence.heard.values()
        owner_is_here = self.owner_seen_at > time.monotonic() - IDLE_SECONDS
        return owner_is_here or any(heard > since for heard in phones)
