"""Finds the words that a player reads, and where each came from, as a translator needs them."""

import ast
import re
from pathlib import Path
from string import Formatter

import msgspec

import engine
from engine import Ask, Budget, Chose, Plural, Refusal, Text
from engine.wording import Joined

NOT_WORDS = {"id", "choice", "tiles", "observation", "data", "kind"}
"""The fields that hold ids and facts. Every other string in a view or a reference is read."""
WORDS_AMONG_FACTS = {"title", "short", "text", "effect", "working"}
_NUMBERS_OR_A_TILE = re.compile(r"[\d½–]*|[a-h][1-6]")
_TILES = [column + row for row in "123456" for column in "abcdefgh"]


class Reader:
    """Gathers each plain `str` that stands for words, and the source of each `Text`."""

    def __init__(self, players):
        self.players = players
        self.plain, self.sources = set(), set()

    def read(self, value):
        if isinstance(value, Joined):
            self.read(value.parts)
        elif isinstance(value, Text):
            self.sources.update(_sources(value))
            self.read(list(value.arguments.values()))
        elif isinstance(value, str):
            if value not in self.players and not _NUMBERS_OR_A_TILE.fullmatch(value):
                self.plain.add(value)
        elif isinstance(value, msgspec.Struct):
            for name, part in msgspec.structs.asdict(value).items():
                (self._read_facts if name in NOT_WORDS else self.read)(part)
        elif isinstance(value, tuple | list):
            for part in value:
                self.read(part)
        else:
            assert isinstance(value, int), f"{value!r} is neither words nor a number"

    def _read_facts(self, value):
        if isinstance(value, msgspec.Struct):
            value = msgspec.structs.asdict(value)
        if isinstance(value, dict):
            for name, part in value.items():
                (self.read if name in WORDS_AMONG_FACTS else self._read_facts)(part)

    def read_game(self, game):
        """What is the same all game long."""
        self.read([game.about, game.roles(), game.house_rules(3), *game.places().values()])
        self.read([game.reference(), game.reference(family_friendly=True)])

    def read_moment(self, game, state, given, voice, rng):
        """The views, refusals and advice before the input `given`, and the history that it adds."""
        seats = range(len(game.pieces(state)))
        self.read(game.view(state, None, voice))
        for seat in seats:
            self.read(view := game.view(state, seat, voice))
            for choice in [option.choice for option in view.options if option.blocked]:
                self._read_refusal(game.apply, state, Chose(seat, choice))
            self._read_refusal(game.judge_placement, state, seat, rng.choice(_TILES))
        if isinstance(wait := game.waiting(state), Ask):
            seen, choices = game.observe(state, wait.seats[0]), game.choices(state, wait.seats[0])
            bot = rng.choice(list(game.bots().values()))
            self.read(bot(seen, choices, rng, Budget(playouts=1)))
        after = game.clone(state)
        events = game.apply(after, given)
        self.read([game.tell(event, voice) for event in events])
        assert not texts_in([after, events, *(game.choices(state, seat) for seat in seats)])

    def _read_refusal(self, attempt, *arguments):
        try:
            attempt(*arguments)
        except Refusal as refusal:
            self.read(refusal.sentence)


def _sources(text):
    return (text.source, text.plural_source) if isinstance(text, Plural) else (text.source,)


def strings_in(value):
    if isinstance(value, str):
        return [value]
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    elif isinstance(value, dict):
        value = list(value.values())
    parts = value if isinstance(value, tuple | list) else ()
    return [each for part in parts for each in strings_in(part)]


def texts_in(value):
    return [each for each in strings_in(value) if isinstance(each, Text)]


def _calls(folder):
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Text", "Plural"):
                yield node


def literals(folder):
    """The sources that an extractor such as Babel's would find in the code."""
    sources = (source for call in _calls(folder) for source in call.args)
    return {source.value for source in sources if isinstance(source, ast.Constant)}


def extractable(game):
    """The sources that a catalogue for `game` would hold."""
    core = Path(engine.__file__).parent / "core"
    return {*literals(core), *literals(game.folder), *strings_in(game.content)}


def miswritten(folder):
    """Each call that builds its source, or whose braces hold anything but its arguments' names.

    This reads the code, so it covers the sentences that no playout meets.
    """
    return [ast.unparse(call) for call in _calls(folder) if not _well_written(call)]


def _well_written(call):
    if any(isinstance(source, ast.JoinedStr | ast.BinOp) for source in call.args):
        return False
    sources = [source.value for source in call.args if isinstance(source, ast.Constant)]
    fields = [field for source in sources for field in Formatter().parse(source)]
    if any(spec or conversion for _, _, spec, conversion in fields):
        return False
    names = {name for _, name, _, _ in fields if name is not None}
    given = {keyword.arg for keyword in call.keywords}
    return all(name.isidentifier() for name in names) and (not given or names <= given)
