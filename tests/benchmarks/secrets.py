"""Two whole tables that differ only in what one reader may not know must tell that reader the same.

Compared: every message to the reader's phone and on the public topic, the lights and digits,
the answers to refused commands, the history, and what a bot in that seat is given.
"""

import asyncio
import json
import re
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, suppress
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec

from controller.referee import default_bot
from engine import DIE_SIDES, ROOM, Ask, Chose, Draw, Drew, Roll, Rolled, Setup, load_game
from tests.controller.resilience.party import GAMES, NAMES, stepped
from tests.players import Player, Refused

SEATS = range(len(NAMES))
READERS = (*SEATS, None)
LONGEST_GAME = 600
RECENT_EVENTS = 30
# What differs between any two services, and has nothing to do with the game.
CHANCE_NAMES = re.compile(rb'"boot":"\w+"|"request":\{"id":"\w+"|127\.0\.0\.1:\d+')


def moments(game, rng):
    """Every state of a random game at which people are waited for, with the latest events."""
    state, events = game.new(Setup((None,) * len(SEATS))), []
    for _ in range(LONGEST_GAME):
        wait = game.waiting(state)
        if isinstance(wait, Draw):
            given = Drew(wait.pile, rng.choice(wait.options))
        elif isinstance(wait, Roll):
            yield game.clone(state), events[-RECENT_EVENTS:]
            given = Rolled(rng.randint(1, DIE_SIDES))
        elif isinstance(wait, Ask):
            yield game.clone(state), events[-RECENT_EVENTS:]
            seat = rng.choice(wait.seats)
            given = Chose(seat, rng.choice(game.choices(state, seat)))
        else:
            return
        events += game.apply(state, given)


def samples(game, count, rng):
    """Half of them with a sealed question open, as secrets are thickest there."""
    while count > 0:
        played = list(moments(game, rng))
        sealed = [each for each in played if getattr(game.waiting(each[0]), "together", ())]
        for pool in (sealed, played) * 2:
            if pool and count > 0:
                count -= 1
                yield rng.choice(pool)


def may_read(event, reader):
    return event.seen_by is None or bool({ROOM, reader} & set(event.seen_by))


class World:
    """One of the two tables. Its reader's phone also hears the public topic."""

    async def open(self, parts, folder, game_id, reader):
        self.game, self.reader = load_game(game_id), reader
        self._position = [self.game, self.game.new(Setup((None,) * len(SEATS)))]
        self.service, party = await parts.enter_async_context(
            stepped(folder, Random(0), position=self._position, bot_pause=10**6, name="twin")
        )
        self.party = party
        party.key, referee = "the-same-key", self.service.referee
        referee.transactions.state = referee.state.with_record(key=party.key)
        self.phone = Player(self.service.link(), "twin", public=True)
        parts.push_async_callback(self.phone.close)
        if reader is None:
            await self.phone.connect(party.key)
        else:
            party.phones[reader] = self.phone
        await party.sit()
        await party.begin(game_id)
        self._spy_on_bots()

    def _spy_on_bots(self):
        self.given_to_bots = []
        name = default_bot(self.game)
        bot = self.game.bots()[name]

        def spy(seen, choices, rng, budget):
            if self._watching_bots:
                self.given_to_bots.append(msgspec.json.encode([seen, choices, rng.getstate()]))
            return bot(seen, choices, rng, budget)

        self._watching_bots = True
        self.service.referee.state.match.game.bots = lambda: {name: spy}

    async def begin_at(self, state):
        self.phone.received.clear()
        self.given_to_bots.clear()
        self._position[1] = state
        if self.reader is not None:
            await self.party.host.do("pass-host", seat=self.reader)
            await self.party.look()
        await self.party.host.do("rematch")
        await self.party.glance()
        await self.party.next_asked()
        await self.phone.do("ping")

    async def fidget(self, rng):
        """What the others can do unseen. Returns whether one of them gave a sealed answer."""
        match = self.service.referee.state.match
        others = [seat for seat in SEATS if seat != self.reader]
        self._watching_bots = False
        for phone in (self.party.phones[seat] for seat in others):
            await attempt(phone, "ask-hint")
            await attempt(phone, "choose", prompt=phone.view.play.prompt or "", choice={"do": "x"})
        self._watching_bots = True
        pending = [seat for seat in match.asked if seat in others]
        if not (getattr(match.wait, "together", ()) and pending and len(match.asked) > 1):
            return False
        # In play the table answers for such a seat at once. From a position, at the first answer.
        if any(match.game.is_forced(match.state, seat) for seat in match.asked):
            return False
        seat = rng.choice(pending)
        offers = match.game.offers(match.state, seat)
        answers = [choice for choice in match.choices[seat] if choice not in offers]
        phone = self.party.phones[seat]
        await phone.do("choose", prompt=phone.view.play.prompt, choice=rng.choice(answers))
        return True

    async def probe(self, guesses):
        """Everything that the reader can try without changing the game."""
        phone, party, play = self.phone, self.party, self.phone.view.play
        for guess in guesses:
            await phone.refusal("choose", prompt=play.prompt or "", choice=guess)
        for seat in set(SEATS) - {self.reader}:
            await phone.refusal("uncover", seat=seat)
            # Whether a prompt id is another seat's present one would show how often it has acted.
            prompt = self.service.referee.state.record.prompt_id(seat)
            await phone.refusal("choose", prompt=prompt, choice={"do": "pass"})
        await phone.refusal("replay", saved_as=play.saved_as)
        await attempt(phone, "ask-hint")
        await attempt(phone, "hello", key=party.key)
        with suppress(Refused):
            await phone.do("undo")
            await phone.do("vote", request=phone.view.request.id, agree=False)
        await party.glance()
        if self.reader is not None:
            await self._lend_the_seat_to_a_bot()
        await phone.do("ping")

    async def _lend_the_seat_to_a_bot(self):
        await self.phone.do("seat-bot", bot=default_bot(self.game), seat=self.reader)
        await self.phone.do("claim", seat=self.reader)
        await self.party.look()
        assert self.phone.view.you.seat == self.reader

    def told(self):
        streams = {"lights": [], "messages": []}
        for payload in self.phone.received:
            kind = "lights" if payload.startswith(b'{"type":"surface"') else "messages"
            streams[kind].append(json.loads(CHANCE_NAMES.sub(_same_for_both, payload)))
        mock = self.service.mock
        return streams | {"bots": self.given_to_bots, "table": [mock.strip.lit(), mock.digits]}


def _same_for_both(found):
    return re.sub(rb'\w+("?)$', rb"0\1", found[0])


async def attempt(phone, kind, **fields):
    with suppress(Refused):
        await phone.do(kind, **fields)


def first_difference(one, other, path=""):
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        pairs = ((key, one[key], other[key]) for key in one)
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        pairs = zip(range(len(one)), one, other, strict=True)
    else:
        return None if one == other else f"{path}: {str(one)[:400]} against {str(other)[:400]}"
    return next(filter(None, (first_difference(a, b, f"{path}/{at}") for at, a, b in pairs)), None)


async def compare(folder, game_id, reader, count, seed):
    """Raises AssertionError at the first thing that tells the tables apart. Returns counts."""
    scramble = import_module(f"tests.engine.{game_id}.secrets").scramble
    rng, counts = Random(f"{seed} {game_id} {reader}"), Counter()
    async with AsyncExitStack() as parts:
        real, other = World(), World()
        await real.open(parts, folder / "real", game_id, reader)
        await other.open(parts, folder / "other", game_id, reader)
        game = real.game
        for state, events in samples(game, count, rng):
            state = game.clone(state)
            twin = scramble(game, state, reader, rng)
            counts["positions"] += 1
            counts["with_other_secrets"] += game.save(twin) != game.save(state)
            state.events, twin.events = events, [each for each in events if may_read(each, reader)]
            counts["hidden_events"] += len(state.events) - len(twin.events)
            await real.begin_at(state)
            await other.begin_at(twin)
            counts["unseen_answers"] += await real.fidget(rng)

            own = [] if reader is None else game.choices(state, reader)
            theirs = [choice for seat in SEATS for choice in game.choices(state, seat)]
            guesses = [choice for choice in theirs if choice not in own and choice["do"] != "roll"]
            guesses = [*rng.sample(guesses, min(6, len(guesses))), {"do": "cheat"}]
            await real.probe(guesses)
            await other.probe(guesses)
            assert (difference := first_difference(real.told(), other.told())) is None, difference
            counts["guesses"] += len(guesses)
            counts.update({kind: len(real.told()[kind]) for kind in ("messages", "lights", "bots")})
    return counts


def measure(positions_per_reader=100, games=GAMES) -> dict:
    figures = {}
    for game in games:
        figures[game] = Counter()
        for reader in READERS:
            with tempfile.TemporaryDirectory() as folder:
                run = compare(Path(folder), game, reader, positions_per_reader, seed=1)
                figures[game] += asyncio.run(run)
    return {game: dict(counts) for game, counts in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
