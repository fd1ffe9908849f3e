"""All that a decision reads. Only the record, the match and its summary are saved."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from controller.protocol.messages import Notice
from controller.referee.state.match import Match
from controller.referee.state.parts import (
    Address,
    BoardReport,
    ButtonUse,
    DiskTrouble,
    LobbyWait,
    PieceProgress,
    Presence,
    Request,
    SharedPhone,
    ShipTap,
    WindowClock,
)
from controller.referee.state.record import LastingNotice, TableRecord
from controller.referee.state.summary import EarlierGames, SavedPieces, Summary
from engine import DIE_SIDES, ROLL, Choice, Refusal, Text
from engine.wording import stored

SHOWN_NOTICES = 5
MOST_LASTING_NOTICES = 32


class RefereeState(Struct, frozen=True):
    """Never changed in place, its mappings included: each method returns a new state."""

    record: TableRecord
    match: Match | None = None
    kept_rolls: tuple[int, ...] = ()
    """Rolls that were made and not yet used, or that an undo took back. They come first."""
    kept_draws: dict[str, tuple[str, ...]] = {}
    """The same for each pile."""
    saved_pieces: SavedPieces = SavedPieces()
    save_name: str = ""
    series: EarlierGames | None = None

    presence: Presence = Presence()
    shared_phones: Mapping[str, SharedPhone] = {}
    requests: tuple[Request, ...] = ()
    """Oldest first."""
    lobby: LobbyWait = LobbyWait()
    window: WindowClock = WindowClock()
    board: BoardReport = BoardReport()
    pieces: PieceProgress = PieceProgress()
    die_lands_at: float = 0.0
    button: ButtonUse = ButtonUse()
    skipped: Mapping[int, str] = {}
    """By seat, what the table has answered for it since its last choice."""
    ship_tap: ShipTap | None = None
    page_speaks_until: float = 0.0
    address: Address = Address()
    notices: tuple[Notice, ...] = ()
    record_unsaved: bool = False
    """Bad news is told at once, even if the disk is the trouble, and saved afterwards."""
    disk_trouble: DiskTrouble | None = None
    fault: str | None = None
    """Why play cannot go on by itself. The host can try again."""
    faults_in_a_row: int = 0
    """How often the game has raised since it last took an input."""
    set_aside: Mapping[str, str] = {}
    """Games that are not offered until the next start, each with the reason."""
    failed_bot_prompt: str | None = None
    """A bot's choice for this prompt broke the game, so the next is made at random."""

    @property
    def playing(self) -> Match:
        if self.match is None:
            raise Refusal("no-game", Text("No game is being played."))
        return self.match

    @property
    def summary(self) -> Summary | None:
        if self.match is None:
            return None
        return Summary(
            seats=self.record.seats,
            house_rules=self.record.house_rules,
            turn=self.match.state.turn,
            winners=self.match.state.winners,
            kept_rolls=self.kept_rolls,
            kept_draws=self.kept_draws,
            pieces=self.saved_pieces,
            name=self.save_name,
            scores=self.match.final_scores,
            drawn=self.match.drawn,
            series=self.series,
        )

    @property
    def series_so_far(self) -> EarlierGames:
        """With the game on the table, once that is over."""
        match, earlier = self.playing, self.series or EarlierGames()
        if not match.over:
            return earlier
        names = () if match.drawn else [match.voice.names[seat] for seat in match.state.winners]
        wins = {name: earlier.wins.get(name, 0) + 1 for name in names}
        return EarlierGames(earlier.games + 1, earlier.wins | wins)

    @property
    def on_board(self) -> bool:
        """Whether the table is to follow the pieces of the game."""
        match, preferences = self.match, self.record.preferences
        if match is None or preferences.phones_only or not self.board.present:
            return False
        on_paper = preferences.phone_ships and match.edition.about.phone_ships
        return not on_paper and self.board.can_carry(match.board)

    def name_of(self, client: str) -> str:
        """Whoever has said that they hold that phone, or else the first who sits on it."""
        record, shared = self.record, self.shared_phones.get(client)
        if shared is not None and shared.holder in record.seats_of(client):
            return record.seats[shared.holder].name
        if own := record.seats_of(client) or record.seats_owned_by(client):
            return record.seats[own[0]].name
        return Text("The host") if client == record.host else Text("A new phone")

    def typed_rolls(self, seat: int) -> list[Choice]:
        """The answers to a roll that `seat` makes with a real die; none when the table rolls."""
        record = self.record
        if record.preferences.real_dice and not self.kept_rolls and not record.seats[seat].bot:
            return [{**ROLL, "value": value} for value in range(1, DIE_SIDES + 1)]
        return []

    @property
    def forced_seat(self) -> int | None:
        """A person who need not be asked. A bot takes its usual pause, so that people follow."""
        forced = self.match.forced if self.match else ()
        return next((seat for seat in forced if not self.record.seats[seat].bot), None)

    def with_record(self, **changes: object) -> Self:
        return replace(self, record=replace(self.record, **changes))

    def with_new_prompts(self, *seats: int) -> Self:
        return replace(self, record=self.record.with_new_prompts(seats))

    def without_request(self, request: Request) -> Self:
        return replace(self, requests=tuple(r for r in self.requests if r.id != request.id))

    def with_notice(self, text: str) -> Self:
        notice = Notice(self._next_notice(), text)
        return replace(self, notices=(*self.notices[1 - SHOWN_NOTICES :], notice))

    def with_lasting_notice(self, text: str, client: str | None = None, about: str = "") -> Self:
        """For one phone, or for all. It replaces that phone's last about the same seat."""
        record = self.record.without_notices_about(about, client) if client else self.record
        notices = [each for each in record.notices if (each.text, each.client) != (text, client)]
        if len(notices) >= MOST_LASTING_NOTICES:
            # One that offers a seat back goes last.
            notices.remove(min(notices, key=lambda each: each.client in record.members - {None}))
        phrase = stored(text) if isinstance(text, Text) else None
        notices.append(LastingNotice(self._next_notice(), text, client, about, phrase=phrase))
        return self.with_record(notices=tuple(notices))

    def with_match(self, match: Match | None, summary: Summary | None = None) -> Self:
        """With another game or none on the table, and without all that hung on the old one."""
        record = self.record.with_new_prompts(range(len(self.record.prompts)))
        playing = match.saved_as if match else None
        return replace(
            self,
            record=replace(record, playing=playing, paused=False, rolling=False),
            match=match,
            kept_rolls=summary.kept_rolls if summary else (),
            kept_draws=summary.kept_draws if summary else {},
            saved_pieces=summary.pieces if summary else SavedPieces(),
            shared_phones={},
            skipped={},
            fault=None,
            faults_in_a_row=0,
            save_name=summary.name if summary else "",
            series=summary.series if summary else None,
            pieces=self.pieces.restarted(),
        )

    def _next_notice(self) -> int:
        numbers = [each.number for each in self.notices] + [n.number for n in self.record.notices]
        return max(numbers, default=0) + 1
