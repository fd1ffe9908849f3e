"""The pictures of fights, bids and cards. Expected numbers are worked from the cards' texts."""

import pytest

from engine import Rolled, Setup, Show
from tests.engine.yoko.table import (
    CR,
    KV,
    RING,
    ROLES,
    VOICE,
    ZZ,
    Table,
    laid,
    random_game,
    with_earlier,
    yoko,
)


def numbers(picture):
    return [
        (side.name, [(term.label, term.value) for term in side.terms], side.total, side.won)
        for side in picture.sides
    ]


def fight(card, **given):
    return Table(cr=f"{card} {given.pop('cr', '')}", at=RING, **given).play(card, KV)


def test_a_fight_is_one_picture_that_grows_from_its_stakes_to_what_changed():
    t = fight("fist-fight", kv="luau karate")
    (picture,) = t.highlights()
    assert (picture.kind, picture.title, picture.verdict) == ("fight", "CR attacks KV", "")
    assert picture.stakes == (
        "The higher roll wins. The winner collects 3 assets. The loser discards 1 card."
    )
    assert [side.total for side in t.roll(9).highlights()[0].sides] == [9, None]
    (picture,) = t.roll(4).do("discard", card="luau").highlights()
    assert numbers(picture) == [("CR", [("Roll", 9)], 9, True), ("KV", [("Roll", 4)], 4, False)]
    assert picture.verdict == "CR beats KV with the higher roll."
    assert picture.results == (
        "CR pays 1 asset for the card.",
        "CR collects 3 assets.",
        "KV discards “Full-Fledged Luau”.",
    )


def test_two_fights_with_one_card_are_two_pictures():
    t = fight("fist-fight", cr="fist-fight").roll(9, 4).play("fist-fight", KV).roll(5, 5)
    verdicts = ["CR beats KV with the higher roll.", "It is a tie: nobody wins."]
    assert [each.verdict for each in t.highlights()] == verdicts


@pytest.mark.parametrize(
    ("card", "rolls", "sides", "verdict"),
    [
        (
            "shouting-match",
            (11, 3),
            [
                ("CR", [("Roll", 11), ("Away from 6", 5)], 5, False),
                ("KV", [("Roll", 3), ("Away from 6", 3)], 3, True),
            ],
            "KV beats CR with the nearer roll.",
        ),
        (
            "luau",
            (5, 5, 2),
            [
                ("CR", [("Earlier", "5"), ("Roll", 2)], 2, False),
                ("KV", [("Earlier", "5")], None, False),
            ],
            "",
        ),
        (
            "surprise-kick",
            (3, 7),
            [
                ("CR", [("Roll", 3)], 3, False),
                ("KV", [("Roll", 7), ("Half, rounded up", 4)], 4, True),
            ],
            "KV beats CR with the harder blow.",
        ),
        (
            "zip-gun",
            (8, 1, 2, 8),
            [("CR", [("Earlier", "1"), ("Roll", 8)], 8, True), ("KV", [("Roll", 2)], 2, False)],
            "CR beats KV to the number.",
        ),
        (
            "karate",
            (9, 4),
            [("CR", [], None, True), ("KV", [("Earlier", "9"), ("Roll", 4)], 4, False)],
            "CR takes 4 assets from KV.",
        ),
    ],
)
def test_each_side_of_a_fight_shows_every_number(card, rolls, sides, verdict):
    (picture,) = fight(card).roll(*rolls).highlights()
    assert (numbers(picture), picture.verdict) == (sides, verdict)


def test_another_round_has_a_verdict_of_its_own():
    t = fight("fisticuffs").roll(9, 4).do("pay").roll(8, 2)
    assert t.highlights()[0].verdict == "CR beats KV in round 2."


def test_a_showdown_prices_every_card():
    t = fight("omg-wtf-bbq", cr="luau live-in-girlfriend", kv="outthink", assets=(13, 10, 10))
    # The Girlfriend is worth half of the 7 that CR has left.
    assert numbers(t.pass_windows().highlights()[0]) == [
        ("CR", [("Full-Fledged Luau", 8), ("Live-In Girlfriend", 4)], 12, False),
        ("KV", [("Outthink, Outspeak, Win", 2)], 2, True),
    ]


def test_an_attack_that_is_called_off_says_so():
    t = fight("luau", kv="disarming-charm").play("disarming-charm", by=KV)
    (picture,) = t.highlights()
    assert picture.verdict == "KV calls off the attack."
    assert picture.results[0] == "KV plays “Temporarily Disarming Charm”."


@pytest.mark.parametrize(
    ("bid", "side", "verdict"),
    [
        (
            7,
            ("ZZ", [("Bid", 7), ("Over by", 3), ("Loss for each", 1)], -3, False),
            "Nobody matches CR's bid of 4.",
        ),
        (4, ("ZZ", [("Bid", 4), ("Won", 4)], 4, True), "ZZ matches CR's bid of 4."),
    ],
)
def test_sealed_bids_show_how_each_was_settled(bid, side, verdict):
    t = Table(cr="moores-law").play("moores-law")
    (picture,) = t.do("bid", amount=4).do("bid", amount=1).do("bid", amount=bid).highlights()
    assert (picture.kind, picture.verdict) == ("bid", verdict)
    assert numbers(picture) == [
        ("CR", [("Bid", 4), ("Paid", 4)], -4, False),
        ("KV", [("Bid", 1), ("Under by", 3), ("Loss for each", 2)], -6, False),
        side,
    ]
    assert [10 + each.total for each in picture.sides] == list(t.assets)


def test_a_loss_too_small_to_be_softened_is_not_said_to_be():
    t = Table(cr="snide-message", in_play=[laid("screw-you-guys", KV)]).play("snide-message", KV)
    (picture,) = t.highlights()
    assert "KV loses 1 asset." in picture.results
    assert not any("cuts" in each for each in picture.results)


def test_a_roll_for_an_amount_shows_its_halving_and_what_softened_it():
    t = Table(cr="quick-thinking", in_play=[laid("screw-you-guys", KV)]).play("quick-thinking")
    (picture,) = t.roll(9).highlights()
    assert numbers(picture) == [("CR", [("Roll", 9), ("Half, rounded up", 5)], 5, False)]
    assert "“Screw You Guys, I'm Going Home” cuts KV's loss from 5 to 1." in picture.results


@pytest.mark.parametrize(
    ("card", "terms"),
    [
        ("firewalled", [("Simple Backdoor", 2), ("Sell Your Mind", 2)]),
        ("saved-notes", [("Simple Backdoor", 2), ("Tactical Verbal Retreat", 2)]),
    ],
)
def test_a_reaction_shows_the_cards_that_it_counts(card, terms):
    t = Table(cr="simple-backdoor sell-your-mind verbal-retreat", kv=card)
    t.play("simple-backdoor", ZZ).play("sell-your-mind").play("verbal-retreat").do("end")
    assert numbers(t.play(card, by=KV).highlights()[-1]) == [("KV", terms, 4, False)]


def test_a_card_that_only_earns_has_no_picture_unless_a_rival_forced_it():
    assert Table(cr="slick-tongued").play("slick-tongued").highlights() == []
    t = Table(cr="not-afraid", kv="sell-your-mind").play("not-afraid").play("sell-your-mind")
    (picture,) = t.highlights()
    assert picture.results[1:] == (
        "KV plays “Sell Your Mind”.",
        "KV collects 2 assets from “Sell Your Mind”.",
        "ZZ has no card to play or discard.",
    )


def test_what_follows_a_play_stays_out_of_its_picture():
    t = Table(cr="outthink blocked sell-your-mind", in_play=[laid("friends-only", KV, CR)])
    before = t.play("outthink", KV).highlights()
    t.do("buy-off", CR, card="friends-only", owner="kitty-vertigo")
    assert t.highlights() == before


def test_who_goes_first_shows_the_rolls_of_a_tie_too():
    t = Table()
    state = t.game.new(Setup(ROLES))
    t.events = [event for value in (7, 7, 1, 5, 9) for event in t.game.apply(state, Rolled(value))]
    (picture,) = t.highlights()
    assert picture.verdict == "KV goes first."
    assert numbers(picture) == [
        ("CR", [("Earlier", "7"), ("Roll", 5)], 5, False),
        ("KV", [("Earlier", "7"), ("Roll", 9)], 9, True),
        ("ZZ", [("Roll", 1)], None, False),
    ]


def test_a_dead_heat_says_why_nobody_has_won():
    (picture,) = Table(assets=(31, 31, 4)).end().highlights()
    assert picture.verdict == "CR and KV share the lead on 31, so play goes on."


@pytest.mark.parametrize("seed", range(1, 9))
def test_every_verdict_and_every_loss_to_a_rivals_card_is_in_a_picture(seed):
    game = yoko()
    events = [e for state, given in random_game(seed) for e in game.apply(game.clone(state), given)]
    for event, earlier in with_earlier(events, None):
        picture = game.highlight_of(event, earlier, VOICE)
        if event.kind in ("beat", "tie", "bids"):
            assert picture.verdict
        elif event.kind == "pay" and event.data["why"] == "card":
            assert picture.item.id == event.data["card"]
            said = game.spoken_line(event, VOICE) or game.tell(event, VOICE)
            assert picture.results[-1] == said


def test_the_room_hears_plays_moves_and_losses_but_no_prices_or_draws():
    t = Table(cr="simple-backdoor", phase="start").roll(5).play("simple-backdoor", ZZ)
    said = [t.game.spoken_line(event, VOICE) for event, _ in with_earlier(t.events, None)]
    assert [line for line in said if line] == [
        "CR must go to Alpharetta.",
        "CR plays “Simple Backdoor” on ZZ.",
        "ZZ loses 3 assets.",
    ]


def test_an_attack_lights_both_fighters():
    t = fight("luau")
    assert [show for event in t.events if (show := t.game.light_show(event))] == [
        Show("fight", seats=(CR, KV))
    ]
