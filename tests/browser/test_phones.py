"""Phones as they are: asleep, on poor Wi-Fi, reloaded and opened twice."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PATIENCE, ROOT, SMALL, own_clock, start
from tests.browser.positions import assets, on_phones_alone, yoko
from tests.browser.relay import Relay

WAKE = """async () => {
  document.dispatchEvent(new Event("visibilitychange"));
  await null;
  return document.body.innerText;
}"""
READ_QR_CODE = """async (png) => {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { width, height } = image;
  return jsQR(pen.getImageData(0, 0, width, height).data, width, height).data;
}"""


def within(milliseconds, screen, wanted):
    """Runs a page's stopped clock until its text is `wanted`, however slow this machine is."""
    for _ in range(milliseconds):
        if wanted(screen.page.inner_text("body")):
            return True
        screen.page.clock.run_for(1)
    return False


def test_waking_replaces_a_dead_socket_without_waiting_for_any_timer(serve, visit):
    service = serve(position=yoko(["slick-tongued"]))
    ann = visit(service.page()).sit("Ann")
    with Relay(service) as relay:
        ben = visit(relay.link, before=own_clock).sit("Ben")
        ann.set_option("Phones alone")
        start(ann, ben)
        # Stopping the clock moves it on, so the link is renewed to leave no timer about to fire.
        ben.page.clock.pause_at(ben.page.evaluate("Date.now() / 1000") + PATIENCE)
        assert "Offline" in ben.page.evaluate(WAKE)
        assert within(2000, ben, lambda text: "Offline" not in text)

        relay.silence()
        ann.choose(do="play", card="slick-tongued")
        assert "Ann plays" not in ben.page.evaluate(WAKE)
        assert within(2000, ben, lambda text: "Ann plays" in text and "Offline" not in text)

        # With no event at all, unanswered pings give the dead link away.
        relay.silence()
        ann.tap("More", "Pause")
        ben.page.clock.run_for(12_000)
        assert within(2000, ben, lambda text: "The host has paused the game." in text)


def test_each_way_of_not_reaching_the_table_is_explained_and_retried(serve, visit):
    with Relay(serve()) as relay:
        relay.refuse_upgrades = True
        ann = visit(relay.link, SMALL)
        ann.says("The live connection is blocked")
        ann.check_access()
        ann.page.route("**/api/table", lambda route: route.abort())
        ann.says("The table does not answer")
        ann.check_access()
        ann.page.unroute("**/api/table")
        relay.refuse_upgrades = False
        ann.sit("Ann")

        relay.rewrite = lambda data: data.replace(b'"version":1', b'"version":2')
        ann.button("Add a bot").click()
        ann.says("The table has been updated")
        ann.check_access()
        relay.rewrite = lambda data: data
        ann.button("Reload").click()
        ann.says("Sprocket")


@pytest.mark.parametrize("lost", ["screens.js", "screens.css"])
@pytest.mark.parametrize("times", [1, 3])
def test_a_games_own_screens_arrive_after_the_wifi_drops_while_they_load(serve, visit, lost, times):
    dropped = []

    def drop(route):
        if route.request.url.endswith("/api/table") and not dropped:
            route.continue_()
        else:
            dropped.append(route.request.url)
            route.abort("internetdisconnected") if len(dropped) <= times else route.continue_()

    def poor_wifi(page):
        page.route(f"**/{lost}*", drop)
        page.route("**/api/table", drop)

    (ann,) = on_phones_alone(visit, serve(position=yoko()), "Ann", before=poor_wifi)
    expect(ann.page.locator(".yoko-band")).to_be_visible()
    assert ann.page.evaluate("[...document.styleSheets].some((one) => /screens/.test(one.href))")
    assert len(dropped) > times


def test_an_address_and_a_name_both_work_and_the_code_holds_the_address(serve, visit):
    service, sockets = serve(), []

    def note_sockets(page):
        page.on("websocket", lambda socket: sockets.append(socket.url))

    by_name = visit(service.page(), before=note_sockets).sit("Ann")
    assert not by_name.page.evaluate("isSecureContext")
    assert set(sockets) == {f"ws://tilekeeper.local:{service.port}/mqtt"}

    with Relay(service) as relay:
        # A table on loopback has no name of its own, so it is given one of the same length.
        named = b'"by_name":"http://127.0.0.1', b'"by_name":"http://pi4.local'
        relay.rewrite = lambda data: data.replace(*named)
        by_address = visit(relay.link, SMALL, by_name=False).sit("Ben")
        by_address.tap("Invite")
        picture = by_address.page.get_by_role("img", name="QR code").screenshot()
        by_address.page.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text() + ";0")
        read = by_address.page.evaluate(READ_QR_CODE, base64.b64encode(picture).decode())
        assert read == f"http://127.0.0.1:{service.port}/#key={service.key}"
        by_address.says(f"http://pi4.local:{service.port}/#key={service.key}")
        by_address.says("switch mobile data off")
        by_address.check_access()


def test_a_seat_outlives_a_reload_a_restart_and_a_second_tab(serve, visit):
    service = serve(position=yoko(["slick-tongued", "hard-reboot"]))
    (ann,) = on_phones_alone(visit, service, "Ann", size=SMALL)
    ann.page.goto(ann.page.url.partition("#")[0])
    ann.says("Slick Tongued")

    service.kill()
    ann.says("Offline. Reconnecting")
    ann.check_access()
    ann.button("End my turn").click()
    ann.flashed("that was not sent")
    service.start()
    expect(ann.page.get_by_text("Offline. Reconnecting")).to_have_count(0)
    ann.choose(do="play", card="hard-reboot")
    assert assets(ann.view) == [13, 10, 10]

    second = visit(service.page(), beside=ann)
    ann.says("Open in another tab")
    ann.check_access()
    second.choose(do="play", card="slick-tongued")
    ann.tap("Play here instead")
    second.says("Open in another tab")
    ann.until(lambda view: assets(view) == [15, 10, 10])

    # A table page in the same browser takes no seat, and shows no hand.
    table = visit(service.page("table"), beside=ann)
    assert table.view["you"]["seats"] == []
    ann.choose(do="end")
