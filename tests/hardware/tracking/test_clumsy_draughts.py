from collections import Counter

import pytest

from hardware.tracking.many import turn
from hardware.tracking.many.recogniser import Decision
from tests.engine.draughts.playing import position
from tests.hardware.tracking.clumsy_draughts import (
    TABLES,
    UPSETS,
    VICTIM_ORDERS,
    WAYS,
    ClumsyDraughts,
    scene_of,
)

GAMES = 8


@pytest.mark.parametrize("table", TABLES)
def test_no_move_is_misread_or_lost_whatever_order_hands_make_it_in(table):
    games = (ClumsyDraughts(seed, **TABLES[table]).play() for seed in range(GAMES))
    tally = sum(games, Counter())
    gestures = [*VICTIM_ORDERS, "hop by hop", *(each.__name__ for each in (*WAYS, *UPSETS))]
    assert [gesture for gesture in gestures if not tally[gesture]] == []


def test_a_piece_that_is_put_back_and_captured_before_it_settles_loses_no_move():
    # In this game, b5 is straightened as c6 goes to d5, and is lifted again 0.19 s later.
    game = ClumsyDraughts(1068, **TABLES["bare_magnets"])
    assert game.play()["moves"] == game.saved == len(game.meant)


def set_up(table, black, white):
    """A game that has reached this position, with Black to move and what it has heard."""
    game = ClumsyDraughts(0, **TABLES[table])
    heard = []
    game.bench.on_placed = heard.append
    game.scenes = [scene_of(position(black, white))[0]]
    game.bench.show(game.scenes[0])
    game.bench.wait(1)
    game.follow_the_lights()
    return game.bench, heard


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("after", [0.2, 0.25, 0.3])
@pytest.mark.parametrize("seconds", [0.06, 0.25])
def test_a_piece_that_passes_over_the_tile_just_left_does_not_hide_the_move(table, after, seconds):
    bench, heard = set_up(table, "d1", "e6")
    mover, passer = bench.things["d1"], bench.things["e6"]
    bench.lift(passer, 1)
    bench.put(mover, "e2", after)
    bench.put(passer, "d1", seconds)
    bench.put(passer, "e6", 1)
    assert [moved.moves for moved in heard] == [("d1-e2",)]


@pytest.mark.parametrize("table", TABLES)
def test_a_chattering_sensor_delays_a_move_by_a_second_at_most(table):
    bench, heard = set_up(table, "d1", "e6")
    mover, other = bench.things["d1"], bench.things["e6"]
    bench.lift(mover, 1)
    bench.lift(other, 0.05)
    bench.put(mover, "e2", 0.15)
    for _ in range(5):
        bench.put(other, "e6", 0.15)
        bench.lift(other, 0.15)
    assert [moved.moves for moved in heard] == [("d1-e2",)]


def test_a_tracker_that_takes_the_first_move_that_fits_is_caught(monkeypatch):
    monkeypatch.setattr(turn, "decide", lambda fits, *_: Decision(fits[:1], 0))
    with pytest.raises(AssertionError, match=r"Misread|Lost"):
        ClumsyDraughts(0, **TABLES["bare_magnets"]).play()
