"""Starts Chromium and opens pages in it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import PATIENCE, PHONE, Screen
from tests.programs import program

# On 127.0.0.1 a page is a secure context, and has APIs that no phone on plain HTTP has.
TABLE_NAME = "tilekeeper.local"
LISTENER = Path(__file__).with_name("listener.js")
FLAGS = [
    "--audio-buffer-size=8192",  # Nobody listens, and a small one wakes three processes often.
    "--disable-gpu",
    "--in-process-gpu",  # One process fewer for every frame to pass through.
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {TABLE_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # A page lives for seconds, too briefly to repay optimised code or a small heap.
    "--js-flags=--max-opt=1 --min-semi-space-size=8 --no-flush-bytecode",
]
# A phone that may make a sound keeps a stream open, which costs a fifteenth of a test's time.
MUTE = """try {
  localStorage["tilekeeper.1.sound"] ??= "off";
} catch {}"""
# The shell draws the same pages. The whole browser also draws its own toolbar for every device.
PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"


def launch(playwright):
    expect.set_options(timeout=PATIENCE * 1000)
    return playwright.chromium.launch(executable_path=program(*PROGRAMS), args=FLAGS)


class Visitor:
    """Calling it opens a link on a device of its own, and returns that `Screen`."""

    def __init__(self, browser):
        self._browser = browser
        self._devices = []
        self.errors = []
        """Exceptions in any page, screens that failed, and breaches of the content policy."""

    def __call__(
        self, link, size=PHONE, *, beside=None, by_name=True, script=None, before=None, **options
    ):
        """`beside` opens another tab on that screen's device. `options` are Playwright's.

        `script` runs in the page before it loads, and `before(page)` is called before that. A
        phone's own sounds are switched off, unless `sound` is true.
        """
        page = (beside.page.context if beside else self._device(size, **options)).new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note)
        if script:
            page.add_init_script(script)
        if before:
            before(page)
        page.goto(link.replace("127.0.0.1", TABLE_NAME) if by_name else link)
        return Screen(page)

    def close(self):
        while self._devices:
            self._devices.pop().close()

    def _device(self, size, sound=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        device = self._browser.new_context(
            **{"viewport": viewport, "reduced_motion": "reduce", **options}
        )
        device.set_default_timeout(PATIENCE * 1000)
        device.add_init_script(path=LISTENER)
        if not sound:
            device.add_init_script(MUTE)
        self._devices.append(device)
        return device

    def _note(self, message):
        lost_link = message.text.startswith(("WebSocket", "Failed to load resource: net::"))
        is_refusal = "/api/owner/" in message.location["url"] and "status of 422" in message.text
        if message.type == "error" and not (lost_link or is_refusal):
            self.errors.append(message.text)
