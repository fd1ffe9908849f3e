"""What one seat, or the room, may know. It is built field by field, for screens and bots.

Titles and texts are in `Reference.data` under the ids used here. The choices, by `asked`:

    captain, ship   {do: "captain", captain}, {do: "ship", ship}
    start           {do: "start", to}
    actions         {do: "move", to}, {do: "attack", target}, {do: "visit", port}, {do: "repair"},
                    {do: "search", mission}, {do: "investigate", event}, {do: "accept", mission},
                    {do: "flag", flag}, {do: "end"}
    port            {do: "buy", item}, {do: "sell", item}, {do: "accept", mission},
                    {do: "shipyard", amount}, {do: "leave"}, {do: "leave-incognito"}
    flag            {do: "flag", flag}, {do: "keep-flag"}
    combat          {do: "play", item}, {do: "pass"}, {do: "pass-rest"}
    monster         {do: "fight"}, {do: "flee", to}, {do: "flag", flag}
    event           {do: "agree"}, {do: "decline"}
    discard         {do: "discard", item}
    fit             {do: "swap", item}, {do: "cash"}

`item` names gear too. {do: "cancel", mission} is a standing offer to all who are not fighting.
"""

from msgspec import Struct

from engine.games.yoho.prices import Price, buying, selling
from engine.games.yoho.rules.records import (
    Bout,
    Gossip,
    KnownMonster,
    Mission,
    Report,
    Stats,
    Tavern,
)
from engine.games.yoho.rules.state import Fight, House, Visit, YoHoState
from engine.games.yoho.rules.tables import FACE_UP, Tables
from engine.games.yoho.schema import Colour


class Sailor(Struct, frozen=True, gc=False):
    """A player as the room knows them. What is not yet picked is empty."""

    captain: str
    ship: str
    tile: str
    flag: Colour
    resistance: int
    ko: bool
    nap_in: int | None
    """Own turns until the next nap: 1 is the next one, and 0 is now."""
    finds: tuple[str, ...]
    """Events waiting on their tile."""
    beat_in_round: tuple[int | None, ...]
    swag: int | None
    """None while it is secret."""


class Own(Struct, frozen=True, gc=False):
    """What only this seat knows of itself."""

    swag: int
    clams: int
    stats: Stats
    hold: tuple[str, ...]
    gear: tuple[str, ...]
    missions: tuple[Mission, ...]
    offers: tuple[Mission, ...]
    """Rival, vengeance and bottled missions. They lapse when this turn ends."""
    tavern: Tavern | None
    """From the latest Visit."""
    unfitted: str
    """Gear just won that has no free slot."""


class PortCall(Struct, frozen=True, gc=False):
    """The inside of a port, for its visitor."""

    port: str
    opening: bool
    """The free Visit before the first turn, which is incognito without a tax."""
    barracks: tuple[Mission, ...]
    market: tuple[Price, ...]
    sales: tuple[Price, ...]
    """What the market pays for each thing aboard."""
    damage: int
    repair_price: int
    """For each point."""
    tax: int | None
    """None if it is not on offer."""
    gossip: tuple[Gossip, ...]
    bought: tuple[str, ...]
    taken: tuple[str, ...]


class Slot(Struct, frozen=True, gc=False):
    """One slot of a combat line, as the viewer sees it."""

    seat: int
    kind: str
    """The kind of item, or `pass`."""
    item: str
    """Empty if it is face down and another's."""
    strength: int | None
    face_up: bool
    targeted: bool
    """Oars have been aimed at it."""


class Combat(Struct, frozen=True, gc=False):
    """The fight between players that is under way."""

    seats: tuple[int, int]
    """Attacker, then defender."""
    stage: str
    """`flag` while the defender may switch, then `program`, then `plunder` once it is scored."""
    flag: Colour
    slots: int
    """For each side."""
    plunder: int
    melee: bool
    line: tuple[Slot, ...]
    """In order of play."""


class Observation(Struct, frozen=True, kw_only=True):
    """The game as `seat`, or with None the room, knows it."""

    seat: int | None
    asked: str
    """The kind of question that this seat must answer now, if any."""
    house: House
    over: bool
    first: int
    round: int
    """0 during the set-up."""
    turn: int
    active: int
    actions: int
    """Left to the active player."""
    attacked: bool
    must_attack: bool
    event: str
    """This turn's."""
    storm: bool
    monster: str
    """The one that bars the active player's way."""
    monsters: tuple[KnownMonster, ...]
    players: tuple[Sailor, ...]
    visiting: str
    """The port where a Visit is under way."""
    combat: Combat | None
    report: Report | None
    """The latest fight between players."""
    bout: Bout | None
    """The latest fight with a monster."""
    spoils: tuple[str, ...]
    """What was stolen in `report`, for its two fighters only."""
    me: Own | None
    """None for the room, and until this seat has a captain and a ship."""
    port: PortCall | None


def observe(state: YoHoState, seat: int | None) -> Observation:
    asked, visit, report = state.asked(seat), state.visit, state.report
    return Observation(
        seat=seat,
        asked=asked,
        house=state.house,
        over=bool(state.winners),
        first=state.first,
        round=state.round,
        turn=state.turn,
        active=state.active,
        actions=state.actions,
        attacked=state.attacked,
        must_attack=state.must_attack,
        event=state.event,
        storm=state.storm,
        monster=state.monster,
        monsters=state.monsters,
        players=tuple([_sailor(state, each, seat) for each in range(len(state.players))]),
        visiting=visit.port if visit else "",
        combat=_combat(state.tables, state.fight, seat) if state.fight else None,
        report=report,
        bout=state.bout,
        spoils=state.spoils if report and seat in report.seats else (),
        me=None if seat is None else _own(state, seat, asked),
        port=_port_call(state, visit) if visit and visit.seat == seat else None,
    )


def knows_swag(state: YoHoState, viewer: int | None, seat: int) -> bool:
    return seat == viewer or state.house.open_swag or bool(state.winners)


def _sailor(state: YoHoState, seat: int, viewer: int | None) -> Sailor:
    player, nap_in = state.players[seat], None
    if player.captain and (every := state.tables.content.captains[player.captain].naps_every):
        nap_in = -player.turns % every
        if not (nap_in or (seat == state.active and player.turns)):
            nap_in = every
    return Sailor(
        player.captain,
        player.ship,
        player.tile,
        player.flag,
        player.resistance,
        bool(player.tile) and not player.resistance,
        nap_in,
        player.finds,
        player.beat_in_round,
        player.swag if knows_swag(state, viewer, seat) else None,
    )


def _own(state: YoHoState, seat: int, asked: str) -> Own | None:
    player = state.players[seat]
    if not (player.captain and player.ship):
        return None
    return Own(
        player.swag,
        player.clams,
        state.stats(seat),
        player.hold,
        player.gear,
        player.missions,
        player.offers,
        player.tavern,
        state.stack[-1].gear if asked == "fit" else "",
    )


def _port_call(state: YoHoState, visit: Visit) -> PortCall:
    tables, player, stats = state.tables, state.players[visit.seat], state.stats(visit.seat)
    market = tables.content.ports[visit.port].market
    charisma, cap = stats.charisma, tables.numbers.charisma_cap
    return PortCall(
        visit.port,
        visit.opening,
        tuple(state.barracks(visit.port)),
        tuple(
            buying(ware, tables.price(ware, charisma), tables.wares[ware].price, charisma, cap)
            for ware in market
        ),
        tuple(
            selling(ware, tables.sale_price(ware), tables.wares[ware].price)
            for ware in dict.fromkeys(player.hold + player.gear)
        ),
        stats.resistance - player.resistance,
        tables.numbers.shipyard_price,
        state.tax(visit),
        visit.gossip,
        visit.bought,
        visit.taken,
    )


def _combat(tables: Tables, fight: Fight, viewer: int | None) -> Combat:
    targeted = {placed.cancels for placed in fight.line}
    line = []
    for at, placed in enumerate(fight.line):
        owner = fight.seats[at % 2]
        kind = tables.items[placed.item].kind if placed.item else "pass"
        face_up = kind == "pass" or kind in FACE_UP or fight.stage == "plunder"
        if face_up or owner == viewer:
            line.append(Slot(owner, kind, placed.item, placed.strength, face_up, at in targeted))
        else:
            line.append(Slot(owner, kind, "", None, False, at in targeted))
    flag = tables.flags[fight.flag]
    melee = fight.boarded_at is not None
    return Combat(
        fight.seats, fight.stage, fight.flag, flag.slots, flag.plunder, melee, tuple(line)
    )
