"""A sentence as plain data, for the few that must outlast a restart and still be translated."""

from msgspec import Struct

from engine.wording.text import InContext, Joined, Plural, Text


class StoredText(Struct, frozen=True, omit_defaults=True):
    """Any kind of `Text`."""

    source: str = ""
    arguments: "dict[str, StoredText | str | int | float]" = {}
    plural_source: str = ""
    context: str = ""
    parts: "tuple[StoredText | str, ...] | None" = None


def stored(text: Text) -> StoredText:
    arguments = {
        name: value if isinstance(value, int | float) else _part(value)
        for name, value in text.arguments.items()
    }
    plural_source = text.plural_source if isinstance(text, Plural) else ""
    parts = tuple(map(_part, text.parts)) if isinstance(text, Joined) else None
    return StoredText(text.source, arguments, plural_source, text.context, parts)


def restored(data: StoredText) -> Text:
    arguments = {
        name: restored(value) if isinstance(value, StoredText) else value
        for name, value in data.arguments.items()
    }
    if data.parts is not None:
        parts = (restored(part) if isinstance(part, StoredText) else part for part in data.parts)
        return Joined(parts, str(arguments["between"]), str(arguments["last"]))
    if data.plural_source:
        return Plural(data.source, data.plural_source, **arguments)
    if data.context:
        return InContext(data.context, data.source, **arguments)
    return Text(data.source, **arguments)


def _part(value: object) -> StoredText | str:
    return stored(value) if isinstance(value, Text) else str(value)
