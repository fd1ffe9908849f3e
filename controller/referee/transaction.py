"""One input, all or nothing: decide, commit, act. Only here does the state change."""

import logging
from contextlib import AbstractContextManager, nullcontext, suppress

from controller.protocol.messages import Message
from controller.referee.commands.chance import Chance
from controller.referee.commands.context import Context
from controller.referee.commands.failures import cost_of_fault
from controller.referee.decide import decide
from controller.referee.devices import Devices
from controller.referee.encoding import Unsendable, encode
from controller.referee.faults import report_fault
from controller.referee.games.catalogue import Catalogue
from controller.referee.games.faults import BrokenGame, GameFault, TooSlow
from controller.referee.games.time_limit import LOADING_SECONDS, time_limit
from controller.referee.options import RunOptions
from controller.referee.saves.reader import SavedGames
from controller.referee.state import inputs
from controller.referee.state.decision import Decision, Record, SaveRecording
from controller.referee.state.parts import BoardReport
from controller.referee.state.record import TableRecord
from controller.referee.state.state import RefereeState
from controller.storage import StorageError, Store
from engine import Refusal, Text, sentences
from hardware import Clock

_NOTHING_LOST = Text("Play is paused and nothing is lost.")
_OWN_FAULT = Text("Tilekeeper hit a fault of its own.")
_GAME_FAULT = Text("{game} hit a fault: {problem}")
_AS_IT_WAS = Text("The game is as it was just before.")

log = logging.getLogger(__name__)


class Transactions:
    """Holds the state. Its caller gives it one input at a time."""

    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        record: TableRecord,
        devices: Devices,
        clock: Clock,
        options: RunOptions,
    ) -> None:
        self.state = RefereeState(record, record_unsaved=True)
        self.saves = SavedGames(store)
        self._store = store
        self._catalogue = catalogue
        self._devices = devices
        self._clock = clock
        self._chance = Chance(options.seed)
        self._position = options.position, options.position_rules

    async def take(self, given: inputs.Input) -> Message | None:
        """Returns the answer to a question. Raises only Refusal, and then it has had no effect."""
        try:
            decision = self._decide(given)
            news = await self._commit(decision.records)
        except (Exception, TooSlow) as error:
            raise self._refusal_for(given, error) from error
        self.state = decision.state
        for effect in decision.effects:
            try:
                news += filter(None, [self._devices.perform(effect)])
            except Exception as error:
                notice = sentences(_OWN_FAULT, report_fault(self._store, self.state.match, error))
                log.error("%s", notice)
                news.append(inputs.Announced(notice))
        for each in news:
            await self.attempt(each)
        return decision.answer

    async def attempt(self, given: inputs.Input) -> bool:
        """For an input with no phone to refuse. Returns whether it was taken."""
        with suppress(Refusal):
            await self.take(given)
            return True
        return False

    def set_aside(self, fault: GameFault) -> None:
        """For a game that has failed outside a decision, and cannot be played on."""
        report = report_fault(self._store, self.state.match, fault)
        log.error("%s: %s %s", fault.game, fault.problem, report)
        costs: inputs.FaultCost = "game" if isinstance(fault, BrokenGame) else "save"
        self._note(inputs.GameFailed(fault.game, fault.problem, report, costs))

    def _decide(self, given: inputs.Input) -> Decision:
        context = Context(
            self._clock.now(), self._chance, self._catalogue, self.saves, *self._position
        )
        with _time_limit_for(given):
            decision = decide(self.state, given, context)
        if decision.answer is not None:
            encode(decision.answer)  # Better refused now than lost on its way out.
        return decision

    async def _commit(self, records: tuple[Record, ...]) -> list[inputs.Input]:
        """Returns what the referee should hear of it."""
        if changes := [record for record in records if not isinstance(record, SaveRecording)]:
            await self._store.commit(*changes)
        return [self._save_recording(each) for each in records if isinstance(each, SaveRecording)]

    def _save_recording(self, record: SaveRecording) -> inputs.RecordingSaved:
        path = self._store.write_report("sensors.recording", self._devices.table.recording())
        return inputs.RecordingSaved(record.by, path.name)

    def _refusal_for(self, given: inputs.Input, error: BaseException) -> Refusal:
        """Also lets the state take in the failure, which may hold play or set a game aside."""
        if isinstance(error, Refusal):
            self._note(inputs.Failed(given, "refused", error.sentence))
            return error
        if isinstance(error, Unsendable):
            return Refusal(error.code, error.problem)
        if isinstance(error, StorageError):
            sentence = sentences(_NOTHING_LOST, error.args[0])
            self._note(inputs.Failed(given, "storage", sentence))
            return Refusal("storage", sentence)
        if isinstance(error, GameFault):
            what = _GAME_FAULT.fill(game=self._catalogue.title(error.game), problem=error.problem)
        else:
            what = _OWN_FAULT
        report = report_fault(self._store, self.state.match, error)
        sentence = sentences(what, _AS_IT_WAS, report)
        log.error("%s", sentence)
        self._note(inputs.Failed(given, "fault", sentence))
        if costs := cost_of_fault(given, error):
            game = error.game if isinstance(error, GameFault) else self.state.record.game
            problem = error.problem if isinstance(error, GameFault) else what
            self._note(inputs.GameFailed(game, problem, report, costs))
        return Refusal("fault", sentence)

    def _note(self, news: inputs.Failed | inputs.GameFailed) -> None:
        """Bad news has no records and no effects, so it needs no commit."""
        try:
            self.state = self._decide(news).state
        except (Exception, TooSlow):
            log.exception("The referee could not take in a failure")


def _time_limit_for(given: inputs.Input) -> AbstractContextManager[None]:
    if isinstance(given, inputs.Heard | BoardReport):
        return nullcontext()  # The commonest inputs, and they run no game's code.
    return time_limit(LOADING_SECONDS) if isinstance(given, inputs.Started) else time_limit()
