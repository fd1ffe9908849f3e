"""Draughts on the table: set out by the lights, moved by hand, and put right."""

import json

from tests.controller.referee.night import ANN, BOB, GLANCE, held, history

SIX_ROWS = 'game = "draughts"\nseats = ["ann", "bob"]\nhouse_rules = { rows = 6 }\n[given]\n'
TWO_JUMPS = 'black = ["b1", "h1"]\nwhite = ["c2", "e4", "a6"]'
RING = 'black = ["d1"]\nkings = ["d1"]\nwhite = ["c2", "e2", "c4", "e4", "g6"]'


async def sit(night, given):
    night.opening = SIX_ROWS
    await night.open(given)
    phones = [await night.phone(name) for name in ("Ann", "Bob")]
    await phones[ANN].do("pick-game", game="draughts")
    for phone in phones:
        await phone.do("ready")
    await night.wait(1)
    return phones


async def hand(night, phone, action, **fields):
    await phone.do("mock", action=action, **fields)
    await night.wait(GLANCE)
    while night.mock.busy:
        await night.wait(GLANCE)
    await night.wait(2 * GLANCE)


async def set_out(night, given):
    ann, bob = await sit(night, given)
    await hand(night, ann, "tidy")
    assert held(ann) is None
    return ann, bob


def places(phone, seat):
    return sorted(piece.place for piece in phone.view.play.layout if piece.owner == seat)


async def test_setting_up_is_asked_for_all_at_once_and_a_restart_asks_for_nothing(night):
    ann, _ = await sit(night, "")
    assert ann.view.hold.text == "16 pieces are not where they belong. Follow the lights."
    assert ann.view.board.fixes[0].text == "Put Ann's man on b1."
    await hand(night, ann, "tidy")
    await hand(night, ann, "carry", at="a2", tile="b3")
    await night.restart()
    await night.wait(3)
    assert (held(ann), ann.view.play.active, "b3" in places(ann, ANN)) == (None, BOB, True)


async def test_a_double_jump_made_at_once_makes_each_hop_and_then_asks_for_the_victims(night):
    ann, bob = await set_out(night, TWO_JUMPS)
    await hand(night, ann, "carry", at="b1", tile="f5")
    assert (places(bob, ANN), places(bob, BOB)) == (["f5", "h1"], ["a6"])
    await night.wait(5)
    assert [(fix.kind, fix.at) for fix in bob.view.board.fixes] == [
        ("remove", "c2"),
        ("remove", "e4"),
    ]
    await hand(night, ann, "tidy")
    assert (held(bob), bob.view.play.asked) == (None, True)


async def test_a_wrong_move_is_refused_with_the_games_reason(night):
    ann, _ = await set_out(night, TWO_JUMPS)
    before = history(ann)
    await hand(night, ann, "carry", at="h1", tile="g2")
    await night.wait(2)
    assert ann.view.hold.text.endswith(". Put Ann's man back from g2 to h1.")
    assert "jump" in ann.view.hold.text.lower() or "captur" in ann.view.hold.text.lower()
    await hand(night, ann, "carry", at="g2", tile="h1")
    assert (held(ann), history(ann)) == (None, before)


async def test_a_change_that_fits_two_moves_is_put_to_its_player(night):
    ann, bob = await set_out(night, RING)
    for victim in "c2", "e2", "c4", "e4":
        await hand(night, ann, "carry", at=victim)
    await hand(night, ann, "carry", at="d1", tile="d1")
    await night.wait(3)
    assert (held(bob), bob.view.play.which_move) == ("pieces", [])
    one, other = ann.view.play.which_move
    assert (one.label != other.label, ann.view.play.asked) == (True, True)
    answer = {"prompt": ann.view.play.prompt, "choice": one.choice.plain()}
    assert await bob.refusal("choose", **answer) == "stale-prompt"
    await ann.do("choose", **answer)
    await night.wait(1)
    assert (held(bob), places(bob, BOB), bob.view.play.asked) == (None, ["g6"], True)


async def test_an_undo_and_a_sweep_of_the_arm_are_put_right_by_the_lights(night):
    ann, bob = await set_out(night, "")
    opening = places(ann, ANN)
    await hand(night, ann, "carry", at="a2", tile="b3")
    await ann.do("undo")
    await night.wait(1)
    assert [(fix.at, fix.to) for fix in ann.view.board.fixes] == [("b3", ["a2"])]
    await hand(night, ann, "sweep")
    await night.wait(5)
    assert len(bob.view.board.fixes) > 4
    await hand(night, ann, "tidy")
    assert (held(ann), places(ann, ANN), ann.view.play.turn) == (None, opening, 1)


async def test_a_game_too_large_for_the_table_says_so_and_is_played_on_phones(night):
    ann = await night.phone("Ann")
    assert ann.view.game.id == "yoko"
    await ann.do("pick-game", game="draughts")
    assert "needs 8 x 8 tiles and this table has 8 x 6" in ann.view.lobby.too_large
    sizes = []
    for rows in 6, 8:
        await ann.do("set-house-rule", rule="rows", value=rows)
        body, _ = night.service.document(ann.view.game.board.removeprefix("/api/"))
        sizes.append((json.loads(body)["rows"], ann.view.lobby.too_large is None))
    assert sizes == [(6, True), (8, False)]
    await ann.do("ready")
    assert (ann.view.play.on_board, held(ann), len(ann.view.play.layout)) == (False, None, 24)
    await ann.do("choose", prompt=ann.view.play.prompt, choice=ann.choices[0])
    assert ann.view.play.turn == 2


async def test_a_crowning_and_a_multiple_jump_are_turning_points(night):
    ann, bob = await set_out(night, 'black = ["b1", "h5"]\nwhite = ["d3", "e4"]')
    for phone, start, end in (ann, "h5", "g6"), (bob, "d3", "c2"), (ann, "b1", "f5"):
        await hand(night, phone, "carry", at=start, tile=end)
    assert [(each.turn, each.seat, each.text) for each in bob.view.play.result.turning_points] == [
        (1, ANN, "Ann's man on g6 is crowned."),
        (3, ANN, "Ann has captured 2 pieces in one move."),
    ]


async def test_a_games_hint_bot_gives_the_hints(night):
    # Only a search finds that giving a man wins two.
    ann, _ = await set_out(night, 'black = ["a2", "b3", "d3", "h1"]\nwhite = ["b5", "d5", "g6"]')
    assert (await ann.do("ask-hint")).choice.plain() == {"do": "move", "from": "b3", "to": "c4"}


async def test_a_games_hint_bot_takes_no_seat(night):
    ann = await night.phone("Ann")
    await ann.do("pick-game", game="draughts")
    assert ann.view.lobby.bots == ["random", "casual", "sharp"]
