"""The service's remarks on the table's own speaker."""

import subprocess
import sys

from controller.languages import Languages
from controller.voice.narrator import _with_tiles_in_capitals
from engine.wording import Text, sentences
from hardware import AudioConfig
from hardware.audio import Speech
from tests.hardware.test_audio import PATIENCE, room, spoken

__all__ = ["room"]


async def test_the_table_speaks_unless_a_page_does(night, room):
    def has_said(text):
        assert night.service.aloud.speaker.wait(PATIENCE)
        return room.has_played(spoken(text))

    night.audio = room.config
    ann, bob, cat = await night.begin(phones_only=True, volume=100)
    assert has_said("It is Ann's turn.")
    await cat.do("speak-here")
    await ann.choose("end")
    await night.look()
    await cat.do("speak-here", speaking=False)
    assert bob.view.remarks[-1].text == "It is Bob's turn."
    assert not has_said("It is Bob's turn.")
    await cat.do("speak-here")
    night.clock.advance(16)
    await ann.do("pause")
    assert has_said("The host has paused the game.")


async def test_the_mock_table_is_silent_by_default(night):
    ann, *_ = await night.begin(phones_only=True)
    assert ann.view.remarks and night.service.aloud.speaker is None


def test_starting_the_service_loads_no_audio():
    code = "import sys, controller.cli.run; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "controller.voice.aloud" in loaded and not {"hardware.audio", "wave"} & set(loaded)


async def test_the_speaker_follows_the_tables_language(night, room):
    night.audio = room.config
    await night.begin(phones_only=True, volume=100, language="de")
    assert night.service.aloud.speaker.wait(PATIENCE)
    assert room.has_played(Speech(AudioConfig(espeak_voice="de")).say("Ann ist am Zug.", 1, "de"))
    assert not room.has_played(spoken("Ann ist am Zug."))


def test_a_tile_in_capitals_can_still_be_translated():
    why, fix = Text("Another piece stands there."), Text("Nothing stands on {tile}.", tile="a3")
    text = _with_tiles_in_capitals(sentences(why, fix))
    assert text == "Another piece stands there. Nothing stands on A3."
    assert (
        Languages([]).translator("de")(text) == "Dort steht eine andere Figur. Auf A3 steht nichts."
    )
