"""What playing a card would cost, win and risk, worked out from its steps and public facts."""

from collections.abc import Iterator

from engine import DIE_SIDES, Choice, Plural, Stake, Text
from engine.games.yoko import effects as fx
from engine.games.yoko.rules.conditions import protector
from engine.games.yoko.rules.effect_handlers import named_by, reckon
from engine.games.yoko.rules.legality import is_freed
from engine.games.yoko.rules.prices import price, toll_cards
from engine.games.yoko.rules.state import FROM, RIVALS, Play, Via, YokoState, half
from engine.games.yoko.rules.turn import winners_with
from engine.games.yoko.schema import Powers
from engine.games.yoko.words.conditions import terms_clause
from engine.games.yoko.words.fights import Fight, contest_stakes
from engine.games.yoko.words.highlights import bid_rule
from engine.games.yoko.words.names import Names, assets

_COSTS = {
    (True, True): Text("Costs {assets} and an action."),
    (True, False): Text("Costs {assets}."),
    (False, True): Text("Costs only an action."),
    (False, False): Text("Costs nothing."),
}
"""By whether it has a price, and whether it uses an action."""
_TRANSFERS: dict[type, tuple[Text, Text]] = {
    fx.Gain: (Text("You collect {assets}."), Text("{name} collects {assets}.")),
    fx.Lose: (Text("You lose {assets}."), Text("{name} loses {assets}.")),
    fx.Take: (Text("You lose {assets}."), Text("You take {assets} from {name}.")),
    fx.Give: (
        Text("You hand {assets} to each rival."),
        Text("{name} hands over {assets}, shared between you and your other rival."),
    ),
}
"""Where it falls on the card's player, and where on a rival."""
_BINDS = {
    ("you", "this-turn"): Text("For the rest of your turn, {terms}."),
    ("you", "next-turn"): Text("On your next turn, {terms}."),
    ("you", "until-your-next-turn"): Text("For you, until your next turn, {terms}."),
    ("target", "this-turn"): Text("For {name}, this turn, {terms}."),
    ("target", "next-turn"): Text("On {name}'s next turn, {terms}."),
    ("target", "until-your-next-turn"): Text("For {name}, until your next turn, {terms}."),
    ("everyone", "this-turn"): Text("For everyone, this turn, {terms}."),
    ("everyone", "next-turn"): Text("For everyone, on your next turn, {terms}."),
    ("everyone", "until-your-next-turn"): Text("For everyone, until your next turn, {terms}."),
}


def play_stakes(
    state: YokoState, names: Names, seat: int, choice: Choice, holder: int, via: Via
) -> tuple[Stake, ...]:
    return tuple(Forecast(state, names, seat, choice, holder, via).stakes())


def softened(state: YokoState, seat: int, amount: int) -> int:
    """What `seat` would owe of a loss to a rival's card."""
    for each in state.in_play:
        if each.owner == seat and amount:
            amount = max(1, amount // state.tables.powers[each.card].divides_losses_by)
    return amount


def _gain(text: Text, /, **arguments: object) -> Stake:
    return Stake("gain", text.fill(**arguments))


def _risk(text: Text, /, **arguments: object) -> Stake:
    return Stake("risk", text.fill(**arguments))


class Forecast:
    """Walks through one play without making it, keeping count of the assets that are certain."""

    def __init__(
        self, state: YokoState, names: Names, seat: int, choice: Choice, holder: int, via: Via
    ) -> None:
        self.state, self.names, self.seat = state, names, seat
        self.card = card = state.tables.cards[choice["card"]]
        target = choice.get("target")
        exposed = tuple(
            rival
            for rival in RIVALS[seat]
            if via != "forced" and protector(state, seat, card.deck, rival) is None
        )
        cost, held = price(state, seat, card, target), state.assets[seat]
        deck = choice.get("deck", "")
        self.play = Play(choice["card"], seat, holder, via, cost, held, exposed, target, deck)
        self.target = "" if target is None else names.players[target]
        self.held = state.assets[:]
        self.losers: set[int] = set()
        """The rivals from whom the card has taken assets so far."""

    def stakes(self) -> Iterator[Stake]:
        yield from self._costs()
        if self.card.persistent is not None:
            yield from self._powers(self.card.persistent)
        for effect in self.card.effects:
            yield from self._effect(effect)
        yield from self._softening()
        yield from self._spoiled()
        yield from self._finish()

    def _pay(self, seat: int, owed: int, to: int | None = None) -> int:
        amount = min(owed, self.held[seat])
        self.held[seat] -= amount
        if to is not None:
            self.held[to] += amount
        return amount

    def _costs(self) -> Iterator[Stake]:
        state, play, powers = self.state, self.play, self.state.tables.powers
        tolls = toll_cards(state, self.seat, self.card.deck)
        payee = next((each.owner for each in tolls if powers[each.card].collects_costs), None)
        own = play.price if play.holder == self.seat else half(play.price)
        self._pay(self.seat, own, payee)
        self._pay(play.holder, play.price - own, payee)
        action = play.via == "action" and self.card.uses_action
        action = action and not is_freed(state, self.seat, self.card)
        yield Stake("cost", _COSTS[own > 0, action].fill(assets=assets(own)))
        if payee is not None and play.price:
            yield _risk(Text("The price goes to {name}."), name=self.names.players[payee])
        for each in tolls:
            if paid := self._pay(self.seat, powers[each.card].tax, each.owner):
                toll = Text("You pay {name} a toll of {assets}.")
                owner = self.names.players[each.owner]
                yield Stake("cost", toll.fill(name=owner, assets=assets(paid)))

    def _powers(self, powers: Powers) -> Iterator[Stake]:
        names, name = self.names, self.target
        if powers.tax:
            card = names.card_of(self.play.deck) if self.play.deck else Text("a card")
            toll = Text("{name} pays you {assets} whenever they play {card}.")
            yield _gain(toll, name=name, assets=assets(powers.tax), card=card)
        if powers.collects_costs:
            yield _gain(Text("What {name} pays for cards comes to you."), name=name)
        if (shield := powers.shield) is not None:
            line = Text("For {assets} a turn, you can keep {name}'s {deck} cards off you.")
            yield _gain(line, assets=assets(shield.fee), name=name, deck=names.deck(shield.deck))
        if powers.income == "half-assets":
            yield _gain(Text("Your income becomes half of your assets."))
        if powers.skip_income:
            yield _gain(
                Text("You can skip any turn for {assets}."), assets=assets(powers.skip_income)
            )
        if powers.divides_losses_by > 1:
            line = Text("Your losses to rivals' cards are divided by {number}.")
            yield _gain(line, number=powers.divides_losses_by)
        if powers.immune_to:
            yield _gain(
                Text("You are safe from {decks} cards."), decks=names.decks(powers.immune_to)
            )
        if powers.doubled_against:
            line = Text("{decks} cards aimed at you cost double.")
            yield _gain(line, decks=names.decks(powers.doubled_against))
        if powers.income == "none":
            yield _risk(Text("You get no income while you keep it."))
        if powers.upkeep:
            yield _risk(Text("Keeping it costs {assets} a turn."), assets=assets(powers.upkeep))
        if powers.drain:
            yield _risk(
                Text("You lose {assets} on each rival's turn."), assets=assets(powers.drain)
            )

    def _effect(self, effect: fx.Effect) -> Iterator[Stake]:
        if isinstance(effect, fx.Transfer):
            for seat in named_by(self.play, effect.who):
                yield self._transfer(effect, seat)
        elif isinstance(effect, fx.GainPerCard | fx.GainCosts):
            amount = reckon(self.state, effect)
            nothing = Stake("lapse", Text("It would pay you nothing this turn."))
            yield self._transfer(fx.Gain(amount), self.seat) if amount else nothing
        elif isinstance(effect, Fight):
            yield from self._fight(effect)
        elif isinstance(effect, fx.Bind):
            yield from self._bind(effect)
        elif isinstance(effect, fx.BreakUp):
            yield from self._break_up(effect)
        else:
            yield from self._on_hands(effect)

    def _transfer(self, effect: fx.Transfer, seat: int) -> Stake:
        own, name, amount = seat == self.seat, self.names.players[seat], effect.amount
        gains = isinstance(effect, fx.Gain)
        if not (own or gains or seat in self.play.exposed):
            return _risk(Text("{name} is protected from it."), name=name)
        if isinstance(effect, fx.Gain) and self.play.assets >= (effect.if_under or float("inf")):
            line = Text("You hold {assets} or more, so it pays nothing.")
            return Stake("lapse", line.fill(assets=assets(effect.if_under)))
        if isinstance(amount, str):
            most = DIE_SIDES if amount == "roll" else half(DIE_SIDES)
            if not gains:
                most = min(self.held[seat], most if own else softened(self.state, seat, most))
            sum_moved = Text("up to {assets}", assets=assets(most))
        else:
            sum_moved = assets(self._move(effect, seat, amount))
        if not (own or gains):
            self.losers.add(seat)
        line = _TRANSFERS[type(effect)][not own].fill(name=name, assets=sum_moved)
        return Stake("gain" if own == gains else "cost" if own else "risk", line)

    def _move(self, effect: fx.Transfer, seat: int, amount: int) -> int:
        if isinstance(effect, fx.Gain):
            self.held[seat] += amount
            return amount
        owed = amount if seat == self.seat else softened(self.state, seat, amount)
        if isinstance(effect, fx.Give):
            given = [self._pay(seat, owed, to) for to in FROM[self.seat] if to != seat]
            return given[0] if seat == self.seat else sum(given)
        return self._pay(seat, owed, self.seat if isinstance(effect, fx.Take) else None)

    def _fight(self, fight: Fight) -> Iterator[Stake]:
        state, target = self.state, self.play.target
        assert target is not None, "`mistakes` gives a fight a target"
        if isinstance(fight, fx.Contest):
            yield from contest_stakes(self.names, fight)
            if isinstance(fight, fx.CardContest):
                yield Stake("cost", Text("You each discard the card that you pick."))
            if fight.loser_skips:
                return
        elif isinstance(fight, fx.TradeBlows):
            yield self._transfer(fx.Lose("roll"), target)
            yield Stake("risk", self._transfer(fx.Lose("roll"), self.seat).text)
        else:
            yield self._transfer(fx.Take("roll"), target)
        if state.home(self.seat).losers_skip:
            yield _gain(Text("Losing to you here costs {name} a turn."), name=self.target)
        if state.home(target).losers_skip and not isinstance(fight, fx.TakeTheirRoll):
            yield _risk(Text("Losing to {name} here costs you a turn."), name=self.target)

    def _bind(self, terms: fx.Bind) -> Iterator[Stake]:
        if terms.who == "target" and self.play.target is None:
            return
        clause = terms_clause(self.names, terms, self.seat)
        line = _BINDS[terms.who, terms.when].fill(name=self.target, terms=clause)
        hampers = terms.who == "you" and (terms.bans or terms.doubles or terms.doubles_aimed)
        yield Stake("cost" if hampers else "gain", line)
        target = self.play.target
        if target is not None and 0 < terms.ransom <= self.held[target]:
            ransom = Text("{name} may pay you {assets} to escape that.")
            yield _gain(ransom, name=self.target, assets=assets(terms.ransom))

    def _break_up(self, effect: fx.BreakUp) -> Iterator[Stake]:
        target, loss = self.play.target, effect.otherwise
        assert target is not None, "`mistakes` gives this step a target"
        for each in self.state.in_play:
            title = self.state.tables.cards[each.card].title
            if each.owner == target and effect.word.casefold() in title.casefold():
                card = self.names.quoted(each.card)
                yield _gain(Text("{name} discards {card}."), name=self.target, card=card)
                loss = max(effect.at_least, half(self.held[target]))
        yield self._transfer(fx.Lose(loss), target)

    def _on_hands(self, effect: fx.Effect) -> Iterator[Stake]:
        """The steps that move cards, show them or put a question."""
        state, names, name = self.state, self.names, self.target
        target, exposed = self.play.target, self.play.exposed
        line: Text
        match effect:
            case fx.Draw():
                place = state.tables.locations.get(state.places[self.seat] or "")
                if not effect.only_on_its_location or (place and place.deck == effect.deck):
                    yield _gain(Text("You draw {card}."), card=names.card_of(effect.deck))
            case fx.Lock() | fx.Steal() if target is not None and not state.hands[target]:
                yield _risk(Text("{name} has no cards."), name=name)
            case fx.Lock():
                yield _gain(Text("One of {name}'s cards is locked for their next turn."), name=name)
            case fx.Steal() if target is not None:
                line = Plural(
                    "You may take {name}'s only card.",
                    "You may take all {count} of {name}'s cards.",
                )
                yield _gain(line, name=name, count=len(state.hands[target]))
            case fx.Look() if exposed:
                yield _gain(Text("You see the cards of {names}."), names=names.seats(exposed))
            case fx.Swap():
                line = Text("You may swap your cards from other decks for {deck} ones.")
                yield _gain(line, deck=names.deck(effect.deck))
            case fx.Cancel():
                yield _gain(Text("The attack is called off."))
            case fx.PayOrDiscard():
                line = Text("{name} pays {assets}, or discards their {deck} cards in play.")
                deck = names.deck(effect.deck)
                yield _gain(line, name=name, assets=assets(effect.amount), deck=deck)
            case fx.Bid():
                yield Stake("cost", Text("You forfeit whatever you bid."))
                yield Stake("gain", bid_rule(names, effect, self.seat))
                yield _risk(Text("A rival who matches your bid collects it."))
            case fx.ForcePlay() if exposed:
                line = Plural(
                    "{names} must play a free earning card, or discard one.",
                    "{names} must each play a free earning card, or discard one.",
                )
                yield _gain(line, names=names.seats(exposed), count=len(exposed))
            case fx.Dare() if target is not None:
                if state.cards_of(target, effect.deck):
                    line = Text("{name} may hit you with {card} at once.")
                    yield _risk(line, name=name, card=names.card_of(effect.deck))
                self.held[self.seat] += effect.reward
                yield _gain(Text("You then collect {assets} more."), assets=assets(effect.reward))
            case fx.Borrow():
                line = Text("You may play {cards} from each hand that stays open.")
                yield _gain(line, cards=names.number_of_cards(effect.plays))
                line = Text("A rival may pay you {assets} to keep theirs shut.")
                yield _gain(line, assets=assets(effect.buy_out))

    def _softening(self) -> Iterator[Stake]:
        """Why a rival loses less than the card says."""
        for each in self.state.in_play:
            divisor = self.state.tables.powers[each.card].divides_losses_by
            if each.owner in self.losers and divisor > 1:
                name, card = self.names.players[each.owner], self.names.quoted(each.card)
                yield _risk(Text("{card} keeps {name}'s loss that small."), card=card, name=name)

    def _spoiled(self) -> Iterator[Stake]:
        """The cards in the player's own hand that this one would stop from coming first."""
        state, seat = self.state, self.seat
        if self.play.via != "action" or state.has_played(seat):
            return
        freed = {d for e in self.card.effects if isinstance(e, fx.Bind) for d in e.frees}
        alone = state.places.count(state.places[seat]) == 1
        waiting = [
            name
            for name in dict.fromkeys(state.hands[seat])
            if state.tables.cards[name].must_be_first and name != self.play.card
            if state.tables.deck_of[name] not in freed
            if not (alone and name in state.tables.fights)
        ]
        if waiting:
            line = Plural(
                "{cards} must come first, so it would wait for another turn.",
                "{cards} must come first, so they would wait for another turn.",
            )
            yield Stake("lapse", line.fill(cards=self.names.cards(waiting), count=len(waiting)))

    def _finish(self) -> Iterator[Stake]:
        before, after = (winners_with(self.state, held) for held in (self.state.assets, self.held))
        if before == after:
            return
        if not all(map(_is_certain, self.card.effects)):
            if self.seat in before and self.seat not in after:
                yield _risk(Text("That may cost you your winning lead."))
        elif self.seat in after:
            yield _gain(Text("That puts you in a winning lead."))
        elif after:
            yield _risk(Text("That puts {names} in a winning lead."), names=self.names.seats(after))
        elif self.seat in before:
            yield _risk(Text("That costs you your winning lead."))
        else:
            yield _gain(Text("That stops {names} winning."), names=self.names.seats(before))


def _is_certain(effect: fx.Effect) -> bool:
    """Whether the assets that a step moves turn on no die and on nobody's answer."""
    if isinstance(effect, fx.Transfer):
        return isinstance(effect.amount, int)
    if isinstance(effect, fx.Bind):
        return not effect.ransom
    return not isinstance(
        effect, Fight | fx.Bid | fx.Borrow | fx.Dare | fx.ForcePlay | fx.PayOrDiscard
    )
