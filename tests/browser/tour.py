"""Looks at screens in one language, and notes what is cut off or has stayed English."""

import re
from pathlib import Path

from controller.languages import Languages
from controller.languages.pseudo import PSEUDO_TAGS
from controller.referee.state.record import BOT_NAMES
from engine import Text, game_ids
from tests.browser.driving import LAYOUT_FAULTS, SMALL
from tests.browser.fit import FIT_FAULTS
from tests.browser.playouts import LONG_NAMES, SHOW_VIEWS
from tests.services import tilekeeper

# Names, addresses, commands, tiles, settings' keys, and CLDR's words in a made-up kind of English.
_NOT_PHRASES = re.compile(
    "|".join(
        [
            *LONG_NAMES,
            *BOT_NAMES,
            r"Tilekeeper|http\S+|`.*?`|\b[a-j]\d+\b|\b(and|or)\b",
            r"\w+_\w+|host|port",
            # After a translated refusal, the reader of that file gives its reason as in a terminal.
            r"settings\.toml: .*",
            r"\b\w{3,4} \d+, \d{4}, \d+:\d+\s[AP]M",
        ]
    )
)
_ALL_WORDS = """() => {
  const words = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!parent.closest("noscript, style, option, textarea")) words.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"]) {
    for (const each of document.querySelectorAll(`[${name}]`)) words.push(each.getAttribute(name));
  }
  for (const { src } of document.querySelectorAll("img[src^='data:image/svg+xml,']")) {
    const art = new DOMParser().parseFromString(decodeURIComponent(src.slice(19)), "image/svg+xml");
    words.push(...Array.from(art.querySelectorAll("text"), (text) => text.textContent));
  }
  return words;
}"""
_SPILLS = """() => [...document.querySelectorAll("button")]
  .filter((one) => one.innerText && !one.closest(".board, .ship-chart"))
  .filter((one) => one.scrollWidth > one.clientWidth + 2 && !one.querySelector(".figure-change"))
  .map((one) => `"${one.innerText}" spills out of its button`)"""
_CHECKS = ",".join([FIT_FAULTS.strip().removesuffix(";"), LAYOUT_FAULTS, _SPILLS, _ALL_WORDS])
_SURVEY = f"""async () => {{
  const found = [];
  for (const check of [{_CHECKS}]) found.push(await check());
  return found;
}}"""
_SHEETS_CLOSED = "(document.querySelector('dialog')?.close(), !document.querySelector('dialog'))"
_CLICK = "control => control.isConnected && !control.disabled && (control.click(), true)"


def content_for(language, folder):
    """The flags with which a table has this language."""
    if language not in PSEUDO_TAGS:
        return ()
    done = tilekeeper(folder, "translate", language, "--content", folder / "content")
    assert done.returncode == 0, done.stderr
    return "--content", folder / "content"


def english_among(texts):
    shown = (re.sub("[\u2066-\u2069]", "", words) for words in texts)
    return sorted(
        {words for words in shown if re.search("[A-Za-z]{2}", _NOT_PHRASES.sub("", words))}
    )


class Tour:
    """Gathers `faults`. A table needs `flags` to have the language."""

    def __init__(self, visit, language, folder, pictures=None):
        self.faults = {}
        self.screens = 0
        self.language = language
        self.flags = content_for(language, folder)
        self._visit, self._pictures = visit, pictures
        self._languages = Languages(list(game_ids()), self.flags[1] if self.flags else None)

    def open(self, link, size=SMALL, **options):
        remember = f"localStorage.setItem('tilekeeper.1.language', '{self.language}')"
        screen = self._visit(link, size, script=f"{remember};{SHOW_VIEWS}", **options)
        screen.eventually("document.documentElement.lang === argument", self.language)
        return screen

    def said(self, english):
        return self._languages.translator(self.language)(Text(english))

    def tap(self, screen, *english):
        screen.tap(*map(self.said, english))

    def look(self, screen, name, in_sight=False):
        """With `in_sight`, the question and its control must need no scrolling."""
        self.screens += 1
        screen.eventually("!document.querySelector('[data-busy=true]')")
        screen.settle()
        misfits, layout, spills, texts = screen.page.evaluate(_SURVEY)
        if misfits:
            # A result asks for its scores' parts after it is drawn, and fits itself again.
            screen.settle()
            misfits = screen.page.evaluate(FIT_FAULTS)
        found = [fault for fault in misfits if in_sight or fault.endswith("is cut off")]
        found += layout + spills
        if self.language in PSEUDO_TAGS:
            found += [f"English: {words}" for words in english_among(texts)]
        for fault in found:
            self.faults.setdefault(fault, name)
        if self._pictures:
            screen.page.screenshot(path=Path(self._pictures, f"{name}.png"))

    def each(self, screen, name, selector):
        """Looks after a tap on each of these, and closes any sheet that it opened."""
        for number, control in enumerate(screen.page.locator(selector).element_handles()):
            if control.evaluate(_CLICK):
                self.look(screen, f"{name}-{number}")
                self.close_sheets(screen)

    def sheets(self, screen, name):
        self.each(screen, f"{name}-sheet", "main [aria-haspopup]")

    def close_sheets(self, screen):
        screen.eventually(_SHEETS_CLOSED)

    def tab(self, screen, number):
        screen.page.locator("nav.tabs button").nth(number).evaluate(_CLICK)
