"""`tilekeeper games`, run while the table is still on."""

import json
from pathlib import Path

import pytest

from controller.cli.main import main
from controller.referee.saves.transfer import unpack_game

POSITION = 'assets = { ann = 28 }\nhands = { ann = ["sell-your-mind"], bob = ["luau"] }'


@pytest.fixture
def games(night, capsys):
    def games(*flags, status=0):
        assert main(["games", "--state-dir", str(night.folder / "state"), *flags]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return games


async def test_games_are_listed_and_exported(night, games):
    ann, _, _ = await night.begin(POSITION, phones_only=True)
    await ann.choose("play", card="sell-your-mind")
    assert "Ann, Bob, Cat  (unfinished, turn 1)" in games()
    unfinished = json.loads(games("--export", "1"))
    assert all(step.keys() == {"turn", "lines"} for step in unfinished["steps"])

    await ann.choose("end")
    assert "(won by Ann)" in games()
    assert [game["winners"] for game in json.loads(games("--json"))["games"]] == [[0]]
    games("--export", "1", "--out", str(night.folder / "game.json"))
    text = (night.folder / "game.json").read_text()
    steps = json.loads(text)["steps"]
    assert steps[1]["input"]["choice"] == {"do": "play", "card": "sell-your-mind"}
    assert steps[-1]["scores"] == [30, 10, 10]
    assert night.key not in text and ann.client_id not in text


async def test_mistakes_are_explained(night, games):
    await night.open()
    assert games() == "No game has been saved yet.\n"
    assert "no saved game 7" in games("--export", "7", status=2)
    assert "--export" in games("--out", "game.json", status=2)
    assert "--format needs --export" in games("--format", "pdn", status=2)


async def test_draughts_exports_as_pdn_and_a_draw_stays_one_wherever_it_goes(night, games):
    night.opening = 'game = "draughts"\nseats = ["ann", "bob"]\n[given]\n'
    given = 'black = ["b1"]\nwhite = ["g8"]\nkings = ["b1", "g8"]\nquiet = 78'
    night.no_table = True
    await night.open(given)
    ann, bob = [await night.phone(name) for name in ('Ann "A"', "Bob")]
    await ann.do("pick-game", game="draughts")
    for phone in ann, bob:
        await phone.do("ready")
    await night.look()
    await ann.choose("move", **{"from": "b1", "to": "a2"})
    assert games("--export", "1", "--format", "PDN").endswith("\n\n1. 1-5 *\n")

    await night.look()
    await bob.choose("move", **{"from": "g8", "to": "h7"})
    assert "(drawn)" in games()
    games("--export", "1", "--out", str(night.folder / "game.pdn"))
    text = (night.folder / "game.pdn").read_text()
    assert '[Black "Ann \\"A\\""]\n[White "Bob"]\n[Result "1/2-1/2"]\n' in text
    assert text.endswith("\n\n1. 1-5 32-28 {Drawn} *\n")
    assert "exports only as json or pdn" in games("--export", "1", "--format", "pgn", status=2)
    assert json.loads(games("--export", "1"))["drawn"] is True

    games("--pack", "1", "--out", packed := str(night.folder / "packed.json"))
    summary = unpack_game(Path(packed).read_bytes()).summary
    assert (summary.winners, summary.drawn) == ((0, 1), True)
