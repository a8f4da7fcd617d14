"""What a translator is given, and what is then said with it outside chat replies."""

import ast
from io import BytesIO
from string import Formatter

import pytest
from babel import messages
from babel.messages.pofile import read_po
from discord import Locale
from pypdf import PdfReader

from bot import locales
from bot.app import create_bot
from bot.chat.core.descriptions import Descriptions
from bot.chat.core.sentences import say_n, sentence_for, texts
from bot.config import Config
from bot.creation.storytelling import Retelling
from bot.locales import term
from bot.rules.backstory import TOPICS, Passage, Prompt
from bot.rules.prompts import Known
from tests.chat.test_wording import NODES
from tests.chat.tree import COMMANDS
from tests.formats.samples import export
from tests.language import pseudo
from tests.support import seeded, sheet

MARKS = {"_": 1, "N_": 1, "say": 1, "ngettext": 2, "say_n": 2}


def test_every_marked_sentence_reaches_the_translator(extracted):
    marked = {
        node.args[0].value
        for node in NODES
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in MARKS
        and isinstance(node.args[0], ast.Constant)
    }
    assert [sentence for sentence in marked if extracted.get(sentence) is None] == []


def test_a_sentence_is_never_made_before_it_is_marked():
    calls = [node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKS]
    assert [ast.unparse(call) for call in calls if isinstance(call.args[0], ast.JoinedStr | ast.BinOp)] == []


def test_every_coded_sentence_is_translated(spoken):
    for section, entries in texts().items():
        for entry in entries.values():
            if isinstance(entry, dict) and "many" in entry:
                assert spoken.ngettext(entry["one"], entry["many"], 2) == pseudo.disguise(entry["many"])
            else:
                sentence = entry["text"] if section == "help" else entry
                assert spoken.gettext(sentence) == pseudo.disguise(sentence)


def test_a_number_chooses_the_form(spoken):
    said = [say_n("{count} bonus die", "{count} bonus dice", count) for count in (1, 2)]
    assert said == [pseudo.disguise("1 bonus die"), pseudo.disguise("2 bonus dice")]
    assert pseudo.disguise("in 1 second.") in sentence_for("refusals", "too-fast", {"limit": 60, "seconds": 1})


def test_a_name_of_a_players_own_is_left_alone(spoken):
    assert [term("Science (Gemology)"), term("Lion Tamer")] == [
        f"{pseudo.disguise('Science')} (Gemology)",
        "Lion Tamer",
    ]


def test_a_language_with_no_catalogue_is_english(installed):
    assert locales.find("pt-BR") is locales.ENGLISH


async def test_every_description_is_translated(installed, tmp_path):
    tree = create_bot(Config(database=tmp_path / "casefile.db")).tree
    for name, command in COMMANDS.items():
        synced = await command.get_translated_payload(tree, Descriptions())
        for described in (synced, *synced["options"]):
            translated = {Locale(pseudo.LOCALE).value: pseudo.disguise(described["description"])}
            assert described["description_localizations"] == translated, name


@pytest.fixture
def ada(catalog):
    story = catalog.backstory.roll_missing({}, Known(50, "Library Use", "Librarian"), seeded(3))
    return sheet(name="Ада", backstory=story, weapons=dict(catalog.weapons), conditions=frozenset({"major wound"}))


@pytest.mark.parametrize("kind", ["text", "pdf"])
def test_no_english_is_printed(spoken, ada, kind):
    data = export(ada, kind).data
    text = data.decode() if kind == "text" else " ".join(page.extract_text() for page in PdfReader(BytesIO(data)).pages)
    assert pseudo.disguise("Library Use") in text
    assert pseudo.latin_words(text) - {"Casefile"} == set()


@pytest.mark.parametrize("kind", ["json", "dholes-house"])
def test_a_file_for_programs_is_the_same_in_every_language(spoken, ada, kind):
    in_the_pseudo_language = export(ada, kind)
    locales.speak(locales.ENGLISH)
    assert in_the_pseudo_language == export(ada, kind)


def test_a_prompt_is_stored_as_its_row_and_found_again_in_its_english(catalog, installed):
    tables, known = catalog.backstory, Known(50, "Library Use", "Librarian", ["Ада"])
    for topic in TOPICS:
        for row in range(1, 11):
            prompt = tables.pick({"person": Prompt(3)}, topic, row, known)[topic]
            as_in_a_file = Passage(tables.text(topic, prompt, locales.ENGLISH), row)
            assert tables.recognise(topic, as_in_a_file) == prompt
            assert pseudo.latin_words(tables.text(topic, as_in_a_file, installed)) == set()


def test_a_prompt_that_comes_back_from_a_form_unedited_is_still_a_prompt(catalog, installed):
    story = {"trait": Prompt(6)}
    shown = catalog.backstory.text("trait", story["trait"], installed)
    assert Retelling({"trait": shown}, language=installed).apply(story, catalog.backstory, Known(), seeded(1)) == story


def test_picking_the_row_that_a_file_or_an_earlier_release_spelt_out_changes_nothing(catalog):
    story = {"trait": Passage(catalog.backstory.text("trait", Prompt(6), locales.ENGLISH), 6)}
    assert catalog.backstory.pick(story, "trait", 6, Known()) == story


def blanks(sentence):
    return {(name, kind) for _, name, kind, _ in Formatter().parse(sentence) if name is not None}


def with_broken_blanks(catalogue):
    """A singular may leave its number out. No translation may name a blank or a command that the English lacks."""
    broken = []
    for message in catalogue:
        english = message.id[-1] if message.pluralizable else message.id
        translations = message.string if message.pluralizable else [message.string]
        if english and not all(blanks(translated or "") <= blanks(english) for translated in translations):
            broken.append(english)
    return broken


def test_no_translation_has_a_broken_blank(extracted, folder):
    mistyped = messages.Catalog()
    mistyped.add("Here is {name}.", "Hier ist {Name}.")
    assert with_broken_blanks(mistyped) == ["Here is {name}."]
    assert with_broken_blanks(extracted) == []
    for path in locales.FOLDER.glob("*/LC_MESSAGES/*.po"):
        with path.open("rb") as file:
            assert with_broken_blanks(read_po(file)) == [], path
