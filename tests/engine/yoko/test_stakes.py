"""What options say that they cost, win, risk and let lapse, and the warning of a coming win."""

import re

import pytest

from engine import Ask, Chose
from tests.engine.yoko.table import CR, KV, NAMES, RING, VOICE, ZZ, Table, laid, random_game, yoko


def test_a_play_states_its_price_its_toll_and_the_loss_that_it_would_really_cause():
    in_play = [laid("google-blackmail", ZZ, CR), laid("screw-you-guys", KV)]
    t = Table(cr="trojan-horses", in_play=in_play, assets=(10, 10, 2))
    costs = [("cost", "Costs 3 assets and an action."), ("cost", "You pay ZZ a toll of 1 asset.")]
    assert t.stakes("play", target=KV) == [
        *costs,
        ("gain", "KV loses 1 asset."),
        ("risk", "“Screw You Guys, I'm Going Home” keeps KV's loss that small."),
    ]
    assert t.stakes("play", target=ZZ) == [*costs, ("gain", "ZZ loses 3 assets.")]


def test_a_reaction_that_would_collect_nothing_is_not_called_a_gain():
    t = Table(cr="sell-your-mind", kv="saved-notes")
    t.do("play", card="sell-your-mind")
    t.do("end")
    assert t.stakes("play", seat=KV)[1:] == [("lapse", "It would pay you nothing this turn.")]


def test_a_fight_states_the_prize_the_forfeit_and_a_rivals_home_ground():
    t = Table(KV, kv="fist-fight", at={"cr": "alpharetta", "kv": "alpharetta"})
    assert t.stakes("play", target=CR) == [
        ("cost", "Costs 2 assets and an action."),
        ("gain", "The winner collects 3 assets."),
        ("risk", "The loser discards 1 card."),
        ("risk", "Losing to CR here costs you a turn."),
    ]


def test_a_play_warns_of_the_card_that_it_spoils_and_the_rival_that_it_crowns():
    t = Table(cr="staged-crisis credit-card", assets=(10, 26, 10))
    assert t.stakes("play", card="staged-crisis")[-2:] == [
        ("lapse", "“My Credit Card is Bigger” must come first, so it would wait for another turn."),
        ("risk", "That puts KV in a winning lead."),
    ]


def test_ending_a_turn_says_what_lapses():
    t = Table(cr="slick-tongued sell-your-mind", in_play=[laid("blocked", CR, KV)])
    assert t.play("slick-tongued").stakes("end") == [
        ("lapse", "2 unused actions lapse. You keep your cards."),
        ("lapse", "Your shield “Blocked!” is not raised against KV."),
    ]
    assert t.play("sell-your-mind").do("shield", KV, card="blocked").stakes("end") == []


def test_several_shields_that_are_down_take_one_line():
    t = Table(in_play=[laid("blocked", CR, KV), laid("friends-only", CR, ZZ)])
    assert t.stakes("end") == [("lapse", "2 of your shields are not raised.")]


def test_ending_a_turn_says_who_wins_by_it():
    assert Table(assets=(30, 10, 10)).stakes("end") == [("gain", "You win the game.")]
    assert Table(assets=(30, 31, 10)).stakes("end") == [("risk", "KV wins the game.")]
    t = Table(cr="sell-your-mind", kv="blocked", assets=(28, 29, 10)).play("sell-your-mind")
    assert t.stakes("end") == [("gain", "You win, unless a rival's reaction overtakes you.")]


def test_a_second_roll_states_its_odds():
    t = Table(cr="karate", at=RING, assets=(10, 5, 10)).play("karate", KV).roll(8)
    assert t.stakes("accept") == [("cost", "You lose 5 assets.")]
    assert t.stakes("roll") == [
        ("gain", "7 rolls in 12 are lower."),
        ("risk", "4 rolls in 12 are higher, and you must keep it."),
    ]


def test_a_bid_states_what_it_wins_and_what_a_miss_costs():
    t = Table(cr="moores-law").play("moores-law")
    assert t.stakes("bid", CR, amount=3)[0] == ("cost", "Costs 3 assets, which leaves you 7.")
    assert t.stakes("bid", KV, amount=3) == [
        ("gain", "If CR bids 3 too, you collect 3 assets."),
        ("risk", "You lose 2 × what you bid under CR, or 1 × what you bid over."),
    ]


def promised(option, seat):
    """The changes in assets that an option's stakes state, read as a player would."""
    sums = [0, 0, 0]
    for stake in option.stakes:
        text = stake.text.replace("You ", f"{NAMES[seat]} ")
        text = text.replace("Costs ", f"{NAMES[seat]} lose ")
        if found := re.match(r"(\w\w) (collect|lose)s? (\d+) assets?( and an action)?\.", text):
            sums[NAMES.index(found[1])] += int(found[3]) * (1 if found[2] == "collect" else -1)
        elif found := re.match(r"(\w\w) pay (\w\w) a toll of (\d+)", text):
            sums[seat] -= int(found[3])
            sums[NAMES.index(found[2])] += int(found[3])
        elif re.search("hands over|The price goes", text):
            return None
    return sums


@pytest.mark.parametrize("seed", range(1, 7))
def test_every_option_has_stakes_and_a_card_that_asks_nothing_does_as_they_say(seed):
    game, checked = yoko(), 0
    for state, _ in random_game(seed):
        if not isinstance(wait := game.waiting(state), Ask):
            continue
        seat = wait.seats[0]
        for option in game.view(state, seat, VOICE).options:
            verb = option.choice["do"]
            assert option.stakes or option.blocked or verb in ("end", "pass", "decline")
            if option.blocked or verb != "play" or wait.kind != "actions":
                continue
            after = game.clone(state)
            events = game.apply(after, Chose(seat, option.choice))
            settled = not after.resolving and not {"beat", "tie", "bids"} & {e.kind for e in events}
            if (
                settled
                and (sums := promised(option, seat))
                and "journal" not in option.choice["card"]
            ):
                assert [b - a for a, b in zip(state.assets, after.assets, strict=True)] == sums
                checked += 1
    assert checked


@pytest.mark.parametrize(
    ("assets", "rules", "own", "others"),
    [
        ((24, 10, 10), {}, "", ""),
        (
            (25, 10, 10),
            {},
            "You are 5 assets short of winning.",
            "CR is 5 assets short of winning.",
        ),
        (
            (19, 10, 10),
            {"target": 20},
            "You are 1 asset short of winning.",
            "CR is 1 asset short of winning.",
        ),
        ((29, 29, 10), {}, *["CR and KV are close to winning, which takes 30 assets."] * 2),
        (
            (31, 30, 10),
            {},
            "You have 31 assets: you win if you still lead when this turn ends.",
            "CR has 31 assets, and wins if still ahead when this turn ends.",
        ),
        (
            (30, 30, 10),
            {},
            *["CR and KV are level on 30 assets. Whoever leads alone when a turn ends wins."] * 2,
        ),
        (
            (30, 30, 10),
            {"shared-win": True},
            *["CR and KV have 30 assets each, and win if still ahead when this turn ends."] * 2,
        ),
    ],
)
def test_everyone_is_warned_when_someone_is_about_to_win(assets, rules, own, others):
    t = Table(ZZ, assets=assets, rules=rules)
    assert [t.view(reader).alert for reader in (CR, ZZ, None)] == [own, others, others]


def test_the_warning_ends_with_the_game():
    assert Table(assets=(30, 10, 10)).end().view(KV).alert == ""
