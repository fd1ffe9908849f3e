"""What helps a player to follow: what is new to them, their sealed answer, and scores' parts."""

import pytest

from engine.games.yoko import Yoko
from tests.controller.referee.night import ANN, ANN_ROLLS, BOB, CAT, history

SEALED_BID = 'hands = { ann = ["moores-law"] }'


def news(phone):
    play = phone.view.play
    return [line.text for line in play.history if line.number > play.since]


async def bidding(night):
    ann, bob, cat = await night.begin(SEALED_BID, phones_only=True, window_seconds=1)
    await ann.choose("play", card="moores-law")
    await night.wait(2)
    assert bob.view.play.question == cat.view.play.question == ann.view.play.question
    return ann, bob, cat


async def test_the_news_begins_with_a_players_own_last_choice_and_outlives_a_restart(night):
    given = 'hands = { ann = ["sell-your-mind"] }'
    ann, bob, _ = await night.begin(given, phones_only=True)
    await ann.choose("play", card="sell-your-mind")
    told = history(ann)
    await ann.choose("end")
    await night.look()
    await night.roll(bob, 8)
    await night.restart()
    assert news(ann) == history(ann)[len(told) :] != []
    # A roll is no choice.
    assert news(bob) == history(bob)


async def test_a_sealed_answer_is_confirmed_to_its_phone_alone_until_all_are_in(night):
    ann, bob, cat = await bidding(night)
    before = cat.view
    await bob.choose("bid", amount=3)
    await night.look()
    assert ("3" in bob.view.play.answered, cat.view) == (True, before)
    answered = bob.view.play.answered
    await ann.choose("bid", amount=1)
    await night.restart()
    assert (bob.view.play.answered, cat.view.play.answered) == (answered, None)
    await cat.choose("bid", amount=0)
    await night.look()
    assert bob.view.play.answered is None


async def test_a_score_is_the_sum_of_its_dated_parts(night):
    ann, bob, _ = await night.begin('hands = { ann = ["sell-your-mind"] }', phones_only=True)
    await ann.choose("play", card="sell-your-mind")
    score = await bob.do("explain-score", saved_as=1, seat=ANN)
    assert [(part.turn, part.amount) for part in score.parts] == [(0, 10), (1, 2)]
    assert (score.total, score.parts[0].label) == (12, "At the start")
    assert await bob.refusal("explain-score", saved_as=1, seat=3) == "no-such-seat"


async def test_a_secret_score_has_no_total_and_no_part_that_the_reader_did_not_see(
    night, monkeypatch
):
    monkeypatch.setattr(Yoko, "sees_score", lambda _, state, reader, seat: reader == seat)
    ann, bob, _ = await night.begin("assets = { ann = 17 }", phones_only=True)
    mine, hers = [await phone.do("explain-score", saved_as=1, seat=ANN) for phone in (ann, bob)]
    assert (mine.total, hers.total, hers.parts) == (17, None, [])


async def test_a_gain_as_a_turn_begins_is_dated_in_that_turn(night):
    ann, bob, _ = await night.begin("assets = { ann = 29, bob = 29 }", phones_only=True)
    await ann.choose("end")
    await night.look()
    await night.roll(bob, 9)
    await bob.choose("end")
    (point,) = bob.view.play.result.turning_points
    assert (point.turn, point.seat) == (2, BOB)
    assert "Ann" not in point.text


async def test_players_may_replay_a_game_with_its_secrets_and_nobody_else_may(night):
    ann, bob, _ = await night.begin(f"{ANN_ROLLS}\nassets = {{ ann = 40 }}", phones_only=True)
    watcher = await night.phone()
    await night.roll(ann, 5)
    secret = next(line.text for line in ann.view.play.history if line.private)
    await ann.choose("end")
    for phone, is_told in (bob, True), (watcher, False):
        steps = (await phone.do("replay", saved_as=1, secrets=True)).steps
        told = [await phone.do("replay", saved_as=1, step=n, secrets=True) for n in range(steps)]
        assert any(secret in moment.lines for moment in told) == is_told


async def test_the_table_gives_a_forced_answer_but_never_ends_a_turn(night, monkeypatch):
    monkeypatch.setattr(Yoko, "is_forced", lambda game, state, seat: seat == CAT)
    ann, bob, cat = await night.begin(SEALED_BID, phones_only=True, window_seconds=1)
    await ann.choose("play", card="moores-law")
    await night.wait(2)
    assert cat.view.play.skipped.startswith("You had no other choice: ")
    assert (cat.view.play.asked, bob.view.play.skipped) == (False, None)
    monkeypatch.setattr(Yoko, "is_forced", lambda *_: True)
    monkeypatch.setattr(Yoko, "choices", lambda game, state, seat: [{"do": "end"}] * (seat == ANN))
    await ann.do("undo")
    await night.vote(bob, cat)
    assert (ann.view.play.turn, ann.view.play.asked, cat.view.play.skipped) == (1, True, None)


@pytest.mark.parametrize("method", ["changes_in", "highlight_of", "spoken_line", "turn_ending"])
async def test_play_goes_on_without_an_extra_that_fails_and_the_owner_is_told(
    night, monkeypatch, method
):
    monkeypatch.setattr(Yoko, method, lambda *_: 1 / 0)
    ann, _, _ = await night.begin(phones_only=True)
    await ann.choose("end")
    assert ann.view.play.turn == 2
    assert f"{method}() raised ZeroDivisionError." in night.service.health()["faults"]


async def test_a_turning_point_tells_the_line_that_moved_the_score(night):
    given = """hands = { ann = ["contradictory-statements"] }
assets = { ann = 60 }
in_play = [
    { card = "google-blackmail", owner = "bob", target = "ann" },
    { card = "google-blackmail", owner = "cat", target = "ann" },
]"""
    ann, *_ = await night.begin(given, phones_only=True)
    await ann.choose("play", card="contradictory-statements", target=BOB)
    await ann.choose("end")
    await night.look()
    (point,) = ann.view.play.result.turning_points
    # He loses 6 and collects a toll of 1, after the play, its price and both tolls are told.
    assert point.text.startswith("Bob lost 5 assets.")
    assert point.text.endswith("Bob loses 6 assets because of “Contradictory Statements”.")
