"""Works the pages as a person would: by taps, keys and drags. It can play any game's screens.

ann, ben = sit_down(visit, service, "Ann", "Ben")   # `visit` and `serve` are in conftest.py
table = visit(service.page("table"), size=TV)
start(ann, ben)
play_until(lambda view: view["play"]["turn"] > 3, [ann, ben], table)
ann.choose(do="play", card="lawsuit")
ann.check_access()
"""

import json
import re
import time
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

ROOT = Path(__file__).parent.parent.parent
AXE = ROOT / "node_modules/axe-core/axe.min.js"
PATIENCE = 60
SMALL, PHONE, TABLET, LAPTOP, TV = (320, 568), (390, 844), (1024, 768), (1366, 768), (1920, 1080)
MARKUP = "<img src=x>&amp;<b>Ann"
"""A name that must stay text. `check_access` fails wherever it has become an element."""

LAYOUT_FAULTS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const FRAMES = "html, .scroller, :not(.magnified) > .sheet-body, .standing, .tile, .button";
  const faults = [];
  for (const control of scope.querySelectorAll("button, input, a, summary, select")) {
    // A TV draws a crowded panel smaller, since reading it all matters more there than touch.
    const { width, height } = control.closest(".tv .fitted")
      ? { width: control.offsetWidth, height: control.offsetHeight }
      : control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (control.checkVisibility() && Math.min(width, height) < 43.5) {
      faults.push(`"${name}" is ${Math.round(width)} by ${Math.round(height)} px`);
    }
  }
  for (const box of document.querySelectorAll(FRAMES)) {
    const markup = box.scrollWidth > box.clientWidth + 1 && box.outerHTML.slice(0, 200);
    if (markup) faults.push(`too wide: ${markup}`);
  }
  if (document.querySelector('img[src="x"]')) faults.push("a name has become markup");
  return faults;
}"""
_AXE_FAULTS = """async () => {
  await Promise.allSettled(document.getAnimations()
    .filter((one) => one.effect.getComputedTiming().endTime < Infinity)
    .map((one) => one.finish()));
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


class Screen:
    """One tab. `page` is Playwright's; `view` is the last view that the table sent it."""

    def __init__(self, page):
        self.page = page

    @property
    def view(self):
        return self.until(lambda view: True)

    @property
    def sheet(self):
        return self.page.locator("dialog[open]").last

    def until(self, test):
        """Waits for a view that passes `test`, and returns it."""
        deadline, seen, view = time.monotonic() + PATIENCE, 0, None
        while time.monotonic() < deadline:
            seen, text = self.page.evaluate(
                "n => until(() => heard.views > n)"
                ".then(() => [heard.views, JSON.stringify(heard.view)])",
                seen,
            )
            view = json.loads(text)
            if view and test(view):
                return view
        raise AssertionError(f"It never came. The page says:\n{self.page.inner_text('body')}")

    def eventually(self, condition, argument=None):
        """Waits until a JavaScript expression, which may use `argument`, is true."""
        deadline = time.monotonic() + PATIENCE
        while not self.page.evaluate(f"argument => until(() => {condition})", argument):
            assert time.monotonic() < deadline, (
                f"Never {condition} for {argument!r}:\n{self.page.inner_text('body')}"
            )

    def button(self, name, role="button"):
        """The control with this name, or one that begins so, in the open sheet if there is one."""
        scope = self.page.locator("body, dialog[open]").last
        exact = scope.get_by_role(role, name=name, exact=True)
        if exact.count():
            return exact.last
        begins = scope.get_by_role(role, name=re.compile(f"^{re.escape(name)}")).first
        begins.wait_for()
        return exact.last if exact.count() else begins

    def lacks(self, name):
        expect(self.page.get_by_role("button", name=name)).to_have_count(0)

    def tap(self, *names):
        """Taps each button in turn, and waits for the table's answer to whatever that sent."""
        for name in names:
            self.aim_afresh()
            self.button(name).click()
            self.settle()

    def aim_afresh(self):
        """Takes the pointer away, so that the next tap is not held for half of a double tap."""
        # A real move would have to stay inside the page, where it may be too near.
        self.page.evaluate("dispatchEvent(new PointerEvent('pointermove', { clientX: -999 }))")

    def double_tap(self, control, apart=200):
        """Two taps on the spot where `control` is now, whatever stands there by the second."""
        control.hover()
        for count in 1, 2:
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            self.page.wait_for_timeout(apart * (2 - count))
        self.settle()

    def switch(self, name):
        self.aim_afresh()
        self.button(name, role="switch").click()
        self.settle()

    def settle(self):
        """Waits for the answer to the last command."""
        self.eventually("!heard.sent.length || heard.answers[heard.sent.at(-1).id]")

    def stop_clock(self):
        """On a page opened with `before=own_clock`. No time passes, so the link stays up."""
        # A running clock can be paused only at a later time, and a fixed one at its own.
        clock, now = self.page.clock, self.page.evaluate("Math.round(Date.now() / 1000)")
        clock.set_fixed_time(now)
        clock.pause_at(now)
        clock.set_system_time(now)

    def says(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def flashed(self, text):
        """Like `says`, for a toast or a banner that may have gone again by now."""
        self.eventually("heard.shown.some((shown) => shown.includes(argument))", text)

    def lights(self, tile):
        """Waits for the board to show this tile lit, if only for one blink."""
        self.eventually("document.querySelector(`[data-light=${argument}]`)", tile)

    def sit(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Take a seat")
        self.until(lambda view: view["you"]["seats"])
        return self

    def share_with(self, name):
        self.tap("Share phone")
        self.page.get_by_label("Their name").fill(name)
        self.tap("Take a seat")
        expect(self.sheet).to_have_count(0)

    def set_option(self, *names, clock=None):
        """Flips the host's switches and sets the time to react, in the lobby or in play."""
        playing = self.view["play"] is not None
        self.tap(*["More"] * playing, "Table options")
        for name in names:
            self.switch(name)
        self.tap(*filter(None, [clock]), "Close", *["Play"] * playing)

    def open_seat(self, seat):
        """From the list of seats. By name, a banner's "whose piece?" button might be hit."""
        self.page.locator(".seat-list > button").nth(seat).click()

    def uncover(self, seat=None):
        """On a shared phone: the player that it asks for, or the one in `seat`, takes it."""
        if seat is None:
            seat = self.until(lambda view: view["you"]["handover"] is not None)["you"]["handover"]
        self.page.locator(f'[data-uncover="{seat}"]').click()
        self.settle()

    def offered(self, **fields):
        """Waits for an allowed option whose choice has these fields, and returns that choice."""
        view = self.until(lambda view: _matching(view, fields))
        return _matching(view, fields)[0]

    def choose(self, **fields):
        """Makes a choice by whatever taps this game's screens need, and sees it accepted."""
        answer = self.attempt(self.offered(**fields))
        assert answer and answer["type"] == "done", answer

    def attempt(self, choice):
        """Returns the table's answer, or None if the choice was withdrawn on the way."""
        text = text_of(choice)
        sent = self.page.evaluate("() => (window.tried = [], heard.sent.length)")
        deadline = time.monotonic() + PATIENCE
        while self.page.evaluate("heard.sent.length") == sent:
            assert time.monotonic() < deadline, f"No control leads to {text}"
            if not _matching(self.view, choice):
                return None
            found = self.page.evaluate_handle("text => wayTo(text, tried)", text).as_element()
            if found is None:
                self.page.evaluate("() => new Promise((go) => (tried = [], setTimeout(go, 50)))")
            elif key := found.get_attribute("data-amount"):
                field = found.query_selector("input[type=number]")
                field.fill(str(choice[key]))
                field.press("Tab")
            else:
                found.evaluate("control => void tried.push(control)")
                self.aim_afresh()
                _click_unless_gone(found)
        # A game's last choice is followed by the result's own questions.
        command = self.page.evaluate("n => heard.sent[n]", sent)
        assert command.get("choice") == choice, f"{command} was sent in place of {text}"
        self.settle()
        return self.page.evaluate("id => heard.answers[id]", command["id"])

    def press(self, selector):
        """Reaches a control with the Tab key alone, and presses Enter on it."""
        expect(self.page.locator(selector).first).to_be_visible()
        for _ in range(60):
            self.page.keyboard.press("Tab")
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                self.page.keyboard.press("Enter")
                self.settle()
                return
        raise AssertionError(f"The keyboard cannot reach {selector}")

    def hint(self):
        """Asks for a hint, and returns its choice."""
        self.tap("Hint")
        expect(self.sheet).to_contain_text("Hint")
        self.tap("Close")
        return self.page.evaluate("heard.hint.choice")

    def piece(self, seat):
        return self.page.locator(f'button[data-piece="{seat}"]')

    def drag(self, seat, tile, *via):
        """Carries a piece on the mock table by pointer. To None knocks it off the board."""
        board, mouse = self.page.locator(".mock-area").bounding_box(), self.page.mouse
        self.piece(seat).hover()
        mouse.down()
        for stop in (*via, tile):
            column, row = (ord(stop[0]) - ord("a"), int(stop[1]) - 1) if stop else (6, 5.7)
            x, y = (column + 0.5) / 8, (row + 0.5) / 6
            mouse.move(board["x"] + x * board["width"], board["y"] + y * board["height"], steps=2)
        mouse.up()
        self.settle()

    def check_access(self):
        """Nothing serious for axe-core, no target under 44 px, and nothing wider than the page."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = self.page.evaluate(_AXE_FAULTS) + self.page.evaluate(LAYOUT_FAULTS)
        assert not faults, "\n".join(faults)


def own_clock(page):
    """Before the page loads, since this clock cannot cancel a timer of the browser's."""
    page.clock.install()


def text_of(choice):
    return json.dumps(choice, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def committing(**choice):
    """The selector of whatever commits this choice."""
    return f"[data-choice='{text_of(choice)}']"


def _click_unless_gone(control):
    try:
        control.click()
    except PlaywrightError:
        if control.evaluate("control => control.isConnected"):
            raise


def allowed(view):
    options = view["play"]["view"]["options"] if view["play"] else []
    return [option["choice"] for option in options if not option.get("blocked")]


def _matching(view, fields):
    found = [choice for choice in allowed(view) if fields.items() <= choice.items()]
    return sorted(found, key=len)


def sit_down(visit, service, *names, **options):
    """A phone for each name. The first is the host."""
    return [visit(service.page(), **options).sit(name) for name in names]


def start(*phones):
    for phone in phones:
        phone.tap("Ready")
    for phone in phones:
        expect(phone.page.locator(".phone")).to_have_attribute("data-phase", "playing")


def by_hint(phone, view):
    """Plays as the hints say. A roll needs none."""
    if view["play"]["question"] == "roll":
        return allowed(view)[0]
    return phone.hint()


def play_until(done, phones, table=None, pick=by_hint):
    """Plays for every phone until the first one's view passes `done`, and returns that view.

    `pick(phone, view)` gives each choice, or is None to make none. With a `table` page, moves are
    made by dragging there; without one, the host must have switched to phones alone.
    """
    deadline = time.monotonic() + PATIENCE
    while not done(view := phones[0].view):
        assert time.monotonic() < deadline, f"Play is stuck: {view['play']['view']['waiting']}"
        moved = table is not None and _mend(table, view)
        # The first phone acts on the view that `done` has seen, lest it play past a newer one.
        views = ((phone, view if phone is phones[0] else phone.view) for phone in phones)
        if moved or (pick and any(_answer(*each, table, pick) for each in views)):
            deadline = time.monotonic() + PATIENCE
        else:
            phones[0].page.wait_for_timeout(40)
    return view


def _mend(table, view):
    if view["board"]["doubts"]:
        # A doubt may clear by itself at any moment, when the table makes out another piece.
        if answer := table.page.evaluate_handle("trueOwner()").as_element():
            _click_unless_gone(answer)
            table.settle()
        return answer is not None
    standing = table.page.evaluate("heard.surface.pieces")
    for fix in view["board"]["fixes"]:
        seat, tile = fix["seat"], next(iter(fix["to"]), None)
        # A piece that has yet to settle is still asked for, and a drag of no length would lift it.
        if seat is not None and not view["seats"][seat]["bot"] and standing[seat] != tile:
            table.drag(seat, tile)
            table.until(lambda later, fix=fix: fix not in later["board"]["fixes"])
            return True
    return False


def _answer(phone, view, table, pick):
    if view["you"]["handover"] is not None:
        phone.uncover()
        return True
    if not view["play"]["asked"] or not allowed(view):
        return False
    choice = pick(phone, view)
    if table is None or "to" not in choice:
        phone.attempt(choice)
        return True
    seat, places = view["you"]["seat"], phone.page.evaluate(_PLACES, view["game"]["board"])
    standing = table.page.evaluate("heard.surface.pieces")
    tiles = places[choice["to"]]["tiles"]
    free = [tile for tile in tiles if tile not in standing]
    # A set-down can make only one of the choices that end on a place.
    alone = sum(other.get("to") == choice["to"] for other in allowed(view)) == 1
    if standing[seat] in tiles or not free or not alone:
        phone.attempt(choice)
    else:
        table.drag(seat, free[0])
        phone.until(lambda later: later["play"]["prompt"] != view["play"]["prompt"])
    return True


_PLACES = "path => fetch(path).then((answer) => answer.json()).then((board) => board.places)"
