"""Keeps the table reachable: on a known network, or else as a hotspot of its own."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct
from segno.helpers import make_wifi_data

from controller.errors import UserError
from controller.machine.bus import NoSuchObject, SystemRefusal
from controller.machine.network_manager import AccessPoint, NetworkManager, Radio, SavedProfile
from controller.machine.profiles import Profile, client_profile, hotspot_profile
from controller.protocol.messages import Hotspot
from engine import Text
from engine.wording import sentence_of

PASSWORD_DIGITS = 10
"""Digits, since the die may have to spell it."""

_JOINED = Text("The table has joined {name}.")
_NOT_JOINED = Text(
    "The table could not join {name}. Check the password, and that the network is in reach."
)

log = logging.getLogger(__name__)


class Waits(Struct, frozen=True):
    """In seconds."""

    look: float = 3.0
    for_a_known_network: float = 45.0
    for_a_scan: float = 4.0
    to_join: float = 60.0
    before_leaving: float = 1.5
    """So that the owner's phone hears what is about to happen."""
    first_retry: float = 120.0
    longest_retry: float = 1800.0


class Wifi:
    """Run `keep` as a task. The attributes say what it last saw."""

    def __init__(self, is_in_use: Callable[[], bool], waits: Waits | None = None) -> None:
        self.radio: Radio | None = None
        self.hotspot: Hotspot | None = None
        """The table's own network, open or not."""
        self.in_reach: list[AccessPoint] = []
        """A hotspot cannot scan, so then these are from just before it opened."""
        self.known: list[SavedProfile] = []
        self.problem = ""
        self.news = ""
        """How the last attempt to join went."""
        self.joining = ""
        self._is_in_use = is_in_use
        self._waits = waits or Waits()
        self._manager = NetworkManager()
        self._turn = asyncio.Lock()
        self._attempt: asyncio.Task[None] | None = None
        self._lost_at = self._retry_at = math.inf
        self._retry_after = self._waits.first_retry

    @property
    def is_hotspot(self) -> bool:
        radio = self.radio
        return bool(
            radio and radio.state == "connected" and radio.profile and radio.profile.is_hotspot
        )

    async def keep(self) -> None:
        try:
            while True:
                async with self._turn:
                    await self._look_after()
                await asyncio.sleep(self._waits.look)
        finally:
            if self._attempt is not None:
                self._attempt.cancel()
            self._manager.close()

    async def scan(self) -> None:
        radio = await self._manager.radio()
        if radio.state in ("missing", "off") or (radio.profile and radio.profile.is_hotspot):
            return
        with suppress(SystemRefusal):  # It refuses while a scan is under way.
            await self._manager.request_scan(radio.device)
        await asyncio.sleep(self._waits.for_a_scan)
        self.in_reach = await self._manager.access_points(radio.device)

    def join(self, name: str, password: str) -> None:
        """Begins an attempt, whose end comes as `news`. Raises UserError."""
        if self.joining:
            raise UserError(Text("The table is still trying another network. Wait a minute."))
        seen = next((each for each in self.in_reach if each.name == name), None)
        point = seen or AccessPoint(name.encode(), 0, "wpa-psk" if password else "open")
        profile = client_profile(point.ssid, point.security, password, hidden=seen is None)
        self.joining, self.news = name, ""
        self._attempt = asyncio.create_task(self._try_to_join(point.ssid, profile))

    async def forget(self, name: str) -> None:
        async with self._turn:
            for profile in await self._manager.profiles():
                if not profile.is_hotspot and profile.name == name:
                    await self._manager.delete(profile.path)
            await self._read()

    async def _look_after(self) -> None:
        try:
            await self._step(*await self._read())
        except NoSuchObject:
            pass  # Something changed while it was being read.
        except SystemRefusal as refusal:
            if sentence_of(refusal) != self.problem:
                log.warning("The Wi-Fi cannot be looked after. %s", refusal)
            self.problem = sentence_of(refusal)
        else:
            self.problem = ""

    async def _read(self) -> tuple[Radio, SavedProfile | None]:
        radio = self.radio = await self._manager.radio()
        profiles = await self._manager.profiles()
        self.known = [each for each in profiles if not each.is_hotspot]
        # One that its owner made by hand serves as well as ours.
        own = next((each for each in (radio.profile, *profiles) if each and each.is_hotspot), None)
        if own is None and radio.state != "missing":
            digits = f"{secrets.randbelow(10**PASSWORD_DIGITS):0{PASSWORD_DIGITS}}"
            ssid = f"Tilekeeper-{secrets.token_hex(2).upper()}".encode()
            own = SavedProfile(await self._manager.add(hotspot_profile(ssid, digits)), ssid, True)
            await self._manager.save(own.path)
        if own is not None:
            name, password = own.name, await self._manager.password(own)
            code = make_wifi_data(name, password or None, "WPA" if password else "nopass")
            self.hotspot = Hotspot(name, password, code)
        return radio, own

    async def _step(self, radio: Radio, own: SavedProfile | None) -> None:
        now, waits = time.monotonic(), self._waits
        if self.is_hotspot:
            self._lost_at = math.inf
            if self._is_in_use() or self._retry_at == math.inf:
                self._retry_at = now + self._retry_after
            elif self.known and now >= self._retry_at:
                # Only with the hotspot closed can the radio see that a router has come back.
                self._retry_after = min(2 * self._retry_after, waits.longest_retry)
                await self._manager.deactivate(radio.activation)
                await self._read()
            return
        self._retry_at = math.inf
        if own is None or radio.has_cable or radio.state in ("connected", "missing", "off"):
            self._lost_at, self._retry_after = math.inf, waits.first_retry
            return
        self._lost_at = min(self._lost_at, now)
        patience = waits.for_a_known_network * bool(self.known)
        if now - self._lost_at >= patience + waits.to_join * (radio.state == "connecting"):
            await self.scan()
            if (await self._manager.radio()).state != "connected":
                await self._manager.activate(own.path, radio.device, waits.to_join)
            await self._read()

    async def _try_to_join(self, ssid: bytes, profile: Profile) -> None:
        await asyncio.sleep(self._waits.before_leaving)
        async with self._turn:
            try:
                has_joined = await self._replace_connection(ssid, profile)
                news: str = (_JOINED if has_joined else _NOT_JOINED).fill(name=self.joining)
            except SystemRefusal as refusal:
                news = sentence_of(refusal)
            await self._look_after()
            self.joining, self.news = "", news

    async def _replace_connection(self, ssid: bytes, profile: Profile) -> bool:
        """If the new one fails, whatever the radio was doing comes back."""
        manager, seconds = self._manager, self._waits.to_join
        before, joined = await manager.radio(), False
        path = await manager.add(profile)
        try:
            joined = await manager.activate(path, before.device, seconds)
        finally:
            if not joined:
                await manager.delete(path)
                if before.profile is not None:
                    await manager.activate(before.profile.path, before.device, seconds)
        if joined:
            await manager.save(path)
            for old in await manager.profiles():
                if old.ssid == ssid and old.path != path and not old.is_hotspot:
                    await manager.delete(old.path)
        return joined
