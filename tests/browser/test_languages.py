"""Also a small sample of `python -m tests.browser.languages`, which goes through whole games."""

import re

from controller.languages import Languages
from engine import Text, game_ids
from tests.browser.driving import start
from tests.browser.languages import lobby, turns
from tests.browser.positions import yoko
from tests.browser.tour import Tour, content_for

LEFT_OF = "selector => document.querySelector(selector).getBoundingClientRect().left"
SHIP_OF = """async (name) => (await import("/assets/tilekeeper.js")).t("{name}'s ship", { name })"""


def test_a_phone_starts_in_its_browsers_language_and_switches_with_its_history(serve, visit):
    languages, asked = Languages(list(game_ids())), []

    def said(tag, english):
        return languages.translator(tag, "yoko")(Text(english))

    def note_requests(page):
        page.on("request", lambda request: asked.append(request.url))

    service = serve(position=yoko(["slick-tongued", "luau"]))
    ann = visit(service.page(), locale="fr-CA", before=note_requests)
    ann.page.get_by_label(said("fr", "Your name")).fill("Ann")
    ann.tap(said("fr", "Take a seat"), said("fr", "Table options"))
    ann.switch(said("fr", "Phones alone"))
    ann.tap(said("fr", "Close"), said("fr", "Ready"))
    ann.choose(do="play", card="slick-tongued")
    ann.tap(said("fr", "History"))
    french = ann.view["play"]["history"][-1]["text"]
    ann.says(french)
    for name, ship in ("Élodie", "Navire d’Élodie"), ("Bob", "Navire de Bob"):
        assert ann.page.evaluate(SHIP_OF, name) == ship
    assert {url.partition("language=")[2] for url in asked} <= {"", "fr", "fr-CA"}

    ann.tap(said("fr", "More"))
    # German is slow to come, and a card that is opened meanwhile stays open.
    held = []
    ann.page.route("**/phrases/pages.json?language=de", lambda route: held.append(route))
    ann.page.get_by_label(said("fr", "Language")).select_option(label="Deutsch")
    ann.page.locator("nav.tabs button").first.click()
    ann.page.locator('[data-card="luau"]').click()
    held.pop().continue_()
    ann.page.unroute_all()
    ann.tap(said("de", "Close"), said("de", "History"))
    view = ann.until(lambda view: view["play"]["history"][-1]["text"] != french)
    ann.says(view["play"]["history"][-1]["text"])
    assert french not in ann.page.inner_text("body")
    ann.page.reload()
    ann.says(said("de", "History"))
    assert ann.page.get_attribute("html", "lang") == "de"


def test_a_longer_language_fits_and_leaves_no_english(serve, visit, tmp_path):
    tour = Tour(visit, "en-XA", tmp_path)
    lobby(tour, serve(*tour.flags))
    turns(tour, serve(*tour.flags), "yoko", choices=8)
    assert tour.screens > 15 and tour.faults == {}


def test_from_right_to_left_the_layout_mirrors_and_the_board_does_not(serve, visit, tmp_path):
    service = serve(*content_for("ar-XB", tmp_path), position=yoko(["luau"]))
    ann = visit(service.page()).sit("Ann")
    start(ann)

    def lefts():
        ann.page.locator("nav.tabs button").nth(1).click()
        ann.page.locator(".board .piece").first.wait_for()
        tabs = [f"nav.tabs button:{end}-child" for end in ("first", "last")]
        return [ann.page.evaluate(LEFT_OF, each) for each in (*tabs, ".board .piece")]

    first, last, piece = lefts()
    ann.tap("More")
    ann.page.get_by_label("Language", exact=False).first.select_option("ar-XB")
    ann.eventually("document.dir === 'rtl'")
    assert lefts() == [last, first, piece]
    # A sentence runs from the right as a whole, and only the tile's Latin name is set apart.
    ann.eventually("document.querySelector('.status-text').textContent.includes('\u2068')")
    assert re.findall("\u2068(.*?)\u2069", ann.page.inner_text(".status-text")) == ["b3"]
