"""Yoko's own screens, on the smallest phone. Prices and outcomes are the rulebook's."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from engine import load_game
from tests.browser.driving import ROOT, SMALL, TV, committing, sit_down, start

SCREENS = ROOT / "engine/games/yoko/screens"
POSITION = """
version = 1
game = "yoko"
title = "A position for the screens"
seats = ["CR", "KV", "ZZ"]
roles = ["crossed-reality", "kitty-vertigo", "zenzagg"]

[given]
turn = "CR"
places = { CR = "marietta", KV = "marietta", ZZ = "jasper" }
"""


@pytest.fixture
def seated(serve, visit):
    """Ann, Ben and Cy in a position, with no pieces to set out and no hurry to react."""

    def seated(given, **options):
        service = serve(position=POSITION + given)
        phones = sit_down(visit, service, "Ann", "Ben", "Cy", size=SMALL, **options)
        phones[0].set_option("Phones alone", "Tutorial", clock="No clock")
        start(*phones)
        return *phones, service

    return seated


def card(phone, name):
    return phone.page.locator(f'[data-card="{name}"]')


def expect_assets(phone, *amounts):
    shown = [re.compile(rf"^{amount} asset") for amount in amounts]
    expect(phone.page.locator(".yoko-assets")).to_have_text(shown)


def test_a_card_shows_its_price_its_working_and_why_it_cannot_be_played(seated):
    ann, ben, *_ = seated("""
        assets = { CR = 7 }
        hands.CR = ["contradictory-statements", "zip-gun", "email-reading", "slick-tongued",
                    "slick-tongued", "disarming-charm"]
        in_play = [{ card = "blocked", owner = "CR", target = "ZZ" },
                   { card = "google-blackmail", owner = "KV", target = "ZZ" }]
    """)
    # Crossed Reality pays two fewer for a Social card.
    expect(card(ann, "contradictory-statements")).to_contain_text("Price 1, printed as 3")
    expect(card(ann, "slick-tongued")).to_contain_text("×2")
    ann.check_access()
    assert "Zip Gun" not in ben.page.content()

    card(ann, "zip-gun").click()
    expect(ann.sheet.locator(".blocked")).to_contain_text("8")
    expect(ann.sheet.locator("[data-choice]")).to_have_count(0)
    ann.check_access()
    ann.tap("Close")

    card(ann, "contradictory-statements").click()
    expect(ann.button("Play on Ben for 1")).to_contain_text("Crossed Reality: −2")
    ann.check_access()
    ann.tap("Close")
    expect_assets(ann, 7, 10, 10)

    # By keyboard alone.
    ann.press('[data-card="contradictory-statements"]')
    ann.press(committing(do="play", card="contradictory-statements", target=1))
    expect_assets(ben, 6, 4, 10)
    expect(ann.page.get_by_role("img", name="Actions left: 2")).to_be_visible()

    card(ann, "email-reading").click()
    expect(ann.button("Lurkery")).to_be_in_viewport(ratio=1)
    ann.tap("Lurkery")
    ann.check_access()
    ann.tap("Play on Cy")
    ben.says("Names Cy and Lurkery cards")

    ann.choose(do="shield")
    ann.choose(do="play", card="slick-tongued")
    ann.choose(do="buy-off")
    expect_assets(ben, 0, 4, 10)
    expect(ben.page.locator(".yoko-lasting")).not_to_contain_text("Blackmail")

    ben.page.locator('.yoko-band [data-seat="0"] .yoko-player').click()
    for fact in "Crossed Reality", "2 Social cards", "1 Combat card", "In Marietta", "Blocked!":
        expect(ben.sheet).to_contain_text(fact)
    ben.check_access()
    ben.tap("Close")

    ben.page.locator('.yoko-band [data-score="1"]').click()
    expect(ben.sheet).to_contain_text("Lost to “Contradictory Statements”")


def test_an_attack_is_watched_on_the_tv_and_charmed_away(seated, visit):
    given = 'hands = { CR = ["fist-fight"], KV = ["disarming-charm"] }'
    ann, ben, _, service = seated(given, color_scheme="dark")
    table = visit(service.page("table"), size=TV, color_scheme="dark")
    card(ann, "fist-fight").click()
    expect(ann.button("Play on Cy")).to_have_attribute("aria-disabled", "true")
    ann.check_access()
    ann.tap("Play on Ben for 1")

    spotlight = table.page.locator(".tv-highlight, .yoko-spotlight")
    expect(spotlight).to_contain_text("Just a Little Fist Fight")
    expect(spotlight).to_contain_text(re.compile("Ann.*attacks.*Ben"))
    assert "Charm" not in table.page.content()
    table.check_access()
    ben.says("Ann attacks you")
    charm = ben.page.locator(committing(do="play", card="disarming-charm"))
    expect(charm).to_be_in_viewport(ratio=1)
    ben.check_access()

    ben.choose(do="play", card="disarming-charm")
    expect_assets(ann, 10, 11, 10)
    expect(card(ann, "fist-fight")).to_be_visible()


def test_bids_stay_sealed_until_all_are_in(seated):
    ann, ben, cy, _ = seated('hands.CR = ["moores-law"]')
    ann.choose(do="play", card="moores-law")
    ben.says("bid in secret")
    before = cy.until(lambda view: view["play"]["asked"])
    ben.check_access()
    ann.page.get_by_role("spinbutton").fill("3")
    ann.tap("More")
    ann.page.get_by_label("Language").select_option("de")
    ann.tap("Spielen")
    expect(ann.page.get_by_role("spinbutton")).to_have_value("3")
    ann.choose(do="bid", amount=3)
    ben.choose(do="bid", amount=3)
    assert cy.view == before
    cy.choose(do="bid", amount=1)
    # Ann forfeits her 3, Ben matches and collects 3, and Cy loses 2 for each of the 2 he is short.
    expect_assets(cy, 7, 13, 6)


def test_cards_are_taken_and_played_from_other_hands(seated):
    ann, ben, cy, _ = seated("""
        assets = { CR = 20, KV = 9, ZZ = 9 }
        hands.CR = ["hack-the-gibson", "database-password"]
        hands.KV = ["sell-your-mind", "karate"]
        hands.ZZ = ["keep-head-down"]
    """)
    ann.choose(do="play", card="hack-the-gibson", target=1)
    ann.offered(do="take")
    ann.check_access()
    ann.choose(do="take", card="karate")
    ann.choose(do="done")
    expect(card(ben, "karate")).to_have_count(0)

    ann.choose(do="play", card="database-password")
    ann.says("Cy's hand")
    ann.check_access()
    ann.choose(do="play", card="keep-head-down")
    expect(card(cy, "keep-head-down")).to_have_count(0)
    expect_assets(ann, 20 - 6 - 8 + 2, 9, 9)


def test_every_card_can_be_looked_up_and_has_its_own_picture(serve, visit):
    phone = visit(serve().page(), size=SMALL).sit("Ann")
    phone.check_access()
    phone.tap("How to play")
    drawn = []
    for deck in load_game("yoko").content.decks.values():
        phone.tap(deck.title)
        expect(phone.page.locator(".yoko-card-deck").first).to_contain_text(deck.short)
        pictures = phone.page.locator(".yoko-motif")
        drawn += pictures.evaluate_all("all => all.map((each) => each.innerHTML)")
    phone.check_access()
    assert len(set(drawn)) == len(drawn) == 58


def test_no_card_is_left_with_the_stand_in_picture():
    motifs = "".join(path.read_text() for path in (SCREENS / "motifs").iterdir())
    pictured = re.findall(r'^  "?([\w-]+)"?: \[', motifs, re.MULTILINE)
    assert sorted(pictured) == sorted(load_game("yoko").content.cards)


def test_the_screens_weigh_at_most_45_kb():
    files = [SCREENS.parent / "bundle" / name for name in ("screens.js", "screens.css")]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 45_000
