"""Casefile's own JSON. It holds the whole sheet, so an import gives the same one back."""

from typing import Any

from bot.locales import ENGLISH
from bot.rules.backstory import PARTS, Backstory, Part, table_row
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS
from bot.rules.investigator import Investigator
from bot.rules.ruleset import CLASSIC
from bot.rules.weapons import Weapon

FORMAT = "casefile-investigator"
VERSION = 1

_ALWAYS_WRITTEN: tuple[Part, ...] = ("description", "ideology", "person", "location", "possession", "trait")


def sheet_as_json(sheet: Investigator, catalog: Catalog) -> dict[str, Any]:
    """The same in every language."""
    rows = {part: table_row(part, sheet.backstory[part]) for part in PARTS if part in sheet.backstory}
    variant = {} if sheet.ruleset is CLASSIC else {"ruleset": sheet.ruleset_id}
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": sheet.name,
        "age": sheet.age,
        "occupation": sheet.occupation,
        "era": sheet.era,
        **variant,
        "pronouns": sheet.pronouns,
        "birthplace": sheet.birthplace,
        "residence": sheet.residence,
        "own_language": sheet.own_language,
        "portrait": sheet.portrait,
        "characteristics": {stat: sheet.characteristics[stat] for stat in STATS},
        "derived": derived_values(sheet),
        "current": {
            "hit_points": sheet.hit_points,
            "magic_points": sheet.magic_points,
            "sanity": sheet.sanity,
            "luck": sheet.luck,
        },
        "conditions": sheet.listed_conditions,
        "state": {
            "sanity_at_dawn": sheet.sanity_at_dawn,
            "sanity_lost_today": sheet.sanity_lost_today,
            "stabilised": sheet.stabilised,
            "first_aid_left": sheet.first_aid_left,
            "medicine_left": sheet.medicine_left,
            "shaken_by_mythos": sheet.shaken_by_mythos,
        },
        "skills": dict(sorted(sheet.skills.items())),
        "trained": sorted(sheet.trained),
        "ticks": sorted(sheet.ticks),
        "weapons": [_weapon(name, weapon) for name, weapon in sheet.weapons.items()],
        "possessions": list(sheet.possessions),
        "money": {
            "cash": _in_units(sheet.money.cash),
            "assets": _in_units(sheet.money.assets),
            "spending_level": _in_units(sheet.money.spending_level),
        },
        "backstory": dict.fromkeys(_ALWAYS_WRITTEN, "") | backstory_texts(sheet.backstory, catalog),
        "backstory_rows": {part: row for part, row in rows.items() if row},
    }


def backstory_texts(story: Backstory, catalog: Catalog) -> dict[Part, str]:
    """The parts that have been told, with any prompt in English."""
    return {part: catalog.backstory.text(part, story[part], ENGLISH) for part in PARTS if part in story}


def derived_values(sheet: Investigator) -> dict[str, int | str]:
    return {
        "max_hit_points": sheet.max_hit_points,
        "max_magic_points": sheet.max_magic_points,
        "max_sanity": sheet.max_sanity,
        "move": sheet.move,
        "damage_bonus": sheet.damage_bonus,
        "build": sheet.build,
    }


def _weapon(name: str, weapon: Weapon) -> dict[str, object]:
    return {
        "name": name,
        "skill": weapon.skill,
        "damage": list(weapon.damage),
        "damage_bonus": weapon.damage_bonus,
        "ranges": list(weapon.ranges),
        "attacks": weapon.attacks,
        "ammo": weapon.ammo,
        "malfunction": weapon.malfunction,
        "impales": weapon.impales,
        "eras": list(weapon.eras),
    }


def _in_units(cents: int) -> int | float:
    return cents / 100 if cents % 100 else cents // 100
