"""Views from a real game, played without a browser, to be shown one after another on one page."""

import asyncio
import json
import random
from concurrent.futures import ThreadPoolExecutor

from tests.players import Player

LONG_NAMES = (
    "Wolfeschlegelsteinhausen",
    "Maximiliana Featherstone",
    "Bartholomew Mumford-Webb",
    "Gwendolyn de la Montagne",
)
ROOM = None
STRAYING = 0.2
"""The share of choices made at random, to reach what the hints would avoid."""

SHOW_VIEWS = """(() => {
  const parse = JSON.parse;
  JSON.parse = (text, ...rest) => {
    const isView = window.shownView && /^{"type":"view"/.test(text);
    return parse(isView ? window.shownView : text, ...rest);
  };
})()"""
"""The `script` of a page that `show` is used on."""


def play_out(service, game, seats, choices, seed=1, language="en", **preferences):
    """By seat, and for `ROOM`: each view of a game on phones alone, up to its end or `choices`."""
    return run_aside(_play(service, game, seats, choices, seed, language, preferences))


def run_aside(coroutine):
    """Playwright has this thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


async def _play(service, game, seats, choices, seed, language, preferences):
    phones = [await Player(service.url, service.name).connect(service.key) for _ in range(seats)]
    room = await Player(service.url, service.name).connect(service.key)
    for phone in *phones, room:
        await phone.do("hello", language=language)
    for phone, name in zip(phones, LONG_NAMES, strict=False):
        await phone.do("sit", name=name)
        if phone is phones[0]:
            await phone.do("pick-game", game=game)
    preferences = {"phones_only": True, "window_seconds": 0, "language": language, **preferences}
    await phones[0].do("set-preferences", **preferences)
    for phone in phones:
        await phone.do("ready")

    readers, chance = {**dict(enumerate(phones)), ROOM: room}, random.Random(seed)
    views = {reader: [] for reader in readers}
    while choices:
        for reader, phone in readers.items():
            await phone.do("ping")
            if not phone.view.hold:
                views[reader].append(phone.view)
            phone.received.clear()
        if room.view.phase == "over":
            break
        if asked := [phone for phone in phones if phone.view.play.asked and phone.choices]:
            await _answer(asked[0], chance)
            choices -= 1
        else:
            await room.receive()
    for phone in readers.values():
        await phone.close()
    return views


async def _answer(phone, chance):
    if phone.view.play.question == "roll" or chance.random() < STRAYING:
        await phone.choose(**chance.choice(phone.choices))
    else:
        await phone.choose(**(await phone.do("ask-hint")).choice.plain())


def situation(view):
    """Views of one situation are laid out alike."""
    play = view.play
    news = [line.detail for line in play.history if line.number > play.since and line.detail]
    kinds = [detail.highlight.kind for detail in news if getattr(detail, "highlight", None)]
    words = [
        "over" if play.result else play.question or "waiting",
        *kinds[-1:],
        *["alert"] * bool(play.view.alert),
        *["sealed"] * bool(play.answered),
    ]
    return "-".join(words)


def fullest(views, each=1):
    """By name: of each situation, the `each` views that have the most to show."""
    by_situation = {}
    for view in views:
        by_situation.setdefault(situation(view), []).append(view)

    def size(view):
        return len(json.dumps(view.play.view, default=vars))

    return {
        f"{name}-{rank}": view
        for name, alike in sorted(by_situation.items())
        for rank, view in enumerate(sorted(alike, key=size, reverse=True)[:each], 1)
    }


def show(screen, view):
    """Has the page greet the table, and take this view for the answer."""
    text = json.dumps({**vars(view), "notices": []}, default=vars)
    screen.page.evaluate(
        """(text) => {
          const seen = heard.views;
          window.shownView = text;
          dispatchEvent(new Event("hashchange"));
          return until(() => heard.views > seen && document.querySelector("main:not(.splash)"));
        }""",
        text,
    )
