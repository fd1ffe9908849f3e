"""What players read: the history, prompts, options, panels and tips."""

import pytest

from tests.engine.yoho.reading import played, position
from tests.engine.yoho.voyages import yoho


def test_the_room_can_follow_the_printed_fight_to_its_last_point():
    fight = played("t09")
    assert fight.history() == [
        "Ann attacks Ben!",
        "Ann lays a shoot item face down.",
        "Ben plays Boarding grapnel: the melee begins!",
        "Ann lays a melee item face down.",
        "Ben lays a melee item face down.",
        "Ann lays a melee item face down.",
        "Ben plays Oars.",
        "Ann's Red cannonball scores 5 and gains 1 in each later slot.",
        "Ben's Boarding grapnel starts the melee and gains 1 in each later slot.",
        "Ann's Smooth talker's sword scores 1.",
        "Ben's Sword duel scores 4.",
        "Ann's Explosive keg scores 5.",
        "Ben's Oars cancel Explosive keg.",
        "Ann's items come to 8, and their captain's Strength adds 4.",
        "Ben's items come to 6, and their captain's Strength adds 5.",
        "Ann wins 12 to 11 and earns 60 Swag!",
        "Ann rolls 5 for plunder.",
        "Ann takes 11 damage, and Ben 12.",
    ]
    for seat in 0, 1:
        assert "Ann plunders Spare ×2 from Ben." in fight.history(seat)


PUBLIC = [
    ("t03a", "Ben walks across the island to d4."),
    ("t07", "Round 5: Ann's turn. A nap leaves only 1 action."),
    ("t11", "Ben's ship soaks up 3 damage."),
    ("t15a", "Ben's Oars fail to cancel Shot3."),
    ("t16", "Ben rolls 12 for plunder, so equipment is at risk."),
    ("t18", "Ann wins 7 to 5!"),
    ("t22", "Storm for Ann, who cannot Move for the rest of this turn!"),
    ("t23", "Ann strikes for 8 and earns 20 Swag. Beast gets away with 6 Resistance."),
    ("t23", "Ann loses 7 Resistance."),
    ("t26a", "The leaders are level on Swag, so the tie is broken by Resistance."),
    ("t26b", "The leaders are level on Swag, so the tie is broken by Clams."),
    ("t26c", "Ann and Ben share the win with 520 Swag!"),
    ("swordfish-boards", "Ben is rammed in the boarding, for 2 more damage."),
    ("ruses-in-order", "Ann's Round shot scores 11."),
    ("oars-aim-once", "Ann's Decoy duck is wasted."),
    ("oars-clear-smoke", "Ann's Smoke screen takes 2 points from their opponent."),
    ("t23", "Beast rises in front of Ann, with 14 Resistance!"),
    ("a-bargain-of", "Ben mends 2 Resistance."),
    ("wind-after", "Ann gains 1 action."),
    ("luck-at-sea", "Ann is KO, and must repair before attacking or taking missions!"),
]
PRIVATE = [
    ("t04a", 0, "Ann completes “Parcel”, for 80 Swag and 40 Clams!"),
    ("t06a", 1, "Ben leaves port incognito, for 10 Clams."),
    ("t06b", 0, "Ann leaves port, and word may get out."),
    ("t06b", 1, "Ben is offered “Race”, until this turn ends."),
    ("t16", 1, "Ben cashes in Hat for 25 Clams."),
    ("bargains", 1, "Ben loses 15 Clams."),
    ("bargains", 1, "Ben gains 20 Swag."),
    ("luck-at-sea", 1, "Ben loses Oars."),
    ("adventure-by", 0, "The spot for “The Lost Slipper” must be d4 or c4."),
    ("rival-race-to-a-fight", 0, "“Overdue” fails: a rival has beaten Ann to it."),
    ("ko-defender", 0, "“Overdue” fails, since Ann lost the fight."),
    ("offers-lapse", 1, "The offer of “Race” lapses, as Ben's turn ends."),
    ("offer-withdrawn", 2, "Cy is no longer offered “Loose Lips”: the job is off."),
    ("trophy-for", 0, "Ann wins a rare upgrade: Crab-shell hull."),
]


@pytest.mark.parametrize(("name", "line"), PUBLIC)
def test_the_room_is_told(name, line):
    assert line in played(name).history()


@pytest.mark.parametrize(("name", "seat", "line"), PRIVATE)
def test_only_its_owner_is_told(name, seat, line):
    game = played(name)
    assert [reader for reader in (0, 1, 2, None) if line in game.history(reader)] == [seat]


@pytest.mark.parametrize("name", ["t25", "t26c"])
def test_no_tie_is_broken_where_none_was(name):
    assert not [line for line in played(name).history() if "tie" in line]


@pytest.mark.parametrize(
    ("name", "prompt"),
    [
        ("t01", "No actions left. End your turn."),
        ("t07", "Your captain naps this turn. You have 1 action."),
        ("t08a", "Your captain cannot resist: attack!"),
        ("t09", "Slot 1 of 3, shooting: play an item or pass."),
        ("t09", "Slot 3 of 3, melee: play an item or pass."),
        ("t22", "You have 2 actions, but cannot Move in this storm."),
        ("t23", "Now roll for the monster's blow."),
    ],
)
def test_one_player_is_asked(name, prompt):
    views = played(name).views
    assert prompt in [view.prompt for view in views]
    assert not any(a.prompt and b.prompt for a, b in zip(views[::2], views[1::2], strict=True))


OPTIONS = [
    ("t03a", "Walk south to d4", "Takes 2 actions."),
    ("t01", "Sail south to c4", ""),
    (
        "t12",
        "Attack Ann",
        "A win pays 60 Swag. They fly black: 5 slots each, and the winner plunders 3.",
    ),
    ("t12", "Hoist the white flag", "3 slots each, and the winner plunders 2."),
    ("adventure-by", "Fish it out, with tongs", "This is the spot for “The Lost Slipper”."),
    ("t05", "Repair at sea", "Mends up to 8 Resistance."),
    ("t06a", "Leave incognito for 10 Clams", "Nobody learns what you did here."),
    ("t06a", "Leave port", "You have nothing to hide."),
    ("t06a", "Leave port", "The others will see what you bought when they Visit here."),
    ("turtle-flees", "Flee south to Vieux-Port (b4)", "Costs 2 Resistance. Takes 2 actions."),
    (
        "trophy-for",
        "Fight The Landlord",
        "Earn 20 Swag. You deal 9 to 14 of its 9 Resistance, and take 3 to 8.",
    ),
    (
        "stolen-equipment",
        "Make room by cashing in False beard for 15 Clams",
        "Leaving incognito costs nothing, if your captain can do it at all.",
    ),
    (
        "one-avenger",
        "Give up “Exact Change”",
        "It costs no Swag, but the client may hire someone against you.",
    ),
    ("one-avenger", "Give up “One Star”", "It costs no Swag."),
    ("no-rivals", "Give up “Exact Change”", "It costs no Swag."),
]


@pytest.mark.parametrize(("name", "label", "detail"), OPTIONS)
def test_an_option_says_what_it_will_do(name, label, detail):
    assert (label, detail) in played(name).options()


def test_only_what_is_hard_to_take_back_is_confirmed():
    def confirmed(actions):
        view = position(f'tiles = {{ A = "b2", B = "c2" }}\nactions = {actions}').view()
        return {o.choice["do"] for o in view.options if o.confirm and not o.blocked}

    assert (confirmed(1), confirmed(0)) == ({"attack", "end"}, set())


def test_a_price_shows_its_working():
    """Charisma 3 takes two tenths off 16, and 12.8 is rounded up."""
    workings = {o.label: o.working for view in played("gossip-is").views for o in view.options}
    assert workings["Buy Chain shot for 13 Clams"] == (
        "Base price 16",
        "Charisma 3: 20% off",
        "You pay 13, rounded up",
    )
    assert workings["Sell Chain shot for 8 Clams"] == ("Base price 16", "Markets pay half: 8")


def test_the_working_says_where_charisma_stops_counting():
    given = (
        'tiles = { A = "d1", B = "h5" }\nresistance.A = 20\n[content]\ncaptains.walrus.charisma = 7'
    )
    visit = '[[step]]\nseat = "A"\ndo = "visit"\nport = "port-au-prince"'
    call = position(f"{given}\n{visit}").view().observation.port
    working = ("Base price 28", "Charisma 7, counted as 5: 40% off", "You pay 17, rounded up")
    assert call.market[0].working == working
    assert call.damage == 7


def cards(reading, panel_id):
    panels = (panel for view in reading.views for panel in view.panels if panel.id == panel_id)
    return [item for panel in panels for item in panel.items]


@pytest.mark.parametrize(
    ("name", "note"),
    [
        (
            "rival-race-to-a-fight",
            "Ann took a mission and did not leave port incognito. Do the job",
        ),
        ("rival-interception", "Ann took a mission and did not leave port incognito. Beat them"),
        ("t21", "Ann let a client down"),
    ],
)
def test_an_offer_explains_itself(name, note):
    assert cards(played(name), "offers")[0].note.startswith(note)


@pytest.mark.parametrize(("gear", "turns"), [("", 4), ('"slow-hourglass"', 6)])
def test_a_notice_gives_the_time_that_its_reader_would_get(gear, turns):
    given = (
        f'tiles = {{ A = "d1", B = "h5" }}\ngear.A = [{gear}]\n[content.missions.rush]\n'
        'title = "Rush"\nkind = "combat"\nswag = 50\nturns = 4\n'
        '[[step]]\nseat = "A"\ndo = "visit"\nport = "port-au-prince"\n[[step]]\ndraw = "rush"'
    )
    view = position(given).view()
    notice = next(item for panel in view.panels for item in panel.items if item.id == "rush")
    (option,) = (each for each in view.options if each.choice.get("mission") == "rush")
    assert notice.working[0] == f"Win a fight against Ben, within {turns} turns"
    assert option.detail.startswith(notice.working[0])
    assert option.stakes[-1].text == f"It fails unless you win in {turns} turns"


def test_the_plain_panels_show_the_fight_the_hold_the_event_and_the_gossip():
    def shown(name, panel_id):
        return {(item.title, item.badge, item.note) for item in cards(played(name), panel_id)}

    assert shown("t09", "combat") >= {
        ("Red cannonball", "5", "Ann, slot 1"),
        ("Shoot", "", "Ann, slot 1"),
        ("Boarding grapnel", "", "Ben, slot 1"),
        ("Melee", "", "Ben, slot 2"),
    }
    assert shown("t09", "hold") >= {("Oars", "cancel", ""), ("Spare", "melee", "You have 4.")}
    assert shown("t22", "event") == {("Storm", "", "You cannot Move for the rest of this turn.")}
    assert [item.text for item in cards(played("t06b"), "gossip")] == ["Bought Shot3 here."]


def test_the_tavern_is_remembered_and_a_blow_takes_no_more_than_is_left():
    given = 'tiles = { A = "d1", B = "h5" }\nswag.B = 70\nresistance.A = 1\n'
    steps = (
        'seat = "A"\ndo = "visit"\nport = "port-au-prince"',
        'seat = "A"\ndo = "leave"',
        'seat = "A"\nplace = "d2"',
        'draw = "hidden-reef"',
    )
    reading = position(given + "".join(f"[[step]]\n{step}\n" for step in steps))
    assert {(item.title, item.badge) for item in cards(reading, "tavern")} == {
        ("Ann", "0"),
        ("Ben", "70"),
    }
    assert "Ann loses 1 Resistance." in reading.history()


def test_a_mission_shows_how_far_it_has_come():
    held = 'mission = "granny-nom-nom", holder = "A", objective = 2, turns_left = 1'
    (granny,) = cards(
        position(f'tiles = {{ A = "b2", B = "h5" }}\nmissions = [{{ {held} }}]'), "missions"
    )
    assert granny.working == (
        "Take Granny to the grandchildren: at Port au Prince (d1) ✓",
        "Bring her home: at Vieux-Port (b4), 1 turn left",
        "Pays 160 Swag and 80 Clams",
    )
    assert "Try d4 or c4" in {
        line for m in cards(played("adventure-by"), "missions") for line in m.working
    }


def test_the_standings_count_down_to_a_nap_and_keep_swag_secret():
    def stats(given, reader=None):
        view = position(f'tiles = {{ A = "b2", B = "h5" }}\n{given}').view(reader)
        return {stat.label: stat.value for stat in view.standings[0].stats}

    assert stats("resistance.A = 0") == {"Resistance": "KO", "Flag": "white", "Nap": "in 4"}
    assert stats("swag.A = 7", reader=0)["Swag"] == 7
    turns = ("round = 4", "round = 5", 'round = 5\nturn = "B"')
    assert [stats(turn)["Nap"] for turn in turns] == ["in 1", "now", "in 5"]


LEMON = 'missions = [{ mission = "one-lemon", holder = "A", turns_left = %d }]'


@pytest.mark.parametrize(
    ("tile", "given", "tips"),
    [
        ("d1", "", set()),
        ("d1", "round = 2", {"visit"}),
        ("h4", "", {"attack"}),
        ("b2", "round = 3", {"flag"}),
        ("b2", "resistance.A = 14", set()),
        ("b2", "resistance.A = 13", {"damage"}),
        ("b2", "resistance.A = 0", {"damage", "ko"}),
        ("b2", LEMON % 4, set()),
        ("b2", LEMON % 3, {"timer"}),
        (
            "b2",
            'round = 2\nmissions = [{ mission = "page-two", holder = "A", spots = ["a3"] }]',
            {"adventure"},
        ),
        ("b2", 'phase = "start"\n[[step]]\ndraw = "bottle-at-sea"', {"find"}),
    ],
)
def test_a_tip_comes_when_it_matters(tile, given, tips):
    reading = position(f'tiles = {{ A = "{tile}", B = "h5" }}\n{given}')
    assert {tip.id for tip in reading.view(0).tips} == {"turn", *tips}
    assert reading.view(1).tips == ()


def test_the_tax_is_explained_once_there_is_something_to_hide():
    ashore = [view for view in played("t06a").views if view.observation.port]
    assert ["tax" in [tip.id for tip in view.tips] for view in ashore[:2]] == [False, True]


def test_the_reference_gives_the_tiles_that_a_hint_means():
    (chart,) = (panel for panel in yoho().reference().sections if panel.id == "chart")
    texts = {item.title: item.text for item in chart.items}
    assert texts["Monk's Spine"] == "Off its shore: g3 and h4."
    assert texts["Powder Lane"] == "From Fort Nightly to Haggle Bay, by f3 and f4."
    assert texts["Wreckers' Rest"].startswith(
        "Covers c4, d4, c5 and d5. Its events, likeliest first: Shipwreck, "
    )
