"""`selftest` and `enrol` as a maker runs them."""

import json
import os
import pty
import signal
import subprocess
from types import SimpleNamespace

import pytest

from controller.cli.main import main
from controller.errors import UserError
from controller.settings import load_settings
from controller.settings.saving import save_settings
from firmware_bridge import MockBoard
from hardware import Layout, TableConfig
from tests.controller.referee.night import ANN, CANTON, Night
from tests.hardware.rig import running
from tests.services import ROOT, TILEKEEPER, environment, tilekeeper

NO_PI_PARTS = '[table.leds]\ndriver = "none"\n[table.die]\nenabled = false\n'


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))


@pytest.fixture
def terminal():
    keyboard, stdin = pty.openpty()
    yield SimpleNamespace(keyboard=keyboard, stdin=stdin)
    os.close(keyboard)
    os.close(stdin)


@pytest.mark.parametrize(
    "fault",
    [
        "hall-stuck",
        "hall-dead",
        "chain-broken",
        "reader-dead",
        "miso-stuck",
        "tiles-swapped",
        "button-stuck",
    ],
)
def test_a_sabotage_is_in_the_json_and_no_settings_are_touched(tmp_path, capsys, fault):
    assert main(["selftest", "--mock", "--fault", fault, "--json"]) == 1
    assert [found["code"] for found in json.loads(capsys.readouterr().out)["faults"]] == [fault]
    assert list(tmp_path.iterdir()) == []


def test_a_sound_table_passes(capsys):
    assert main(["selftest", "--mock"]) == 0
    assert capsys.readouterr().out.endswith("No faults found.\n")


def test_with_nothing_attached_the_json_is_all_that_is_printed(tmp_path):
    (tmp_path / "s.toml").write_text(f'table.port = "{tmp_path}/nothing"')
    done = tilekeeper(tmp_path, "selftest", "--quick", "--json", "--config", tmp_path / "s.toml")
    assert done.returncode == 1
    assert json.loads(done.stdout)["faults"][0]["code"] == "link-missing"


def test_the_order_found_is_saved_in_a_file_as_people_write_it(tmp_path):
    path = tmp_path / "settings.toml"
    before = "# Our table\r\nPort = 80\r\n[Table.Hall]\r\nOrder = “rows” # as planned\r\n".encode(
        "utf-16"
    )
    path.write_bytes(before)
    path.chmod(0o640)
    assert main(["selftest", "--mock", "--fault", "tiles-swapped", "--config", str(path)]) == 1
    settings, rows = load_settings(path), Layout(TableConfig()).hall
    assert sum(now != was for now, was in zip(settings.table.hall.order, rows, strict=True)) == 2
    assert (settings.port, path.stat().st_mode & 0o777) == (80, 0o640)
    assert "# Our table" in path.read_text() and "# as planned" in path.read_text()
    assert (tmp_path / "settings.toml.bak").read_bytes() == before
    assert main(["selftest", "--mock", "--config", str(path)]) == 0


@pytest.mark.parametrize(
    "text", ["", "table.pitch_mm = 60", "table = { pitch_mm = 60 }", "[table.leds]\ngamma = 2"]
)
def test_values_join_any_shape_of_file(tmp_path, text):
    (path := tmp_path / "s.toml").write_text(text)
    before = load_settings(path).table
    save_settings(path, {"table.hall.order": "columns", "table.tags": ["DEADBEEF"]})
    table = load_settings(path).table
    assert (table.hall.order, table.owners) == ("columns", {"DEADBEEF": 0})
    assert (table.pitch_mm, table.leds) == (before.pitch_mm, before.leds)


def test_what_cannot_be_saved_is_shown(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match=r'Add by hand: table\.hall\.order = "columns"'):
        save_settings(tmp_path / "file/s.toml", {"table.hall.order": "columns"})


def test_a_person_at_a_terminal_enrols_one_piece_over_a_real_serial_port(tmp_path, terminal):
    with MockBoard(TableConfig().board()) as board:
        path = tmp_path / "s.toml"
        tags = '["04:a1:b2:c3", "DEADBEEF", "0BADCAFE"]'
        path.write_text(f'[table]\nport = "{board.port}"\ntags = {tags}\n{NO_PI_PARTS}')
        with subprocess.Popen(
            [*TILEKEEPER, "enrol", "--piece", "3", "--config", path],
            stdin=terminal.stdin,
            stderr=subprocess.PIPE,
            cwd=ROOT,
            env=environment(tmp_path),
            text=True,
        ) as command:
            assert command.stderr.readline() == "Set piece 3 (pink) on a1.\n"
            board.set_world([0], {0: ["DEADBEEF"]})
            assert command.wait(60) == 0
    assert load_settings(path).table.owners == {"04A1B2C3": 0, "DEADBEEF": 2}


@pytest.mark.parametrize(
    "words",
    [["enrol"], ["selftest"], ["selftest", "--live", "--host", "127.0.0.1", "--port", "0"]],
    ids=["enrol", "selftest", "live"],
)
def test_a_kill_ends_it_as_ctrl_c_does_even_in_a_scripts_background(tmp_path, terminal, words):
    in_background = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]
    with MockBoard(TableConfig().board()) as board:
        (path := tmp_path / "s.toml").write_text(f'[table]\nport = "{board.port}"\n{NO_PI_PARTS}')
        with subprocess.Popen(
            [*in_background, *TILEKEEPER, *words, "--config", path],
            stdin=terminal.stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=ROOT,
            env=environment(tmp_path),
        ) as command:
            try:
                assert command.stdout.read(1)
                command.terminate()
                assert command.wait(60) == 128 + signal.SIGINT
                assert b"Traceback" not in command.stdout.read()
            finally:
                command.kill()


def test_the_keyboard_asks_again_until_it_is_understood(tmp_path, terminal):
    (path := tmp_path / "s.toml").write_text(f'[table]\nport = "{tmp_path}/nothing"\n{NO_PI_PARTS}')
    os.write(terminal.keyboard, b"what?\n Y\n")
    command = [*TILEKEEPER, "selftest", "--config", path]
    done = subprocess.run(
        command, stdin=terminal.stdin, capture_output=True, cwd=ROOT, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("Take every piece off the board.")) == (1, 2)
    assert "FAULT    The Pico (link-missing)" in done.stdout


async def test_a_recording_from_the_hosts_phone_replays(tmp_path, capsys):
    night = Night(tmp_path)
    ann, *_ = await night.begin()
    await night.carry(ANN, CANTON)
    await ann.do("save-recording")
    await night.close()
    (recording,) = (tmp_path / "state/reports").iterdir()
    assert main(["selftest", "--replay", str(recording), "--json"]) == 0
    events = json.loads(capsys.readouterr().out)["events"]
    assert [each["placed"] for each in events if "placed" in each][-1] == {
        "piece": ANN,
        "tile": CANTON,
    }


async def test_a_replay_is_told_in_words(tmp_path, capsys):
    async with running() as rig:
        await rig.set_up("b2", "f2")
        await rig.carry(1, "h6")
        rig.mock.lift(0)
        rig.mock.lift(1)
        await rig.carry(0, "d4")
        rig.mock.unplug()
        await rig.advance(0.2)
        (path := tmp_path / "recording").write_bytes(rig.table.recording())
    assert main(["selftest", "--replay", str(path)]) == 0
    times, said = zip(*(x.split(" s  ") for x in capsys.readouterr().out.splitlines()), strict=True)
    assert float(times[0]) == 0
    assert said[said.index("orange -, blue -; move orange to b2") :] == (
        "orange -, blue -; move orange to b2",
        "orange is set down on b2",
        "orange b2, blue -; in order",
        "orange b2, blue -; move blue to f2",
        "blue is set down on f2",
        "orange b2, blue f2; in order",
        "blue is set down on h6",
        "orange b2, blue h6; put blue back on f2",
        "orange -, blue -; is d4 orange or blue?",
        "orange -, blue -; no sensors; is d4 orange or blue?",
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["selftest", "--fault", "hall-dead"], "--fault needs --mock"),
        (["selftest", "--replay", "nowhere"], "nowhere cannot be read"),
        (["selftest", "--replay", __file__], "not part of a table recording"),
        (["enrol"], "run it in a terminal"),
    ],
)
def test_bad_input_is_one_sentence(capsys, words, cause):
    assert main(words) == 2
    assert cause in capsys.readouterr().err
