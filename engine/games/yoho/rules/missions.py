"""Missions from acceptance to their end, and the rivalries and grudges that they leave."""

from msgspec.structs import replace

from engine import Draw, DrawStep, Step
from engine.games.yoho.rules.records import Goal, Mission
from engine.games.yoho.rules.state import NOTHING, Player, YoHoState
from engine.games.yoho.rules.tables import SPAWNED, SharedChoices

ACCEPT = SharedChoices("accept", "mission")
CANCEL = SharedChoices("cancel", "mission")


def named(missions: tuple[Mission, ...], name: object) -> Mission | None:
    for mission in missions:
        if mission.id == name:
            return mission
    return None


def has_room(state: YoHoState, player: Player) -> bool:
    return player.resistance > 0 and len(player.missions) < state.tables.numbers.mission_limit


def accept(state: YoHoState, seat: int, mission: Mission) -> None:
    player = state.players[seat]
    player.missions += (started(state, seat, mission, 0),)
    state.whisper((seat,), "accepted", seat=seat, mission=mission.id)
    searches = [at for at, goal in enumerate(mission.goals) if goal.kind == "search"]
    if not searches:
        return
    if mission.rival_of is not None:
        theirs = state.players[mission.rival_of].spots[mission.rival_mission]
        player.spots = player.spots | {mission.id: theirs[-len(mission.goals) :]}
        scout(state, seat)
    else:
        player.spots = player.spots | {mission.id: ("",) * len(mission.goals)}
        state.then(
            *[PickSpot(seat, mission.id, at, mission.goals[at].tiles) for at in searches],
            RuleOutTiles(seat),
        )


def started(state: YoHoState, seat: int, mission: Mission, stage: int) -> Mission:
    """`mission` with the timer of one goal set running."""
    turns = mission.goals[stage].turns
    if turns:
        turns += state.stats(seat).extra_turns
    return replace(mission, stage=stage, turns_left=turns, began=state.turn, ruled_out=())


def _update(player: Player, mission: Mission) -> None:
    player.missions = tuple([mission if m.id == mission.id else m for m in player.missions])


class PickSpot(DrawStep[YoHoState], frozen=True, tag="bury"):
    """Picks the true tile among those that fit a hint."""

    seat: int
    mission: str
    stage: int
    tiles: tuple[str, ...]

    def wait(self, state: YoHoState) -> Draw:
        return Draw("spot", self.tiles)

    def drawn(self, state: YoHoState, outcome: str) -> None:
        player = state.players[self.seat]
        spots = list(player.spots[self.mission])
        spots[self.stage] = outcome
        player.spots = player.spots | {self.mission: tuple(spots)}


class RuleOutTiles(Step[YoHoState], frozen=True, tag="scout"):
    """Crosses off the hinted tiles that `seat` can tell are wrong."""

    seat: int

    def run(self, state: YoHoState) -> None:
        scout(state, self.seat)


def reach(state: YoHoState, seat: int) -> list[str]:
    """The tiles whose port or objective `seat` can use: its own, and its neighbours'."""
    tile = state.players[seat].tile
    adjacent = state.tables.chart.adjacent[tile]
    return [tile, *[other.tile for other in state.players if other.tile in adjacent]]


def scout(state: YoHoState, seat: int) -> None:
    """Note which hinted tiles have proved wrong, so that nobody has to remember."""
    player = state.players[seat]
    if not player.spots:
        return
    within = reach(state, seat)
    for mission in player.missions:
        goal = mission.goals[mission.stage]
        if goal.kind == "search":
            spot = player.spots[mission.id][mission.stage]
            found = spot in within or state.stats(seat).finds_spots
            wrong = tuple(
                tile
                for tile in goal.tiles
                if tile != spot and (found or tile in within or tile in mission.ruled_out)
            )
            if wrong != mission.ruled_out:
                _update(player, replace(mission, ruled_out=wrong))
                left = tuple(tile for tile in goal.tiles if tile not in wrong)
                state.whisper((seat,), "scouted", seat=seat, mission=mission.id, tiles=left)


def achieve(state: YoHoState, seat: int, mission: Mission) -> None:
    """The current goal is met."""
    player = state.players[seat]
    if mission.stage + 1 < len(mission.goals):
        _update(player, started(state, seat, mission, mission.stage + 1))
        state.whisper((seat,), "objective", seat=seat, mission=mission.id)
        scout(state, seat)
        return
    player.swag += mission.swag
    player.clams += mission.clams
    state.whisper(
        (seat,), "completed", seat=seat, mission=mission.id, swag=mission.swag, clams=mission.clams
    )
    _close(state, seat, mission)
    if mission.rival_of is not None:
        fail(state, mission.rival_of, mission.rival_mission, "beaten")


def fail(state: YoHoState, seat: int, name: str, why: str) -> None:
    """End a mission badly, unless something else has just ended it."""
    mission = named(state.players[seat].missions, name)
    if mission is None:
        return
    state.whisper((seat,), "failed", seat=seat, mission=name, why=why)
    _close(state, seat, mission)
    if mission.kind not in SPAWNED and state.house.rivals:
        state.then(HireAvenger(seat))


def _close(state: YoHoState, seat: int, mission: Mission) -> None:
    player, name = state.players[seat], mission.id
    player.missions = tuple([each for each in player.missions if each.id != name])
    if name in player.spots:
        player.spots = {key: spots for key, spots in player.spots.items() if key != name}
    if not mission.exposed:
        return
    source = (seat, name)
    for at, other in enumerate(state.players):
        other.rumours = tuple(each for each in other.rumours if each != source)
        for moot in other.offers:
            if (moot.rival_of, moot.rival_mission) == source:
                other.offers = tuple([each for each in other.offers if each is not moot])
                state.whisper((at,), "withdrawn", seat=at, mission=moot.id)
        for rival in other.missions:
            if (rival.rival_of, rival.rival_mission) == source:
                fail(state, at, rival.id, "moot")


def run_timers(state: YoHoState, seat: int) -> None:
    player = state.players[seat]
    for mission in player.missions:
        if mission.turns_left and mission.began != state.turn:
            if mission.turns_left == 1:
                fail(state, seat, mission.id, "late")
            else:
                _update(player, replace(mission, turns_left=mission.turns_left - 1))


def settle_duels(state: YoHoState, winner: int, loser: int, credit: bool) -> None:
    if credit:
        for mission in state.players[winner].missions:
            if mission.goal.target == loser:
                achieve(state, winner, mission)
    for mission in state.players[loser].missions:
        if mission.goal.target == winner:
            fail(state, loser, mission.id, "lost")


def expose(state: YoHoState, seat: int, taken: tuple[str, ...]) -> None:
    player = state.players[seat]
    for mission in player.missions:
        if mission.id in taken:
            _update(player, replace(mission, exposed=True))
            if state.house.rivals:
                for other in state.others(seat):
                    state.players[other].rumours += ((seat, mission.id),)


def _unused(player: Player, names: tuple[str, ...]) -> list[str]:
    used = [mission.id for mission in player.missions + player.offers]
    return [name for name in names if name not in used]


def offer(state: YoHoState, seat: int, mission: Mission) -> None:
    state.players[seat].offers += (mission,)
    state.whisper((seat,), "offered", seat=seat, mission=mission.id)


class OfferRival(DrawStep[YoHoState], frozen=True, tag="rumour"):
    """The active player may hear of one of `holder`'s exposed missions."""

    holder: int

    def wait(self, state: YoHoState) -> Draw | None:
        seat, cards = state.active, state.tables.content.missions
        player = state.players[seat]
        options = [
            f"{name}/{theirs.id}"
            for theirs in state.players[self.holder].missions
            if (self.holder, theirs.id) in player.rumours
            for name in _unused(player, state.tables.missions_of_kind["rival"])
            if not (cards[name].race and theirs.goal.target == seat)
        ]
        misses = len(options) * (state.tables.numbers.rival_odds - 1)
        return Draw("rival", [NOTHING] * misses + options) if options else None

    def run(self, state: YoHoState) -> None:
        player = state.players[state.active]
        player.rumours = tuple(each for each in player.rumours if each[0] != self.holder)

    def drawn(self, state: YoHoState, outcome: str) -> None:
        self.run(state)
        name, _, source = outcome.partition("/")
        theirs = named(state.players[self.holder].missions, source)
        if theirs is not None:
            offer(state, state.active, rival(state, state.active, name, self.holder, theirs))


def rival(state: YoHoState, seat: int, name: str, holder: int, theirs: Mission) -> Mission:
    """The rival mission `name` for `seat`, set against a mission of `holder`'s."""
    tables = state.tables
    if tables.content.missions[name].race:
        first, *rest = theirs.goals[theirs.stage :]
        goals = (_in_time(state, seat, first), *rest)
        mission = Mission(name, "rival", theirs.swag, theirs.clams, goals)
    else:
        mission = tables.mission(name, "", holder)
    return replace(mission, rival_of=holder, rival_mission=theirs.id)


def _in_time(state: YoHoState, seat: int, goal: Goal) -> Goal:
    """A racer who starts from farther off gets the time that the voyage needs."""
    if not (goal.turns and goal.tiles):
        return goal
    moves = state.tables.chart.voyage((state.players[seat].tile,), goal.tiles)
    return replace(goal, turns=max(goal.turns, state.tables.turns_for(moves)))


class HireAvenger(DrawStep[YoHoState], frozen=True, tag="grudge"):
    """`seat` has let a client down, who may look for an avenger."""

    seat: int

    def wait(self, state: YoHoState) -> Draw | None:
        if not state.tables.missions_of_kind["vengeance"]:
            return None
        for player in state.players:
            if self.seat in player.grudges or any(
                mission.kind == "vengeance" and mission.goal.target == self.seat
                for mission in player.missions + player.offers
            ):
                return None
        avengers = [state.players[other].captain for other in state.others(self.seat)]
        misses = len(avengers) * (state.tables.numbers.vengeance_odds - 1)
        return Draw("vengeance", [NOTHING] * misses + avengers)

    def drawn(self, state: YoHoState, outcome: str) -> None:
        for player in state.players:
            if player.captain == outcome:
                player.grudges += (self.seat,)


class OfferVengeance(DrawStep[YoHoState], frozen=True):
    """Offers the active player a vengeance mission against `target`."""

    target: int

    def wait(self, state: YoHoState) -> Draw | None:
        options = _unused(state.players[state.active], state.tables.missions_of_kind["vengeance"])
        afloat = state.players[self.target].resistance > 0
        return Draw("mission", options) if options and afloat else None

    def drawn(self, state: YoHoState, outcome: str) -> None:
        player = state.players[state.active]
        player.grudges = tuple(each for each in player.grudges if each != self.target)
        offer(state, state.active, state.tables.mission(outcome, "", self.target))


class OfferBottleMission(DrawStep[YoHoState], frozen=True, tag="uncork"):
    """Offers the active player a mission from a bottle."""

    def wait(self, state: YoHoState) -> Draw | None:
        player = state.players[state.active]
        options = _unused(player, state.tables.missions_from(player.tile))
        return Draw("mission", options) if options else None

    def run(self, state: YoHoState) -> None:
        state.whisper((state.active,), "empty-bottle", seat=state.active)

    def drawn(self, state: YoHoState, outcome: str) -> None:
        tile = state.players[state.active].tile
        offer(state, state.active, state.tables.mission(outcome, tile, None))
