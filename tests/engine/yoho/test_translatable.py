"""Everything that players read is a `Text` that a catalogue could translate."""

import re
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from controller.languages import Languages
from controller.languages.writing import SHIPPED
from engine import Setup, Text, Voice
from engine.games.yoho.words.missions import mission_item
from engine.games.yoho.words.names import Names
from engine.wording import speaking
from tests.engine.wording import Reader, extractable, miswritten
from tests.engine.yoho.reading import highlights
from tests.engine.yoho.voyages import NAMES, VOICE, voyage, whole_voyage, yoho


@pytest.fixture(scope="module")
def reader():
    game, reader, rng = yoho(), Reader(NAMES), Random(0)
    reader.read_game(game)
    for seed in range(3):
        for state, given in voyage(seed):
            reader.read_moment(game, state, given, VOICE, rng)
            reader.read([ending for seat in range(2) if (ending := game.turn_ending(state, seat))])
        events = whole_voyage(seed).events
        reader.read([[*game.changes_in(e, VOICE), game.spoken_line(e, VOICE)] for e in events])
        for highlight in highlights(game, events).values():
            sides = [(side.name, side.terms) for side in highlight.sides]
            reader.read([sides, replace(highlight, sides=(), item=highlight.item or "")])
    return reader


def test_no_words_reach_a_player_as_a_plain_string(reader):
    assert reader.plain == set()


def test_every_source_is_written_out_in_the_code_or_the_content(reader):
    assert len(reader.sources) > 400
    assert reader.sources - extractable(yoho()) == set()


def test_every_sentence_in_the_code_is_whole_and_given_its_arguments():
    assert miswritten(yoho().folder) == []


def test_one_game_words_each_view_in_the_voice_that_it_is_given():
    game = yoho()
    state = game.new(Setup((None, None)))
    for names in (("Ann", "Ben"), ["Cy", "Dot"]):
        waiting = game.view(state, None, Voice(names)).waiting
        assert waiting == f"Waiting for {names[0]} to roll for who starts."


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Sink {target}.", "Sink So-and-so."),
        ("Sink {target} {twice} {", "Sink So-and-so {twice} {"),
        ("Sink {someone}.", "Sink {someone}."),
    ],
)
def test_only_target_is_filled_into_a_missions_story(written, read):
    content = yoho().content
    missions = {name: replace(card, text=written) for name, card in content.missions.items()}
    sections = type(yoho())(replace(content, missions=missions)).reference().sections
    (page,) = (each for each in sections if each.id == "missions")
    assert {item.text for item in page.items} == {read}


@pytest.fixture(scope="module", params=SHIPPED)
def translate(request):
    return Languages(["yoho"]).translator(request.param, "yoho")


def places(*kinds):
    return [Text(each.title) for kind in kinds for each in getattr(yoho().content, kind).values()]


def lettering(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_story_calls_each_place_what_the_chart_calls_it(translate):
    stories = [Text(card.text) for card in yoho().content.missions.values()]
    named = [
        (place, story)
        for place in places("ports", "islands", "zones")
        for story in stories
        if place in story
    ]
    assert len(named) > 30
    assert [pair for pair in named if translate(pair[0]) not in translate(pair[1])] == []


def test_a_translation_keeps_every_figure_of_a_rule(reader, translate):
    def figures(words):
        # Any language may spell out a 1.
        return sorted(set(re.findall(r"\d+", words)) - {"1"})

    sources = map(Text, reader.sources)
    assert [each for each in sources if figures(translate(each)) != figures(each)] == []


def test_the_chart_has_every_name_whole_in_the_readers_language(translate):
    with speaking(translate):
        letters = "".join(lettering(yoho().art())).replace(" ", "")
    names = map(translate, places("ports", "islands", "zones"))
    assert [name for name in names if name.replace(" ", "") not in letters] == []


def test_the_ship_chart_has_every_name_in_the_readers_language(translate):
    with speaking(translate):
        drawn = set(lettering(yoho().ship_chart()))
    assert set(map(translate, places("ports", "islands", "zones", "routes"))) <= drawn


def test_a_long_name_is_drawn_smaller_to_stay_on_its_tile():
    with speaking(lambda name: "Donaudampfschiffhafen" if name == "Gullhaven" else name):
        drawn = ElementTree.fromstring(yoho().art()).findall(".//{*}text")
    sizes = {each.text: float(each.get("font-size")) for each in drawn}
    # Twelve letters fill a port's plate at the usual size.
    assert sizes["Donaudampfschiffhafen"] == pytest.approx(sizes["Tortellini"] * 12 / 21, abs=0.01)


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        # The five forms in which release 1 saved a clue.
        ("at Gullhaven", "in Möwenhaven"),
        ("in The Postal Shallows", "im Postwatt"),
        ("one Move out of Tortellini", "eine Bewegung von Tortellini entfernt"),
        ("off the shore of The Meatball", "vor der Insel Frikadelle"),
        (
            "on the trade route between Gullhaven and Saint Barnacle",
            "auf der Handelsroute zwischen Möwenhaven und Sankt Seepocke",
        ),
        ("at a port that has been renamed", "at a port that has been renamed"),
    ],
)
def test_a_clue_saved_in_english_is_read_in_the_readers_language(saved, read):
    tables = yoho().new(Setup((None, None))).tables
    mission = tables.mission("the-secret-sauce", "a1", None)
    mission = replace(mission, goals=(replace(mission.goal, clue=saved),))
    line, *_ = mission_item(Names(tables, VOICE), mission, False, 0).working
    assert read in Languages(["yoho"]).translator("de", "yoho")(line)


def test_screens_can_tell_a_missions_kind_without_reading_its_badge():
    missions = yoho().reference().data["missions"]
    assert missions.keys() == yoho().content.missions.keys()
    assert missions["granny-nom-nom"] == {"kind": "courier"}
