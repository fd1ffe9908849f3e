import asyncio
import json
import tomllib

import pytest

from tests.owners import PASSWORD, Denied, Owner, printed_digits
from tests.players import Player
from tests.services import RunningService

SETTINGS = "# Built in the shed.\nversion = 1\n"
GUARDED = "overview start-job answer stop-job settings change-settings use-kit scan join forget "
GUARDED += "hotspot-card print backup restore report power"


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "settings.toml").write_text(SETTINGS)
    with RunningService(folder, "--config", folder / "settings.toml") as service:
        yield Owner(service).claim()


def saved(owner):
    return (owner.service.folder / "settings.toml").read_text()


def denial(owner, action, body=b"{}", **headers):
    with pytest.raises(Denied) as denied:
        owner.post(action, body, **headers)
    return denied.value


def test_neither_the_key_nor_another_site_has_the_owners_powers(owner):
    guest = Owner(owner.service)
    guest.token = owner.service.key
    assert {denial(guest, action).status for action in GUARDED.split()} == {401}
    assert denial(owner, "overview", Origin="http://games.example").status == 403
    form = {"Content-Type": "text/plain"}
    assert (
        denial(guest, "log-in", json.dumps({"password": PASSWORD}).encode(), **form).status == 415
    )


@pytest.mark.parametrize(
    ("action", "given", "cause"),
    [
        ("power", {"does": "shut-down"}, "--own-machine"),
        ("join", {"name": "Home"}, "--own-machine"),
        ("start-job", {"kind": "enrol", "piece": 4}, "piece"),
        ("use-kit", {"size": "3x3"}, "not a size of the kit"),
        ("answer", {"number": 9, "answer": "yes"}, "has gone"),
        ("print", {"game": "--help"}, "no such game"),
        ("print", {"game": "yoko", "pitch": "2"}, "pitch"),
        ("change-settings", {"was": "", "text": "port = 1"}, "have changed since"),
        ("change-settings", {"was": SETTINGS, "text": "prot = 80"}, "prot"),
        ("change-settings", {"was": SETTINGS, "fields": {"table.rows": "nan"}}, "rows"),
        ("change-settings", {"was": SETTINGS, "fields": {"table.rows": "six"}}, "not a number"),
        (
            "change-settings?language=de",
            {"was": SETTINGS, "fields": {"bot_pause": "2", "table.leds.brightness": "7"}},
            "Helligkeit: Diesen Wert kann der Tisch nicht verwenden.",
        ),
    ],
)
def test_bad_input_is_refused_by_its_cause(owner, action, given, cause):
    assert cause in str(denial(owner, action, json.dumps(given).encode()))
    assert saved(owner) == SETTINGS


def test_the_guided_self_test_asks_on_the_page_and_can_be_stopped(owner):
    owner.ask("start-job", kind="selftest")
    question = owner.until(lambda seen: seen["job"]["question"])["job"]["question"]
    assert "busy" in str(denial(owner, "backup"))
    owner.ask("answer", number=question["number"], answer=question["hint"].rpartition(": ")[2])
    owner.ask("stop-job")
    assert owner.until(lambda seen: not seen["job"]["running"])["job"]["outcome"].startswith("Stop")
    owner.until(lambda seen: seen["is_ready"] and seen["health"][0]["state"] == "ok")


def test_a_question_has_german_buttons_for_its_english_answers(owner):
    owner.ask("start-job", kind="selftest")
    owner.until(lambda seen: seen["job"]["question"])
    question = owner.ask("overview?language=de")["job"]["question"]
    assert (question["answers"], question["labels"]) == (["yes"], ["ja"])
    assert question["text"] == "Nimm alle Figuren vom Spielbrett. Fertig?"
    owner.ask("stop-job")
    owner.until(lambda seen: not seen["job"]["running"])
    owner.until(lambda seen: seen["is_ready"] and seen["health"][0]["state"] == "ok")


def test_an_enrolled_piece_is_saved_beside_the_comments(owner):
    owner.ask("start-job", kind="enrol", piece=2)
    seen = owner.until(lambda seen: seen["is_ready"] and seen["pieces"][2]["is_enrolled"])
    assert [piece["is_enrolled"] for piece in seen["pieces"]] == [False, False, True, False]
    assert saved(owner).startswith(SETTINGS)
    assert tomllib.loads(saved(owner))["table"]["tags"][2].encode() not in owner.post("report")


async def test_a_game_stays_secret_and_its_phones_hear_of_a_backup_and_a_reset(owner):
    service = owner.service
    ann = await Player(service.url, service.name, public=True).connect(service.key)
    await ann.do("sit", name="Annunziata")
    await ann.do("ready", ready=True)
    await ann.until(lambda view: view.phase == "playing")
    for shown in owner.post("overview"), owner.post("report"):
        for secret in service.key, service.name, ann.client_id, "Annunziata", "argon2", owner.token:
            assert secret.encode() not in shown

    owner.post("backup")
    await ann.until(lambda view: "took a backup" in ann.received[-1].decode())
    assert "hold the die button" in str(denial(owner, "show-digits"))
    await ann.do("mock", action="press")
    await asyncio.sleep(3.2)
    await ann.do("mock", action="release")
    old = owner.token
    owner.ask("show-digits")
    digits = printed_digits(service)
    owner.token = owner.ask("claim", digits=digits, password="a new password")["token"]
    await ann.until(lambda view: "reset the owner" in ann.received[-1].decode())
    assert not any(f'"{digits}"'.encode() in message for message in ann.received)
    assert owner.token != old
    await ann.close()


def test_a_kit_gets_its_wiring_and_its_reach_from_the_page(owner):
    owner.settled()
    owner.ask("use-kit", size="2 × 2")
    owner.settled()
    table = tomllib.loads(saved(owner))["table"]
    assert (table["columns"], table["rows"], len(table["hall"]["order"])) == (2, 2, 8)
    owner.ask("start-job", kind="reach")
    while (job := owner.until(lambda seen: _needs_owner(seen["job"]))["job"])["running"]:
        question = job["question"]
        owner.ask("answer", number=question["number"], answer=question["hint"].rpartition(": ")[2])
    assert job["report"]["reach"]["tag_mm"] is not None


def _needs_owner(job):
    return job["question"] or not job["running"]


def test_settings_that_stop_the_table_are_rolled_back(tmp_path):
    (settings := tmp_path / "settings.toml").write_text(SETTINGS)
    service = RunningService(tmp_path, "--no-table", "--config", settings, seed=None)
    with service:
        owner = Owner(service).claim()
        owner.save_settings(f'{SETTINGS}content_dir = "nowhere"\n')
        news = owner.until(lambda seen: seen["is_ready"] and seen["settings_news"])["settings_news"]
        assert "the old ones are back" in news and "nowhere" in news
        assert settings.read_text() == SETTINGS
        assert "nowhere" in (tmp_path / "settings.toml.failed").read_text()

        # A power cut, or a crash, on the first start with new settings.
        service.kill()
        settings.rename(tmp_path / "settings.toml.good")
        settings.write_text("port = 'never read'")
        (tmp_path / "settings.toml.trying").touch()
        service.start()
        assert settings.read_text() == SETTINGS
