from playwright.sync_api import expect

from tests.browser.driving import ROOT

TO_THE_LOBBY, IN_ONE_GAME = 120_000, 160_000
LOADED = """performance.getEntries()
  .filter((one) => "encodedBodySize" in one)
  .map((one) => one.toJSON())"""
MARK_HOW_LOADED = """addEventListener("DOMContentLoaded", () => {
  document.body.dataset.loadedBy = performance.getEntriesByType("navigation")[0].type;
})"""
# A browser without tabs does not ask for it.
ICON = (ROOT / "controller/pages/icon.svg").stat().st_size


def weights(screen):
    """What came over HTTP, as it was compressed, once the font and the game's styles are there."""
    screen.eventually(f"{LOADED}.some((one) => one.name.endsWith('/screens.css'))")
    screen.eventually(f"{LOADED}.some((one) => one.name.includes('.woff'))")
    return [(entry["name"], entry["encodedBodySize"]) for entry in screen.page.evaluate(LOADED)]


def total(loaded):
    assert all(size for _, size in loaded)
    return ICON + sum(size for _, size in loaded)


# French is the longest language, and costs all that English does.
def test_a_phone_loads_little_and_all_of_it_from_the_table(serve, visit):
    service, asked = serve(), []
    origin = f"http://tilekeeper.local:{service.port}/"

    def note_requests(page):
        page.on("request", lambda request: asked.append(request.url))

    ann = visit(service.page(), locale="fr", device_scale_factor=2, before=note_requests)
    ann.page.get_by_label("Votre nom").fill("Ann")
    ann.page.keyboard.press("Enter")
    ann.says("Kitty Vertigo")
    assert total(loaded := weights(ann)) <= TO_THE_LOBBY, loaded

    # The host has seen Yoko's lobby and picks Yo-Ho, so this phone pays for two games' screens.
    ann.tap("World of Yo-Ho")
    ann.page.locator(".ready-bar button").click()
    for tab in 1, 3:
        ann.page.locator("nav.tabs button").nth(tab).click()
    ann.page.locator(".lookup").wait_for()
    assert total(loaded := weights(ann)) <= IN_ONE_GAME, loaded
    assert not [name for name, _ in loaded if "on-demand" in name or "qr-encoder" in name]
    assert [url for url in asked if not url.startswith((origin, f"blob:{origin}", "data:"))] == []


def dropping_the_tvs_code(times):
    return lambda page: page.route("**/on-demand-*.js", lambda route: route.abort(), times=times)


def test_a_part_that_does_not_arrive_is_fetched_again_with_no_tap(serve, visit):
    tv = visit(serve().page("table"), before=dropping_the_tvs_code(times=1))
    tv.says("Scan to join")


def test_a_part_that_fails_twice_running_is_offered_again(serve, visit):
    tv = visit(serve().page("table"), before=dropping_the_tvs_code(times=2), script=MARK_HOW_LOADED)
    expect(tv.page.locator("body")).to_have_attribute("data-loaded-by", "reload")
    tv.button("Reload").click()
    tv.says("Scan to join")
