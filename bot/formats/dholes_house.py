"""The format of The Dhole's House, which Foundry VTT imports: its names for things, and a sheet written in it."""

from bot.formats.foundry_dice import rollable_damage
from bot.formats.game_data import built_in_catalog
from bot.formats.native import backstory_texts, derived_values
from bot.formats.sheet_view import attacks_of, main_skills_of
from bot.rules.backstory import Part
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS, half_and_fifth
from bot.rules.combatant import Pool
from bot.rules.investigator import Investigator
from bot.rules.money import Money
from bot.rules.play.targets import target_on
from bot.rules.skills import DODGE, OWN_LANGUAGE, specialisation_of
from bot.rules.text import MAX_PASSAGE
from bot.rules.weapons import Weapon

ROOT = "Investigator"
CUSTOM_SKILL = "Misc"
UNNAMED = "None"
UNNAMED_LANGUAGE = "Own"  # Foundry passes over a row whose name is "None"
EXACT_WEAPON = "casefile"  # our own key in a weapon's row, which other importers pass over

# Our keys, and theirs.
CURRENT_KEYS: dict[Pool, str] = {"hit_points": "HitPts", "magic_points": "MagicPts", "sanity": "Sanity", "luck": "Luck"}
DERIVED_KEYS = {
    "max_hit_points": "HitPtsMax",
    "max_magic_points": "MagicPtsMax",
    "max_sanity": "SanityMax",
    "move": "Move",
    "damage_bonus": "DamageBonus",
    "build": "Build",
}
MONEY_KEYS = {"spending_level": "spending", "cash": "cash", "assets": "assets"}
BACKSTORY_KEYS: dict[Part, str] = {
    "description": "description",
    "trait": "traits",
    "ideology": "ideology",
    "injuries": "injurues",  # their spelling
    "person": "people",
    "reason": "reason",  # ours alone, and only written when it does not fit under "people"
    "phobias": "phobias",
    "location": "locations",
    "tomes": "tomes",
    "possession": "possessions",
    "encounters": "encounters",
}
_SKILL_NAMES = {"Operate Heavy Machinery": "Operate Heavy Machine"}


def sheet_as_dholes_house(sheet: Investigator, catalog: Catalog) -> dict[str, object]:
    numbers = _numbers(sheet)
    skills = [_skill_name(name, sheet) | _graded(sheet.skills[name]) for name in main_skills_of(sheet)]
    weapons = [_weapon(name, weapon, sheet, catalog) for name, weapon in attacks_of(sheet, catalog).items()]
    return {
        ROOT: {
            "Header": {
                "Title": "Investigator Export: Character Sheet",
                "Creator": "Casefile",
                "GameName": "Call of Cthulhu TM",
                "GameVersion": "7th Edition",
                "GameType": catalog.eras[sheet.era].dholes_house.game_type,
                "Version": "0.5.0",
            },
            "PersonalDetails": {
                "Name": sheet.name,
                "Occupation": sheet.occupation,
                "Archetype": None,
                "Gender": sheet.pronouns,
                "Age": str(sheet.age),
                "Birthplace": sheet.birthplace,
                "Residence": sheet.residence,
                "Portrait": "",
            },
            "Characteristics": numbers,
            "Skills": {"Skill": skills},
            "Talents": None,
            "Weapons": {"weapon": weapons},
            "Combat": {
                "DamageBonus": numbers["DamageBonus"],
                "Build": numbers["Build"],
                "Dodge": _graded(sheet.skills[DODGE]),
            },
            "Backstory": _backstory(sheet, catalog),
            "Possessions": {"item": [{"description": line} for line in sheet.possessions]},
            "Cash": _cash(sheet.money),
            "Assets": None,
        }
    }


def _cash(money: Money) -> dict[str, str]:
    amounts = {}
    for ours, theirs in MONEY_KEYS.items():
        whole, change = divmod(getattr(money, ours), 100)
        amounts[theirs] = f"{money.currency}{whole}.{change:02}"
    return amounts


def _numbers(sheet: Investigator) -> dict[str, str]:
    numbers: dict[str, object] = {stat: sheet.characteristics[stat] for stat in STATS}
    for pool, theirs in CURRENT_KEYS.items():
        numbers[theirs] = sheet.current(pool)
    for ours, value in derived_values(sheet).items():
        numbers[DERIVED_KEYS[ours]] = value
    numbers["LuckMax"] = sheet.luck
    numbers["SanityStart"] = sheet.characteristics["POW"]
    if sheet.damage_bonus == "0":
        numbers["DamageBonus"] = UNNAMED
    return {key: str(value) for key, value in numbers.items()}


def _graded(value: int, keys: tuple[str, str, str] = ("value", "half", "fifth")) -> dict[str, str]:
    return dict(zip(keys, map(str, (value, *half_and_fifth(value))), strict=True))


def _skill_name(name: str, sheet: Investigator) -> dict[str, str]:
    known = built_in_catalog().skill_list  # a house skill is a custom one to everybody else
    if name == OWN_LANGUAGE:
        return {"name": name, "subskill": sheet.own_language or UNNAMED_LANGUAGE}
    if (group := known.group_of(name)) and specialisation_of(name):
        return {"name": group, "subskill": specialisation_of(name)}
    if name in known.listed:
        return {"name": _SKILL_NAMES.get(name, name)}
    return {"name": CUSTOM_SKILL, "subskill": name}


def _weapon(name: str, weapon: Weapon, sheet: Investigator, catalog: Catalog) -> dict[str, object]:
    damage = rollable_damage(name, weapon, sheet.damage_bonus)
    return {
        "name": name,
        "skillname": specialisation_of(weapon.skill) or weapon.skill,
        **_graded(target_on(sheet, weapon.skill, catalog.skill_list).value, ("regular", "hard", "extreme")),
        "damage": damage,
        "range": "/".join(map(str, weapon.ranges)) + " yards" if weapon.ranges else "-",
        "attacks": weapon.attacks,
        "ammo": "-" if weapon.ammo is None else str(weapon.ammo),
        "malf": str(weapon.malfunction or "-"),
        EXACT_WEAPON: {
            "written_as": damage,
            "damage": list(weapon.damage),
            "damage_bonus": weapon.damage_bonus,
            "impales": weapon.impales,
        },
    }


def _backstory(sheet: Investigator, catalog: Catalog) -> dict[str, str | None]:
    texts = backstory_texts(sheet.backstory, catalog)
    people = f"{texts.get('person', '')}\n{texts.get('reason', '')}".strip()
    if people and len(people) <= MAX_PASSAGE:
        texts["person"] = people
        texts.pop("reason", None)
    return {theirs: texts.get(ours) for ours, theirs in BACKSTORY_KEYS.items() if ours != "reason" or ours in texts}
