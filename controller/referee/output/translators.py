"""Which translator each message goes through."""

from controller.languages import ENGLISH, Languages
from controller.protocol import commands
from controller.protocol.messages import Message
from controller.referee.seats.language import language_of
from controller.referee.state.state import RefereeState
from controller.storage import Store
from engine import Refusal
from engine.wording import Translate


class Translators:
    """A catalogue is read when a message first needs it."""

    def __init__(self, languages: Languages, store: Store) -> None:
        self._languages = languages
        self._store = store

    def for_message(self, state: RefereeState, client: str | None, message: Message) -> Translate:
        """None is the public topic. An answer about a saved game is in that game's words."""
        if (language := language_of(state, client)) == ENGLISH:
            return str
        number = getattr(message, "saved_as", None)
        saved = self._store.game(number) if number else None
        return self._languages.translator(language, saved.game if saved else state.record.game)

    def asked_in(
        self, state: RefereeState, command: commands.Command | Refusal
    ) -> Translate | None:
        """A phone that is not let in is still answered in its language."""
        if not isinstance(command, commands.Hello):
            return None
        language = state.record.preferences.language if command.screen else command.language
        return self._languages.translator(language, state.record.game)
