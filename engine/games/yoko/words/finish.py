"""The end of a turn and of the game: who is about to win, and what ending would let lapse."""

from collections.abc import Iterator, Sequence

from engine import Choice, Ending, Plural, Stake, Text, sentences
from engine.games.yoko.rules import abilities
from engine.games.yoko.rules.conditions import binding
from engine.games.yoko.rules.evident import asks, might_play
from engine.games.yoko.rules.plays import may_react
from engine.games.yoko.rules.state import RIVALS, YokoState
from engine.games.yoko.rules.turn import END, Actions, income, leaders_with, winners_with
from engine.games.yoko.words.names import Names, assets


def alert(state: YokoState, names: Names, reader: int | None) -> str:
    if state.winners or not state.turn:
        return ""
    leaders, best = leaders_with(state, state.assets), assets(max(state.assets))
    if leaders == [reader]:
        return Text(
            "You have {assets}: you win if you still lead when this turn ends.", assets=best
        )
    if len(leaders) == 1:
        line = Text("{names} has {assets}, and wins if still ahead when this turn ends.")
    elif leaders and state.house.shared_win:
        line = Text("{names} have {assets} each, and win if still ahead when this turn ends.")
    elif leaders:
        line = Text("{names} are level on {assets}. Whoever leads alone when a turn ends wins.")
    else:
        return _nearly_there(state, names, reader)
    return line.fill(names=names.seats(leaders), assets=best)


def _nearly_there(state: YokoState, names: Names, reader: int | None) -> str:
    """Those whom one turn's income and bonus could take to the target, with no card at all."""
    target, bonus = state.house.target, max(each.bonus for each in state.tables.locations.values())
    close = [
        seat
        for seat, held in enumerate(state.assets)
        if held + income(state, seat, held)[0] + bonus >= target
    ]
    if len(close) > 1:
        line = Text("{names} are close to winning, which takes {assets}.")
        return line.fill(names=names.seats(close), assets=assets(target))
    if not close:
        return ""
    short = assets(target - state.assets[close[0]])
    if close == [reader]:
        return Text("You are {assets} short of winning.", assets=short)
    return Text("{name} is {assets} short of winning.", name=names.seats(close), assets=short)


def ending_stakes(
    state: YokoState, names: Names, seat: int, choices: Sequence[Choice]
) -> Iterator[Stake]:
    """For the player's own phone, which knows what they could play."""
    winners = winners_with(state, state.assets)
    if seat in winners:
        window = state.has_played(seat) and any(
            may_react(state, rival, "turn-end") for rival in RIVALS[seat]
        )
        if window:
            yield Stake("gain", Text("You win, unless a rival's reaction overtakes you."))
        else:
            yield Stake("gain", Text("You win the game."))
        return
    if winners:
        loss = Plural("{names} wins the game.", "{names} win the game.")
        yield Stake("risk", loss.fill(names=names.seats(winners), count=len(winners)))
    if any(choice["do"] == "play" for choice in choices):
        if (left := state.tables.numbers.actions - state.actions_used) > 0:
            unused = Plural(
                "{count} unused action lapses. You keep your cards.",
                "{count} unused actions lapse. You keep your cards.",
                count=left,
            )
        else:
            unused = Plural(
                "You could still play a card that needs no action.",
                "You could still play {count} cards that need no action.",
                count=len({choice["card"] for choice in choices if choice["do"] == "play"}),
            )
        yield Stake("lapse", unused)
        for card in _advantages(state, seat):
            yield Stake("lapse", Text("{card} wears off.", card=names.quoted(card)))
    if shields := _shields_down(state):
        card, rival = shields[0]
        line = Text("Your shield {card} is not raised against {name}.")
        if len(shields) > 1:
            line = Plural(
                "{count} of your shields is not raised.", "{count} of your shields are not raised."
            )
        yield Stake(
            "lapse",
            line.fill(card=names.quoted(card), name=names.players[rival], count=len(shields)),
        )


def turn_ending(state: YokoState, seat: int) -> Ending | None:
    """The warning is for the room, so it goes by what the seat might hold, not by what it does."""
    if not (asks(state, seat) and isinstance(state.stack[-1], Actions)):
        return None
    winners = winners_with(state, state.assets)
    if seat in winners:
        return Ending(END)
    could_play, lines = might_play(state, seat), []
    if winners:
        lines.append(Text("A rival would win the game."))
    # Someone who has played a card has looked at their hand, and need not be asked twice.
    if could_play and not state.has_played(seat):
        lines.append(Text("No card has been played this turn."))
    if could_play and _advantages(state, seat):
        lines.append(Text("A card's help for this turn would wear off."))
    if _shields_down(state):
        lines.append(Text("A shield has not been raised."))
    return Ending(END, sentences(*lines) or "")


def _advantages(state: YokoState, seat: int) -> list[str]:
    """The cards whose effect in the seat's favour ends with this turn."""
    return [
        each.card
        for each in binding(state, seat)
        if each.last == state.turn and each.terms and (each.terms.frees or each.terms.halves)
    ]


def _shields_down(state: YokoState) -> list[tuple[str, int]]:
    """Each shield that could still be raised, with the rival whom it names."""
    return [
        (each.persistent.card, each.persistent.target)
        for each in abilities.over_own(state)
        if each.verb == "shield"
        and each.persistent.target is not None
        and abilities.ability_obstacle(state, each) is None
    ]
