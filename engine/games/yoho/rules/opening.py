"""The set-up: first player, captains, ships, home ports and the free Visits."""

from engine import Ask, AskStep, Choice, Roll, RollStep, Step
from engine.games.yoho.rules.port import BeginVisit
from engine.games.yoho.rules.state import YoHoState
from engine.games.yoho.rules.turn import BeginTurn


class RollForFirst(RollStep[YoHoState], frozen=True):
    """Twelve faces share out evenly among two, three or four seats."""

    def wait(self, state: YoHoState) -> Roll:
        return Roll(0, "first-player")

    def rolled(self, state: YoHoState, value: int) -> None:
        seats = len(state.players)
        state.first = (value - 1) % seats
        state.announce("first", seat=state.first, value=value)
        order = [(state.first + later) % seats for later in range(seats)]
        picks = [Pick(seat, what) for seat in order[::-1] for what in ("captain", "ship", "start")]
        state.active = order[-1]
        state.then(*picks, *map(FreeVisit, order), BeginTurn(state.first))


class Pick(AskStep[YoHoState], frozen=True):
    """Skipped for a captain or a ship that the seat was given beforehand."""

    seat: int
    what: str

    def wait(self, state: YoHoState) -> Ask | None:
        player = state.players[self.seat]
        settled = {"captain": player.captain, "ship": player.ship}.get(self.what)
        return None if settled else Ask((self.seat,), self.what)

    def choices(self, state: YoHoState, seat: int) -> list[Choice]:
        content, players = state.tables.content, state.players
        if self.what == "start":
            taken = [player.tile for player in players]
            tiles = [port.tile for port in content.ports.values()]
            return [{"do": "start", "to": tile} for tile in tiles if tile not in taken]
        known = content.captains if self.what == "captain" else content.ships
        taken = [getattr(player, self.what) for player in players]
        return [{"do": self.what, self.what: name} for name in known if name not in taken]

    def answer(self, state: YoHoState, seat: int, choice: Choice) -> None:
        player, tables = state.players[seat], state.tables
        if self.what != "start":
            setattr(player, self.what, choice[self.what])
            return
        player.tile = choice["to"]
        player.resistance = tables.content.ships[player.ship].resistance
        player.hold = tuple(sorted(tables.numbers.starting_hold))
        player.clams = tables.starting_clams(player.captain, player.ship)
        state.announce(
            "launched", seat=seat, captain=player.captain, ship=player.ship, to=player.tile
        )
        state.active = (seat - 1) % len(state.players)


class FreeVisit(Step[YoHoState], frozen=True):
    """Begins a seat's Visit to its starting port, before the first turn."""

    seat: int

    def run(self, state: YoHoState) -> None:
        port = state.tables.chart.port_at[state.players[self.seat].tile]
        state.stack.append(BeginVisit(self.seat, port, opening=True))
