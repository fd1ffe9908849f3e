"""Checks that a game's screens fit, over positions from a real game between long names.

    python -m tests.browser.fit yoho --seats 4 --pictures /tmp/yoho
    python -m tests.browser.fit yoko --tv --only fight

On a phone, the question and the main control must be in sight. Nowhere may words be cut off.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import Visitor, launch
from tests.browser.driving import LAYOUT_FAULTS, PHONE, SMALL, TABLET, TV
from tests.browser.playouts import ROOM, SHOW_VIEWS, fullest, play_out, show
from tests.services import RunningService

PHONES = SMALL, PHONE, TABLET[::-1], TABLET
TVS = (960, 540), (1280, 720), TV
FIT_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
DISMISS = """async (button) => {
  const briefing = button.closest(".briefing"), heights = [];
  button.click();
  while (heights.length < 3) {
    await new Promise(requestAnimationFrame);
    heights.push(briefing.offsetHeight);
  }
  return heights[2] - heights[0];
}"""


def misfits(screen, name, sizes=PHONES, pictures=None):
    """What does not fit on this screen as it stands, at each size."""
    for width, height in sizes:
        screen.page.set_viewport_size({"width": width, "height": height})
        faults = screen.page.evaluate(FIT_FAULTS) + screen.page.evaluate(LAYOUT_FAULTS)
        yield from (f"{name} at {width} x {height}: {fault}" for fault in dict.fromkeys(faults))
        if pictures:
            screen.page.screenshot(path=Path(pictures, f"{width}x{height}-{name}.png"))


def misfits_of_views(screen, views, sizes=PHONES, pictures=None):
    """Shows each view, and then again with its highlights dismissed."""
    dismiss = screen.page.locator(".spot-dismiss")
    for name, view in views.items():
        show(screen, view)
        screen.page.evaluate("document.querySelector('main').scrollTo(0, 0)")
        yield from misfits(screen, name, sizes, pictures)
        if dismiss.count() and view.play.asked:
            while dismiss.count():
                if jump := dismiss.evaluate(DISMISS):
                    yield f"{name}: the page jumps {jump} px a frame after a highlight goes"
            yield from misfits(screen, f"{name}-dismissed", sizes, pictures)
        sizes = sizes[::-1]


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("--seats", type=int, default=2, help="people; bots fill the other seats")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--choices", type=int, default=250, help="the most that are played")
    parser.add_argument("--each", type=int, default=1, help="views of each situation")
    parser.add_argument("--only", default="", help="a part of the situations' names")
    parser.add_argument("--size", nargs=2, type=int, action="append", help="in place of all")
    parser.add_argument("--tv", action="store_true", help="the table page")
    parser.add_argument("--pictures", help="a folder for screenshots")
    args = parser.parse_args()
    sizes = args.size or (TVS if args.tv else PHONES)
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningService(folder, seed=args.seed) as service,
        sync_playwright() as playwright,
    ):
        played = play_out(service, args.game, args.seats, args.choices, args.seed)
        room = played.pop(ROOM)
        seen = room if args.tv else [view for views in played.values() for view in views]
        views = {name: view for name, view in fullest(seen, args.each).items() if args.only in name}
        visit = Visitor(launch(playwright))
        screen = visit(service.page("table" if args.tv else ""), script=SHOW_VIEWS)
        screen.page.locator(".status").click()
        faults = [*misfits_of_views(screen, views, sizes, args.pictures), *visit.errors]
    print(*faults, f"{len(views)} positions at {len(sizes)} sizes: {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
