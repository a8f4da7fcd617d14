import json
import re
from dataclasses import replace

import pytest

from bot.formats.game_data import built_in_catalog
from bot.formats.sheet_view import attacks_of
from bot.rules.backstory import Passage
from bot.rules.text import MAX_PASSAGE
from bot.rules.weapons import Weapon
from tests.formats.samples import casefile, changed, dholes_house, export, read

ADA = read(casefile()).sheet


def as_dholes_house(sheet):
    return json.loads(export(sheet, "dholes-house").data)["Investigator"]


def through_dholes_house(sheet):
    return read(export(sheet, "dholes-house").data)


@pytest.mark.parametrize("era", ["1920s", "modern"])
def test_dholes_house_imports_back(era):
    skills = {"Credit Rating": 30, "Tarot": 40, "Hypnosis": 21, "Language (French)": 31, "Operate Heavy Machinery": 9}
    sheet = read(casefile(era=era, skills=skills, possessions=["A key"], backstory={"trait": "Shy\nbut kind"})).sheet
    imported = through_dholes_house(sheet)
    assert imported.sheet == sheet
    assert [note.code for note in imported.notes] == ["note-custom-skills"]


def test_every_listed_weapon_comes_back_from_dholes_house():
    weapons = {name: replace(weapon, eras=("1920s", "modern")) for name, weapon in built_in_catalog().weapons.items()}
    assert attacks_of(through_dholes_house(replace(ADA, weapons=weapons)).sheet, built_in_catalog()) == weapons


def armed(weapon, strength=40, name="Thing"):
    return replace(ADA, characteristics=ADA.characteristics | {"STR": strength}, weapons={name: weapon})


@pytest.mark.parametrize(
    ("bands", "share", "strength", "rollable"),
    [
        (("4D6", "2D6", "1D6"), "none", 40, "4D6"),
        (("1D8", "1D4"), "full", 90, "1D8+DB"),
        (("1D6+1D4/2",), "none", 40, "1D6+floor(1D4/2)"),
        (("1D6",), "half", 10, "1D6-1"),
        (("1D6",), "half", 30, "1D6-1"),
        (("1D6",), "half", 40, "1D6"),
        (("1D6",), "half", 90, "1D6+floor(1D4/2)"),
        (("1D6",), "half", 160, "1D6+floor(2D6/2)"),
        (("1D4×2",), "none", 40, "1D4*2"),
        (("1d% + 1",), "none", 40, "1D100+1"),
    ],
)
def test_foundry_gets_dice_it_can_roll_and_we_get_the_weapon_back(bands, share, strength, rollable):
    sheet = armed(Weapon("Throw", bands, share, ranges=(10, 20, 50)[: len(bands)], impales=True), strength)
    assert as_dholes_house(sheet)["Weapons"]["weapon"][1]["damage"] == rollable
    imported = through_dholes_house(sheet)
    assert imported.sheet.weapons == sheet.weapons
    assert "note-unread" not in [note.code for note in imported.notes]


def test_foundrys_own_bow_does_not_get_half_the_bonus_twice():
    sheet = armed(built_in_catalog().weapons["Bow"], strength=90, name="Bow")
    assert as_dholes_house(sheet)["Weapons"]["weapon"][1]["damage"] == "1D6"
    assert through_dholes_house(sheet).sheet.weapons == sheet.weapons


def test_foundry_can_roll_every_listed_weapon():
    for row in as_dholes_house(replace(ADA, weapons=built_in_catalog().weapons))["Weapons"]["weapon"]:
        assert re.fullmatch(r"\dD\d+(\+\d)?(\+DB)?", row["damage"]), row["name"]


def test_damage_that_was_edited_after_the_export_counts():
    document = {"Investigator": as_dholes_house(armed(Weapon("Throw", ("1D6",), "half")))}
    imported = read(changed(document, "Weapons.weapon.1.damage", "2d4"))
    assert (imported.sheet.weapons["Thing"].damage_formula, imported.notes) == ("2D4", ())


def test_our_own_unarmed_is_not_taken_for_the_sites_default():
    sheet = armed(Weapon("Fighting (Brawl)", ("1D4",), "full"), name="Unarmed")
    assert through_dholes_house(sheet).sheet.weapons == sheet.weapons


def test_dholes_house_is_written_as_the_site_writes_it():
    written = as_dholes_house(read(dholes_house()).sheet)
    assert all(isinstance(value, str) for value in written["Characteristics"].values())
    rows = written["Skills"]["Skill"]
    assert {"name": "Language (Other)", "subskill": "Türkçe", "value": "30", "half": "15", "fifth": "6"} in rows
    assert {"name": "Operate Heavy Machine", "value": "11", "half": "5", "fifth": "2"} in rows
    assert [weapon["skillname"] for weapon in written["Weapons"]["weapon"]] == ["Brawl", "Rifle/Shotgun"]
    assert (written["Backstory"]["injurues"], written["Backstory"]["tomes"]) == ("A limp", None)
    assert written["Cash"] == {"spending": "$10.00", "cash": "$12.75", "assets": "$1000.00"}


def test_the_reason_joins_the_person_unless_that_would_be_too_long():
    short = replace(ADA, backstory={"person": Passage("My aunt"), "reason": Passage("She taught me")})
    assert as_dholes_house(short)["Backstory"]["people"] == "My aunt\nShe taught me"
    long = replace(ADA, backstory=short.backstory | {"person": Passage("x" * MAX_PASSAGE)})
    assert through_dholes_house(long).sheet.backstory == long.backstory


def test_text_is_a_stat_block():
    sheet = replace(read(dholes_house()).sheet, conditions=frozenset({"major wound"}))
    lines = export(sheet, "text").data.decode().splitlines()
    assert lines[:2] == ["Ελένη Βλάχου", "Journalist, age 29 (1920s)"]
    assert {
        "STR 70     CON 60     SIZ 65     DEX 50",
        "HP 9/12    MP 11      SAN 48     Luck 35",
        "DB +1D4    Build 1    Move 8",
        "Condition: Major wound",
        "Unarmed 25% (12/5), damage 1D3+DB",
        "Fowling piece 40% (20/8), damage 2D6/1D6, range 10/20 yd, ammo 2, malf. 100",
        "Dodge 25% (12/5)",
        "Cash: $12.75",
        "- Press card",
        "Description: Ink on her cuffs",
        "  A borrowed coat",
    } <= set(lines)
    assert lines[lines.index("Skills") + 1].startswith("Art/Craft (Photography) 45%, Credit Rating 20%, ")


@pytest.mark.parametrize(
    ("name", "format", "expected"),
    [
        ("Ada Marsh", "json", "ada-marsh.json"),
        ("Ada Marsh", "dholes-house", "ada-marsh-dholes-house.json"),
        ('../Dr. "Q" <O\'Neil>', "text", "dr-q-o-neil.txt"),
        ("山田 花子", "text", "山田-花子.txt"),
        ("किताब सिंह", "json", "किताब-सिंह.json"),
        ("สมศักดิ์ ใจดี", "text", "สมศักดิ์-ใจดี.txt"),
        ("Ada ❤️ 1️⃣", "json", "ada-1.json"),
        ("\u0301?\u0301", "json", "investigator.json"),
        ("???", "json", "investigator.json"),
        ("Con", "json", "investigator.json"),
        ("x" * 80, "json", "x" * 50 + ".json"),
    ],
)
def test_file_names_are_safe(name, format, expected):
    assert export(replace(ADA, name=name), format).name == expected
