"""What a seat, or the room, is shown. The generic screen can play any game from this alone."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from msgspec import Struct

from engine.core.inputs import Choice
from engine.core.spelling import as_id
from engine.wording import Text


class Voice(Struct, frozen=True):
    """How sentences are worded."""

    names: tuple[str, ...]
    """The players' names by seat. They are users' text: insert them, never format with them."""
    family_friendly: bool = False


class Stake(Struct, frozen=True):
    """One thing that an option costs, can win, can lose, or lets lapse."""

    kind: Literal["cost", "gain", "risk", "lapse"]
    """Which of the four."""
    text: str
    """What it is."""


class Option(Struct, frozen=True, omit_defaults=True):
    """A choice as a player sees it, allowed or not."""

    choice: Choice
    """Send it unchanged in `choose`. `do` says what kind it is."""
    label: str
    """The words on its button."""
    detail: str = ""
    """A line more, if any."""
    group: str = ""
    """Options with the same group are shown together under it."""
    working: tuple[str, ...] = ()
    """How its price comes about, a line for each modifier."""
    blocked: str = ""
    """Why it is not allowed now. Empty for exactly the choices that the game would accept."""
    confirm: bool = False
    """Ask once more before committing it."""
    stakes: tuple[Stake, ...] = ()
    """What it costs, and what can come of it."""


class Item(Struct, frozen=True, omit_defaults=True):
    """A card, a mission, an effect: anything with a name and a text."""

    id: str
    """The game's id for it, as choices name it."""
    title: str
    """Its name."""
    text: str = ""
    """What it does."""
    badge: str = ""
    """A few characters, such as a live price."""
    working: tuple[str, ...] = ()
    """How the badge comes about, a line for each part."""
    note: str = ""
    """Its situation now, such as whom it names or why it cannot be played."""


class Panel(Struct, frozen=True):
    """A titled group of items, such as a hand of cards or a section of the rules."""

    id: str
    """The game's id for the group, such as `hand`."""
    title: str
    """Its heading."""
    items: tuple[Item, ...]
    """In the order to show them."""


class Stat(Struct, frozen=True):
    """One labelled figure in a seat's standing, such as its score."""

    label: str
    """What is counted."""
    value: int | str
    """A number, or words where there is none to show."""


class Standing(Struct, frozen=True):
    """One player as the viewer may know them."""

    role: str
    """The name of their character."""
    stats: tuple[Stat, ...]
    """The most telling one first."""
    items: tuple[Item, ...] = ()
    """What lies face up in front of them."""


class Tip(Struct, frozen=True):
    """A tutorial note that matters now. A phone shows each id once."""

    id: str
    """The same whenever this tip is given."""
    title: str
    """Its heading."""
    text: str
    """The advice."""


class View(Struct, frozen=True, kw_only=True):
    """All that one seat, or the room, is shown of the game at one moment."""

    waiting: str
    """Whom the table waits for, and for what unless that is secret."""
    prompt: str = ""
    """The question put to this seat, if any."""
    options: tuple[Option, ...] = ()
    """Answers to the prompt, and standing offers."""
    standings: tuple[Standing, ...]
    """By seat."""
    panels: tuple[Panel, ...] = ()
    """Such as this seat's hand."""
    tips: tuple[Tip, ...] = ()
    """Empty unless the tutorial is on."""
    observation: Any = None
    """What `Game.observe` gives: plain facts for bots and the game's own screens."""
    alert: str = ""
    """What this reader must not miss while it holds, such as that this round is the last."""


class Reference(Struct, frozen=True):
    """What anyone may look up during play. It is the same all game long."""

    sections: tuple[Panel, ...]
    """Rules, rulings and every card."""
    data: Any = None
    """Public content for the game's own screens."""


def guide_items(texts: Mapping[str, str], numbers: Mapping[str, object]) -> list[Item]:
    """Rules for the reference, from texts by title. A text may name one of `numbers` in braces."""
    return [Item(as_id(title), title, _filled(text, numbers)) for title, text in texts.items()]


def tips_on(
    topics: Iterable[str], texts: Mapping[str, tuple[str, str]], numbers: Mapping[str, object]
) -> tuple[Tip, ...]:
    """The tips on `topics`, from a title and a text for each, filled in likewise."""
    return tuple(Tip(each, texts[each][0], _filled(texts[each][1], numbers)) for each in topics)


def _filled(text: str, numbers: Mapping[str, object]) -> str:
    return text.fill(**numbers) if isinstance(text, Text) else text.format_map(numbers)
