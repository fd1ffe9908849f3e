"""What `tilekeeper games --import` makes of a file that was saved again, damaged or mistaken."""

import gzip
import hashlib
import json
import os
import re
from pathlib import Path
from random import Random

import pytest

from controller.cli.main import main
from controller.referee.saves.transfer import unpack_game
from engine import BadFile, load_game

# Never written again: version 1 must open for good. Ann has played Moore's Law, and two have bid.
SOUND = (Path(__file__).with_name("packed") / "1-yoko-sealed-bids.json").read_bytes()
TEXT = SOUND.decode()


def sealed(**changes):
    """With other fields and the checksum that docs/settings.md describes."""
    body = json.loads(SOUND) | changes
    head = {key: body.pop(key) for key in ("format", "version", "sha256")}
    compact = json.dumps(body, sort_keys=True, separators=(",", ":"))
    head["sha256"] = hashlib.sha256(compact.encode()).hexdigest()
    return json.dumps(head | body).encode()


def seats(*names, **first):
    plain = [{"name": name, "bot": None, "role": None} for name in names or ("Ann", "Bob", "Cat")]
    return sealed(seats=[plain[0] | first, *plain[1:]])


def entry(number, part, old, new):
    entries = json.loads(SOUND)["entries"]
    assert old in entries[number - 1][part]
    entries[number - 1][part] = entries[number - 1][part].replace(old, new, 1)
    return sealed(entries=entries)


def content(old, new):
    return sealed(content=json.loads(SOUND)["content"].replace(old, new, 1))


def without_entry(number):
    entries = json.loads(SOUND)["entries"]
    return sealed(entries=entries[: number - 1] + entries[number:])


SAVED_AGAIN = {
    "with a byte order mark": TEXT.encode("utf-8-sig"),
    "as UTF-16": TEXT.encode("utf-16"),
    "with Windows line ends": SOUND.replace(b"\n", b"\r\n"),
    "with tabs and sorted keys": json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
    "on one line": sealed(),
    "with other escapes": SOUND.replace(b'"Ann"', rb'"\u0041nn"'),
    "with blank lines": b"\n" + SOUND + b"\n\n",
}
BAD = {
    "empty": (b"", "is empty"),
    "zeros": (bytes(4096), "not JSON text"),
    "prose": (b"Dear Ann,", "not JSON text"),
    "compressed": (gzip.compress(SOUND), "not JSON text"),
    "nested without end": (b"[" * 100_000, "not JSON text"),
    "half": (SOUND[: len(SOUND) // 2], "cut off"),
    "ends in zeros": (SOUND[:9000] + bytes(4096), "cut off"),
    "twice over": (SOUND + SOUND, f"damaged at line {len(SOUND.splitlines()) + 1},"),
    "lost comma": (SOUND.replace(b'"yoko",', b'"yoko"', 1), "damaged at line 6"),
    "damaged digit": (SOUND.replace(b"[10,10,10]", b"[10,19,10]", 1), "checksum does not match"),
    "no checksum": (re.sub(rb' "sha256.*\n', b"", SOUND), "checksum does not match"),
    "a list": (b"[1, 2]", "JSON, but not a packed game"),
    "foreign": (b'{"version": 9, "name": "left-pad"}', "JSON, but not a packed game"),
    "newer": (b'{"format": "tilekeeper-game", "version": 2}', "version 2; this one reads 1"),
    "version 0": (sealed(version=0), "no valid version"),
    "version true": (sealed(version=True), "no valid version"),
    "a key": (sealed(key="secret"), "unknown field `key`"),
    "a client": (seats(client="1" * 32), "unknown field `client`"),
    "no entries": (sealed(entries=[]), "length >= 1 - at `$.entries`"),
    "a roll of 13": (sealed(kept_rolls=[13]), "<= 12 - at `$.kept_rolls[0]`"),
    "not installed": (sealed(game="chess"), "'chess' is not installed"),
    "an endless id": (sealed(game="\x1b[2J" * 9999), "is not installed"),
    "another game's content": (sealed(game="yoho"), "content cannot be used. It is that of"),
    "newer content": (content('"version":1', '"version":99'), "newer release (format 99"),
    "broken content": (content('"income":2', '"income":"two"'), "numbers.income"),
    "two seats": (seats("Ann", "Bob"), "takes exactly 3 players"),
    "four seats": (seats("Ann", "Bob", "Cat", "Dan"), "takes exactly 3 players"),
    "no name": (seats(name=" "), "Seat 1 cannot be used. Its name is empty"),
    "a long name": (seats(name="n" * 25), "24 characters at most"),
    "an escape in a name": (seats(name="Ann\x1b[2J"), "control characters"),
    "a reversed name": (seats(name="\u202eAnn"), "control characters"),
    "half a letter": (seats(name="Ann\ud800"), "control characters"),
    "one name twice": (seats(name="BOB"), "Two seats have the name 'BOB'"),
    "a long title": (sealed(name="n" * 61), "save cannot be used. A name may have 60"),
    "a title of two lines": (sealed(name="Friday\nnight"), "control characters"),
    "the year 33658": (sealed(last_played=10**12), "at `$.last_played`"),
    "unknown bot": (seats(bot="oracle"), "no bot 'oracle'"),
    "unknown character": (seats(role="wizard"), "no character 'wizard'"),
    "unknown rule": (sealed(house_rules={"free-parking": True}), "no house rule 'free-parking'"),
    "no opening": (without_entry(1), "Entry 1 cannot be read. Only the first entry has no input"),
    "a lost entry": (without_entry(2), "Entry 2 cannot be read. It does not follow"),
    "unknown input": (entry(2, "input", '"chose"', '"sang"'), "Entry 2 cannot be read"),
    "a fourth actor": (entry(2, "input", '"actor":0', '"actor":3'), "no seat 3 to have acted"),
    "events cut off": (entry(3, "events", '"actions":1}', ""), "Entry 3 cannot be read"),
    "two scores": (entry(1, "events", "[10,10,10]", "[10,10]"), "It has 2 players, not 3"),
    "a fourth minded": (entry(1, "events", '"turn"', '"minded":[3],"turn"'), "A bot minds a seat"),
    "an untold event": (entry(2, "events", "moores-law", "x"), "Entry 2 cannot be shown"),
    "unknown step": (entry(4, "state", '"finish"', '"dance"'), "Entry 4 cannot be read"),
    "newer state": (entry(4, "state", '"version":1', '"version":99'), "newer release"),
    "unknown place": (entry(1, "state", '"places":["', '"places":["x'), "named the place 'x"),
    "a fourth winner": (entry(4, "state", '"winners":[]', '"winners":[3]'), "names a seat"),
    "unknown card": (entry(1, "state", '[["moores-law"', '[["x"'), "Entry 1 cannot be shown"),
}


@pytest.fixture
def refusal(tmp_path, capsys):
    def refusal(file):
        assert main(["games", "--state-dir", str(tmp_path / "state"), "--import", str(file)]) == 2
        assert not (tmp_path / "state").exists()
        printed = capsys.readouterr()
        assert printed.out == "" and printed.err[:-1].isprintable() and len(printed.err) < 700
        assert printed.err.startswith(f"tilekeeper: {file} was not imported. ")
        return printed.err

    return refusal


def test_version_1_opens():
    game = unpack_game(SOUND)
    assert [seat.name for seat in game.summary.seats] == ["Ann", "Bob", "Cat"]
    assert (game.game, game.summary.turn, len(game.entries)) == ("yoko", 1, 4)
    assert game.summary.name == "Sealed bids"


def test_pieces_are_held_against_the_board_of_the_games_house_rules(monkeypatch):
    yoko = load_game("yoko")
    board = yoko.board_for({})
    monkeypatch.setattr(type(yoko), "board_for", lambda self, rules: board)
    monkeypatch.setattr(type(yoko), "places", lambda self: {})
    assert len(unpack_game(SOUND).entries) == 4


@pytest.mark.parametrize("how", SAVED_AGAIN)
def test_a_file_that_was_saved_again_is_the_same_game(how):
    assert unpack_game(SAVED_AGAIN[how]) == unpack_game(SOUND)


@pytest.mark.parametrize("what", BAD)
def test_a_bad_file_is_refused_with_its_cause(refusal, tmp_path, what):
    data, cause = BAD[what]
    (tmp_path / "game.json").write_bytes(data)
    assert cause in refusal(tmp_path / "game.json")


def test_an_export_is_told_from_a_packed_game(tmp_path):
    packed, export = tmp_path / "game.json", tmp_path / "export.json"
    packed.write_bytes(SOUND)
    games = ["games", "--state-dir", str(tmp_path / "first")]
    main([*games, "--import", str(packed)])
    main([*games, "--export", "1", "--out", str(export)])
    with pytest.raises(BadFile, match=r"written by --export.* Write it with --pack"):
        unpack_game(export.read_bytes())


def test_a_file_past_the_limit_is_refused(refusal, tmp_path):
    (file := tmp_path / "game.json").write_bytes(SOUND)
    os.truncate(file, 128 * 2**20 + 1)
    assert "limit of 128 MiB" in refusal(file)


def test_a_cut_anywhere_is_called_one():
    for length in [*range(1, 500), *range(500, len(SOUND) - 1, 37), len(SOUND) - 2]:
        with pytest.raises(BadFile, match="cut off"):
            unpack_game(SOUND[:length])


def test_no_flipped_bit_gives_another_game():
    rng, sound = Random(1), unpack_game(SOUND)
    for at in [*range(450), *rng.sample(range(len(SOUND)), 500)]:
        damaged = bytearray(SOUND)
        damaged[at] ^= 1 << rng.randrange(8)
        try:
            game = unpack_game(bytes(damaged))
        except BadFile:
            continue
        assert game == sound
