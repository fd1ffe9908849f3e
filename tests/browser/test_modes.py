from playwright.sync_api import expect

from tests.browser.driving import SMALL, play_until, sit_down, start
from tests.browser.positions import assets, on_phones_alone, yoko

COUNT_ALERTS = """
window.alerts = { buzzes: 0, notes: 0 };
navigator.vibrate = () => ++alerts.buzzes;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { alerts.notes++; start.call(this, when); };
"""


def test_a_shared_phone_is_covered_at_each_handover(serve, visit):
    service = serve(position=yoko(["moores-law", "fist-fight", "wiffle-bat"]))
    shared, cat = sit_down(visit, service, "Ann", size=SMALL)[0], visit(service.page())
    shared.share_with("Ben")
    shared.set_option("Phones alone", clock="10 s")
    start(shared, cat.sit("Cat"))

    def covered_for(name):
        shared.says(f"Pass the phone to {name}")
        expect(shared.sheet).to_have_count(0)
        assert not any(card in shared.page.content() for card in ("Wiffle", "Luau"))

    covered_for("Ann")
    shared.check_access()
    shared.tap("I am Ann")
    shared.says("Wiffle")
    shared.tap("Cover")
    covered_for("Ann")
    shared.uncover()

    shared.choose(do="play", card="moores-law")
    expect(shared.button("Seal a bid")).to_be_in_viewport(ratio=1)
    shared.choose(do="bid", amount=3)
    covered_for("Ben")
    shared.uncover()
    shared.says("Luau")
    assert "Wiffle" not in shared.page.content()
    shared.choose(do="bid", amount=1)
    cat.choose(do="bid", amount=3)
    # Ann forfeits 3, Ben loses 2 for each of the 2 that he bid under, and Cat collects the bid.
    assert assets(cat.view) == [7, 6, 13]

    covered_for("Ann")
    shared.uncover()
    shared.choose(do="play", card="fist-fight", target=1)
    covered_for("Ben")
    shared.says("The clock is stopped")
    assert not shared.view["play"]["countdown"]["running"]
    shared.uncover()
    shared.tap("Wait!")
    shared.flashed("s to react")
    cat.says("The clock is stopped")
    shared.check_access()
    shared.choose(do="pass")

    # Whoever wakes the phone may be someone else, even if it has lost the table meanwhile.
    shared.says("Roll for Ann")
    shared.uncover(1)
    shared.says("Luau")
    service.kill()
    shared.says("Offline")
    shared.page.evaluate(
        "Object.defineProperty(document, 'hidden', { value: true });"
        "document.dispatchEvent(new Event('visibilitychange'))"
    )
    shared.says("Covering the screen")
    assert "Luau" not in shared.page.content()
    service.start()
    expect(shared.page.locator(".cover")).to_be_visible()
    shared.says("Roll for Ann")


def test_tips_hints_the_history_and_the_look_up(serve, visit):
    service = serve(position=yoko(["slick-tongued", "fist-fight"]))
    (ann,) = on_phones_alone(visit, service, "Ann", color_scheme="dark")
    tip = ann.page.get_by_role("note", name="Tip")
    first, second = (each["title"] for each in ann.view["play"]["view"]["tips"][:2])
    expect(tip).to_contain_text(first)
    expect(ann.page.get_by_text(ann.view["play"]["view"]["prompt"])).to_be_in_viewport(ratio=1)
    ann.check_access()
    ann.tap("Got it")
    expect(tip).to_contain_text(second)
    ann.page.reload()
    expect(tip).to_contain_text(second)
    ann.tap("More", "Show the tips again", "Play")
    expect(tip).to_contain_text(first)
    # On the smallest phone it folds into a button, and the cards stay in sight.
    ann.page.set_viewport_size(dict(zip(("width", "height"), SMALL, strict=True)))
    expect(ann.page.locator(".tip-button")).to_be_visible()
    ann.set_option("Tutorial")
    expect(ann.page.locator(".tip-button")).to_have_count(0)
    expect(tip).to_have_count(0)

    ann.tap("Hint")
    hint = ann.page.evaluate("heard.hint")
    expect(ann.sheet).to_contain_text(hint["reason"])
    titles = {"slick-tongued": "Slick Tongued", "fist-fight": "Fist Fight"}
    expect(ann.sheet).to_contain_text(titles[hint["choice"]["card"]])
    ann.check_access()
    assert ann.attempt(hint["choice"])["type"] == "done"
    ann.tap("History")
    expect(ann.page.get_by_role("main")).to_contain_text("Ann plays")
    ann.check_access()
    ann.set_option("Hints")
    ann.lacks("Hint")

    ann.tap("Rules", "Mortal Combat")
    ann.says("The higher roll collects 3 assets")
    ann.check_access()
    ann.page.get_by_role("searchbox").fill("MOORE’S law")
    ann.says("Everyone bids in secret")
    ann.page.get_by_role("searchbox").fill("zeppelin")
    ann.says("Nothing has those words.")

    ann.tap("More", "Light")
    ann.page.reload()
    expect(ann.page.locator("html")).to_have_attribute("data-scheme", "light")


def test_real_dice_are_typed_in_and_a_turn_comes_with_a_buzz_and_a_sound(serve, visit):
    service = serve(position=yoko(["more-money"]))
    ann, ben, cat = on_phones_alone(
        visit, service, "Ann", "Ben", "Cat", script=COUNT_ALERTS, sound=True
    )
    ann.set_option("Real dice", clock="No clock")
    ann.choose(do="play", card="more-money")
    ann.says("What does your die show?")
    ann.check_access()
    ann.tap("4")
    # Crossed Reality pays 2 less for this Social card.
    assert assets(ann.view) == [10 - (6 - 2) + 2 * 4, 6, 6]

    cat.tap("More")
    cat.switch("Sound")
    cat.switch("Buzz")
    cat.tap("Play")
    assert ben.page.evaluate("alerts") == {"buzzes": 0, "notes": 0}
    ann.choose(do="end")
    expect(ben.page).to_have_title("Your move · Tilekeeper")
    play_until(lambda view: view["play"]["asked"], [cat, ben, ann])
    expect(cat.page).to_have_title("Your move · Tilekeeper")
    assert min(ben.page.evaluate("alerts").values()) > 0
    assert cat.page.evaluate("alerts") == {"buzzes": 0, "notes": 0}
