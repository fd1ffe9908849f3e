"""Yo-Ho on a printed chart, played by touch. The benchmark `ships_game` plays a long game."""

from playwright.sync_api import expect

from tests.browser.driving import SMALL, committing, own_clock
from tests.browser.positions import AT_SEA, yoho
from tests.browser.sailing import afloat, seated
from tests.services import RunningService

# Ann is one Move from Fort Nightly with its flag aboard. Ben lies west of Cy in open water.
ONE_ROUND = """
game = "yoho"
seats = ["Ann", "Ben", "Cy", "Dot"]
roles = ["walrus/swordfish", "parrot/whale", "pelican/turtle", "shark/jellyfish"]
house_rules = { events = false, round-limit = 1 }
content.missions.this-weeks-flag = { swag = 80, clams = 40 }

[given]
tiles = { Ann = "f3", Ben = "b1", Cy = "c1", Dot = "h6" }
missions = [{ mission = "this-weeks-flag", holder = "Ann", taken_at = "a1" }]
holds = { Ben = ["round-shot", "decoy-duck"], Cy = ["chain-shot"], Dot = ["grand-piano"] }
"""


def test_four_play_a_game_by_touch_and_no_lying_phone_holds_a_secret(serve, visit):
    service = serve(position=ONE_ROUND)
    ann, ben, cy, dot = ships = afloat(visit, service, "Ann", "Ben", "Cy", "Dot", before=own_clock)
    ann.choose(do="move", to="e3")
    ann.choose(do="visit")
    expect(ann.words).to_have_text("Pick up the phone to go ashore in Fort Nightly.")
    ann.choose(do="leave")
    ann.choose(do="end")

    # The tap on Cy's phone only asks. Nothing happens until Ben confirms on his own.
    cy.tap_ship()
    expect(ben.words).to_have_text("Attack Cy, who flies the white flag?")
    assert ben.view["play"]["view"]["observation"]["combat"] is None
    expect(cy.page.locator("[data-choice]")).to_have_count(0)
    ben.touch(ben.page.locator(committing(do="attack", target=2)))
    for ship in ben, cy:
        expect(ship.words).to_contain_text("Both pick up their phones")
        ship.page.emulate_media(reduced_motion="no-preference")
    ben.choose(do="play", item="round-shot")
    cy.choose(do="play", item="chain-shot")
    ben.choose(do="pass-rest")
    for ship in ben, cy:
        ship.stop_clock()
    _finish_laying(cy)

    # Both cover themselves. Ben's shot then leaves his square eastwards, and comes from Cy's west.
    for ship, tile, start in (ben, "b1", "0"), (cy, "c1", "-1"):
        expect(ship.words).to_have_text(f"Put the phone back on {tile} for the broadsides!")
        ship.page.clock.run_for(5500)
        expect(ship.words).to_have_text("Ben plays Round shot. Ben 3, Cy 0.")
        expect(ship.page.locator(".yoho-volley")).to_have_css("--from-x", start)
        expect(ship.page.locator(".yoho-volley")).to_have_css("--way-x", "1")
        ship.page.emulate_media(reduced_motion="reduce")
        ship.tap("Skip")
        ship.page.clock.resume()
    # Ben: 3 + Strength 4. Cy: 4 + Strength 5.
    expect(ben.words).to_contain_text("Ben 7, Cy 9. Cy wins!")
    cy.choose(do="roll")
    ben.choose(do="end")
    cy.choose(do="move", to="c2")
    cy.choose(do="end")
    dot.choose(do="end")

    dot.says("Ann wins!")
    assert dot.view["play"]["result"]["scores"] == [80, 0, 60, 0]
    for ship in ships:
        assert (ship.watched["leaks"], ship.watched["untouched"]) == ([], [])
        assert ship.watched["looks"] > 5
    # The same search does find them in a phone that has been picked up.
    assert "Decoy duck" in ben.watched["inHand"]


def _finish_laying(ship):
    if ship.view["play"]["question"] == "combat":
        ship.choose(do="pass-rest")


def test_a_shared_phone_stays_off_the_chart_and_directs_paper_ships(serve, visit):
    (phone,) = seated(visit, serve(position=AT_SEA), "Ann", size=SMALL)
    phone.share_with("Ben")
    phone.tap("Ready")
    phone.says(
        "This phone is shared, so it stays off the chart. "
        "Move Ann's paper ship (1) to Grogmouth (c3). Move Ben's paper ship (2) to d3."
    )
    phone.tap("Done")
    phone.uncover()
    phone.choose(do="move", to="c2")
    expect(phone.page.locator(".ship-errands p")).to_contain_text("paper ship (1) to c2.")
    assert not phone.lying


def test_a_game_goes_from_the_table_to_the_chart_and_back(serve, visit):
    # With no table, chance has no seed.
    calm = yoho('tiles = { A = "c3", B = "d3" }', more="house_rules = { events = false }")
    table = serve(position=calm)
    (ann,) = seated(visit, table, "Ann", as_ships=False)
    ann.tap("Ready")
    ann.until(lambda view: view["hold"] and view["hold"]["code"] == "pieces")
    ann.tap("Move it for me")
    ann.choose(do="move", to="c2")

    def resume(old, new):
        ann.tap("More", "End the game", "End it")
        old.stop()
        new.start()
        ann.until(lambda view: view["board"]["present"] == (new is table))
        ann.switch("Phones as ships")
        ann.tap("Saved games", "Resume")

    laptop = RunningService(table.folder, "--no-table", seed=None, port=table.port)
    try:
        resume(table, laptop)
        ann.tap("They match")
        expect(ann.words).to_contain_text("Lay this phone on c2.")
        ann.tap("It lines up")
        ann.choose(do="move", to="b2")
        ann.tap("Pick up")
        resume(laptop, table)
    finally:
        if laptop.process:
            laptop.stop()
    view = ann.until(lambda view: view["play"] and view["board"]["fixes"])
    assert view["hold"]["code"] == "pieces"
    assert [fix["to"] for fix in view["board"]["fixes"] if fix["seat"] == 0] == [["b2"]]
    assert view["play"]["view"]["observation"]["actions"] == 0
    assert not ann.lying
