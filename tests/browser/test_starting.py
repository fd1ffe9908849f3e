"""From arriving at the table to the start of a game."""

from playwright.sync_api import expect

from tests.browser.driving import SMALL, TV, own_clock, play_until, sit_down, start
from tests.browser.positions import on_phones_alone, yoko

HIDE = """
Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));
"""


def names(screen):
    return [seat["name"] for seat in screen.view["seats"]]


def next_evening(service, *phones):
    for phone in phones:
        phone.page.close()
    service.stop()
    service.start()


def test_a_change_of_house_rule_clears_ready_and_says_why(serve, visit):
    ann, ben = sit_down(visit, serve(), "Ann", "Ben", size=SMALL)
    ben.tap("Ready")
    ann.tap("House rules")
    ann.switch("Opening hand")
    bar = ben.page.locator(".ready-bar")
    expect(bar).to_contain_text("Ann set “Opening hand” to on. Everyone must tap Ready again.")
    ben.check_access()
    ben.tap("Ready")
    expect(bar).not_to_contain_text("Opening hand")


def test_a_friend_who_is_typing_can_stop_the_start(serve, visit):
    service = serve()
    (ann,) = sit_down(visit, service, "Ann")
    tv, ben = visit(service.page("table"), TV), visit(service.page(), SMALL)
    ben.page.get_by_label("Your name").fill("Be")
    ann.says("A friend is typing a name, so Ready starts a countdown.")

    ann.tap("Ready")
    expect(ben.button("Wait for me!")).to_be_in_viewport(ratio=1)
    ben.tap("Wait for me!")
    for screen in ann, tv:
        screen.flashed("A friend is still typing a name.")
        screen.says("asks you to wait")
    expect(ben.page.get_by_label("Your name")).to_have_value("Be")
    start(ann, ben.sit("Ben"))
    assert names(ann)[:2] == ["Ann", "Ben"]


def test_a_form_that_is_out_of_sight_or_left_alone_delays_nobody(serve, visit):
    service = serve()
    (ann,) = sit_down(visit, service, "Ann")
    pocketed = visit(service.page())
    idle = visit(service.page(), before=own_clock)
    ann.until(lambda view: view["lobby"]["typing"] == 2)
    pocketed.page.evaluate(HIDE)
    ann.until(lambda view: view["lobby"]["typing"] == 1)
    idle.page.clock.fast_forward(15_000)
    idle.eventually("heard.sent.filter((command) => command.typing).length > 1")
    idle.page.clock.fast_forward(60_000)
    ann.says("Ready starts the game now")
    ann.tap("Ready")
    assert ann.view["phase"] == "playing"


def test_seats_left_from_another_evening_block_nobody(serve, visit):
    service = serve()
    ann, ben = sit_down(visit, service, "Ann", "Ben")
    ann.share_with("Cat")
    next_evening(service, ann, ben)
    tv, dot = visit(service.page("table"), TV), visit(service.page(), SMALL)
    expect(tv.page.get_by_text("Away")).to_have_count(3)
    dot.sit("Dot")
    dot.says("with 2 bots added. The game will start without Ben and Cat.")
    expect(dot.page.get_by_text("Away")).to_have_count(2)
    dot.check_access()
    start(dot)
    assert names(dot) == ["Dot", "Sprocket", "Widget"]


def test_guests_put_away_last_evenings_game_whether_finished_or_not(serve, visit):
    service = serve(position=yoko(["slick-tongued"], assets=29))
    next_evening(service, *on_phones_alone(visit, service, "Ann"))
    dot = visit(service.page(), SMALL)
    expect(dot.button("Set up a new game")).to_be_in_viewport(ratio=1)
    dot.check_access()
    dot.tap("Set up a new game", "Go to the lobby")
    start(dot.sit("Dot"))
    dot.choose(do="play", card="slick-tongued")
    play_until(lambda view: view["phase"] == "over", [dot])

    next_evening(service, dot)
    tv, eve = visit(service.page("table"), TV), visit(service.page(), SMALL)
    expect(tv.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    tv.check_access()
    expect(eve.button("Set up a new game")).to_be_in_viewport(ratio=1)
    eve.check_access()
    eve.tap("Set up a new game")
    eve.sit("Eve").tap("Saved games")
    eve.says("Dot won")
    eve.button("Resume")

    # Back leaves a replay for the list that it was opened from.
    eve.tap("Replay")
    eve.says("step 1 of")
    eve.page.go_back()
    expect(eve.sheet).to_contain_text("Dot won")


def test_a_new_join_code_reaches_the_tv(serve, visit):
    service = serve()
    (ann,) = sit_down(visit, service, "Ann", size=SMALL)
    tv = visit(service.page("table"), TV)
    tv.says(service.key)
    ann.tap("Change the join code")
    expect(ann.button("Show it on the TV", role="switch")).to_be_checked()
    ann.check_access()
    ann.tap("Change it")
    key = ann.view["join"]["key"]
    assert key != service.key
    tv.says(key)
    tv.page.reload()
    tv.says(key)
