"""The sentence for each thing that can stand in the way of a play or an ability."""

from engine import Text
from engine.core.memo import remembered
from engine.games.yoko.rules.legality import Obstacle
from engine.games.yoko.rules.state import YokoState
from engine.games.yoko.words.names import Names, assets

_FIXED = {
    "no-actions-left": Text("You have used all of this turn's actions."),
    "must-be-first": Text("It must be the first card that you play in your own turn."),
    "cannot-be-forced": Text(
        "Only a free card that earns assets for you alone and aims at nobody will do."
    ),
    "no-target": Text("A forced play cannot aim at anyone."),
    "already-in-play": Text("You already have one in play."),
    "already-shielded": Text("That shield is already paid for."),
    "not-in-hand": Text("That card is not in the hand."),
    "hand-closed": Text("That hand has no more cards for you to play."),
    "not-your-turn": Text("It is not your turn."),
    "not-yet": Text("That has to wait until you have rolled and moved."),
    "card-resolving": Text("The card being played must finish first."),
    "bonus-first": Text("Collect the bonus or move on first."),
    "discard-first": Text("Finish discarding first."),
    "turn-over": Text("Your turn is over."),
    "must-play": Text("You hold a card that qualifies, so you must play it."),
}
_WRONG_TIME = {
    "own-turn": Text("This card is for your own turn."),
    "attacked": Text("Keep this for when you are attacked."),
    "turn-end": Text("Keep this for the end of a rival's turn."),
}
_NAMING = {
    "banned": Text("You cannot play {deck} cards this turn, because of {cause}."),
    "resting": Text("You gave up {cause} this turn, so you can use no cards or abilities."),
    "locked": Text("It is locked for this turn by {cause}."),
    "not-here": Text("{name} is not in your location."),
    "protected": Text("{name} is safe from your {deck} cards because of {cause}."),
    "charmed": Text("{name} has already called this card off once this turn."),
    "suspended": Text("{name} is holding it off this turn with {cause}."),
    "pinned": Text("{name} is pinned."),
    "already-here": Text("{name} is here already."),
}
"""`name` and `cause` are the obstacle's seat and card; `deck` is the blocked card's."""


def sentence(
    state: YokoState, names: Names, seat: int, obstacle: Obstacle, about: str = ""
) -> Text:
    """`about` is the card that `seat` would play or act on."""
    if obstacle.code in _FIXED:
        return _FIXED[obstacle.code]
    match obstacle.code:
        case "wrong-time":
            card = state.tables.cards.get(about)
            return _WRONG_TIME[card.timing if card else "own-turn"]
        case "too-expensive":
            return _too_expensive(names, obstacle, state.assets[seat])
        case "protected" if not obstacle.card and obstacle.seat is not None:
            return Text(
                "{name} is safe from your {deck} cards in {place}.",
                name=names.players[obstacle.seat],
                deck=names.deck(state.tables.deck_of[about]),
                place=names.place(state.places[obstacle.seat]),
            )
        case "not-the-dare" if obstacle.seat is not None:
            deck, darer = names.deck(state.stack[-1].deck), names.players[obstacle.seat]
            return Text("Only a {deck} card aimed at {name} will do.", deck=deck, name=darer)
        case "pinned" if obstacle.seat == seat:
            return Text("You are pinned.")
    return _whatever_the_position(names, obstacle, about)


@remembered
def _too_expensive(names: Names, obstacle: Obstacle, held: int) -> Text:
    price = assets(obstacle.amount)
    if obstacle.seat is None:
        return Text("It costs {assets} and you have {held}.", assets=price, held=held)
    line = Text("On {name} it costs {assets} and you have {held}.")
    return line.fill(name=names.players[obstacle.seat], assets=price, held=held)


@remembered
def _whatever_the_position(names: Names, obstacle: Obstacle, about: str) -> Text:
    tables, name = names.tables, "" if obstacle.seat is None else names.players[obstacle.seat]
    match obstacle.code:
        case "not-here" if obstacle.seat is None:
            return Text("No rival is in your location.")
        case "no-evidence":
            line = (
                Text("No rival has a persistent {deck} card that names you.")
                if obstacle.seat is None
                else Text("{name} has no persistent {deck} card that names you.")
            )
            return line.fill(name=name, deck=names.deck(tables.needs_persistent[about]))
        case "too-few-cards":
            terms = tables.powers[obstacle.card].buy_off
            cards = names.number_of_cards(obstacle.amount, terms.deck if terms else "")
            return Text("You need {cards} to discard.", cards=cards)
    deck = names.deck(tables.deck_of[about]) if about in tables.cards else ""
    return _NAMING[obstacle.code].fill(
        name=name, cause=obstacle.card and names.quoted(obstacle.card), deck=deck
    )
