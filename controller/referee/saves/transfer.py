"""Moving a saved game to another table: out of one store, and into the other."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from controller.referee.saves.checking import check_game
from controller.referee.saves.game_file import (
    PackedEntry,
    PackedGame,
    PackedSeat,
    decode_file,
    encode_file,
)
from controller.referee.saves.reader import SavedGames
from controller.referee.state.record import Seat
from controller.referee.state.summary import Summary, read_summary
from controller.storage import Append, Change, Entry, NewGame, PutSummary, StorageError, Store
from engine import BadFile


class UnpackedGame(Struct, frozen=True):
    """A game from a file, found sound and ready for the store."""

    game: str
    content: bytes
    summary: Summary
    entries: tuple[Entry, ...]

    def records(self, saved_as: int) -> list[Change]:
        return [
            NewGame(saved_as, self.game, self.content),
            *(Append(saved_as, entry) for entry in self.entries),
            PutSummary(saved_as, msgspec.json.encode(self.summary)),
        ]


class Copy(Struct, frozen=True):
    """A save that is the same game as one from a file, though perhaps at another point."""

    saved_as: int
    lead: int
    """How many more entries it has than the file; negative if the file has more."""


def pack_game(store: Store, saved_as: int) -> bytes:
    """The file for a saved game: every hand, and nothing of this table or its phones."""
    saved = SavedGames(store).game(saved_as)
    summary = read_summary(saved.summary)
    packed = PackedGame(
        game=saved.game,
        name=summary.name,
        last_played=int(summary.last_played or saved.updated),
        seats=tuple(PackedSeat(seat.name, seat.bot, seat.role) for seat in summary.seats),
        house_rules=summary.house_rules,
        kept_rolls=summary.kept_rolls,
        kept_draws=summary.kept_draws,
        content=store.content(saved_as).decode(),
        entries=tuple(map(PackedEntry.of, store.entries(saved_as))),
    )
    return encode_file(packed)


def unpack_game(data: bytes) -> UnpackedGame:
    """Checks all of a file. Raises BadFile."""
    packed = decode_file(data)
    match = check_game(packed)
    summary = Summary(
        seats=tuple(Seat(seat.name, bot=seat.bot, role=seat.role) for seat in packed.seats),
        house_rules=packed.house_rules,
        turn=match.state.turn,
        winners=match.state.winners,
        drawn=match.drawn,
        kept_rolls=packed.kept_rolls,
        kept_draws=packed.kept_draws,
        name=packed.name,
        last_played=packed.last_played,
    )
    entries = tuple(entry.stored() for entry in packed.entries)
    return UnpackedGame(packed.game, packed.content.encode(), summary, entries)


def furthest_copy(store: Store, game: UnpackedGame) -> Copy | None:
    """Of the saves with the same players, content and entries as far as both go, the longest."""
    names, copies = [seat.name for seat in game.summary.seats], []
    for saved in store.games():
        # A save that cannot be read is no copy: the file may be what is left of it.
        with suppress(BadFile, StorageError):
            if (
                saved.game == game.game
                and [seat.name for seat in read_summary(saved.summary).seats] == names
                and store.content(saved.id) == game.content
                and all(a == b for a, b in zip(store.entries(saved.id), game.entries, strict=False))
            ):
                copies.append(Copy(saved.id, store.length(saved.id) - len(game.entries)))
    return max(copies, key=lambda copy: copy.lead, default=None)
