"""Takes a language through every screen of whole games, at 320 px and on the smallest TV.

    python -m tests.browser.languages en-XA --pictures /tmp/pseudo
    python -m tests.browser.languages de --games yoho --others ships

Nothing may be cut off. In a made-up language, no plain English may show either.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import Visitor, launch
from tests.browser.driving import LAPTOP, SMALL
from tests.browser.fit import TVS
from tests.browser.playouts import LONG_NAMES, ROOM, fullest, play_out, show
from tests.browser.positions import yoko
from tests.browser.tour import Tour
from tests.owners import PASSWORD, printed_digits
from tests.services import RunningService

SEATS = {"yoko": 3, "yoho": 4, "draughts": 2}
WHOLE_GAME = 2000
PLAY, BOARD, HISTORY, RULES, MORE = range(5)
REPLAY_STOPS = 8
JOBS = "Quick self-test", "The blue piece", "Guided self-test"
EIGHT_ROWS = "version = 1\n\n[table]\nrows = 8\n"
# A table has this part only where NetworkManager runs, and then adds a sentence of its own.
WIFI = {
    "words": "",
    "news": "",
    "joining": LONG_NAMES[0],
    "is_hotspot": False,
    "hotspot": {"name": "Tilekeeper", "password": "0123 4567", "code": "WIFI:S:Tilekeeper;;"},
    "in_reach": [{"name": LONG_NAMES[0], "strength": 80, "security": "wpa"}],
    "known": [LONG_NAMES[1]],
}


def sit(screen, name):
    screen.page.locator(".name-form input").fill(name)
    screen.page.keyboard.press("Enter")
    screen.until(lambda view: name in [seat["name"] for seat in view["seats"]])
    return screen


def host(tour, service, size=SMALL, page=""):
    """A seated host, who has made the tour's language the table's."""
    screen = sit(tour.open(service.page(page), size), LONG_NAMES[0])
    tour.tap(screen, "Table options")
    screen.sheet.locator("select").select_option(tour.language)
    tour.tap(screen, "Close")
    return screen


def lobby(tour, service):
    phone = tour.open(service.page())
    phone.page.locator(".name-form").wait_for()
    tour.look(phone, "name")
    sit(phone, LONG_NAMES[0])
    tour.look(phone, "lobby")
    tour.sheets(phone, "lobby")
    return phone


def turns(tour, service, game, choices=WHOLE_GAME):
    """The fullest view of each situation, and the tabs. Returns the phone and what was played."""
    played = play_out(service, game, SEATS[game], choices, language=tour.language)
    phone = tour.open(service.page())
    for name, view in fullest(seated_views(played)).items():
        show(phone, view)
        tour.look(phone, f"{game}-{name}", in_sight=True)
    show(phone, played[0][-1])
    tour.each(phone, f"{game}-tab", "nav.tabs button")
    tour.sheets(phone, f"{game}-more")
    return phone, played


def seated_views(played):
    return [view for reader, views in played.items() if reader is not ROOM for view in views]


def whole_game(tour, service, game, choices):
    phone, played = turns(tour, service, game, choices)
    tour.tab(phone, RULES)
    tour.each(phone, f"{game}-rules", ".lookup h2 button")
    tour.tab(phone, PLAY)
    asked = [view for view in seated_views(played) if view.play.asked]
    by_options = sorted(asked, key=lambda view: len(view.play.view.options))
    for question, view in {view.play.question: view for view in by_options}.items():
        show(phone, view)
        tour.each(phone, f"{game}-{question}-part", "main .segments button")
        if question in ("actions", "move"):
            tour.sheets(phone, f"{game}-{question}")

    tv = tour.open(service.page("table"), TVS[0])
    for name, view in fullest(played[ROOM]).items():
        show(tv, view)
        tour.look(tv, f"{game}-tv-{name}", in_sight=True)

    if played[0][-1].play.result:
        show(phone, played[0][-1])
        tour.sheets(phone, f"{game}-result")
        replay(tour, phone, game)


def replay(tour, phone, game):
    tour.tap(phone, "Replay")
    phone.page.locator(".replay-scene").wait_for()
    slider = phone.page.locator(".replay-controls input")
    last = int(slider.get_attribute("max"))
    for stop in range(REPLAY_STOPS + 1):
        slider.fill(str(last * stop // REPLAY_STOPS))
        tour.look(phone, f"{game}-replay-{stop}")


def ships(tour, service):
    """A game of Yo-Ho on phones that lie on the chart."""
    played = play_out(service, "yoho", 4, 300, language=tour.language, phone_ships=True)
    afloat = [view for view in played[0] if view.play.pieces[0] and not view.play.result]
    phone = tour.open(service.page())
    show(phone, afloat[0])
    for number, onward in enumerate(["They match", "It lines up"]):
        phone.button(tour.said(onward))
        tour.look(phone, f"ships-fitting-{number}")
        tour.tap(phone, onward)
    for name, view in fullest(afloat).items():
        show(phone, view)
        tour.look(phone, f"ships-{name}")
        for number, english in enumerate(["Put down", "Skip", "It is there", "Moved"]):
            if phone.page.get_by_role("button", name=tour.said(english), exact=True).count():
                tour.tap(phone, english)
                tour.look(phone, f"ships-{name}-{number}")
    phone.button(tour.said("Hold to look")).dispatch_event("pointerdown")
    phone.page.locator(".ship-peek").wait_for()
    tour.look(phone, "ships-peek")
    tour.tap(phone, "Pick up")
    tour.look(phone, "ships-in-hand")


def seats(tour, service):
    """Covers, a hint, an undo, a claim and its notices, and the saved game that is left."""
    shared = host(tour, service)
    tour.tap(shared, "Share phone")
    sit(shared, LONG_NAMES[1])
    other = sit(tour.open(service.page()), LONG_NAMES[2])
    tour.tap(shared, "Table options")
    shared.switch(tour.said("Phones alone"))
    tour.tap(shared, "Close", "Ready")
    tour.look(other, "seats-waiting")
    tour.tap(other, "Ready")
    shared.page.locator(".cover").wait_for()
    tour.look(shared, "seats-cover")
    shared.uncover()
    tour.tap(shared, "Hint")
    tour.look(shared, "seats-hint")
    tour.close_sheets(shared)
    shared.choose(do="play", card="slick-tongued")
    tour.tap(shared, "Undo")
    tour.look(shared, "seats-undo")
    tour.close_sheets(shared)
    tour.tap(shared, "Cover")
    tour.look(shared, "seats-covered")

    other.page.close()
    spare = tour.open(service.page())
    spare.page.locator(".claim").wait_for()
    tour.look(spare, "seats-watching")
    tour.sheets(spare, "seats-watching")
    spare.page.locator(".claim").click()
    shared.button(tour.said("Allow"))
    tour.look(spare, "seats-claiming")
    tour.look(shared, "seats-claimed")
    tour.tap(shared, "Allow")
    other = tour.open(service.page(), beside=other)
    other.button(tour.said("Take it back"))
    tour.look(other, "seats-displaced")
    tour.tap(other, "Take it back")
    spare.button(tour.said("Dismiss"))
    tour.look(spare, "seats-taken-back")

    tour.tab(shared, MORE)
    tour.tap(shared, "Pause")
    tour.look(shared, "seats-paused")
    tour.tap(shared, "End the game", "End it", "Saved games")
    tour.look(shared, "seats-saves")
    tour.tap(shared, "Resume")
    tour.look(shared, "seats-resuming")
    service.kill()
    other.says(tour.said("Offline. Reconnecting to the table…"))
    tour.look(other, "seats-offline")


def mock_table(tour, service):
    """/solo, wide and narrow, and the TV, with each game's pieces still to be set out."""
    solo = host(tour, service, LAPTOP, "solo")
    tv = tour.open(service.page("table"), TVS[0])
    for number, game in enumerate(solo.view["lobby"]["games"]):
        name = f"mock-{game['id']}"
        solo.page.locator(".picks").first.locator(".pick").nth(number).click()
        solo.until(lambda view, game=game: view["game"]["id"] == game["id"])
        tour.look(solo, f"{name}-solo-lobby")
        tour.look(tv, f"{name}-tv-lobby")
        tour.tap(solo, "Ready")
        solo.page.locator(".mock-controls").wait_for()
        tour.look(solo, f"{name}-solo")
        tour.look(tv, f"{name}-tv")
        tour.tap(solo, "Unplug")
        solo.until(lambda view: not view["board"]["connected"])
        solo.page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
        solo.page.locator(".solo-table").wait_for(state="detached")
        tour.tab(solo, BOARD)
        tour.look(solo, f"{name}-unplugged")
        tour.tap(solo, "Plug in")
        solo.until(lambda view: view["board"]["connected"])
        tour.look(solo, f"{name}-narrow")
        tour.tab(solo, MORE)
        tour.tap(solo, "End the game", "End it")
        solo.page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})


def owner(tour, service):
    def with_wifi(route):
        answer = route.fetch()
        route.fulfill(response=answer, json=answer.json() | {"wifi": WIFI})

    screen = tour.open(f"{service.url}/owner", by_name=False)
    field = screen.page.locator("input")
    tour.tap(screen, "Show the digits")
    field.first.fill("12")
    field.last.fill(PASSWORD)
    tour.tap(screen, "Set the password")
    screen.page.get_by_role("alert").wait_for()
    tour.look(screen, "owner-claim")
    field.first.fill(printed_digits(service))
    tour.tap(screen, "Set the password")
    screen.page.locator(".finding").first.wait_for()
    tour.look(screen, "owner-health")
    tour.each(screen, "owner-power", "button.row")

    tour.tap(screen, "Settings", "The usual ones", "Change the password")
    tour.look(screen, "owner-settings")
    tour.tap(screen, "Close")
    field.first.fill("7")
    tour.tap(screen, "Save and restart")
    screen.page.get_by_role("alert").wait_for()
    tour.look(screen, "owner-refused")
    tour.tap(screen, "The whole file")
    tour.look(screen, "owner-file")
    tour.tap(screen, "Files")
    tour.look(screen, "owner-files")

    screen.page.route("**/api/owner/overview*", with_wifi)
    screen.page.route("**/api/owner/scan*", lambda route: route.fulfill(json={}))
    tour.tap(screen, "Wi-Fi")
    tour.look(screen, "owner-wifi")
    tour.each(screen, "owner-wifi", "button.row")
    screen.page.unroute_all(behavior="wait")

    tour.tap(screen, "Workshop")
    tour.look(screen, "owner-workshop")
    tour.each(screen, "owner-kit", ".buttons > :first-child")
    for number, job in enumerate(JOBS):
        tour.tap(screen, job)
        screen.page.locator(".section > .primary, .job ~ .buttons").wait_for()
        tour.look(screen, f"owner-job-{number}")
        if job != JOBS[-1]:
            screen.page.locator(".waiting").wait_for(state="hidden")
            screen.page.locator(".section > .button").click()
    tour.tap(screen, "Log out")
    field.wait_for()
    tour.look(screen, "owner-log-in")


OTHERS = {"lobby": lobby, "seats": seats, "mock": mock_table, "ships": ships, "owner": owner}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("language")
    parser.add_argument("--games", nargs="*", choices=SEATS, default=[*SEATS])
    parser.add_argument("--others", nargs="*", choices=OTHERS, default=[*OTHERS])
    parser.add_argument("--choices", type=int, default=WHOLE_GAME, help="the most in one game")
    parser.add_argument("--pictures", help="a folder for screenshots")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, visit = Path(name), Visitor(launch(playwright))
        tour = Tour(visit, args.language, folder, args.pictures)
        (folder / "large.toml").write_text(EIGHT_ROWS)
        try:
            for part in *args.games, *args.others:
                position = yoko(["slick-tongued", "luau"]) if part == "seats" else None
                flags = [*tour.flags, *["--config", folder / "large.toml"] * (part == "mock")]
                with RunningService(folder / part, *flags, position=position) as service:
                    if part in OTHERS:
                        OTHERS[part](tour, service)
                    else:
                        whole_game(tour, service, part, args.choices)
                    visit.close()
        finally:
            faults = [f"{screen}: {fault}" for fault, screen in tour.faults.items()] + visit.errors
            print(*faults, f"{tour.screens} screens: {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
