"""Seeded, quick runs. `make bench ARGS=seats` runs the people for 100,000 steps."""

from itertools import product
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.controller.referee.machines.answers import KINDS, PHASES, Answers
from tests.controller.referee.machines.people import People

pytestmark = pytest.mark.slow


def run(machine, examples, steps):
    brief = settings(max_examples=examples, stateful_step_count=steps, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=brief)


def test_every_command_has_a_handler():
    from controller.referee.commands.handlers import HANDLERS

    assert HANDLERS.keys() == set(KINDS.values())


def test_every_command_gets_one_answer_and_a_refused_one_changes_nothing():
    for phase, shared in product(PHASES, (False, True)):
        machine = Answers()
        machine.sit_down(phase=phase, board=False, shared=shared, rng=Random(1))
        if phase == "playing":
            machine.play_while_each_thing_fails_in_turn(rng=Random(1))
        machine.teardown()
    run(Answers, examples=20, steps=12)
    roles = "host", "player", "shared", "onlooker", "stranger"
    wanted = {(kind, phase, role) for kind in KINDS for phase in PHASES for role in roles}
    assert wanted - Answers.sent.keys() == set()
    assert {("full disk", False), ("commit", False), ("game", False), ("effect", True)} <= {
        *Answers.outcomes
    }


def move_a_seat_in_every_way(people, rng):
    """Hypothesis takes numbers from whatever source is loaded, so its examples may miss one."""

    def new_phone_claims_cats_seat(after_its_phone_sleeps):
        if after_its_phone_sleeps:
            people.silence(people.bench.state.record.seats[2].owner, dies=False, hangs_up=False)
            people.wait(14)
        people.do(people.new_phone(), "claim", seat=2)
        return people.bench.public.request.id

    people.begin_an_evening([["Ann", "Bob"], ["Cat"]], rng)
    shared, cat = people.players
    people.do(shared, "uncover", seat=1)
    people.do(shared, "vote", request=new_phone_claims_cats_seat(True), agree=True)
    people.an_owner_takes_a_seat_back_unaided(rng)
    people.do(cat, "vote", request=new_phone_claims_cats_seat(False), agree=True)
    new_phone_claims_cats_seat(True)
    people.the_button_is_used(held=True)
    people.one_willing_friend_is_enough_after_a_dead_battery(False, False, rng)
    people.teardown()


def test_no_hand_shows_without_consent_and_nobody_is_locked_out():
    move_a_seat_in_every_way(People(), Random(1))
    run(People, examples=25, steps=30)
    assert {
        "moved with the owner's yes",
        "moved by a player",
        "moved by the button",
        "taken back",
        "shown on a shared phone",
        "back after a dead battery",
    } <= People.counts.keys()
