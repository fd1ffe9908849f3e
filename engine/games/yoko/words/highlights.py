"""The pictures that stay on a phone. Each is made from the events that its reader saw."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine import Event, Highlight, Plural, Side, Stat, Text, sentences
from engine.games.yoko import effects as fx
from engine.games.yoko.rules.state import SEATS, half
from engine.games.yoko.words import history, payments
from engine.games.yoko.words.describe import card_item
from engine.games.yoko.words.episodes import PLAYS, Episode, around, episode_of
from engine.games.yoko.words.fights import HALVED, ROLL, Fight, roll_terms, with_fight
from engine.games.yoko.words.names import Names, assets

_PICTURED = ("roll", "race", "beat", "tie", "show", "bids")
"""The sides and the verdict say these, so the results do not."""
_BID = Text("Bid")
_PAID = {
    "cost": Text("{name} pays {assets} for the card."),
    "bid": Text("{name} forfeits {assets}."),
    "rematch": Text("{name} pays {assets} for another round."),
}


def highlight_of(event: Event, earlier: Sequence[Event], names: Names) -> Highlight | None:
    turn = [*earlier, event]
    if event.kind == "first-player" or (event.kind == "roll" and not event.data["card"]):
        return _who_starts(names, turn)
    if event.kind == "dead-heat":
        return _dead_heat(names, event)
    episode = episode_of(turn, names.tables)
    while episode is not None and _speaks_for_itself(episode):
        episode = around(episode, names.tables)
    return None if episode is None else _play(names, episode)


def _speaks_for_itself(episode: Episode) -> bool:
    """Whether the card does one fixed thing to its own player, which the history says well."""

    def is_plain(effect: fx.Effect) -> bool:
        if isinstance(effect, fx.Gain | fx.Lose):
            return effect.who == "you" and isinstance(effect.amount, int)
        if isinstance(effect, fx.Bind):
            return effect.who == "you"
        if isinstance(effect, fx.Dare):
            return episode.target is None
        return isinstance(effect, fx.Draw | fx.Swap | fx.Cancel)

    own = episode.declared.data["holder"] == episode.seat
    return own and episode.card.persistent is None and all(map(is_plain, episode.card.effects))


def _play(names: Names, episode: Episode) -> Highlight:
    told = (_result(names, episode, each) for each in episode.events if each.kind not in _PICTURED)
    card = Highlight(
        f"play-{sum(event.kind in PLAYS for event in episode.before) + 1}",
        "card",
        history.tell(episode.declared, names),
        results=tuple(filter(None, told)),
        item=card_item(names, episode.name),
    )
    for effect in episode.card.effects:
        if isinstance(effect, Fight):
            return with_fight(names, episode, effect, card)
        if isinstance(effect, fx.Bid):
            return _with_bids(names, episode, effect, card)
        if isinstance(effect, fx.Transfer) and isinstance(effect.amount, str):
            return _with_roll(names, episode, effect.amount == "half-roll", card)
        if isinstance(effect, fx.GainPerCard | fx.GainCosts):
            return _with_reckoning(names, episode, effect, card)
    return card


def _result(names: Names, episode: Episode, event: Event) -> str:
    """The history's line, or a shorter one that does not name the pictured card again."""
    kind, data = event.kind, event.data
    if kind == "discard" and data["cause"] == episode.name:
        card = names.quoted(data["card"])
        return Text("{name} discards {card}.", name=names.players[data["seat"]], card=card)
    if data.get("card") != episode.name:
        return history.tell(event, names)
    if kind == "pay" and data["why"] in _PAID and data["amount"] and data["to"] is None:
        name = names.players[data["seat"]]
        return _PAID[data["why"]].fill(name=name, assets=assets(data["amount"]))
    if kind == "will-not-pay" and data["why"] == "rematch":
        return Text("{name} declines another round.", name=names.players[data["seat"]])
    return payments.briefly(names, kind, data) or history.tell(event, names)


def bid_rule(names: Names, terms: fx.Bid, seat: int) -> Text:
    return Text(
        "Rivals lose {under} × what they bid under {name}, or {over} × what they bid over.",
        name=names.players[seat],
        under=terms.under,
        over=terms.over,
    )


def _with_bids(names: Names, episode: Episode, terms: fx.Bid, card: Highlight) -> Highlight:
    name = names.players[episode.seat]
    title = Text("{name} calls for sealed bids", name=name)
    stakes = sentences(bid_rule(names, terms, episode.seat), Text("A match collects the bid."))
    card = replace(card, kind="bid", title=title, stakes=stakes)
    if not (opened := episode.facts("bids")):
        return card
    bids = dict(zip(opened[0]["seats"], opened[0]["amounts"], strict=True))
    mark = bids.pop(episode.seat)
    sides = [Side(name, episode.seat, (Stat(_BID, mark), Stat(Text("Paid"), mark)), -mark)]
    sides += [_rivals_bid(names, terms, seat, bid, mark) for seat, bid in bids.items()]
    matched = [seat for seat, bid in bids.items() if bid == mark]
    verdict = Text("Nobody matches {name}'s bid of {amount}.", name=name, amount=mark)
    if matched:
        verdict = Plural(
            "{names} matches {name}'s bid of {amount}.",
            "{names} match {name}'s bid of {amount}.",
            names=names.seats(matched),
            name=name,
            amount=mark,
            count=len(matched),
        )
    return replace(card, sides=tuple(sides), verdict=verdict)


def _rivals_bid(names: Names, terms: fx.Bid, seat: int, bid: int, mark: int) -> Side:
    name, gap = names.players[seat], abs(bid - mark)
    if not gap:
        return Side(name, seat, (Stat(_BID, bid), Stat(Text("Won"), bid)), bid, won=True)
    missed, rate = (Text("Over by"), terms.over) if bid > mark else (Text("Under by"), terms.under)
    working = Stat(_BID, bid), Stat(missed, gap), Stat(Text("Loss for each"), rate)
    return Side(name, seat, working, -gap * rate)


def _with_roll(names: Names, episode: Episode, halved: bool, card: Highlight) -> Highlight:
    if not (rolls := episode.rolls(episode.seat)):
        return card
    amount, name = half(rolls[0]) if halved else rolls[0], names.players[episode.seat]
    terms = (Stat(ROLL, rolls[0]), *[Stat(HALVED, amount)] * halved)
    verdict = Text("The roll is worth {assets}.", assets=assets(amount))
    return replace(card, sides=(Side(name, episode.seat, terms, amount),), verdict=verdict)


def _with_reckoning(
    names: Names, episode: Episode, effect: fx.GainPerCard | fx.GainCosts, card: Highlight
) -> Highlight:
    """A term for each of the active player's cards that the reaction counts."""
    counted: Counter[str] = Counter()
    active = None
    for event in episode.before:
        data = event.data
        if event.kind == "declare":
            active = data["seat"]
        if isinstance(effect, fx.GainCosts):
            why = data["why"] if event.kind == "pay" else ""
            if why == "share" or (why == "cost" and data["seat"] == active):
                counted[data["card"]] += data["amount"]
        elif event.kind in ("declare", "cancel") and data["seat"] == active:
            worth = effect.amount * (names.tables.deck_of[data["card"]] == effect.deck)
            counted[data["card"]] += worth if event.kind == "declare" else -worth
    terms = tuple(Stat(names.card(name), amount) for name, amount in counted.items() if amount)
    side = Side(names.players[episode.seat], episode.seat, terms, counted.total())
    return replace(card, sides=(side,))


def _who_starts(names: Names, turn: Sequence[Event]) -> Highlight:
    rolls: dict[int, list[int]] = {seat: [] for seat in SEATS}
    for event in turn:
        if event.kind == "roll":
            rolls[event.data["seat"]].append(event.data["value"])
    last, rounds = turn[-1], max(map(len, rolls.values()))
    best = last.data["seats"] if last.kind == "first-player" else None
    sides = tuple(
        Side(
            names.players[seat],
            seat,
            roll_terms(own) if rounds > 1 else (),
            own[-1] if own and len(own) == rounds else None,
            won=best == [seat],
        )
        for seat, own in rolls.items()
    )
    verdict = history.tell(last, names) if best else ""
    stakes = Text("The highest roll starts.")
    return Highlight("first-player", "roll", Text("Who goes first?"), stakes, sides, verdict)


def _dead_heat(names: Names, event: Event) -> Highlight:
    return Highlight(
        "dead-heat",
        "dead-heat",
        Text("A dead heat"),
        Text("Only a player who leads alone can win."),
        tuple(Side(names.players[s], s, total=event.data["amount"]) for s in event.data["seats"]),
        history.tell(event, names),
    )
