"""An era is one folder of data."""

import shutil
from dataclasses import replace

import pytest

from bot.chat.help.view import help_page
from bot.creation.actions import Begin, ChooseOccupation
from bot.creation.suggestions.engine import FinishTheRest
from bot.formats import game_data
from bot.formats.house.checks import find_mistakes
from bot.formats.house.entries import merge
from bot.formats.importing import read_sheet
from bot.rules.money import Money
from bot.rules.play.checks import PLAIN
from bot.rules.play.gear import find_weapon
from bot.services import enrolment, rolls
from bot.services.backend import Backend
from bot.services.context import Caller
from tests.formats.samples import export
from tests.services.people import MAIN, SERVER, Person
from tests.support import Dice, after, new_draft, refused, seeded

FILES = {
    "era.toml": """
        currency = "£"
        dholes_house = { game_type = "Regency", keyword = "regency" }
        [money]
        penniless = { cash = 0.1, assets = 0, spending_level = 0.1 }
        poor = { cash = 0.5, assets = 2, spending_level = 1, per_point = true }
        average = { cash = 0.5, assets = 10, spending_level = 2, per_point = true }
        wealthy = { cash = 1, assets = 100, spending_level = 10, per_point = true }
        rich = { cash = 4, assets = 400, spending_level = 50, per_point = true }
        "super rich" = { cash = 10_000, assets = 1_000_000, spending_level = 1_000 }
    """,
    "names.toml": 'names = { given = ["Jane"], family = ["Austen"] }',
    "skills.toml": """
        all_skills = [
          "Credit Rating", "Cthulhu Mythos", "Dodge", "Fighting (Brawl)", "Language (Own)", "Library Use", "Listen",
          "Occult", "Persuade", "Ride", "Spot Hidden", "History", "Swim", "Climb", "Charm", "Etiquette", "First Aid",
        ]
        [skills]
        "Etiquette" = { base_from = ["APP", 5] }
        "Ride" = { base = 15, tickable = false, aliases = ["gallop"] }
    """,
    "occupations.toml": """
        all_occupations = ["Librarian"]
        [occupations."Librarian"]
        credit_rating = [20, 20]
        points = [[4, ["EDU"]]]
        skills = ["Library Use", "Etiquette"]
        free = 6
    """,
    "weapons.toml": 'all_weapons = ["Unarmed", "Small Knife"]',
}


@pytest.fixture(scope="module")
def wider(tmp_path_factory):
    data = shutil.copytree(game_data.DATA, tmp_path_factory.mktemp("copy") / "data")
    (data / "eras/early-regency").mkdir()
    for name, text in FILES.items():
        (data / "eras/early-regency" / name).write_text(text, encoding="utf-8")
    return game_data.read_catalog(data)


def draft_in(era, catalog, **rules):
    return replace(new_draft(era=era, **rules), catalog=catalog)


@pytest.mark.parametrize("method", ["quick-fire", "point-buy", "rolled"])
def test_a_new_folder_is_an_era_to_play_in(wider, method):
    jane = after(draft_in("early-regency", wider, method=method), FinishTheRest()).sheet()
    assert (jane.name, jane.occupation, jane.money) == ("Jane Austen", "Librarian", Money(1000, 20_000, 200, "£"))
    assert ("Etiquette" in jane.trained, "Drive Auto" in jane.skills, jane.skills["Ride"] >= 15) == (True, False, True)
    text = export(jane, "text", wider).data.decode()
    assert ("(Early Regency)" in text, "Cash: £10" in text) == (True, True)
    assert read_sheet(export(jane, "json", wider).data, wider).sheet == jane
    assert read_sheet(export(jane, "dholes-house", wider).data, wider).sheet.era == "early-regency"


def test_it_inherits_nothing_that_it_does_not_list(wider):
    assert [name for name, weapon in wider.weapons.items() if "early-regency" in weapon.eras] == [
        "Unarmed",
        "Small Knife",
    ]
    with refused("wrong-era"):
        after(draft_in("early-regency", wider), ChooseOccupation("Film Star"))


def test_it_changes_no_other_era(wider, catalog):
    assert find_mistakes(wider) == []
    for era in catalog.eras:
        before, now = (after(draft_in(era, one), FinishTheRest()).sheet() for one in (catalog, wider))
        assert before == now


def test_house_data_that_names_no_era_means_the_usual_two(wider):
    housed, mistakes = merge(wider, {"skills": {"Signalling": {"base": 5}, "Swim": {"base": 30}, "Ride": {"base": 9}}})
    assert mistakes + find_mistakes(housed) == []
    bases = {era: housed.in_era(era).skill_list.bases(era, {}) for era in housed.eras}
    assert [bases["modern"].get(name) for name in ("Signalling", "Swim", "Ride")] == [5, 30, 9]
    assert [bases["early-regency"].get(name) for name in ("Signalling", "Swim", "Ride")] == [None, 20, 15]


def test_a_listed_name_must_be_defined(tmp_path):
    data = shutil.copytree(game_data.DATA, tmp_path / "data")
    (data / "eras/modern/weapons.toml").write_text('all_weapons = ["Ray Gun"]')
    with pytest.raises(game_data.GameDataError, match='modern era lists "Ray Gun"'):
        game_data.read_catalog(data)


async def test_play_and_help_use_the_eras_own_versions(wider, tmp_path):
    dice = Dice(fallback=seeded(7))
    backend = Backend(tmp_path / "casefile.db", wider, dice)
    await backend.database.open()
    try:
        jane = Person(backend, Caller(1, SERVER, MAIN, now=0, name="jane"))
        await jane.does(enrolment.enrol_random, Begin(era="early-regency"))
        dice.load((10, 10), (10, 2))
        rolled = await jane.does(rolls.check, "gallop", PLAIN)
    finally:
        await backend.database.close()
    assert (rolled.entry.events[0].check.passed, rolled.record.sheet.ticks) == (True, frozenset())
    assert ["Etiquette" in help_page("Librarian", wider, era).text for era in ("early-regency", "1920s")] == [
        True,
        False,
    ]


def test_a_new_era_takes_no_spelling_from_house_data(wider):
    housed, mistakes = merge(wider, {"skills": {"Manners": {"base": 5, "aliases": ["etiquette"]}}})
    assert mistakes + find_mistakes(housed) == []
    meanings = [housed.in_era(era).skill_list.find("Etiquette") for era in ("1920s", "early-regency")]
    assert meanings == ["Manners", "Etiquette"]


def test_a_sheet_outlives_its_eras_folder(wider, catalog):
    jane = after(draft_in("early-regency", wider), FinishTheRest()).sheet()
    assert "Cash: £10" in export(jane, "text", catalog).data.decode()
    assert find_weapon("Unarmed", jane, catalog)[0] == "Unarmed"
