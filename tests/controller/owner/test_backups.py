import asyncio
import io
import json
import zipfile
from contextlib import closing, suppress
from pathlib import Path

import pytest

from controller.backup import BadBackup, check_backup, file, stage_restore, write_backup
from controller.storage import Store, finish_swap
from tests.owners import Owner
from tests.players import Player
from tests.services import RunningService, tilekeeper

SETTINGS = """# Built in the shed.
version = 1

[table]
tags = ["04A1B2C3D4E5F6"]  # The orange one.
"""


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def games_in(folder):
    with closing(Store.read_only(folder)) as store:
        return {
            game.id: (game.game, game.started, [each.state for each in store.entries(game.id)])
            for game in store.games()
        }


def rewritten(backup, change):
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(new := io.BytesIO(), "w") as archive:
        parts = {name: json.loads(old.read(name)) for name in old.namelist()}
        change(parts)
        for name, part in parts.items():
            archive.writestr(name, json.dumps(part))
    return new.getvalue()


async def play_and_back_up(service, backup):
    ann = await Player(service.url, service.name).connect(service.key)
    await ann.do("sit", name="Ann")
    await ann.do("ready", ready=True)
    await ann.until(lambda view: view.phase == "playing" and ann.choices)
    done = tilekeeper(service.folder, "backup", "--out", backup, "--state-dir", service.state_dir)
    assert done.returncode == 0, done.stderr
    await ann.until(lambda view: "took a backup" in ann.received[-1].decode())
    await ann.close()
    return ann.client_id


@pytest.fixture(scope="module")
def old_card(tmp_path_factory):
    home = tmp_path_factory.mktemp("old")
    (home / "tilekeeper").mkdir()
    (home / "tilekeeper/settings.toml").write_text(SETTINGS)
    with RunningService(home, "--no-table", seed=None) as service:
        Owner(service).claim()
        service.backup = home / "table.zip"
        service.client_id = asyncio.run(play_and_back_up(service, service.backup))
        service.refusal = tilekeeper(
            home, "restore", service.backup, "--state-dir", service.state_dir
        )
    return service


def test_a_backup_is_private_and_holds_no_client_id_or_password(old_card):
    assert old_card.backup.stat().st_mode & 0o077 == 0
    with zipfile.ZipFile(old_card.backup) as archive:
        inside = b"".join(map(archive.read, archive.namelist())).decode()
    assert "Ann" in inside and old_card.client_id not in inside and "argon2" not in inside


def test_a_running_table_is_not_restored_over(old_card):
    assert old_card.refusal.returncode == 2 and "is running" in old_card.refusal.stderr


async def test_a_new_card_gets_the_saves_and_settings_and_keeps_what_it_had(old_card, tmp_path):
    (settings := tmp_path / "tilekeeper/settings.toml").parent.mkdir()
    settings.write_text("port = 8123\n")
    service = RunningService(tmp_path, "--no-table", seed=None)
    for _ in range(2):
        done = tilekeeper(tmp_path, "restore", old_card.backup, "--state-dir", service.state_dir)
        assert done.stdout.startswith("Restored 1 game"), done.stderr
    assert settings.read_text() == SETTINGS
    assert games_in(service.state_dir) == games_in(old_card.state_dir)
    kept = Path(done.stdout.rpartition("is kept in ")[2].rstrip(".\n"))
    assert games_in(kept) == games_in(old_card.state_dir)
    assert b"port = 8123\n" in contents(service.state_dir).values()
    with service:
        assert service.key == old_card.key
        ann = await Player(service.url, service.name).connect(service.key)
        await ann.do("sit", name="Ann")
        await ann.do("resume", saved_as=1)
        # The seat has a new phone, which the table asks about.
        await ann.do("vote", request=ann.view.request.id, agree=True)
        assert ann.view.phase == "playing" and ann.choices
        await ann.close()


SPOILT = {
    "cut off": lambda backup: backup.read_bytes()[:-200],
    "not a Tilekeeper backup": lambda backup: rewritten(backup, lambda p: p.pop("backup.json")),
    "newer Tilekeeper": lambda backup: rewritten(
        backup, lambda p: p["backup.json"].update(version=2)
    ),
    "damaged": lambda backup: rewritten(backup, lambda p: p.pop("games/1.json")),
    "settings do not suit": lambda backup: rewritten(
        backup, lambda p: p["backup.json"].update(settings="port = 'high'")
    ),
}


@pytest.mark.parametrize("cause", SPOILT)
def test_a_bad_file_is_named_for_what_it_is(old_card, cause):
    with pytest.raises(BadBackup, match=cause):
        check_backup(io.BytesIO(SPOILT[cause](old_card.backup)))


def test_an_oversized_file_changes_nothing(old_card, tmp_path):
    with (huge := tmp_path / "film.zip").open("wb") as sparse:
        sparse.truncate(file.MAX_FILE_BYTES + 1)
    before = contents(old_card.folder)
    done = tilekeeper(old_card.folder, "restore", huge, "--state-dir", old_card.state_dir)
    assert done.returncode == 2 and "larger than any backup" in done.stderr
    assert contents(old_card.folder) == before


def test_no_flipped_bit_restores_other_games(old_card):
    whole = old_card.backup.read_bytes()
    with file.reading(io.BytesIO(whole)) as backup:
        right = backup.manifest, list(backup.games())
    for place in [*range(80), *range(80, len(whole), 97), *range(len(whole) - 160, len(whole))]:
        damaged = bytearray(whole)
        damaged[place] ^= 1 << place % 8
        with suppress(BadBackup), file.reading(io.BytesIO(damaged)) as backup:
            assert (backup.manifest, list(backup.games())) == right


@pytest.mark.parametrize("renames", range(7))
def test_a_power_cut_in_the_swap_is_finished_by_the_next_start(
    old_card, tmp_path, monkeypatch, renames
):
    folder, rename, left = tmp_path / "state", Path.rename, iter(range(renames))
    Store.open(folder).close()
    with old_card.backup.open("rb") as backup:
        stage_restore(backup, folder, tmp_path / "settings.toml")

    def until_the_cut(path, target):
        next(left)
        return rename(path, target)

    with monkeypatch.context() as patch, suppress(StopIteration):
        patch.setattr(Path, "rename", until_the_cut)
        finish_swap(folder)
    Store.open(folder).close()
    assert games_in(folder) == games_in(old_card.state_dir)


def test_a_restore_names_each_file_that_its_settings_need_and_this_machine_lacks(tmp_path):
    Store.open(state := tmp_path / "state").close()
    settings = 'content_dir = "cards"\n[audio]\npiper_voice = "alba.onnx"\n'
    (path := tmp_path / "settings.toml").write_text(settings)
    (tmp_path / "cards").mkdir()
    write_backup(backup := io.BytesIO(), state, path)
    (warning,) = stage_restore(backup, state, path).warnings
    assert "alba.onnx, which is not on this machine" in warning
