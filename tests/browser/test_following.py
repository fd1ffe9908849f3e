"""What happened, why the score is what it is, and what an undo costs: all on the screen."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.driving import ROOT, SMALL, allowed, play_until, sit_down, start
from tests.browser.fit import misfits
from tests.browser.positions import assets, on_phones_alone, yoko
from tests.engine.core.installing import install  # noqa: F401


def news(view):
    play = view["play"]
    return [line["text"] for line in play["history"] if line["number"] > play["since"]]


def read_the_feed(phone):
    """Leaves its sheet open."""
    phone.tap("Since you last acted")
    return phone.sheet.locator(".line")


def beginning(texts):
    return [re.compile(re.escape(text)) for text in texts]


def onward(phone, view):
    choices = allowed(view)
    return next((one for one in choices if one["do"] in ("roll", "pass", "end")), choices[0])


def test_the_play_tab_tells_all_since_the_last_choice_and_fits_the_smallest_phone(serve, visit):
    (ann,) = on_phones_alone(visit, serve(), "Ann")
    ann.choose(do="roll")
    view = ann.until(lambda view: view["play"]["asked"] and view["play"]["turn"] > 0)
    expect(ann.page.locator(".spot")).to_contain_text("goes first")
    assert len(news(view)) > 5
    expect(read_the_feed(ann)).to_have_text(beginning(news(view)))
    # A turn begins with 2 assets of income.
    expect(ann.sheet.locator("section").first).to_contain_text(
        re.compile(r"Your gains and losses.*\+2 assets")
    )
    ann.check_access()
    ann.tap("Close")

    view = play_until(lambda view: view["play"]["question"] == "actions", [ann], pick=onward)
    while (dismiss := ann.page.locator(".spot-dismiss")).count():
        dismiss.dispatch_event("click")
    expect(ann.page.locator(".feed-head")).to_contain_text("+2 assets")
    assert view["play"]["view"]["tips"]
    assert list(misfits(ann, "With a tip", [SMALL])) == []
    expect(ann.page.locator("[data-card]").first).to_be_in_viewport(ratio=0.5)
    # The tip that had no room is a tap away.
    ann.tap("Tip")
    expect(ann.sheet).to_contain_text(view["play"]["view"]["tips"][0]["text"])


def test_a_fight_stays_for_each_player_until_dismissed_and_opens_from_the_history(serve, visit):
    position = yoko(["fist-fight"]).replace('["luau", "slick-tongued"]', "[]")
    ann, ben = on_phones_alone(visit, serve(position=position), "Ann", "Ben", tutorial=False)
    ann.choose(do="play", card="fist-fight", target=1)
    view = play_until(lambda view: assets(view)[1] != 10, [ann, ben], pick=onward)
    details = [line["detail"] or {} for line in view["play"]["history"]]
    fight = [each["highlight"] for each in details if "highlight" in each][-1]
    totals = [str(side["total"]) for side in fight["sides"]]
    assert len(totals) == 2
    for phone in ann, ben:
        for words in fight["verdict"], *fight["results"], *totals:
            expect(phone.page.locator(".spot-picture")).to_contain_text(words)
    expect(ben.page.get_by_text(fight["verdict"]).first).to_be_in_viewport()
    ben.check_access()

    # Ben has not looked yet, which holds nobody up, and a reload loses nothing.
    ann.choose(do="end")
    expect(ann.page.locator(".spot")).to_have_count(0)
    ben.page.reload()
    expect(ben.page.locator(".spot")).to_contain_text(fight["verdict"])
    ben.tap("OK")
    expect(ben.page.locator(".spot")).to_have_count(0)
    ben.tap("History", fight["title"])
    expect(ben.sheet).to_contain_text(fight["verdict"])
    ben.tap("Close", "Play")
    expect(ben.page.locator(".spot")).to_have_count(0)


def test_a_sealed_bid_is_confirmed_to_its_bidder_alone_and_then_all_are_shown(serve, visit):
    service = serve(position=yoko(["moores-law"]))
    ann, ben = on_phones_alone(visit, service, "Ann", "Ben", tutorial=False)
    ann.choose(do="play", card="moores-law")
    play_until(lambda view: view["play"]["question"] == "bid", [ann, ben], pick=onward)
    expect(ben.page.locator(".amount-stakes > .stakes [data-stake=risk]")).to_be_in_viewport(
        ratio=1
    )
    ben.choose(do="bid", amount=3)
    expect(ben.page.locator("[data-strip=sealed]")).to_have_text(re.compile(r"Your answer.* 3\b"))
    expect(ben.page.locator(".status")).not_to_contain_text("Ben")
    ben.check_access()
    expect(ann.page.locator("[data-strip=sealed]")).to_have_count(0)

    ann.choose(do="bid", amount=5)
    bids = re.compile(r"Ann.*5.*Ben.*3")
    for phone in ann, ben:
        expect(phone.page.locator(".spot-picture")).to_contain_text(bids)
    expect(ben.page.locator("[data-strip=sealed]")).to_have_count(0)


def test_undo_names_each_step_the_smallest_first_and_the_die_forgets(serve, visit):
    ann, ben = on_phones_alone(visit, serve(position=yoko()), "Ann", "Ben", tutorial=False)
    die = ben.page.locator(".status .die")
    ann.choose(do="end")
    view = play_until(lambda view: view["play"]["question"] == "roll", [ben, ann], pick=onward)
    before = view["play"]["history"]
    ben.choose(do="roll")
    gone = ben.until(lambda view: view["play"]["question"] not in (None, "roll"))
    gone = [line["text"] for line in gone["play"]["history"][len(before) :]]
    expect(die).to_be_visible()

    ben.tap("Undo")
    expect(ben.sheet.locator(".undo-step strong")).to_have_text(
        [re.compile(r"Ben's roll of \d+"), "The end of Ann's turn."]
    )
    expect(ben.sheet.locator("[data-chosen=true]")).to_contain_text(
        f"Turn 2 · {len(gone)} lines of history go"
    )
    expect(ben.sheet.locator(".undone li")).to_have_text(gone)
    ben.check_access()
    ben.tap("Take it back")
    expect(ann.page.locator(".banner .undone li").first).to_have_text(gone[0])
    assert list(misfits(ann, "The vote", [SMALL])) == []
    ann.tap("Allow")
    view = ben.until(lambda view: view["play"]["question"] == "roll" and not view["hold"])
    assert view["play"]["history"][: len(before)] == before
    expect(die).to_have_count(0)


def test_a_rematch_clears_the_die_and_no_old_toast_stands_in_a_sheet(serve, visit):
    (ann,) = on_phones_alone(visit, serve(position=yoko(phase="start")), "Ann", tutorial=False)
    ann.choose(do="roll")
    expect(ann.page.locator(".status .die")).to_be_visible()
    ann.tap("More", "Table options", "Sounds")
    ann.page.get_by_role("slider", name="Volume").fill("35")
    preferences = ann.until(lambda view: view["preferences"]["volume"] == 35)["preferences"]
    assert preferences["sound"] == "sounds"
    ann.tap("Off")
    expect(ann.page.get_by_role("slider", name="Volume")).to_be_disabled()
    # From here on, no toast goes away by itself. Preact runs its effects by a timer with no delay.
    ann.page.evaluate(
        "() => { const set = setTimeout; setTimeout = (go, ms = 0) => ms < 3000 && set(go, ms); }"
    )
    ann.switch("Hints")
    ann.tap("Close")
    expect(ann.page.locator(".toast")).to_contain_text("turned off hints")
    ann.tap("Start a rematch")
    expect(ann.sheet).to_contain_text("A new game begins")
    expect(ann.page.locator(".toast")).to_have_count(0)
    ann.tap("Rematch")
    ann.offered(do="roll")
    expect(ann.page.locator(".status .die")).to_have_count(0)


def test_an_add_on_with_no_screens_gets_the_feed_scores_and_undo(install, serve, visit):  # noqa: F811
    site = install(windfall="windfall:Windfall")
    shutil.copytree(ROOT / "docs/examples/windfall/windfall", site / "windfall")
    position = 'version = 1\ngame = "windfall"\nseats = ["A", "B"]\nhouse_rules = { rounds = 3 }'
    (ann,) = sit_down(visit, serve(position=position), "Ann", size=SMALL)
    ann.tap("Windfall")
    ann.set_option("Phones alone")
    start(ann)
    view = play_until(lambda view: view["play"]["turn"] == 3, [ann])
    expect(read_the_feed(ann)).to_have_text(beginning(news(view)))
    ann.tap("Close", "Undo")
    expect(ann.sheet.locator(".undo-step strong").first).to_contain_text("Ann's choice")
    ann.tap("Cancel")
    ann.offered(do="roll")
    assert list(misfits(ann, "Windfall", [SMALL])) == []

    scores = play_until(lambda view: view["phase"] == "over", [ann])["play"]["result"]["scores"]
    best = scores.index(max(scores))
    ann.tap("Board")
    ann.page.locator(f'[data-score="{best}"]').click()
    expect(ann.sheet.locator(".score-total b")).to_have_text(str(scores[best]))
    parts = ann.sheet.locator("td:last-child").all_inner_texts()
    assert sum(map(int, parts)) == scores[best] > 0
    expect(ann.sheet.locator("th").first).to_have_text(re.compile(r"(Turn|Round) \d"))
    ann.check_access()
