"""Puts a `Text` into one language. What its catalogues lack stays English, phrase by phrase."""

import re
from collections.abc import Mapping
from functools import lru_cache

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from controller.languages.reading import ARGUMENT, Wording
from engine.wording import Joined, Plural, Text

REMEMBERED = 2048
_UNGROUPED = range(1000)
_ELIDABLE = re.compile(r"\b(d|qu)e \Z", re.IGNORECASE)
_VOWEL = re.compile(r"[aeiouàâäéèêëîïôöùûüæœ][^\W\d]", re.IGNORECASE)


@lru_cache(maxsize=REMEMBERED)
def _stretches(wording: str) -> tuple[tuple[str, str, bool], ...]:
    """Fixed words, the argument that follows them if one does, and whether French may join them."""
    found, start = [], 0
    for special in ARGUMENT.finditer(wording):
        before, start = wording[start : special.start()], special.end()
        if name := special[1]:
            found.append((before, name, bool(_ELIDABLE.search(before))))
        else:
            found.append((before + special[0][0], "", False))
    return (*found, (wording[start:], "", False))


class Translator:
    """Call it with a `Text`. A plain `str` is what a user typed, and stays as it is."""

    def __init__(self, locale: Locale, wordings: Mapping[str, Wording]) -> None:
        self.wordings = wordings
        self._locale = locale
        self._category = lru_cache(maxsize=256, typed=True)(locale.plural_form)
        # Most of each view was in the one before. By `id`, since equal English can hide different
        # sources; holding the text keeps its id from being used again.
        self._recent: dict[int, tuple[Text, str]] = {}

    def __call__(self, text: str) -> str:
        if known := self._recent.get(id(text)):
            return known[1]
        if not isinstance(text, Text):
            return text
        if len(self._recent) >= REMEMBERED:
            self._recent.clear()
        words = self._join(text) if isinstance(text, Joined) else self._translate(text)
        self._recent[id(text)] = text, words
        return words

    def _translate(self, text: Text) -> str:
        source, arguments = text.source, text.arguments
        wording = self.wordings.get(f"{text.context}\x04{source}" if text.context else source)
        if isinstance(wording, dict):
            count = arguments.get("count", 1)
            category = self._category(count) if isinstance(count, int | float) else "other"
            wording = wording.get(category, wording["other"])
        if not arguments:
            return str(wording or source)
        if wording is None:
            if isinstance(text, Plural) and arguments["count"] != 1:
                source = text.plural_source
            return self._in_english(text, source)
        return self._filled(wording, arguments)

    def _filled(self, wording: str, arguments: Mapping[str, object]) -> str:
        """French drops the e of "de" and "que" before a vowel, which no catalogue can foresee."""
        words = ""
        for before, name, is_elidable in _stretches(wording):
            word = name and (self._word(arguments[name]) if name in arguments else f"{{{name}}}")
            elides = is_elidable and self._locale.language == "fr" and _VOWEL.match(word)
            words += f"{before[:-2]}’{word}" if elides else before + word
        return words

    def _in_english(self, text: Text, source: str) -> str:
        """An add-on's own source may hold any of `str.format`'s fields."""
        given = text.arguments.items()
        return source.format_map({n: self(v) if isinstance(v, Text) else v for n, v in given})

    def _word(self, value: object) -> str:
        if isinstance(value, str):
            return self(value)
        if isinstance(value, float) or (isinstance(value, int) and abs(value) not in _UNGROUPED):
            return format_decimal(value, locale=self._locale)
        return str(value)

    def _join(self, text: Joined) -> str:
        parts, last = [self._word(part) for part in text.parts], text.arguments["last"]
        if last == " and ":
            return format_list(parts, "standard", self._locale)
        if last == " or ":
            return format_list(parts, "or", self._locale)
        return str(Joined(parts, text.arguments["between"], last))
