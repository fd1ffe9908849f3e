"""Open pages reload themselves after an upgrade, once, and keep their seats."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.driving import ROOT, TV, sit_down, start
from tests.browser.positions import assets, on_phones_alone, yoko
from tests.browser.relay import Relay

SCRIPT, SCREENS = "controller/pages/bundle/tilekeeper.js", "engine/games/yoko/bundle/screens.js"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } })"""


@pytest.fixture
def installed(tmp_path):
    """A copy of Tilekeeper whose files a test may change."""
    for package in "controller", "engine":
        shutil.copytree(ROOT / package, tmp_path / "installed" / package)
    return tmp_path / "installed"


@pytest.fixture
def service(serve, installed):
    position = yoko(["hard-reboot"])
    return serve(position=position, wrapper=("env", f"--chdir={installed}"))


def upgrade(service, script, release=2):
    service.stop()
    with script.open("a", encoding="utf-8") as file:
        file.write(f";globalThis.release = {release};")
    script.with_suffix(".js.gz").unlink(missing_ok=True)
    service.start()


def counting_loads(screen):
    loads = []
    screen.page.on("load", loads.append)
    return loads


def has_release(screen, release=2):
    # Unlike `eventually`, this wait outlives a reload.
    screen.page.wait_for_function(f"() => globalThis.release === {release}")


def has_all_its_code(tv, text):
    """A TV that loses the table while it fetches a part of itself reloads for that."""
    tv.says(text)
    expect(tv.page.locator(".qr[data-busy]")).to_have_count(0)


def outlive_restart(service, screen):
    """Returns once the page has met the restarted table and has had its answer about the build."""
    screen.says("Hard Reboot")
    service.stop()
    screen.says("Offline. Reconnecting")
    with screen.page.expect_response("**/api/build.json") as asked:
        service.start()
    asked.value.finished()
    expect(screen.page.get_by_text("Offline. Reconnecting")).to_have_count(0)


@pytest.mark.parametrize(
    ("changed", "script"),
    [(SCRIPT, None), (SCREENS, None), (SCRIPT, NO_STORAGE)],
    ids=["the pages", "a game's screens", "on a phone that stores nothing"],
)
def test_phone_and_tv_reload_once_and_play_goes_on(service, installed, visit, changed, script):
    (ann,) = on_phones_alone(visit, service, "Ann", script=script)
    tv = visit(service.page("table"), TV)
    has_all_its_code(tv, "Waiting for Ann")
    loads = [counting_loads(screen) for screen in (ann, tv)]

    upgrade(service, installed / changed)
    for screen in ann, tv:
        has_release(screen)
    has_all_its_code(tv, "Waiting for Ann")
    # A restart alone is no reason to reload.
    outlive_restart(service, ann)
    ann.choose(do="play", card="hard-reboot")
    tv.until(lambda view: assets(view) == [13, 10, 10])
    assert list(map(len, loads)) == [1, 1]


def test_a_tab_brought_back_from_the_browsers_cache_finds_that_it_is_old(service, installed, visit):
    (ann,) = on_phones_alone(visit, service, "Ann")
    ann.page.goto("about:blank")
    upgrade(service, installed / SCRIPT)
    ann.page.go_back(wait_until="commit")
    has_release(ann)
    ann.choose(do="play", card="hard-reboot")


def test_a_cache_that_keeps_the_old_files_causes_no_loop(service, installed, visit):
    (ann,) = on_phones_alone(visit, service, "Ann")
    old = ann.page.evaluate("fetch('api/build.js').then((answer) => answer.text())")
    kind = "text/javascript"
    ann.page.route("**/api/build.js", lambda route: route.fulfill(body=old, content_type=kind))
    loads = counting_loads(ann)

    for release in 2, 3:
        upgrade(service, installed / SCRIPT, release)
        has_release(ann, release)
        ann.says("Hard Reboot")
    outlive_restart(service, ann)
    ann.choose(do="play", card="hard-reboot")
    assert len(loads) == 2


def test_a_page_that_cannot_read_the_new_protocol_reloads_too(service, installed, visit):
    with Relay(service) as relay:
        tv = visit(relay.link.replace("/#", "/table#"), TV)
        has_all_its_code(tv, "Free seat")
        relay.rewrite = lambda data: data.replace(b'"version":1,"boot', b'"version":2,"boot')
        visit(service.page()).sit("Ann")
        tv.says("The table has been updated")
        relay.rewrite = lambda data: data
        upgrade(service, installed / SCRIPT)
        has_release(tv)
        tv.says("Ann")


def test_a_shared_phone_comes_back_covered(service, installed, visit):
    (shared,) = sit_down(visit, service, "Ann")
    shared.share_with("Ben")
    shared.set_option("Phones alone")
    start(shared)
    shared.uncover()
    shared.says("Hard Reboot")
    upgrade(service, installed / SCRIPT)
    has_release(shared)
    shared.says("Pass the phone to Ann")
    assert "Hard Reboot" not in shared.page.content()
