"""Everything that players read is a `Text` that a catalogue could translate."""

import re
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest

from controller.languages import Languages
from controller.languages.pseudo import disguised
from engine import Text, Voice
from engine.wording import speaking
from tests.engine.wording import Reader, extractable, miswritten, strings_in
from tests.engine.yoko.table import CR, KV, NAMES, RING, Table, random_game, with_earlier, yoko

in_each_language = pytest.mark.parametrize("tag", ["fr", "de"])


@cache
def translator(tag):
    return Languages(["yoko"]).translator(tag, "yoko")


def lettering(translate):
    """The board's words, as (text, size). Its numbers are left out."""
    with speaking(translate):
        texts = ElementTree.fromstring(yoko().art()).findall(".//{*}text")
    return [(each.text, float(each.get("font-size"))) for each in texts if not each.text.isdigit()]


@pytest.fixture(scope="module")
def reader():
    game, reader, rng = yoko(), Reader(NAMES), Random(0)
    reader.read_game(game)
    for seed in range(6):
        for state, given in random_game(seed):
            reader.read_moment(game, state, given, Voice(NAMES, seed % 2 == 1), rng)
        games = random_game(seed)
        events = [e for state, given in games for e in game.apply(game.clone(state), given)]
        for event, earlier in with_earlier(events, CR):
            voice = Voice(NAMES)
            reader.read([game.changes_in(event, voice), game.spoken_line(event, voice)])
            if picture := game.highlight_of(event, earlier, voice):
                reader.read([picture.title, picture.stakes, picture.verdict, picture.results])
                reader.read([side.terms for side in picture.sides])
    return reader


def test_no_words_reach_a_player_as_a_plain_string(reader):
    assert reader.plain == set()


def test_every_source_is_written_out_in_the_code_or_the_content(reader):
    assert len(reader.sources) > 400
    assert reader.sources - extractable(yoko()) == set()


def test_every_sentence_in_the_code_is_whole_and_given_its_arguments():
    assert miswritten(yoko().folder) == []


def test_one_game_words_each_view_in_the_voice_that_it_is_given():
    t = Table(cr="zip-gun", at=RING)

    def first_option(voice):
        option = t.game.view(t.state, CR, voice).options[0]
        return option.label.arguments["name"], option.group

    card = yoko().content.cards["zip-gun"]
    assert first_option(Voice(NAMES)) == (NAMES[KV], card.title)
    assert first_option(Voice(NAMES, family_friendly=True)) == (NAMES[KV], card.family_title)
    assert first_option(Voice(["Ann", "Ben", "Cy"])) == ("Ben", card.title)


def test_every_word_on_the_board_is_put_into_the_readers_language():
    def crossed_out(text):
        assert isinstance(text, Text)
        return re.sub("[A-Za-z]", "×", text)

    assert not re.search("[A-Za-z]", "".join(words for words, _ in lettering(crossed_out)))


@pytest.mark.parametrize("tag", ["en", "fr", "de", "en-XA"])
def test_the_boards_lettering_is_whole_and_fits_its_postcards(tag):
    def grown(text):
        return disguised(str(text), tag)

    for words, size in lettering(grown if tag == "en-XA" else translator(tag)):
        assert not words.endswith("...")
        # A postcard is 188 wide, and Helvetica's letters average about 0.55 of their size.
        assert len(words) * size * 0.55 < 188, words


@in_each_language
def test_a_translated_card_keeps_its_numbers_and_the_decks_that_it_names(tag):
    say, content = translator(tag), yoko().content
    for card in content.cards.values():
        text = say(Text(card.text))
        assert text != card.text
        assert set(re.findall(r"\d+", text)) == set(re.findall(r"\d+", card.text)), card.title
        for deck in content.decks.values():
            assert (say(Text(deck.short)) in text) >= (deck.short in card.text), card.title


@in_each_language
def test_a_family_friendly_reference_has_none_of_the_titles_that_it_replaces(tag):
    say, content = translator(tag), yoko().content
    things = [*content.cards.values(), *content.decks.values()]
    replaced = [say(Text(each.title)) for each in things if each.family_title]

    def found(family_friendly):
        sections = yoko().reference(family_friendly).sections
        words = " ".join(say(each) for each in strings_in(sections))
        return [title for title in replaced if title in words]

    assert found(family_friendly=False) == replaced
    assert found(family_friendly=True) == []


@in_each_language
def test_the_rulings_quote_each_card_by_its_translated_title(tag):
    say = translator(tag)
    titles = {say(Text(card.title)) for card in yoko().content.cards.values()}
    (rulings,) = (each for each in yoko().reference().sections if each.id == "rulings")
    words = " ".join(say(item.text) for item in rulings.items)
    quoted = set(re.findall(r"[«„]\s?(.+?)\s?[»“]", words))
    assert len(quoted) > 15
    assert quoted - titles == set()
