"""What the room hears of games on the mock table."""

import json

from engine.wording import Text
from tests.controller.referee.night import ANN, ANN_ROLLS, BOB, JASPER, NORCROSS, SAN_MARCOS
from tests.controller.referee.test_many_pieces import hand, set_out, sit


class Ear:
    """Takes each remark once from what a phone was sent, as a page does."""

    def __init__(self, phone):
        self._phone, self._number = phone, 0

    def heard(self):
        found = []
        for payload in self._phone.received:
            for remark in json.loads(payload).get("remarks", ()):
                if remark["number"] > self._number:
                    self._number = remark["number"]
                    found.append(remark["text"] or f"({remark['sound']})")
        return found


def listening(phone):
    ear = Ear(phone)
    ear.heard()
    return ear


def standing(phone):
    return [remark.text for remark in phone.view.remarks if remark.text]


async def test_a_turn_is_told_from_its_roll_to_the_next_player(night):
    ann, bob, _ = await night.begin(ANN_ROLLS)
    ear = listening(bob)
    await night.roll(ann, 5)
    assert ear.heard() == ["(die)", "Ann rolls 5.", "Ann must go to Alpharetta."]
    await night.carry(ANN, NORCROSS)
    sound, words = ear.heard()
    assert sound == "(refusal)" and words.endswith("to Alpharetta (A3).")
    await night.carry(ANN, "b4")
    assert ear.heard() == ["(set-down)"] and words not in standing(bob)
    await ann.choose("end")
    await night.look()
    assert ear.heard() == ["It is Bob's turn."]
    assert "It is Ann's turn." not in standing(bob)
    assert ann.view.remarks == bob.view.remarks


async def test_a_move_out_of_turn_is_told_once_with_its_remedy(night):
    ann, *_ = await night.begin()
    ear = listening(ann)
    await night.carry(BOB, SAN_MARCOS)
    await night.wait(3)
    sound, words = ear.heard()
    assert sound == "(refusal)" and words.endswith("Put Bob's piece back on Jasper (A5).")
    await night.carry(BOB, JASPER)
    assert ear.heard() == ["(set-down)"]


async def test_the_host_picks_speech_sounds_or_silence(night):
    ann, *_ = await night.begin(ANN_ROLLS, sound="sounds")
    ear = listening(ann)
    await night.roll(ann, 5)
    assert ear.heard() == ["(die)"]
    await ann.do("set-preferences", sound="off")
    await night.carry(ANN, NORCROSS)
    assert (ear.heard(), ann.view.remarks) == ([], [])


async def test_a_restart_or_an_undo_retells_nothing(night):
    ann, bob, cat = await night.begin(ANN_ROLLS, phones_only=True)
    await night.roll(ann, 5)
    await night.restart()
    assert standing(bob) == ["It is Ann's turn."]
    await ann.choose("end")
    await night.look()
    await ann.do("undo")
    await night.look()
    if ann.view.request:
        await night.vote(bob, cat)
    assert standing(bob) == ["It is Ann's turn."]


async def test_setting_up_many_pieces_takes_one_sentence(night):
    ann, _ = await sit(night, "")
    await hand(night, ann, "tidy")
    said = [each for each in Ear(ann).heard() if each != "(set-down)"]
    assert said == [
        "It is Ann's turn.",
        "Several pieces are not where they belong. Follow the lights.",
    ]


async def test_the_winner_is_named_last(night):
    ann, bob = await set_out(night, 'black = ["b1"]\nwhite = ["c2"]')
    await hand(night, ann, "carry", at="b1", tile="d3")
    assert standing(bob)[-1] == "Ann wins the game!"


async def test_each_reader_gets_the_remarks_in_its_own_language(night):
    ann, bob, cat = await night.begin(phones_only=True, language="de")
    await bob.do("hello", language="fr")
    await cat.do("hello", language="fr", screen=True)
    said = [phone.view.remarks[-1].text for phone in (ann, bob, cat)]
    french = night.service.catalogue.languages.translator("fr")
    turn = Text("It is {name}'s turn.", name="Ann")
    assert said == ["It is Ann's turn.", french(turn), "Ann ist am Zug."] and len({*said}) == 3
