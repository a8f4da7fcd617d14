"""Small files of our own, in both formats. Each call gives a fresh one to change."""

import json

from bot.formats import exporting
from bot.formats.game_data import built_in_catalog
from bot.formats.importing import read_sheet


def casefile(**changes):
    return {
        "format": "casefile-investigator",
        "version": 1,
        "name": "Ada Marsh",
        "age": 42,
        "occupation": "Librarian",
        "era": "1920s",
        "characteristics": {"STR": 40, "CON": 50, "SIZ": 50, "DEX": 55, "APP": 45, "INT": 70, "POW": 60, "EDU": 84},
        "derived": {"max_hit_points": 10, "max_magic_points": 12, "move": 7, "damage_bonus": "0", "build": 0},
        "current": {"hit_points": 10, "magic_points": 12, "sanity": 60, "luck": 55},
        "conditions": [],
        "skills": {"Credit Rating": 30, "Dodge": 27, "Language (Own)": 84, "Library Use": 70},
        "money": {"cash": 60, "assets": 1500, "spending_level": 10},
        "backstory": {"description": "", "ideology": "", "person": "", "location": "", "possession": "", "trait": ""},
    } | changes


def skill_row(name, value, subskill=None, **more):
    row = {"name": name, "value": str(value), "half": str(value // 2), "fifth": str(value // 5), **more}
    return row | ({"subskill": subskill} if subskill else {})


def weapon_row(name, skillname, damage, **more):
    return {"name": name, "skillname": skillname, "damage": damage, "range": "-", "ammo": "-", "malf": "-"} | more


def dholes_house(**sections):
    stats = {"STR": "70", "CON": "60", "SIZ": "65", "DEX": "50", "APP": "45", "INT": "75", "POW": "55", "EDU": "060"}
    pools = {"HitPts": "09", "HitPtsMax": "12", "MagicPts": "11", "Sanity": "48", "SanityStart": "55", "Luck": "35"}
    whole = {
        "Header": {"GameType": "Classic (1920's)", "Version": "0.5.0"},
        "PersonalDetails": {
            "Name": "Ελένη Βλάχου",
            "Occupation": "Journalist",
            "Gender": "she/her",
            "Age": "29",
            "Birthplace": "Σμύρνη",
            "Residence": "-",
            "Portrait": "",
        },
        "Characteristics": stats | pools | {"Move": "8", "DamageBonus": "1d4", "Build": "+1"},
        "Skills": {
            "Skill": [
                skill_row("Art/Craft", 45, "Photography"),
                skill_row("Art/Craft", 5, "None"),
                skill_row("Credit Rating", 20),
                skill_row("Firearms", 40, "Shotgun"),
                skill_row("History", 5, occupation="true"),
                skill_row("Language (Other)", 30, "Türkçe"),
                skill_row("Language (Own)", 60, "Greek"),
                skill_row("Operate Heavy Machine", 11),
                skill_row("Misc", 1, "None"),
            ]
        },
        "Talents": None,
        "Weapons": {
            "weapon": [
                weapon_row("Unarmed", "Brawl", "1d3+db"),
                weapon_row("Fowling piece", "Shotgun", "2d6/1d6", range="10/20 yards", ammo="2", malf="00"),
            ]
        },
        "Backstory": {"description": "Ink on her cuffs\r\nA borrowed coat\r\n", "injurues": "A limp", "tomes": None},
        "Possessions": {"item": [{"description": "Press card"}]},
        "Cash": {"spending": "$10.00", "cash": "$12.75", "assets": "$1,000.00"},
        "Assets": None,
    }
    return {"Investigator": whole | sections}


def changed(document, path, value):
    """The document with one value set, at a path such as `current.luck` or `weapons.0.name`."""
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    section = document.get("Investigator", document)
    for step in steps:
        section = section[step]
    section[last] = value
    return document


def read(document):
    return read_sheet(document if isinstance(document, bytes) else json.dumps(document).encode(), built_in_catalog())


def notes_of(document):
    return {note.code: note.facts for note in read(document).notes}


def export(sheet, kind, catalog=None):
    return exporting.export(sheet, kind, catalog or built_in_catalog())


def party_pdf(sheets):
    return exporting.party_pdf(sheets, built_in_catalog())
