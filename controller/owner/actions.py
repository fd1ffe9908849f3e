"""What the owner can do once logged in. Each method answers one action."""

import asyncio
import time
from collections.abc import AsyncIterable, Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, NamedTuple

from controller.backup import BadBackup
from controller.errors import UserError
from controller.owner import files, messages, settings_form
from controller.owner.overview import overview
from controller.owner.report import bug_report
from controller.owner.workshop import Workshop
from controller.referee import Announced
from controller.supervisor import Supervisor
from engine import Text, sentences
from engine.wording import sentence_of, speaking

if TYPE_CHECKING:
    from controller.machine.wifi import Wifi

BUSY = Text("The table is busy. Try again in a moment.")
_NOT_OURS = Text("Tilekeeper was started without --own-machine, so it leaves the machine alone.")
_RESTARTING = Text("The owner is restarting the table. The game is saved.")
_SWITCHING_OFF = Text("The owner is switching the table off. The game is saved.")


class Download(NamedTuple):
    """An answer that is a file."""

    name: str
    kind: str
    body: bytes | IO[bytes]


class Actions:
    """Whatever restarts the table, or takes long, is done alone."""

    def __init__(self, supervisor: Supervisor, workshop: Workshop) -> None:
        self._supervisor = supervisor
        self._workshop = workshop
        self._is_working = False

    async def overview(self, _: messages.Nothing) -> object:
        return overview(self._supervisor, self._workshop.job)

    async def start_job(self, given: messages.StartJob) -> None:
        with self._alone():
            self._workshop.start(given.kind, given.piece)

    async def answer(self, given: messages.Answer) -> None:
        self._workshop.answer(given.number, given.answer)

    async def stop_job(self, _: messages.Nothing) -> None:
        self._workshop.stop()

    async def settings(self, _: messages.Nothing) -> object:
        return settings_form.form(self._supervisor)

    async def change_settings(self, given: messages.NewSettings) -> messages.Moving:
        with self._alone():
            return settings_form.change(self._supervisor, given.was, given.text, given.fields)

    async def use_kit(self, given: messages.Kit) -> None:
        with self._alone():
            settings_form.use_kit(self._supervisor, given.size)

    async def scan(self, _: messages.Nothing) -> None:
        await self._wifi.scan()

    async def join(self, given: messages.Network) -> None:
        self._wifi.join(given.name, given.password)

    async def forget(self, given: messages.Network) -> None:
        await self._wifi.forget(given.name)

    async def hotspot_card(self, _: messages.Nothing, language: str) -> Download:
        if (hotspot := self._wifi.hotspot) is None:
            raise UserError(Text("This machine has no Wi-Fi."))
        service = self._supervisor.service
        port, key = service.network.port, service.referee.state.record.key
        with speaking(service.catalogue.languages.translator(language)):
            pdf = await asyncio.to_thread(files.hotspot_card, hotspot, port, key)
        return Download("tilekeeper-hotspot.pdf", "application/pdf", pdf)

    async def print(self, given: messages.Print, language: str) -> Download:
        if given.game not in self._supervisor.service.catalogue:
            raise UserError(Text("The table has no such game."))
        options = [f"--paper={given.paper}", *[f"--pitch={given.pitch}"] * bool(given.pitch)]
        with self._alone():
            pdf = await files.printed(self._supervisor, given.game, options, language)
        return Download(f"{given.game}-{given.paper}.pdf", "application/pdf", pdf)

    async def backup(self, _: messages.Nothing) -> Download:
        with self._alone():
            file = await files.backup(self._supervisor)
        return Download(time.strftime("tilekeeper-%Y-%m-%d.zip"), "application/zip", file)

    async def restore(self, upload: AsyncIterable[bytes]) -> object:
        try:
            with self._alone():
                return await files.restore(self._supervisor, upload)
        except BadBackup as error:
            unchanged = Text("The file was not restored, and nothing has changed.")
            raise UserError(sentences(unchanged, sentence_of(error))) from None

    async def report(self, _: messages.Nothing) -> Download:
        seen = overview(self._supervisor, None)
        body = bug_report(self._supervisor.settings, seen, self._workshop.last_report)
        return Download("tilekeeper-report.json", "application/json", body)

    async def power(self, given: messages.Power) -> None:
        supervisor = self._supervisor
        with self._alone():
            if given.does == "restart":
                supervisor.restart()
            elif supervisor.launch.own_machine:
                from controller.machine.power import ask_logind

                await ask_logind("Reboot" if given.does == "reboot" else "PowerOff")
            else:
                raise UserError(_NOT_OURS)
            news = _SWITCHING_OFF if given.does == "shut-down" else _RESTARTING
            supervisor.service.referee.post(Announced(news))

    @property
    def _wifi(self) -> "Wifi":
        if self._supervisor.wifi is None:
            raise UserError(_NOT_OURS)
        return self._supervisor.wifi

    @contextmanager
    def _alone(self) -> Iterator[None]:
        supervisor = self._supervisor
        is_settling = supervisor.trial.is_on or not supervisor.is_ready
        if self._is_working or self._workshop.is_busy or is_settling:
            raise UserError(BUSY)
        self._is_working = True
        try:
            yield
        finally:
            self._is_working = False
