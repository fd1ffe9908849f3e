import json

import pytest

from controller.languages import Languages, library
from engine import InContext, Plural, Text, listed, said, sentences, with_commas
from engine.wording import encoded, restored, speaking, stored

ITALIAN = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "{name} has {thing}."
msgstr "{thing}: è di {name}."

msgid "the cat"
msgstr "il gatto"

msgctxt "verb"
msgid "Fight"
msgstr "Combatti"

#, fuzzy
msgid "Unsure"
msgstr "Forse"
"""
POLISH = """msgid ""
msgstr "Language: pl\\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\\n"

#: screens/hand.tsx
msgid "a card"
msgid_plural "{count} cards"
msgstr[0] "karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

#: words.py
msgid "the cat"
msgstr "kot"
"""  # noqa: E501
HAS = Text("{name} has {thing}.", name="the cat", thing=Text("the cat"))
CARDS = Plural("a card", "{count} cards")


@pytest.fixture
def table_with(tmp_path, monkeypatch):
    """A table with only these catalogues, each at its path in a content folder."""
    monkeypatch.setattr(library, "OWN_FOLDER", tmp_path / "nowhere")

    def make(files, games=()):
        for name, text in files.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode() if isinstance(text, str) else text)
        return Languages(list(games), tmp_path)

    return make


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Élodie", "Le pion d’Élodie regarde Élodie plus qu’Élodie."),
        ("ann", "Le pion d’ann regarde ann plus qu’ann."),
        ("Bob", "Le pion de Bob regarde Bob plus que Bob."),
        ("Yann", "Le pion de Yann regarde Yann plus que Yann."),
        ("a1", "Le pion de a1 regarde a1 plus que a1."),
    ],
)
def test_french_elides_before_a_vowel(table_with, name, said):
    entry = 'msgid "{name}!"\nmsgstr "Le pion de {name} regarde {name} plus que {name}."'
    languages = table_with({"locales/fr.po": entry, "locales/es.po": entry})
    assert languages.translator("fr")(Text("{name}!", name=name)) == said
    assert f" de {name} " in languages.translator("es")(Text("{name}!", name=name))


def test_sentences_nest_and_what_a_player_typed_stays(table_with):
    italian = table_with({"locales/it.po": ITALIAN}).translator("it")
    assert italian(HAS) == "il gatto: è di the cat."
    assert italian(HAS.fill(name="{thing}", thing="{name.__class__}")) == (
        "{name.__class__}: è di {thing}."
    )
    assert italian(Text("Feed {it}.", it=Text("the cat"))) == "Feed il gatto."
    assert [italian(InContext("verb", "Fight")), italian(Text("Fight"))] == ["Combatti", "Fight"]
    assert italian(Text("Unsure")) == "Unsure"
    assert json.loads(encoded({"id": "the cat", "said": [HAS]}, italian)) == {
        "id": "the cat",
        "said": ["il gatto: è di the cat."],
    }
    with speaking(italian):
        assert said(Text("the cat")) == "il gatto"
    assert said(Text("the cat")) == "the cat"


def test_plurals_lists_and_numbers_follow_cldr(table_with):
    languages = table_with({"locales/pl.po": POLISH, "locales/it.po": ITALIAN})
    polish, italian = languages.translator("pl"), languages.translator("it")
    counted = [polish(CARDS.fill(count=count)) for count in (0, 1, 2, 5, 12, 22)]
    assert counted == ["0 kart", "karta", "2 karty", "5 kart", "12 kart", "22 karty"]
    assert italian(CARDS.fill(count=2)) == "2 cards"
    assert [italian(listed("ABC", last)) for last in ("and", "or")] == ["A, B e C", "A, B o C"]
    assert italian(HAS.fill(name=12345, thing=0.5)) == "0,5: è di 12.345."


def test_a_page_gets_only_its_own_phrases_by_plural_category(table_with):
    document = table_with({"locales/pl.po": POLISH}).document("phrases/pages.json", "pl-PL")
    forms = {
        "one": "karta",
        "few": "{count} karty",
        "many": "{count} kart",
        "other": "{count} kart",
    }
    assert json.loads(document) == {
        "version": 1,
        "language": "pl",
        "direction": "ltr",
        "phrases": {"a card": forms},
    }


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("it-CH", "it"),
        ("IT_it", "it"),
        ("pt-br", "pt-BR"),
        ("pt", "en"),
        ("", "en"),
        ("../it", "en"),
    ],
)
def test_a_tag_gets_the_nearest_language(table_with, wanted, given):
    assert table_with({"locales/it.po": ITALIAN, "locales/pt_BR.po": ""}).match(wanted) == given


def test_the_game_on_the_table_has_the_last_word(table_with):
    files = {"locales/it.po": ITALIAN, "Yoko/locales/it.po": ITALIAN.replace("gatto", "micio")}
    languages = table_with(files, ["yoko", "yoho"])
    cats = [languages.translator("it", game)(Text("the cat")) for game in ("yoko", "yoho")]
    assert cats == ["il micio", "il gatto"]


@pytest.mark.parametrize(
    "saved",
    [
        ITALIAN.encode("utf-8-sig"),
        ITALIAN.encode("utf-16"),
        ITALIAN.replace(' "il gatto"', "\u00a0“il gatto”  ").encode(),
        ITALIAN.replace("\n", "\r\n").encode("cp1252"),
        ITALIAN.replace("UTF-8", "ISO-8859-1").encode(),
    ],
)
def test_a_catalogue_is_read_as_editors_save_it(table_with, saved):
    assert (
        table_with({"locales/IT.PO.txt": saved}).translator("it")(HAS) == "il gatto: è di the cat."
    )


@pytest.mark.parametrize(
    "mistake",
    ["{thing.source} {name}", "{thing[0]} {name}", "{thing:>999999} {name}", "{cosa}", "-"],
)
def test_a_phrase_with_other_placeholders_is_named_and_left_in_english(table_with, mistake):
    languages = table_with({"locales/it.po": ITALIAN.replace("{thing}: è di {name}.", mistake)})
    assert languages.translator("it")(HAS) == "the cat has il gatto."
    (problem,) = languages.problems
    assert "it.po: line 4: {" in problem


@pytest.mark.parametrize(
    "broken",
    [
        ITALIAN.replace('msgstr "il', 'mgsstr "il'),
        ITALIAN.replace('"il gatto"', '"il gatto'),
        ITALIAN.replace('"il gatto"', "il gatto"),
        ITALIAN.replace('"il gatto"', '""il gatto.'),
        POLISH.replace('"{count} kart"', '""').replace('"kot"', '""'),
        POLISH.replace("? 1 : 2", "? 1 : 7"),
        POLISH.replace("n==1", "open()"),
        b"\xde\x12\x04\x95\0\0\0\0",
    ],
)
def test_a_broken_catalogue_is_named_and_english_stands(table_with, broken):
    languages = table_with({"locales/it.po": broken})
    assert languages.translator("it")(HAS) == HAS
    (problem,) = languages.problems
    assert "it.po" in problem


def test_a_stored_sentence_can_still_be_translated(table_with):
    parts = HAS, with_commas([InContext("verb", "Fight"), "Ann"]), CARDS.fill(count=1)
    again = restored(stored(sentences(*parts)))
    italian = table_with({"locales/it.po": ITALIAN}).translator("it")
    assert again == "the cat has the cat. Fight, Ann a card"
    assert italian(again) == "il gatto: è di the cat. Combatti, Ann a card"
