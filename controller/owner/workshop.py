"""Runs one of the maker's jobs at a time, with the owner's page in place of a terminal."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

from msgspec import Struct

from controller.errors import UserError
from controller.supervisor import Supervisor
from controller.workshop.bench import bench_and_maker
from controller.workshop.jobs import examine_table, offer_wiring, read_tags, save_tags
from engine import BadFile, Text
from engine.wording import sentence_of
from firmware_bridge import LinkError, install_firmware
from hardware import MAX_PIECES, HardwareError
from hardware.selftest import Bench, Maker, Report, measure_reach

ANSWER_SECONDS = 600.0
LINES_KEPT = 200

Kind = Literal["selftest", "quick-test", "reach", "enrol", "flash"]

_LABELS = {
    str(label): label
    for label in (
        Text("yes"),
        Text("no"),
        Text("again"),
        Text("stop"),
        Text("red"),
        Text("green"),
        Text("blue"),
        Text("dark"),
        Text("other"),
    )
}

log = logging.getLogger(__name__)


class Question(Struct, frozen=True):
    """Its number keeps a second tap from answering the next one."""

    number: int
    text: str
    answers: tuple[str, ...]
    labels: tuple[str, ...]
    """What the button for each answer says."""
    hint: str = ""


class Job(Struct):
    """What the page shows of the job that is running, or of the last."""

    kind: Kind
    running: bool = True
    lines: list[str] = []
    question: Question | None = None
    report: Report | None = None
    outcome: str = ""
    failed: bool = False


class PageMaker:
    """The owner as the self-test's `Maker`. On the mock table, `hands` does what they cannot."""

    def __init__(self, job: Job) -> None:
        self.hands: Maker | None = None
        self._job = job
        self._asked = 0
        self._answers = asyncio.Queue[str]()

    def tell(self, topic: str, text: str) -> None:
        self._job.lines = [*self._job.lines, text][-LINES_KEPT:]
        if self.hands is not None:
            self.hands.tell(topic, text)

    async def ask(self, topic: str, question: str, answers: Sequence[str]) -> str:
        hint = ""
        if self.hands is not None and topic != "save":
            seen = await self.hands.ask(topic, question, answers)
            hint = Text(
                "On the mock table, the answer is: {answer}", answer=_LABELS.get(seen, seen)
            )
        self._asked += 1
        labels = tuple(_LABELS.get(answer, answer) for answer in answers)
        self._job.question = Question(self._asked, question, tuple(answers), labels, hint)
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await self._answers.get()
        except TimeoutError:
            raise UserError(Text("Nobody answered, so the table has gone back to play.")) from None
        finally:
            self._job.question = None

    async def wait(self, seconds: float) -> None:
        await (asyncio.sleep if self.hands is None else self.hands.wait)(seconds)

    def answer(self, number: int, answer: str) -> None:
        question = self._job.question
        if question is None or question.number != number or answer not in question.answers:
            raise UserError(Text("That question has gone."))
        self._job.question = None
        self._answers.put_nowait(answer)


class Workshop:
    """A job takes the table's parts from the service, which starts afresh when it is over."""

    def __init__(self, supervisor: Supervisor) -> None:
        self.job: Job | None = None
        self.last_report: Report | None = None
        self._supervisor = supervisor
        self._maker = PageMaker(Job("selftest", running=False))
        self._task: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self.job is not None and self.job.running

    def start(self, kind: Kind, piece: int | None) -> None:
        if self._supervisor.options.no_table:
            raise UserError(Text("This Tilekeeper runs with no table."))
        if kind == "flash" and self._supervisor.launch.mock:
            raise UserError(Text("The mock table has no Pico. It always runs the newest firmware."))
        job = self.job = Job(kind)
        self._maker = PageMaker(job)
        self._task = asyncio.create_task(self._run(job, piece))

    def answer(self, number: int, answer: str) -> None:
        self._maker.answer(number, answer)

    def stop(self) -> None:
        """Stops the job that is running, or else clears the last one away."""
        if self.job is None or self._task is None or not self.job.running:
            self.job = None
        elif self.job.kind == "flash":
            raise UserError(Text("The firmware is being copied. Let it finish."))
        else:
            self._task.cancel()

    async def _run(self, job: Job, piece: int | None) -> None:
        supervisor = self._supervisor
        try:
            await supervisor.service.table.release(Text("The owner is working on the table."))
            if job.kind == "flash":
                job.outcome = await self._flash()
            elif job.kind == "enrol":
                job.outcome = await self._enrol(range(MAX_PIECES) if piece is None else [piece])
            elif job.kind == "reach":
                async with self._bench() as bench:
                    job.report = await measure_reach(bench, self._maker)
            else:
                job.outcome = await self._test(job)
        except (UserError, BadFile, HardwareError, LinkError) as error:
            job.outcome, job.failed = sentence_of(error), True
        except asyncio.CancelledError:
            job.outcome = Text("Stopped. Nothing has changed.")
            raise
        except Exception:
            log.exception("A job of the owner's page failed")
            job.outcome, job.failed = Text("It failed. Download the report for a bug."), True
        finally:
            job.running = False
            supervisor.restart()

    async def _test(self, job: Job) -> str:
        supervisor, maker = self._supervisor, self._maker
        async with self._bench() as bench:
            guide, mock = maker if job.kind == "selftest" else None, supervisor.launch.mock
            report = await examine_table(supervisor.settings, bench, guide, mock=mock)
            job.report = self.last_report = report
            if self._may_save and await offer_wiring(report, maker, supervisor.settings_path):
                return Text("The wiring is saved. Run the self-test again to check it.")
        return "" if report.faults else Text("No fault was found.")

    async def _enrol(self, pieces: Sequence[int]) -> str:
        async with self._bench() as bench:
            found = await read_tags(bench, self._maker, pieces)
        if not found:
            return Text("No tag was read, so nothing has changed.")
        if not self._may_save:
            return Text("Nothing was saved, as the mock table was started without --config.")
        save_tags(self._supervisor.settings_path, self._supervisor.settings.table, found)
        return Text("The pieces are enrolled.")

    async def _flash(self) -> str:
        port, tell = self._supervisor.settings.table.port, partial(self._maker.tell, "flash")
        version = await asyncio.to_thread(install_firmware, port, tell)
        return Text("The Pico is running firmware {version}.", version=version)

    @property
    def _may_save(self) -> bool:
        """What the mock table finds must not go into a real table's settings unasked."""
        launch = self._supervisor.launch
        return not launch.mock or launch.config is not None

    @asynccontextmanager
    async def _bench(self) -> AsyncIterator[Bench]:
        config, mock = self._supervisor.settings.table, self._supervisor.launch.mock
        async with bench_and_maker(config, mock, quiet=True) as (bench, maker):
            self._maker.hands = maker if mock else None
            yield bench
