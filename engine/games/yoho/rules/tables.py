"""Everything that follows from the content alone, worked out once."""

from collections.abc import Mapping
from functools import cache, lru_cache

from engine import Choice, Draw, Rules
from engine.games.yoho.rules.chart import TILES, Chart
from engine.games.yoho.rules.records import Goal, Mission, Stats
from engine.games.yoho.schema import CombatItem, Content, Gear

MOST_SEATS = 4
CALM = "calm"
SPAWNED = ("rival", "vengeance")
"""The kinds of mission that other missions give rise to."""
FACE_UP = ("maneuver", "cancel")
CANCELLABLE = ("shoot", "melee", "maneuver")


class SharedChoices(dict[str | int, Choice]):
    """Choices that differ in one value, each made when first needed and then shared."""

    def __init__(self, do: str, key: str) -> None:
        self._do, self._key = do, key

    def __missing__(self, value: str | int) -> Choice:
        choice = self[value] = {"do": self._do, self._key: value}
        return choice


class Tables(Rules):
    """The content, arranged for quick look-up."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.numbers = content.numbers
        self.chart = Chart(content)
        self.items = content.items
        self.wares: dict[str, CombatItem | Gear] = {**content.items, **content.gear}
        self.flags = {"white": content.flags.white, "black": content.flags.black}
        self.loot = Draw("loot", tuple(content.items))
        open_sea = {name: event.weight for name, event in content.events.items()}
        rolls = {
            name: self._event_roll(zone.events or open_sea, self.numbers.zone_event_odds)
            for name, zone in content.zones.items()
        }
        elsewhere = self._event_roll(open_sea, self.numbers.event_odds)
        self.event_roll = {
            tile: rolls.get(self.chart.zone_at.get(tile, ""), elsewhere)
            for tile in TILES
            if tile not in self.chart.port_at
        }
        self.missions_of_kind = {
            kind: tuple(name for name, card in content.missions.items() if card.kind == kind)
            for kind in SPAWNED
        }
        self.stats = lru_cache(maxsize=4096)(self._stats)
        self.prices = cache(self._prices)
        self.mission = cache(self._mission)
        self.missions_from = cache(self._missions_from)

    def price(self, ware: str, charisma: int) -> int:
        tenths = 11 - min(charisma, self.numbers.charisma_cap)
        return -(-self.wares[ware].price * tenths // 10)

    def sale_price(self, ware: str) -> int:
        return self.wares[ware].price // 2

    def starting_clams(self, captain: str, ship: str) -> int:
        extra = self.content.captains[captain].extra_clams + self.content.ships[ship].extra_clams
        return self.numbers.starting_clams + extra

    def turns_for(self, moves: int) -> int:
        return (moves + 1) // 2 + self.numbers.spare_turns

    def _prices(self, port: str, charisma: int) -> dict[str, int]:
        return {ware: self.price(ware, charisma) for ware in self.content.ports[port].market}

    def _event_roll(self, weights: Mapping[str, int], odds: int) -> Draw | None:
        events = [name for name, weight in weights.items() for _ in range(weight)]
        return Draw("event", (CALM,) * len(events) * (odds - 1) + tuple(events)) if events else None

    def _stats(self, captain_id: str, ship_id: str, gear: tuple[str, ...]) -> Stats:
        captain, ship = self.content.captains[captain_id], self.content.ships[ship_id]
        pieces = [self.content.gear[name] for name in gear]
        know_how = captain.know_how + sum(piece.know_how for piece in pieces)
        return Stats(
            strength=captain.strength + sum(piece.strength for piece in pieces),
            charisma=captain.charisma + sum(piece.charisma for piece in pieces),
            know_how=know_how,
            resistance=ship.resistance + sum(piece.resistance for piece in pieces),
            size=ship.size + sum(piece.size for piece in pieces),
            equipment_slots=0 if captain.vain else know_how,
            upgrade_slots=ship.upgrades,
            sea_repair=know_how * self.numbers.repair_per_know_how
            + sum(piece.sea_repair for piece in pieces),
            swag_per_turn=sum(piece.swag_per_turn for piece in pieces),
            plunder=sum(piece.plunder for piece in pieces),
            monster_strength=sum(piece.monster_strength for piece in pieces),
            extra_turns=sum(piece.extra_turns for piece in pieces),
            armour=sum(piece.armour for piece in pieces),
            tax_free=any(piece.tax_free for piece in pieces),
            finds_spots=any(piece.finds_spots for piece in pieces),
            storm_proof=any(piece.storm_proof for piece in pieces),
        )

    def _mission(self, name: str, origin: str, target: int | None) -> Mission:
        """The mission as it is offered on the tile `origin`, priced and timed by distance."""
        card, numbers, chart = self.content.missions[name], self.numbers, self.chart
        goals, worth = [], 0
        previous: tuple[str, ...] = (origin,)
        for objective in card.objectives:
            tiles = chart.tiles_of(objective)
            moves = chart.voyage(previous, tiles)
            worth += numbers.objective_swag + numbers.swag_per_move * moves
            worth += 0 if objective.port else numbers.search_swag
            goals.append(
                Goal(
                    "visit" if objective.port else "search",
                    objective.turns or (self.turns_for(moves) if objective.timed else 0),
                    tiles,
                    objective.port,
                    deed=objective.deed,
                    clue=str(chart.clue(objective)),
                )
            )
            previous = tiles
        swag = worth if card.swag is None else card.swag
        clams = swag // 2 if card.clams is None else card.clams
        duel = Goal("defeat", card.turns, target=target)
        return Mission(name, card.kind, swag, clams, tuple(goals) or (duel,))

    def _missions_from(self, tile: str) -> tuple[str, ...]:
        """What the barracks on `tile` may post, or at sea, what a bottle there may hold."""
        port, numbers, found = self.chart.port_at.get(tile), self.numbers, []
        for name, card in self.content.missions.items():
            if card.kind in SPAWNED or card.in_bottle != (port is None):
                continue
            if card.offered_at:
                fits = port in card.offered_at
            elif card.objectives:
                moves = self.chart.voyage((tile,), self.chart.tiles_of(card.objectives[0]))
                fits = numbers.nearest_objective <= moves <= numbers.farthest_objective
            else:
                fits = True
            if fits:
                found.append(name)
        return tuple(found)
