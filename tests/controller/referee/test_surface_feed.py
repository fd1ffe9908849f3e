import json
from random import Random

from tests.controller.resilience.party import stepped
from tests.players import Player


async def kinds_heard(watcher):
    """Since it was last asked. The clock stands still."""
    await watcher.do("ping")
    kinds = {json.loads(payload)["type"] for payload in watcher.received}
    watcher.received.clear()
    return kinds - {"done"}


async def watched_game(service, party):
    await party.sit()
    await party.begin("yoho")
    asked = await party.next_asked()
    watcher = await Player(service.link(), service.name, public=True).connect(party.key)
    await party.glance()
    await kinds_heard(watcher)
    return asked, watcher


async def test_the_views_of_a_move_go_out_before_its_lights(tmp_path):
    async with stepped(tmp_path, Random(1)) as (service, party):
        asked, watcher = await watched_game(service, party)
        while not (moves := [choice for choice in asked.choices if "to" in choice]):
            await asked.choose(**asked.choices[0])
            asked = await party.next_asked()
        await party.glance()
        await kinds_heard(watcher)
        await asked.choose(**moves[0])
        assert await kinds_heard(watcher) == {"view"}
        await service.mock.advance(0.05)
        assert "surface" in await kinds_heard(watcher)
        await watcher.close()


async def test_no_pause_in_the_lights_betrays_a_choice_that_the_room_cannot_see(tmp_path):
    async with stepped(tmp_path, Random(1)) as (service, party):
        asked, watcher = await watched_game(service, party)
        await asked.refusal("choose", prompt=asked.view.play.prompt, choice={"do": "cheat"})
        service.table.spell("-")
        assert await kinds_heard(watcher) == {"surface"}
        await watcher.close()
