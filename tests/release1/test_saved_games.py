"""What people stored with release 1 opens whole, and reads as it did then."""

import pytest

from tests.controller.network.rig import until
from tests.release1 import interface, pinned
from tests.release1.allowances import with_longer_timers, without_corrections
from tests.release1.compatibility import differences
from tests.release1.saved_games import OPENINGS
from tests.services import ROOT, RunningService


@pytest.mark.parametrize("opening", OPENINGS)
async def test_the_state_folder_gives_what_it_gave_release_1(tmp_path, opening):
    now = await OPENINGS[opening](ROOT, tmp_path)
    then = with_longer_timers(pinned.output(opening))
    assert list(differences(*without_corrections([then, now]))) == []


def test_the_state_folder_holds_a_finished_and_an_unfinished_game_of_each_kind():
    opened = pinned.output("game_on_the_table")
    kinds = [(save["game"], bool(save["winners"])) for save in opened["games"]["list"]["games"]]
    assert kinds == [("yoko", False), ("yoho", False), ("yoho", True), ("yoko", True)]
    assert [view["play"]["question"] for view in opened["views"]] == [None, None, "bid"]


def test_the_settings_file_says_what_it_said_to_release_1():
    assert list(differences(pinned.output("settings"), interface.settings_read(ROOT))) == []


def test_the_settings_file_changes_every_setting_of_release_1():
    definitions = pinned.interface("settings")["$defs"]

    def at_default(section, values):
        for name, setting in definitions[section]["properties"].items():
            if "$ref" in setting:
                yield from at_default(setting["$ref"].rpartition("/")[2], values[name])
            elif values[name] == setting["default"]:
                yield name

    assert list(at_default("Settings", pinned.output("settings"))) == ["version"]


async def test_a_table_runs_on_the_settings_file(tmp_path, mosquitto):
    (tmp_path / "settings.toml").write_bytes(pinned.SETTINGS.read_bytes())
    (tmp_path / "broker.crt").write_bytes(mosquitto.certificate.read_bytes())
    (tmp_path / "content").mkdir()
    flags = (
        "--config",
        tmp_path / "settings.toml",
        "--broker",
        f"mqtts://127.0.0.1:{mosquitto.tls_port}",
    )
    with RunningService(tmp_path, *flags) as service:
        await until(lambda: service.health()["broker_connected"])
        assert service.name == "front-room"
        assert interface.first_messages(service)["down view"]["board"]["connected"]
