import json
import re
from pathlib import Path

import pytest

import bot
from bot.creation.quick_fire import LOWEST, VALUES
from bot.formats.game_data import GameDataError, built_in_catalog, load_catalog
from bot.formats.house.checks import find_mistakes
from bot.formats.house.occupations import QUICK_FIRE_RATINGS, is_specialisation
from bot.formats.importing import read_sheet
from tests.formats.samples import casefile, export, read

MANUAL = (Path(bot.__file__).parents[1] / "docs/house-data.md").read_text(encoding="utf-8")
EXAMPLE = next(block for block in re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL) if "[skills]" in block)


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "house.toml"
        path.write_bytes(text.encode(encoding))
        return load_catalog(path)

    return load


def mistakes_of(load, *arguments):
    with pytest.raises(GameDataError) as raised:
        load(*arguments)
    return raised.value.mistakes


def test_the_built_in_data_has_no_mistakes():
    catalog = load_catalog(None)
    assert find_mistakes(catalog) == []
    advised = {*catalog.advice.useful, *catalog.advice.hobbies}
    advised |= {name for theme in catalog.themes.values() for name in theme.related}
    unlisted = advised - catalog.skills.keys() - catalog.groups.keys()
    assert [name for name in unlisted if not is_specialisation(name, catalog.skill_list)] == []


def test_the_ratings_checked_are_those_quick_fire_gives():
    assert {*range(LOWEST), *VALUES} == QUICK_FIRE_RATINGS


def test_the_manuals_example_adds_and_replaces(load):
    catalog = load(EXAMPLE.replace("\n", "\r\n"), "utf-8-sig")
    assert catalog.find_occupation("wickie") == "Lighthouse Keeper"
    assert catalog.skill_list.find("ritual warding") == "Ritual (Warding)"
    assert catalog.weapons["Harpoon"].damage_formula == "1D8+1+½DB"
    assert (catalog.skills["Swim"].base, built_in_catalog().skills["Swim"].base) == (30, 20)


def test_a_sheet_outlives_the_house_file(load):
    document = casefile(skills={"Signalling": 55}, occupation="Lighthouse Keeper")
    sheet = read_sheet(json.dumps(document).encode(), load(EXAMPLE)).sheet
    for format in ("json", "dholes-house"):
        assert read(export(sheet, format).data).sheet.skills["Signalling"] == 55


def entry(section, usual, changes):
    return f"[{section}]\n" + "\n".join(f"{key} = {value}" for key, value in (usual | changes).items())


def occupation(name="Sexton", **changes):
    return entry(f'occupations."{name}"', {"credit_rating": [9, 30], "points": [[4, ["EDU"]]], "free": 8}, changes)


def weapon(**changes):
    return entry("weapons.Spade", {"skill": '"Throw"', "damage": ["1D6"]}, changes)


MISTAKES = [
    ("[skills", "is not valid TOML"),
    ("[spells]", "spells: unknown section"),
    ("skills = 3", "skills: must be a table"),
    ("skills.Tarot = 5", 'skills."Tarot": the entry must be a table'),
    ("skills.Tarot = { bass = 5 }", "unknown key bass. Use base, "),
    ('skills.Tarot = { base = "5" }', "base must be a whole number"),
    ("skills.Tarot = { base = 1920-01-01 }", "base must be a whole number"),
    ("skills.Tarot = { base = 100 }", "base must be from 0 to 99"),
    ('skills.Tarot = { base_from = ["POW", 0] }', "divisor"),
    ('skills.Tarot = { eras = ["gaslight"] }', "in eras. Use 1920s, modern"),
    ('skills.Tarot = { aliases = ["spot"] }', '"spot" already means skills."Spot Hidden"'),
    ('skills."spot hidden" = {}', "spell its name exactly"),
    ("skills.Luck = {}", "already means the Luck roll"),
    ('skills."Area 51" = {}', "could not be typed"),
    ('skills."Wine, Song" = {}', "could not be typed"),
    ('skills."Two\\nlines" = { base = 100 }', "stray spaces"),
    ('skills.Dodge = { eras = ["modern"] }', "must be in every era"),
    ("groups.Ritual = { base = 1 }", "examples must name"),
    ('[occupations.Sexton]\npoints = [[4, ["EDU"]]]', "credit_rating is missing"),
    (occupation("x" * 61), "61 characters long"),
    (occupation(aliases=["librarian"]), 'already means occupations."Librarian"'),
    (occupation(free=7), "add up to 7, not 8"),
    (occupation(free=7, skills=["Libary Use"]), 'the nearest is "Library Use"'),
    (occupation(free=7, skills=["Language (Welsh)"]), "list it under [skills] first"),
    (occupation(free=7, skills=["Cthulhu Mythos"]), "Cthulhu Mythos cannot be an occupation skill"),
    (occupation(free=7, skills=["Credit Rating"]), "Credit Rating cannot be an occupation skill"),
    (occupation(free=7, skills=["Computer Use"]), "only 7 of its 8 skills can be filled in the 1920s era"),
    (occupation(free=6, skills=["Law", "Law"]), "only 7 of its 8"),
    (occupation(free=6, choices='[{ pick = 2, among = ["Law"] }]'), "cannot pick 2 among 1"),
    (occupation(free=7, choices='[{ pick = 1, among = ["Law"], of = 2 }]'), "unknown key choices item 1 of"),
    (occupation(credit_rating=[30, 9]), "credit_rating must be [lowest, highest]"),
    (occupation(credit_rating=[80, 99]), "Quick Fire cannot give"),
    (occupation(points=[]), "points must hold"),
    (occupation(theme='"graves"'), 'unknown theme "graves"'),
    (occupation(ages=[10, 20]), "ages must be"),
    (occupation(signature=["Digging"]), 'unknown skill "Digging" in signature'),
    (weapon(skill='"Brawl"'), 'the nearest is "Fighting (Brawl)"'),
    (weapon(skill='"Electronics"'), "not a skill in the 1920s era"),
    (weapon(damage='"1D6"'), "damage must be a list"),
    (weapon(damage=["1D6+DB"]), "cannot be rolled"),
    (weapon(damage=["2D6", "1D6"]), "one distance for each damage roll"),
    (weapon(damage=["2D6", "1D6"], ranges=[20, 10]), "ranges must rise"),
    (weapon(malfunction=101), "malfunction must be"),
]


@pytest.mark.parametrize(("text", "expected"), MISTAKES, ids=[expected for _, expected in MISTAKES])
def test_a_mistake_is_named_on_one_line(load, text, expected):
    mistakes = mistakes_of(load, text)
    assert any(expected in mistake for mistake in mistakes), mistakes
    assert not any("\n" in mistake for mistake in mistakes)


def test_every_mistake_is_named_once(load):
    text = "\n".join(['skills.Tarot = { base = "5" }', occupation(free=6, skills=["Tarot"]), weapon(ammo=0)])
    places = [mistake.partition(":")[0] for mistake in mistakes_of(load, text)]
    assert places == ['skills."Tarot"', 'occupations."Sexton"', 'weapons."Spade"']


def test_an_unreadable_file_is_named(load, tmp_path):
    assert mistakes_of(load_catalog, tmp_path / "gone.toml")[0].startswith(f"Cannot read {tmp_path / 'gone.toml'}")
    assert "is not UTF-8" in mistakes_of(load, "[skills]", "utf-16")[0]
