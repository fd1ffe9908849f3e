"""The oldest browsers that the pages serve, and those that are older still."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, ROOT, SMALL, TV, sit_down, start
from tests.browser.positions import yoko
from tests.programs import program

OLDEST = json.loads((ROOT / "controller/pages/browsers/oldest.json").read_text())
NEWER_CSS = re.compile(r"(?<=\d)dvh|(?<=:)has(?=\()|container|(?<=\d)cq[wh]")
NO_DVH = "CSS.supports = () => false"


def with_older_css(page):
    """Misspells what came after the oldest browsers, so that Chromium does not know it either."""

    def misspell(route):
        sheet = route.fetch(url=route.request.url.replace("tilekeeper.local", "127.0.0.1"))
        route.fulfill(response=sheet, body=NEWER_CSS.sub("unknown", sheet.text()))

    page.route("**/*.css", misspell)


def test_the_layout_holds_without_container_queries_has_or_dvh(serve, visit):
    service = serve(position=yoko(["slick-tongued"]))
    older = {"before": with_older_css, "script": NO_DVH}
    (ann,) = sit_down(visit, service, "Ann", size=SMALL, **older)
    ann.set_option("Phones alone")
    start(ann)
    ann.check_access()
    for height in 568, 500:  # as when the address bar comes back
        ann.page.set_viewport_size({"width": 320, "height": height})
        expect(ann.page.locator("html")).to_have_css("--window-height", f"{height}px")
        expect(ann.page.locator(".tabs")).to_be_in_viewport(ratio=1)

    for page, size in ("table", TV), ("solo", LAPTOP):
        old, new = (visit(service.page(page), size, **options) for options in (older, {}))
        boxes = [screen.page.locator(".stage .board").bounding_box() for screen in (old, new)]
        assert boxes[0] == pytest.approx(boxes[1], rel=0.02, abs=4)


def unreadable_script(page):
    """What a browser without `??=` makes of the script."""
    kind = "text/javascript"
    page.route("**/tilekeeper.js", lambda route: route.fulfill(body="a ?= 1", content_type=kind))


@pytest.mark.parametrize(
    "lacks",
    [
        "Array.prototype.at",  # Safari 15.3
        "AbortSignal.prototype.throwIfAborted",  # Chrome 99
        "window.WritableStream",  # Firefox 99
        "syntax",
    ],
)
def test_an_older_browser_is_told_so(serve, visit, lacks):
    if lacks == "syntax":
        phone = visit(serve().page(), SMALL, before=unreadable_script)
        assert "Unexpected token" in visit.errors.pop()
    else:
        phone = visit(serve().page(), SMALL, script=f"delete {lacks}")
    phone.says("This browser is too old")
    for browser, version in OLDEST.items():
        phone.says(f"{browser.title()} {version}")
    expect(phone.page.locator("#page")).to_be_hidden()


def test_an_older_browser_is_told_in_its_own_language(serve, visit):
    phone = visit(serve().page(), SMALL, script="delete window.WritableStream", locale="de-AT")
    phone.says("Dieser Browser ist zu alt")


TOO_NEW = [
    ("a.css", "a{color:color-mix(in srgb,red,blue)}", "color-mix"),
    ("a.css", "a{--tint:oklch(0.5 0.1 20)}", "oklch"),
    ("a.css", "a:has(b){color:red}", "selectors.has"),
    ("a.css", "a{height:calc(9dvh - 1px)}", "units_dynamic"),
    ("a.css", "a{translate:1px}", "properties.translate"),
    ("a.css", "a{grid-template-rows:subgrid}", "subgrid"),
    ("a.css", "a{& b{color:red}}", "nesting"),
    ("a.css", "@container (min-width:1px){a{color:red}}", "at-rules.container"),
    ("a.css", "@media (width>1px){a{color:red}}", "range_syntax"),
    ("a.css", "@supports not (height:1dvh){a{height:1dvh}}", "units_dynamic"),
    ("a.css", "@supports (height:1dvh){a{height:1dvh;rotate:1deg}}", "properties.rotate"),
    ("a.css", "@supports selector(:has(*)){a:has(b){color:red}}", None),
    ("a.js", "a.toSorted()", "toSorted"),
    ("a.js", "a.inert=true", "inert"),
    ("a.js", "Object.groupBy(a,b)", "groupBy"),
    ("a.js", "AbortSignal.timeout(1)", "timeout_static"),
    ("a.js", "new Intl.Segmenter", "Segmenter"),
    ("a.js", "requestIdleCallback(a)", "requestIdleCallback"),
    ("a.js", 'new RegExp("(?<=a)b")', "lookbehind"),
    ("a.js", 'h("div",{popover:""})', "popover"),
    ("a.js", 'h("div",{style:{scale:2}})', "properties.scale"),
    ("a.js", "class A{static{}}", "syntax"),
    ("a.js", 'a.at(-1);a.showModal();h("dialog",{onClose:b})', None),
    ("too-old.js", "var a=()=>1", "syntax"),
]
"""A file's name, its text, and what the check should name. None for one that is old enough."""


def test_the_compatibility_check_names_what_the_oldest_browsers_lack(tmp_path):
    files = [tmp_path / str(number) / name for number, (name, *_) in enumerate(TOO_NEW)]
    for file, (_, source, _) in zip(files, TOO_NEW, strict=True):
        file.parent.mkdir()
        file.write_text(source)
    words = [program("node"), ROOT / "tests/browser/compatibility/check.mjs", *files]
    checked = subprocess.run(words, capture_output=True, text=True, check=False)
    assert checked.returncode == 1
    for file, (_, source, fault) in zip(files, TOO_NEW, strict=True):
        said = "".join(line for line in checked.stderr.splitlines() if line.startswith(f"{file}:"))
        assert fault in said if fault else not said, (source, said)
