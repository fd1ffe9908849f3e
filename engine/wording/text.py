"""Sentences as values: an English source and its named arguments, kept until they reach a reader.

Each is also the `str` of its English, so it compares, joins and encodes as that. Joining with `+`
or an f-string gives a plain `str` and loses the parts: build on a `Text` by passing it as an
argument of another.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import EnumType
from typing import TYPE_CHECKING, Any, Self

import msgspec

if TYPE_CHECKING:
    _EncodableType = type
else:

    class _EncodableType(EnumType):
        """An ordinary metaclass, but for its base: msgspec encodes no other subclass of `str`."""

        __prepare__ = type.__prepare__
        __new__ = type.__new__
        __call__ = type.__call__
        __setattr__ = type.__setattr__
        __delattr__ = type.__delattr__
        __dir__ = type.__dir__
        __repr__ = type.__repr__
        __getattr__ = type.__getattribute__


Translate = Callable[[str], str]
"""Puts a `Text` into one language. English's is `str`."""

_translate: ContextVar[Translate] = ContextVar("translate", default=str)


def said(text: str) -> str:
    """In the language of whoever is being drawn for, as a plain `str`. For a game's `art`."""
    return _translate.get()(text)


@contextmanager
def speaking(translate: Translate) -> Iterator[None]:
    """Inside this, `said` and `msgspec.to_builtins` put each `Text` through `translate`."""
    before = _translate.set(translate)
    try:
        yield
    finally:
        _translate.reset(before)


def encoded(value: object, translate: Translate) -> bytes:
    """As JSON, with each `Text` in it translated."""
    if translate is not str:
        with speaking(translate):
            value = msgspec.to_builtins(value, builtin_types=(msgspec.Raw,))
    return msgspec.json.encode(value)


class Text(str, metaclass=_EncodableType):
    """A whole sentence, label or name of a thing, with named arguments in braces.

    >>> Text("{name} paused the game.", name="Ann")
    'Ann paused the game.'

    An argument is a number, another `Text`, or a plain `str` for what users typed. Without
    arguments the source stands as it is, braces and all, so content's words can be wrapped too.
    """

    __slots__ = ("arguments", "source")
    source: str
    arguments: Mapping[str, Any]
    context = ""

    def __new__(cls, source: str, /, **arguments: object) -> Self:
        text = str.__new__(cls, source.format_map(arguments) if arguments else source)
        text.source = source
        text.arguments = arguments
        return text

    def fill(self, /, **arguments: object) -> "Text":
        """The same source with these arguments, for sentences kept in a table."""
        # Not a call of `Text`, which would copy the arguments: that is a third of the time.
        source = self.source
        text = str.__new__(Text, source.format_map(arguments) if arguments else source)
        text.source = source
        text.arguments = arguments
        return text

    @property
    def value(self) -> str:
        """The English as a plain `str`."""
        return str(self)

    _value_ = property(said)  # What msgspec reads for MessagePack and `to_builtins`.

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str(self)), self.__getstate__()


class Plural(Text):
    """A text whose wording follows its argument `count`.

    >>> Plural("{name} draws a card.", "{name} draws {count} cards.", name="Ann", count=2)
    'Ann draws 2 cards.'

    Without arguments it waits in a table for `fill`.
    """

    __slots__ = ("plural_source",)
    plural_source: str

    def __new__(cls, one: str, many: str, /, **arguments: object) -> Self:
        source = many if arguments and arguments["count"] != 1 else one
        text = str.__new__(cls, source.format_map(arguments) if arguments else source)
        text.source = one
        text.plural_source = many
        text.arguments = arguments
        return text

    def fill(self, /, **arguments: object) -> "Plural":
        return Plural(self.source, self.plural_source, **arguments)


class InContext(Text):
    """A text whose English has several meanings. The context tells a translator which.

    >>> InContext("verb", "Fight")
    'Fight'
    """

    __slots__ = ("context",)

    def __new__(cls, context: str, source: str, /, **arguments: object) -> Self:
        text = super().__new__(cls, source, **arguments)
        text.context = context
        return text

    def fill(self, /, **arguments: object) -> "InContext":
        return InContext(self.context, self.source, **arguments)


class Joined(Text):
    """Texts side by side, as `listed` and `sentences` make them."""

    __slots__ = ("parts",)
    parts: tuple[str, ...]

    def __new__(cls, parts: Iterable[str], between: str, last: str) -> Self:
        words = tuple(parts)
        english = f"{between.join(words[:-1])}{last}{words[-1]}" if words[1:] else "".join(words)
        text = str.__new__(cls, english)
        text.source = ""
        text.arguments = {"between": between, "last": last}
        text.parts = words
        return text


def listed(parts: Iterable[str], last: str = "and") -> Text:
    """`A, B and C`."""
    return Joined(parts, ", ", f" {last} ")


def with_commas(parts: Iterable[str]) -> Text:
    """`A, B, C`."""
    return Joined(parts, ", ", ", ")


def sentences(*parts: str) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    return Joined(filter(None, parts), " ", " ")


def counted(amount: int, noun: str) -> Text:
    """`1 card` or `2 cards`. `Plural` also serves nouns that do not just take an s."""
    one = "{count} " + noun.replace("{", "{{").replace("}", "}}")
    return Plural(one, f"{one}s", count=amount)


def sentence_of(error: Exception) -> str:
    """Unlike `str`, it keeps a `Text` whole, so that it can still be translated."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, str) and first == str(error) else str(error)
