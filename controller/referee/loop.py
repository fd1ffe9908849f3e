"""The one loop of the referee: take an input, do what follows from it, show, and then answer."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext

from controller.languages import ENGLISH
from controller.network import Connected, Gone, Inbound, NetworkEvent
from controller.protocol import commands, decode_command
from controller.protocol.messages import Done, Message
from controller.referee.answers import Answers
from controller.referee.bots.players import BotPlayers
from controller.referee.devices import Devices
from controller.referee.encoding import Unsendable
from controller.referee.games.catalogue import Catalogue
from controller.referee.games.faults import BrokenGame, GameFault, TooSlow
from controller.referee.games.time_limit import time_limit
from controller.referee.inbox import Inbox
from controller.referee.options import RunOptions
from controller.referee.output.translators import Translators
from controller.referee.output.views import Narrate, Views
from controller.referee.pieces.holds import hold_of
from controller.referee.publisher import Outlet, Publisher
from controller.referee.schedule import due_step, next_deadline
from controller.referee.seats.presence import is_online
from controller.referee.state import inputs
from controller.referee.state.record import TableRecord
from controller.referee.state.state import RefereeState
from controller.referee.surface_feed import SurfaceFeed, message_of
from controller.referee.transaction import Transactions
from controller.storage import Store
from engine import Refusal, Text
from hardware import Clock, Status, Surface, TableEvent, Timer

_BUSY = Text("Too many of your commands are waiting. Let the table answer them first.")

log = logging.getLogger(__name__)

Item = NetworkEvent | TableEvent | inputs.Input | GameFault


class Referee:
    """Takes one item at a time from its inbox. Other parts of the service only `post`."""

    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        record: TableRecord,
        devices: Devices,
        outlet: Outlet,
        clock: Clock,
        options: RunOptions,
        on_shown: Callable[[RefereeState], object] = lambda state: None,
        narrate: Narrate = lambda view: (),
    ) -> None:
        self.transactions = Transactions(store, catalogue, record, devices, clock, options)
        self._store = store
        self._devices = devices
        self._clock = clock
        self._on_shown = on_shown
        self._answers = Answers()
        self._inbox = Inbox[Item]()
        self._bots = BotPlayers(clock, self.post, options.bot_pause, options.seed)
        self._views = Views(secrets.token_hex(4), catalogue, self.transactions.saves, narrate)
        self._translators = translators = Translators(catalogue.languages, store)
        self._publisher = Publisher(
            outlet, clock, lambda *sent: translators.for_message(self.state, *sent)
        )
        self._surface = SurfaceFeed(outlet.broadcast, clock)
        self._languages = catalogue.languages
        self._timer: Timer | None = None

    @property
    def state(self) -> RefereeState:
        return self.transactions.state

    async def open(self, *news: inputs.Input) -> None:
        """Takes up the game that was on the table. Nothing is shown until `running`."""
        for given in (inputs.Started(), *news):
            await self.transactions.attempt(given)

    @asynccontextmanager
    async def running(self, *first: inputs.Input) -> AsyncIterator[None]:
        """`first` are taken before anything is shown, and before what has been posted."""
        for given in first:
            await self.transactions.attempt(given)
        await self._catch_up()
        loop = asyncio.create_task(self._inbox.serve(self._take_or_log))
        try:
            yield
        finally:
            loop.cancel()
            await asyncio.wait([loop])
            self._bots.close()
            if self._timer is not None:
                self._timer.cancel()

    def post(self, item: Item) -> None:
        if isinstance(item, Surface):
            # The lights tell nothing new and wait for no disk.
            self._surface.send(item)
        elif isinstance(item, Inbound) and self._inbox.is_full_for(item.client):
            command_id, _ = decode_command(item.payload)
            self._publisher.refuse(item.client, command_id, Refusal("busy", _BUSY))
        else:
            self._inbox.put(item.client if isinstance(item, Inbound | Gone) else None, item)

    async def idle(self) -> None:
        """Returns once everything posted has been dealt with."""
        await self._inbox.drained()

    async def _take_or_log(self, item: Item) -> None:
        try:
            await self._take(item)
        except Exception:
            log.exception("The referee dropped an input")

    async def _take(self, item: Item) -> None:
        await self._read_board()
        match item:
            case Inbound(client, payload):
                await self._answer(client, payload)
                return
            case Gone(client):
                await self.transactions.attempt(inputs.Disconnected(client))
            case Connected():
                self._publisher.mark_all_stale()
                self._surface.send(self._devices.table.surface)
            case Status() | Surface():
                pass  # Only a prompt to read the board, whose latest word is newer than this.
            case GameFault():
                self.transactions.set_aside(item)
            case _:
                if isinstance(item, inputs.BotChose):
                    self._bots.finished(item.prompt)
                await self.transactions.attempt(item)
        await self._catch_up()

    async def _answer(self, client: str, payload: bytes) -> None:
        """The one place where a command is answered, whatever becomes of it."""
        command_id, command = decode_command(payload)
        await self._languages.read_ahead(getattr(command, "language", None) or ENGLISH)
        try:
            if isinstance(command, Refusal):
                raise command
            answer = await self._carry_out(client, command)
        except Refusal as refusal:
            translate = self._translators.asked_in(self.state, command)
            self._publisher.refuse(client, command_id, refusal, translate)
            return
        if answer is not None:
            self._publisher.reply(client, answer)
        if command_id or isinstance(command, commands.Ping):
            self._publisher.reply(client, Done(command_id), str)

    async def _carry_out(self, client: str, command: commands.Command) -> Message | None:
        """Whether or not it is refused, the views that follow from it are sent first."""
        key = command.key if isinstance(command, commands.Hello) else None
        was_online = is_online(self.state, client, self._clock.now())
        scene = self.state.pieces.scene
        try:
            await self.transactions.take(inputs.Heard(client, key))
            receipts = self.state.record.receipts
            return await self._answers.once(client, command, receipts, self.transactions.take)
        finally:
            # Only for a change that the room can see, or the pause would betray a secret answer.
            if isinstance(command, commands.Choose) and self.state.pieces.scene != scene:
                self._surface.give_way()
            if isinstance(command, commands.Hello):
                self._publisher.mark_stale(client)
                await self._catch_up()
                translate = self._translators.asked_in(self.state, command) or str
                self._publisher.greet(client, message_of(self._devices.table.surface), translate)
            elif not (was_online and isinstance(command, commands.Ping)):
                await self._catch_up()

    async def _read_board(self) -> bool:
        """Returns whether the tracker had news, and the state has taken it in."""
        report = self._devices.report()
        return report != self.state.board and await self.transactions.attempt(report)

    async def _catch_up(self) -> None:
        """Do all that needs no person, then tell everyone where things stand. Never raises."""
        try:
            await self._run_automatic_steps()
            if fault := self._show():
                self.transactions.set_aside(fault)
                await self._run_automatic_steps()
                self._show()
        except Exception:
            log.exception("The table could not be shown")

    async def _run_automatic_steps(self) -> None:
        for loss in self._store.losses():
            await self.transactions.attempt(inputs.Announced(loss, lasting=True))
        while True:
            self._devices.show(self.state)
            if await self._read_board():
                continue
            before, due = self.state, due_step(self.state, self._clock.now())
            if due is None:
                return
            await self.transactions.attempt(due)
            # A step that fails holds play, so it is not due again, unless even that has failed.
            if self.state is before:
                return

    def _show(self) -> GameFault | None:
        """Returns why the game cannot be shown, if it cannot."""
        state, now = self.state, self._clock.now()
        if self._timer is not None:
            self._timer.cancel()
        if (deadline := next_deadline(state, now)) is not None:
            self._timer = self._clock.call_later(
                deadline - now, lambda: self.post(inputs.TimePassed())
            )
        self._bots.follow(state, play_is_held=hold_of(state) is not None)
        try:
            # Only the result still needs the game's code. Its views came with the decision.
            with time_limit() if state.match and state.match.over else nullcontext():
                views = self._views.by_reader(state, now)
            self._publisher.publish(views, state.window.deadline or state.lobby.starts_at)
        except (Exception, TooSlow) as error:
            return _blame(state.record.game, error)
        self._on_shown(state)
        return None


def _blame(game: str, error: BaseException) -> GameFault:
    if isinstance(error, GameFault):
        return error
    if isinstance(error, Unsendable):
        fault: GameFault = BrokenGame(game, error.problem)
    else:
        fault = GameFault(game, Text("It cannot be shown: {error}.", error=type(error).__name__))
    fault.__cause__ = error
    return fault
