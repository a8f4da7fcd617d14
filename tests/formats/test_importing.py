import json

import pytest

from bot.rules.backstory import Passage
from bot.rules.money import Money
from bot.rules.weapons import Weapon
from tests.formats.samples import casefile, changed, dholes_house, notes_of, read, skill_row, weapon_row


def test_a_short_casefile_imports_without_a_note():
    imported = read(casefile())
    assert (imported.source, imported.notes) == ("casefile", ())
    assert imported.sheet.trained == {"Credit Rating", "Library Use"}
    assert imported.sheet.skills["Spot Hidden"] == 25
    assert imported.sheet.money == Money(6000, 150_000, 1000)
    assert imported.sheet.backstory == {}


def test_everything_arrives_from_the_dholes_house():
    imported = read(dholes_house())
    sheet = imported.sheet
    assert (imported.source, imported.notes) == ("dholes-house", ())
    assert (sheet.name, sheet.age, sheet.occupation, sheet.era) == ("Ελένη Βλάχου", 29, "Journalist", "1920s")
    assert (sheet.pronouns, sheet.birthplace, sheet.residence, sheet.own_language) == ("she/her", "Σμύρνη", "", "Greek")
    assert (sheet.hit_points, sheet.magic_points, sheet.sanity, sheet.sanity_at_dawn, sheet.luck) == (9, 11, 48, 48, 35)
    assert {name: sheet.skills[name] for name in sheet.trained} == {
        "Art/Craft (Photography)": 45,
        "Credit Rating": 20,
        "Firearms (Rifle/Shotgun)": 40,
        "History": 5,
        "Language (Türkçe)": 30,
        "Operate Heavy Machinery": 11,
    }
    assert sheet.weapons == {
        "Fowling piece": Weapon("Firearms (Rifle/Shotgun)", ("2D6", "1D6"), ranges=(10, 20), ammo=2, malfunction=100)
    }
    assert sheet.possessions == ("Press card",)
    assert sheet.money == Money(1275, 100_000, 1000)
    assert sheet.backstory == {
        "description": Passage("Ink on her cuffs\nA borrowed coat"),
        "injuries": Passage("A limp"),
    }


def respelled(value, spell):
    if isinstance(value, dict):
        return spell({key: respelled(member, spell) for key, member in value.items()})
    return spell([respelled(member, spell) for member in value] if isinstance(value, list) else value)


SPELLINGS = {
    "numbers as numbers": lambda value: int(value) if isinstance(value, str) and value.isdigit() else value,
    "numbers as strings": lambda value: f" {value:03} " if type(value) is int else value,
    "numbers as floats": lambda value: float(value) if type(value) is int else value,
    "a list of one as just that one": lambda value: value[0] if isinstance(value, list) and len(value) == 1 else value,
    "null for empty": lambda value: None if value in ("", []) else value,
    "empty unknown keys": lambda value: value | {"Later": None} if isinstance(value, dict) else value,
    "keys reversed": lambda value: dict(reversed(value.items())) if isinstance(value, dict) else value,
}


@pytest.mark.parametrize("sample", [casefile, dholes_house])
@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_another_spelling_gives_the_same_import(sample, spell):
    assert read(respelled(sample(), spell)) == read(sample())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_with_windows_line_ends(encoding):
    written = json.dumps(dholes_house(), ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert read(written.encode(encoding)) == read(dholes_house())


def test_missing_sections_are_worked_out():
    bare = {key: casefile()[key] for key in ("format", "name", "characteristics")}
    sheet = read(bare).sheet
    assert (sheet.hit_points, sheet.magic_points, sheet.sanity, sheet.skills["Dodge"]) == (10, 12, 60, 27)
    assert sheet.money == Money(50, 0, 50)
    assert notes_of(bare)["note-assumed"] == {"items": ["age → 30", "occupation → Investigator", "current.luck → 50"]}


@pytest.mark.parametrize("section", ["Header", "Skills", "Weapons", "Backstory", "Possessions", "Cash"])
def test_a_null_section_costs_nothing_else(section):
    assert read(dholes_house(**{section: None})).sheet.characteristics == read(dholes_house()).sheet.characteristics


def test_a_modern_sheet_has_modern_skills():
    assert read(dholes_house(Header={"GameType": "Modern"})).sheet.skills["Computer Use"] == 5


def test_a_portrait_of_several_megabytes_is_left_out():
    assert notes_of(changed(dholes_house(), "PersonalDetails.Portrait", "QUJD" * 1_500_000)) == {"note-portrait": {}}


def test_unprintable_characters_are_dropped():
    assert read(casefile(name="Ada\ud800\x00 \u202eMarsh\n")).sheet.name == "Ada Marsh"


def test_odd_skill_rows_keep_their_points():
    rows = [
        skill_row("Survival", 35, "None"),
        skill_row("Survival", 25, "None"),
        skill_row("MISC.", 22, "Tarot"),
        skill_row("Science", 41, "Biolgy"),
        skill_row("Science", 20, "chemistry"),
        skill_row("Science", 15, "Chemistry"),
        skill_row("Language (Own)", 60, "Greek"),
        skill_row("Language (Own)", 50, "French"),
    ]
    sheet = read(dholes_house(Skills={"Skill": rows})).sheet
    assert {name: sheet.skills[name] for name in sheet.trained} == {
        "Survival (Unnamed)": 35,
        "Survival (Unnamed 2)": 25,
        "Tarot": 22,
        "Science (Biolgy)": 41,
        "Science (Chemistry)": 20,
        "Language (French)": 50,
    }


def trained_values(sheet):
    return {name: sheet.skills[name] for name in sheet.trained}


ALIASES = {
    "knife over brawl": (
        [("Fighting", 40, "Brawl"), ("Fighting", 60, "Knife")],
        {"Fighting (Brawl)": 40, "Fighting (Knife)": 60},
    ),
    "knife under brawl": (
        [("Fighting", 60, "Brawl"), ("Fighting", 40, "Knife")],
        {"Fighting (Brawl)": 60, "Fighting (Knife)": 40},
    ),
    "brawl at its base": ([("Fighting", 25, "Brawl"), ("Misc", 60, "Knife")], {"Fighting (Knife)": 60}),
    "knife alone": ([("Fighting", 60, "Knife")], {"Fighting (Brawl)": 60}),
    "pistol and handgun": (
        [("Firearms", 30, "handgun"), ("Firearms", 55, "Pistol")],
        {"Firearms (Handgun)": 30, "Firearms (Pistol)": 55},
    ),
    "rifle and shotgun": (
        [("Firearms", 40, "Rifle"), ("Firearms", 55, "Shotgun")],
        {"Firearms (Rifle)": 40, "Firearms (Rifle/Shotgun)": 55},
    ),
    "rifle and shotgun alike": (
        [("Firearms", 40, "Rifle"), ("Firearms", 40, "Shotgun")],
        {"Firearms (Rifle/Shotgun)": 40},
    ),
    "rifle twice": ([("Firearms", 40, "Rifle"), ("Firearms", 50, "rifle")], {"Firearms (Rifle/Shotgun)": 50}),
    "painting and fine art": (
        [("Art/Craft", 20, "Fine Art"), ("Art/Craft", 50, "Painting")],
        {"Art/Craft (Fine Art)": 20, "Art/Craft (Painting)": 50},
    ),
    "hide and stealth": ([("Stealth", 30), ("Misc", 70, "Hide")], {"Stealth": 30, "Hide": 70}),
}


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize(("rows", "expected"), ALIASES.values(), ids=ALIASES)
def test_an_alias_never_takes_the_place_of_another_row(rows, expected, order):
    document = dholes_house(Skills={"Skill": [skill_row(*row) for row in order(rows)]}, Weapons=None)
    assert trained_values(read(document).sheet) == expected


def test_each_weapon_uses_the_row_that_it_names():
    rows = [
        skill_row("Art/Craft", 70, "Knife"),
        skill_row("Fighting", 40, "Brawl"),
        skill_row("Fighting", 60, "Knife"),
        skill_row("Firearms", 55, "Rifle"),
        skill_row("Firearms", 35, "Shotgun"),
    ]
    weapons = [weapon_row(f"My {skill}", skill, "1d6") for skill in ("Brawl", "knife", "Rifle", "Shotgun")]
    sheet = read(dholes_house(Skills={"Skill": rows}, Weapons={"weapon": weapons})).sheet
    assert [sheet.skills[weapon.skill] for weapon in sheet.weapons.values()] == [40, 60, 55, 35]


def test_ticks_and_weapons_follow_a_skill_that_is_kept_apart():
    skills = {"Credit Rating": 30, "Brawl": 40, "Knife": 60}
    weapon = {"name": "Kukri", "skill": "Fighting (Knife)", "damage": "1D6"}
    document = casefile(skills=skills, ticks=["Knife"], weapons=[weapon])
    sheet = read(document).sheet
    assert (sheet.ticks, sheet.weapons["Kukri"].skill) == ({"Fighting (Knife)"}, "Fighting (Knife)")
    assert notes_of(document) == {"note-skills-kept-apart": {"items": ["Fighting (Knife) ≠ Fighting (Brawl)"]}}


def test_odd_weapons_arrive():
    rows = [
        weapon_row("Service pistol", "Handgun", "1d10"),
        weapon_row("Service pistol", "Handgun", "1d10"),
        weapon_row("Knife, large", "Brawl", "1d8 + db"),
        weapon_row("Bolas", "Bolas", "1d4+half db", regular="33"),
        weapon_row("Torch", "Brawl", "1d6+burn"),
        weapon_row(None, None, None),
    ]
    sheet = read(dholes_house(Weapons={"weapon": rows})).sheet
    assert sheet.weapons == {
        "Service pistol": Weapon("Firearms (Handgun)", ("1D10",), impales=True),
        "Service pistol (2)": Weapon("Firearms (Handgun)", ("1D10",), impales=True),
        "Knife, large": Weapon("Fighting (Brawl)", ("1D8",), "full", impales=True),
        "Bolas": Weapon("Bolas", ("1D4",), "half"),
    }
    assert sheet.skills["Bolas"] == 33
    assert "Bolas" in sheet.trained
    assert sheet.possessions == ("Press card", "Torch (1d6+burn)")


@pytest.mark.parametrize("damage", ["1d4+db", "1D4 + DB", "1d3+db"])
def test_the_sites_default_unarmed_is_that_of_the_rules(damage):
    imported = read(changed(dholes_house(), "Weapons.weapon.0.damage", damage))
    assert ("Unarmed" in imported.sheet.weapons, imported.notes) == (False, ())


@pytest.mark.parametrize(("skill", "damage"), [("Brawl", "1D6"), ("Karate", "1D4"), ("Karate", "1D3")])
def test_an_edited_unarmed_is_kept(skill, damage):
    row = weapon_row("Unarmed", skill, f"{damage}+db")
    unarmed = read(dholes_house(Weapons={"weapon": row})).sheet.weapons["Unarmed"]
    assert (skill in unarmed.skill, unarmed.damage_formula) == (True, f"{damage}+DB")


def listed(*items):
    return {"items": list(items)}


NOTES = [
    ("PersonalDetails.Age", "12", "note-age", {"age": 12, "low": 15, "high": 90}),
    ("PersonalDetails.Occupation", "Rat catcher", "note-custom-occupation", {"occupation": "Rat catcher"}),
    ("PersonalDetails.Archetype", "Sidekick", "note-unread", listed("PersonalDetails.Archetype")),
    ("Talents", {"Talent": [{"name": "Alert"}]}, "note-unread", listed("Talents")),
    ("Header.GameType", "Gaslight", "note-era", {"setting": "Gaslight", "era": "1920s"}),
    ("Characteristics.APP", "120", "note-characteristics", listed("APP 120")),
    ("Characteristics.Move", "9", "note-derived", listed("Characteristics.Move 9 → 8")),
    ("Characteristics.HitPts", "25", "note-over-maximum", listed("Hit points 25 → 12")),
    ("Skills.Skill.0", skill_row("Listen", 5), "note-skills-under-base", listed("Listen 5 < 20")),
    ("Skills.Skill.0", skill_row("Cthulhu Mythos", 4), "note-skills-from-play", listed("Cthulhu Mythos 4")),
    ("Skills.Skill.0", skill_row("Computer Use", 40), "note-skills-of-another-era", listed("Computer Use")),
    ("Skills.Skill.0", skill_row("History", 40), "note-skills-twice", listed("History")),
    ("Skills.Skill.0", skill_row("Misc", 40, "Tarot"), "note-custom-skills", listed("Tarot")),
    ("Skills.Skill.0", skill_row("Pilot", 40, "None"), "note-unnamed-skills", listed("Pilot (Unnamed)")),
    ("Weapons.weapon.0.damage", "1d6+db", "note-unarmed", {"damage": "1D6+DB", "usual": "1D3+DB"}),
    ("Weapons.weapon.1.regular", "55", "note-weapon-chances", listed("Fowling piece 55 → 40")),
    ("Weapons.weapon.1.range", "STR/5", "note-weapon-details", listed("Fowling piece: STR/5")),
    ("Weapons.weapon.1.damage", "Stun", "note-weapons-as-possessions", listed("Fowling piece")),
    ("Cash.assets", "a farm", "note-money-unreadable", listed("Cash.assets a farm → $1,000")),
]


@pytest.mark.parametrize(("path", "value", "code", "facts"), NOTES, ids=[case[2] for case in NOTES])
def test_a_difference_gets_its_note_and_no_other(path, value, code, facts):
    assert notes_of(changed(dholes_house(), path, value)) == {code: facts}


def test_a_sheet_too_good_to_be_new_is_noted():
    skills = dict.fromkeys(("Credit Rating", "Law", "Occult", "History", "Medicine", "Ride", "Disguise"), 90)
    notes = notes_of(casefile(skills=skills))
    assert notes["note-skill-points"] == {"spent": 604, "budget": 476}
    assert notes["note-credit-rating"] == {"rating": 90, "occupation": "Librarian", "low": 9, "high": 35}


def test_notes_stay_short():
    items = notes_of(casefile(**{f"{number}{'x' * 500}": 1 for number in range(1000)}))["note-unread"]["items"]
    assert items[-1] == "… (+992)"
    assert len("".join(items)) < 400
