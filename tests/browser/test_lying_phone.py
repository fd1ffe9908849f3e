"""One phone as a ship: how it fits the print, sails, covers itself and stays awake."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import MARKUP, SMALL, committing, own_clock
from tests.browser.positions import yoho
from tests.browser.sailing import afloat, seated

# Hangover Ridge lies south of c3.
BY_THE_RIDGE = yoho(
    'tiles = { A = "c3", B = "h6" }\nholds.A = ["grand-piano"]',
    more="house_rules = { events = false }",
)
NOTE_WAKING = """
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () { return play.call((window.video = this)); };
window.locks = [];
if (navigator.wakeLock) {
  navigator.wakeLock.request = async (kind) => {
    locks.push(kind);
    return Object.assign(new EventTarget(), { release: () => locks.pop() });
  };
}
"""
SLEEP = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def sea(ship):
    """Where the whole chart lies, about the middle of the screen."""
    box, (width, height) = (
        ship.page.locator(".ship-sea").bounding_box(),
        ship.page.viewport_size.values(),
    )
    found = box["x"] - width / 2, box["y"] - height / 2, box["width"], box["height"]
    return pytest.approx(found, abs=0.5)


def test_a_phone_is_fitted_sails_bumps_and_comes_back_to_the_same_picture(serve, visit):
    (ann,) = seated(visit, serve(position=BY_THE_RIDGE), MARKUP, size=SMALL)
    ann.tap("Ready")
    ann.says("Match the printed mark")
    ann.stroke(0, 76)
    ann.tap("Longer")
    # The mark is two fifths of a square, so a square is now 1000 pixels.
    expect(ann.page.locator(".ship-mark")).to_have_css("height", "400px")
    ann.tap("They match")
    assert sea(ann) == (-2500, -2500, 8000, 6000)
    ann.north = 1
    ann.swipe("north")
    ann.tap("It lines up")
    # With north at the right, row 6 is at the left and column a at the top.
    assert sea(ann) == (-3500, -2500, 6000, 8000)
    ann.says("'s paper ship (2) to World's Elbow (h6).")
    ann.check_access()
    ann.tap("Moved")
    ann.lacks("Moved")

    ann.swipe("south")
    expect(ann.words).to_have_text("Hangover Ridge is in the way.")
    assert ann.page.evaluate("document.getAnimations().length") == 0
    ann.page.emulate_media(reduced_motion="no-preference")
    ann.page.evaluate("void (Element.prototype.animate = (frames) => (window.bump = frames))")
    ann.swipe("south")
    ann.eventually("window.bump?.[1].transform === 'translate(0%, 24%)'")
    ann.page.emulate_media(reduced_motion="reduce")

    ann.swipe("east")
    expect(ann.words).to_have_text("Slide the phone after the ship, to d3.")
    assert sea(ann) == (-3500, -3500, 6000, 8000)
    ann.tap("Pick up", "Undo", "Take it back")
    expect(ann.words).to_have_text("Put this phone on Grogmouth (c3).")
    ann.tap("It is there")

    # A plate is the button for the swipe.
    ann.press(committing(do="move", to="b3"))
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text(f"{MARKUP}'s ship is on b3.")
    heading = ann.page.locator(".yoho-hull").get_attribute("style")
    ann.page.reload()
    expect(ann.page.locator(".yoho-hull")).to_have_attribute("style", heading)
    assert sea(ann) == (-3500, -1500, 6000, 8000)
    for button in "It is there", "Moved":
        ann.lacks(button)

    ann.choose(do="end")
    ann.until(lambda view: view["play"]["turn"] == 3)
    expect(ann.page.locator(".ship-errand p")).to_contain_text(ann.view["play"]["pieces"][1])


def test_secrets_cover_themselves_and_a_video_keeps_the_screen_awake(serve, visit):
    service = serve(position=BY_THE_RIDGE)
    (ann,) = afloat(visit, service, "Ann", script=NOTE_WAKING, before=own_clock)
    piano = ann.page.get_by_text("Grand piano").first
    ann.eventually("!navigator.wakeLock && window.video?.currentTime > 0 && !video.paused")
    ann.hold("Hold to look")
    expect(piano).to_be_visible()
    ann.finger("touchEnd")
    expect(piano).to_have_count(0)

    ann.tap("Pick up")
    expect(piano).to_be_attached()
    ann.page.evaluate(SLEEP, True)
    expect(piano).to_have_count(0)
    assert ann.page.evaluate("video.paused")
    ann.page.evaluate(SLEEP, False)
    ann.eventually("!video.paused")

    ann.tap("Pick up", "Give me longer")
    ann.page.clock.fast_forward(31_000)
    ann.tap("Cover sooner")
    ann.says("after 30 seconds")
    ann.page.clock.run_for(200)
    ann.page.clock.fast_forward(30_000)
    expect(piano).to_have_count(0)
    assert ann.lying and ann.watched["leaks"] == []


def meeting(secrets, tile, draw):
    given = f'phase = "start"\ntiles = {{ A = "{tile}", B = "a1" }}\n{secrets}'
    return yoho(f"{given}\n\n[[step]]\ndraw = {draw}")


def test_a_monster_looks_the_same_whatever_the_ship_has_to_hide(serve, visit):
    rich = """holds.A = ["grand-piano"]
gear.A = ["enormous-hat", "grandfathers-harpoon"]
clams.A = 77
swag.A = 123
missions = [{ mission = "keep-it-dry", holder = "A", spots = ["f4"] }]"""
    pages, searches = [], []
    for secrets in "", rich:
        service = serve(position=meeting(secrets, "f5", '["sea-monster", "the-landlord"]'))
        (ann,) = afloat(visit, service, "Ann")
        expect(ann.page.locator('[data-monster="the-landlord"]')).to_be_visible()
        met = markup(ann)
        ann.choose(do="flee", to="f4")
        expect(ann.page.locator(".yoho-monster")).to_have_count(0)
        pages.append((met, markup(ann)))
        options = ann.view["play"]["view"]["options"]
        searches.append(any(option["choice"]["do"] == "search" for option in options))
    assert searches == [False, True]
    assert pages[0] == pages[1]


def markup(ship):
    """Without the address of the chart, or words that pass after a time."""
    return ship.page.evaluate(
        """() => {
          const page = document.body.cloneNode(true);
          page.querySelector(".ship-sea").removeAttribute("src");
          for (const words of page.querySelectorAll(".ship-words")) words.remove();
          for (const each of page.querySelectorAll("[data-deaf]")) delete each.dataset.deaf;
          return page.innerHTML;
        }"""
    )


def test_a_storm_holds_the_ship_and_a_secure_page_takes_a_wake_lock(serve, visit):
    service = serve(position=meeting("", "f2", '"storm"'))
    (ann,) = afloat(visit, service, "Ann", by_name=False, script=NOTE_WAKING)
    expect(ann.page.locator(".yoho-storm")).to_be_visible()
    ann.swipe("north")
    expect(ann.words).to_contain_text("No ship can Move in this storm.")
    assert ann.tile == "f2"
    assert ann.page.evaluate("[locks, window.video ?? null]") == [["screen"], None]
