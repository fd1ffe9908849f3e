"""Only a seat that is asked has answers, and a view offers just what the game accepts."""

from engine.conformance.check import Check
from engine.conformance.findings import Broken, brief, difference
from engine.conformance.moment import Moment, named
from engine.core.errors import Refusal
from engine.core.inputs import ROLL, Ask, Choice, Chose, Draw, Over, waited_for
from engine.core.steps import ROOM


class Offering(Check):
    """Compares every list of choices, and tries a sample of what is and is not on them."""

    def look(self, moment: Moment) -> None:
        for reader in self.match.readers:
            choices = [] if reader == ROOM else moment.choices(reader)
            if reader not in moment.asked:
                self._only_standing_offers(moment, reader, choices)
            self._options_match(moment, reader, choices)
        if not isinstance(moment.wait, Draw | Over):
            self._try_some(moment, self.rng.choice(self.match.seats))
        if isinstance(moment.wait, Ask):
            self._shortcuts_are_offered(moment)

    def _only_standing_offers(self, moment: Moment, reader: int, choices: list[Choice]) -> None:
        standing = []
        if choices and not isinstance(moment.wait, Draw | Over):
            standing = self.caller.each(dict, self.game, "offers", moment.state, reader)
        for choice in choices:
            if choice not in standing:
                problem = f"offers {brief(choice)} to {named(reader)}, who is not asked"
                raise Broken("offers", "choices", problem)
        prompt = moment.view(reader).prompt
        if prompt and not choices and reader not in waited_for(moment.wait):
            problem = f"asks {named(reader)} {brief(prompt)}, though the game waits for others"
            raise Broken("offers", "view", problem)

    def _options_match(self, moment: Moment, reader: int, choices: list[Choice]) -> None:
        open_options = [each.choice for each in moment.view(reader).options if not each.blocked]
        rolls = reader in waited_for(moment.wait) and not moment.asked
        for choice in open_options:
            if choice not in choices and not (rolls and choice == ROLL):
                problem = f"offers {brief(choice)} to {named(reader)}, who cannot choose it"
                raise Broken("offers", "view", problem)
        for choice in choices:
            if not isinstance(choice.get("do"), str):
                raise Broken("offers", "choices", f"offers {brief(choice)}, which has no do")
            if choice not in open_options:
                problem = f"gives {named(reader)} no open option for the choice {brief(choice)}"
                raise Broken("offers", "view", problem)

    def _try_some(self, moment: Moment, seat: int) -> None:
        own = moment.choices(seat)
        if own:
            offered = self.rng.choice(own)
            if isinstance(refusal := moment.trying(Chose(seat, offered)), Refusal):
                problem = f"refuses seat {seat} the offered {brief(offered)}: {refusal}"
                raise Broken("offers", "apply", problem)
        wrong = [choice for other in moment.asked for choice in moment.choices(other)]
        wrong += [option.choice for option in moment.view(seat).options]
        choice = self.rng.choice([each for each in (*wrong, {"do": "?"}) if each not in own])
        state = moment.copy()
        before = self.caller.ask(self.game, "save", state)
        if not isinstance(moment.after(Chose(seat, choice), state), Refusal):
            problem = f"accepts {brief(choice)} from seat {seat}, to whom it is not offered"
            raise Broken("offers", "apply", problem)
        if (after := self.caller.ask(self.game, "save", state)) != before:
            problem = f"refuses {brief(choice)}, but changes the state: {difference(before, after)}"
            raise Broken("offers", "apply", problem)

    def _shortcuts_are_offered(self, moment: Moment) -> None:
        """What the button, a piece or the table itself would choose for a seat."""
        public = moment.public
        made = [("set_downs", each.seat, each.choice) for each in public["set_downs"]]
        made += [("moves", each.seat, each.choices[0]) for each in public.get("moves", ())]
        if ending := public.get("turn_ending"):
            made.append(("turn_ending", moment.asked[0], ending.choice))
        for method, seat, choice in made:
            if seat not in self.match.seats or choice not in moment.choices(seat):
                problem = f"gives {brief(choice)}, which is not offered to seat {seat}"
                raise Broken("offers", method, problem)
        for seat, forced in zip(moment.asked, public.get("is_forced", ()), strict=False):
            if not forced:
                continue
            standing = self.caller.each(dict, self.game, "offers", moment.state, seat)
            if len(moment.choices(seat)) - len(standing) > 1:
                raise Broken("offers", "is_forced", f"is true of seat {seat}, who has a choice")
