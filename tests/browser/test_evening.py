"""An evening at the table: joining it, choosing a game's length, and what the TV says and keeps."""

import base64
import re

from playwright.sync_api import expect

from tests.browser.driving import ROOT, SMALL, TV, play_until, sit_down, start
from tests.browser.fit import TVS, misfits
from tests.browser.playouts import SHOW_VIEWS, show
from tests.browser.positions import yoko
from tests.browser.test_following import onward
from tests.browser.test_phones import READ_QR_CODE
from tests.players import Fields

# The headless browser has no voices.
SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true, default: true }],
  speak: (line) => { spoken.push([line.text, line.volume]); setTimeout(line.onend); },
  cancel() {},
} });
"""


def test_the_tv_speaks_of_a_win_and_then_shows_the_series_and_the_records(serve, visit):
    service = serve(position=yoko(assets=30))
    (ann,) = sit_down(visit, service, "<b>Ann")
    tv = visit(service.page("table"), TV, script=SPEECH)
    ann.tap("Table options", "Speech")
    ann.page.get_by_role("slider", name="Volume").fill("40")
    ann.switch("Phones alone")
    ann.tap("Close")
    tv.until(lambda view: view["preferences"]["volume"] == 40)
    tv.tap("Play sound here")
    tv.says("Mute this screen")
    start(ann)

    play_until(lambda view: view["phase"] == "over", [ann], pick=onward)
    tv.eventually("spoken.some(([text]) => text.includes('wins the game'))")
    text, volume = tv.page.evaluate("spoken.at(-1)")
    assert (text.strip(), volume) == ("b Ann wins the game!", 0.4)

    ann.tap("Rematch")
    ann.offered(do="end")
    play_until(lambda view: view["phase"] == "over", [ann], pick=onward)
    expect(tv.page.locator(".series")).to_contain_text(re.compile("after 2 games.*<b>Ann 2 wins"))
    record = tv.page.locator(".records tr", has_text="Ann").locator("td")
    expect(record).to_have_text(["2", "2", "30"])
    assert list(misfits(tv, "The result", TVS)) == []

    ann.tap("Back to the lobby")
    tv.says("Tonight's game")
    expect(record).to_have_text(["2", "2", "30"])
    assert list(misfits(tv, "The lobby", TVS)) == []


def test_the_lobby_times_each_target_and_leads_to_the_wifi_and_the_owners_page(serve, visit):
    service = serve()
    (ann,) = sit_down(visit, service, "Ann", size=SMALL, script=SHOW_VIEWS)
    rule = next(rule for rule in ann.view["lobby"]["house_rules"] if rule["id"] == "target")
    minutes = dict(rule["minutes"])
    for target, title in rule["presets"]:
        ann.tap(f"{title} {minutes[target]} min")
        assert ann.view["lobby"]["values"]["target"] == target
        ann.says(f"A game takes about {minutes[target]} minutes.")
    link = ann.page.get_by_role("link", name="Own this table?")
    expect(link).to_have_attribute("href", f"http://tilekeeper.local:{service.port}/owner")

    hotspot = {"name": "Den", "password": "two words", "code": "WIFI:T:WPA;S:Den;P:two words;;"}
    show(ann, Fields(**ann.view | {"join": ann.view["join"] | {"hotspot": hotspot}}))
    ann.tap("Invite")
    ann.says("Password: two words")
    picture = ann.page.get_by_role("img", name="QR code for the table's Wi-Fi").screenshot()
    ann.page.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text() + ";0")
    assert ann.page.evaluate(READ_QR_CODE, base64.b64encode(picture).decode()) == hotspot["code"]
    ann.check_access()


def test_a_game_is_as_long_as_the_house_rule_that_ends_it_first(serve, visit):
    (ann,) = sit_down(visit, serve(), "Ann", size=SMALL)
    ann.tap("World of Yo-Ho")
    target, limit = ann.until(lambda view: view["game"]["id"] == "yoho")["lobby"]["house_rules"][:2]
    by_target = dict(target["minutes"])[target["default"]]
    (few_rounds, sooner), (many_rounds, later) = limit["minutes"]
    assert sooner < by_target < later

    for rounds, minutes in (few_rounds, sooner), (many_rounds, by_target):
        ann.tap("House rules")
        field = ann.sheet.get_by_role("spinbutton", name="Last round")
        field.fill(str(rounds))
        field.blur()
        ann.until(lambda view, rounds=rounds: view["lobby"]["values"].get("round-limit") == rounds)
        ann.tap("Close")
        expect(ann.page.locator(".house-rule").get_by_role("status")).to_have_text(
            f"A game takes about {minutes} minutes."
        )
