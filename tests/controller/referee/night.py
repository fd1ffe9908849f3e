"""A game night in this process: the whole service on a stepped clock, with phones over MQTT.

The tests play Yoko. Location n is the n-th 2 x 2 block of the table in reading order.
"""

import asyncio
from contextlib import AsyncExitStack

from msgspec.structs import replace

from controller.referee import RunOptions
from controller.service import running
from controller.settings import Settings
from engine import Runner, read_scenario
from hardware import AudioConfig, VirtualClock
from tests.players import Player

ANN, BOB, CAT = range(3)
GLEN_ROCK, CANTON, MARIETTA, SAN_MARCOS, ALPHARETTA = "a1", "c1", "e1", "g1", "a3"
NORCROSS, JASPER, SANDY_SPRINGS = "g3", "a5", "e5"
HOMES = (GLEN_ROCK, JASPER, SANDY_SPRINGS)
OPENING = """
game = "yoko"
seats = ["ann", "bob", "cat"]
roles = ["crossed-reality", "kitty-vertigo", "zenzagg"]
[given]
places = { ann = "glen-rock", bob = "jasper", cat = "sandy-springs" }
"""
ANN_ROLLS = 'phase = "start"'
GLANCE = 0.25
PING_SECONDS = 5
BOT_PAUSE = 1.0


class Night:
    def __init__(self, folder):
        self.folder = folder
        self.phones = []
        self.asleep = set()
        self.seed = 1
        self.no_table = False
        self.audio = AudioConfig()
        self.opening = OPENING
        self._position = None
        self._rules = {}
        self._parts = AsyncExitStack()
        self._port = 0
        self.service = None

    @property
    def key(self):
        return self.service.referee.state.record.key

    @property
    def mock(self):
        return self.service.mock

    @property
    def digits(self):
        return self.service.table.surface.digits

    async def open(self, given=None):
        """With `given`, the rest of a scenario's `[given]`, games begin there."""
        if given is not None:
            (position := self.folder / "position.toml").write_text(self.opening + given)
            runner = Runner(scenario := read_scenario(position))
            assert runner.run(checking=False) == []
            self._position, self._rules = (runner.game, runner.state), scenario.picked_rules
        settings = Settings(host="127.0.0.1", port=self._port, state_dir=str(self.folder / "state"))
        settings = replace(settings, audio=self.audio)
        options = RunOptions(
            BOT_PAUSE, self.seed, self._position, position_rules=self._rules, no_table=self.no_table
        )
        self.clock = VirtualClock()
        self.service = await self._parts.enter_async_context(
            running(settings, self.clock, options, mock=not self.no_table)
        )
        self._port = self.service.network.port

    async def close(self):
        for phone in self.phones:
            await phone.close()
        await self._parts.aclose()

    async def restart(self):
        await self.close()
        await self.open()
        for phone in self.phones:
            await phone.connect()
        await self.wait(1)

    async def phone(self, *names, public=False):
        """A phone that has scanned the code, with a seat for each name."""
        if self.service is None:
            await self.open()
        phone = Player(self.service.link(), self.service.name, public=public)
        self.phones.append(await phone.connect(self.key))
        for name in names:
            await phone.do("sit", name=name)
        await self.look()
        return phone

    async def stranger(self):
        """A phone without the key."""
        phone = Player(self.service.link(), self.service.name, public=True)
        await phone.phone.connect()
        self._parts.push_async_callback(phone.close)
        return phone

    async def begin(self, given="", seating=(["Ann"], ["Bob"], ["Cat"]), **preferences):
        """Starts a game from a position and sets out the pieces. Returns the phones."""
        await self.open(given)
        phones = [await self.phone(*names) for names in seating]
        await phones[0].do("set-preferences", **{"tutorial": False, **preferences})
        for phone in phones:
            await phone.do("ready")
        await self.look()
        for _ in range(40):
            if not (fixes := phones[0].view.board.fixes):
                return phones
            await self.carry(fixes[0].seat, fixes[0].to[0])
        raise AssertionError(f"The pieces cannot be set out: {fixes}")

    async def look(self):
        """Brings every waking phone's view up to date."""
        await self.service.referee.idle()
        for phone in self.phones:
            if phone not in self.asleep:
                await phone.do("ping")

    async def wait(self, seconds):
        """Waking phones ping as a page does, and are up to date at the end."""
        glances = round(seconds / GLANCE)
        for glance in range(1, glances + 1):
            if self.no_table:
                self.clock.advance(GLANCE)
            else:
                await self.mock.advance(GLANCE)
            if glance in (1, glances) or glance * GLANCE % PING_SECONDS == 0:
                await self.look()
            else:
                await self._let_the_referee_act()

    async def _let_the_referee_act(self):
        for _ in range(3):  # A bot's task takes a few turns of the loop to post its choice.
            await asyncio.sleep(0)
        await self.service.referee.idle()

    async def sleep(self, *phones):
        """They fall silent for long enough to count as offline."""
        self.asleep.update(phones)
        await self.wait(13)

    async def wake(self, phone):
        self.asleep.discard(phone)
        if phone not in self.phones:
            self.phones.append(await phone.connect(self.key))
        await phone.do("ping")
        await self.look()

    async def next_evening(self, switched_off=True):
        """Everyone goes home, without giving up their seats."""
        for phone in self.phones:
            await phone.close()
        self.phones.clear()
        if switched_off:
            await self.restart()
        else:
            await self.service.referee.idle()
            self.clock.advance(20 * 3600)

    async def vote(self, *phones, agree=True):
        for phone in phones:
            await self.look()
            await phone.do("vote", request=phone.view.request.id, agree=agree)
        await self.look()

    async def press(self, seconds):
        """Holds the die button down for that long."""
        self.mock.press()
        await self.wait(seconds)
        self.mock.release()
        await self.wait(GLANCE)

    async def carry(self, piece, tile):
        while self.mock.busy:
            await self.wait(GLANCE)
        self.mock.lift(piece)
        await self.wait(0.5)
        self.mock.put(piece, tile)
        await self.wait(1)

    def load_die(self, *values):
        referee = self.service.referee
        referee.transactions.state = replace(referee.state, kept_rolls=values)

    async def roll(self, phone, value):
        self.load_die(value)
        await phone.choose("roll")
        await self.wait(3)


def assets(phone):
    return [player.assets for player in phone.view.play.view.observation.players]


def hand(phone):
    return phone.view.play.view.observation.hand


def history(phone):
    return [line.text for line in phone.view.play.history]


def notice(phone):
    return phone.view.notices[-1].text


def held(phone):
    return phone.view.hold and phone.view.hold.code
