import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from controller.network.phone import Phone
from tests.browser.driving import SMALL, TV, sit_down
from tests.browser.positions import on_phones_alone, yoko

DOUBLE_TAP = """async (row) => {
  const confirm = () => document.querySelector(".sheet-actions > .primary");
  row.click();
  await until(confirm);
  confirm().click();
}"""


async def leave_saves(service, count):
    """Zed starts this many games and goes home, sooner than a browser could."""
    commands = [{"type": "hello", "key": service.key}, {"type": "sit", "name": "Zed"}]
    commands += [{"type": "ready"}, *[{"type": "rematch"}] * (count - 1)]
    commands += [{"type": "end-game"}, {"type": "leave", "seat": 0}]
    async with Phone(service.url, service.name) as phone:
        for number, command in enumerate(commands):
            phone.send(json.dumps({**command, "id": str(number)}).encode())
            while (answer := json.loads(await phone.receive())).get("id") != str(number):
                pass
            assert answer["type"] == "done", answer


def test_every_save_can_be_reached_named_and_deleted(serve, visit):
    service = serve(position=yoko())
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, leave_saves(service, 22)).result()
    (ann,) = sit_down(visit, service, "Ann", size=SMALL)
    ann.says("22 games")
    ann.tap("Saved games")
    listed = ann.page.locator(".saved-game")
    expect(listed).to_have_count(20)
    ann.check_access()
    ann.tap("Older")
    expect(listed).to_have_count(2)
    expect(ann.button("Older")).to_be_disabled()

    listed.last.get_by_role("button", name="Name or delete").click()
    ann.page.get_by_label("Name of this game").fill("<b>The first")
    ann.check_access()
    ann.tap("Keep the name")
    expect(listed.last).to_contain_text("<b>The first")

    listed.first.get_by_role("button", name="Name or delete").click()
    ann.button("Delete this game").evaluate(DOUBLE_TAP)
    ann.check_access()
    ann.tap("Cancel")
    assert ann.view["lobby"]["save_count"] == 22
    ann.tap("Delete this game", "Delete it")
    expect(listed).to_have_count(1)
    ann.tap("Resume")
    assert ann.until(lambda view: view["play"])["play"]["saved_as"] == 1


def test_resuming_shows_the_seating_and_gives_each_hand_to_its_player(serve, visit):
    service = serve(position=yoko())
    ann, old = on_phones_alone(visit, service, "Ann", "Ben", size=SMALL)
    tv = visit(service.page("table"), TV)
    ann.tap("More", "End the game", "End it")
    old.tap("Ben You", "Leave this seat")
    old.sit("Cat")
    new = visit(service.page()).sit("Ben")
    ann.tap("Saved games", "Resume")

    for screen in ann, old, new, tv:
        seating = screen.page.get_by_role("list", name="Seating").get_by_role("listitem")
        expect(seating).to_contain_text(
            ["AnnSame phone as before", "BenMoves to another phone", "SprocketA bot plays it"]
        )
        screen.says("Cat has no seat in it.")
    expect(old.button("Confirm")).to_be_in_viewport(ratio=1)
    old.check_access()
    ann.tap("Confirm")
    new.tap("Confirm")
    new.says("Waiting for Cat.")
    old.tap("Confirm")
    new.says("Luau")
    old.says("You are watching")
    assert "Luau" not in old.page.content()


def test_a_seat_that_no_phone_has_is_offered_to_whoever_joins(serve, visit):
    service = serve(position=yoko())
    ann, old = on_phones_alone(visit, service, "Ann", "Ben", size=SMALL)
    ann.tap("More", "End the game", "End it")
    old.tap("Ben You", "Leave this seat")
    old.sit("Cat")
    ann.tap("Saved games", "Resume")
    ann.says("Empty until claimed")
    ann.tap("Confirm")
    old.tap("Confirm")
    old.says("Ben's saved seat is vacant")
    ben = visit(service.page())
    ben.says("On no phone")
    ben.tap("I am Ben")
    ann.tap("Allow")
    ben.says("Luau")


def test_word_of_damaged_saves_stays_on_the_tv_until_the_host_dismisses_it(serve, visit):
    service = serve()
    ann, ben = sit_down(visit, service, "Ann", "Ben", size=SMALL)
    tv = visit(service.page("table"), TV)
    expect(tv.page.get_by_role("img", name="QR code to join")).to_be_visible()
    service.stop()
    (service.state_dir / "tilekeeper.db").write_bytes(b"")
    service.start()
    for screen in ann, ben, tv:
        expect(screen.page.locator(".banner", has_text="damaged")).to_be_in_viewport()
    tv.lacks("Dismiss")
    tv.check_access()
    ben.check_access()
    ben.tap("Dismiss")
    ben.lacks("Dismiss")
    tv.says("damaged")
    ann.tap("Dismiss")
    expect(tv.page.get_by_text("damaged")).to_have_count(0)
