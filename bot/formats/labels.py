"""Every word that the text and PDF sheets print. To translate them, translate this file."""

from bot.rules.backstory import Part
from bot.rules.characteristics import FULL_NAMES
from bot.rules.eras import Era
from bot.rules.investigator import Condition, Investigator, Pool
from bot.rules.money import Wealth, dollars, standing
from bot.rules.weapons import Weapon

MAKER = "Casefile"
TITLE = "Investigator"
PARTY = "The party"
PAGE = "page {number}"
IDENTITY = "{occupation}, age {age}"
ERAS: dict[Era, str] = {"1920s": "1920s", "modern": "Modern"}

CHARACTERISTICS = "Characteristics"
CHARACTERISTIC_NAMES = FULL_NAMES
GRADES = "regular, half, fifth"
MOVE = "Move"
BUILD = "Build"
DAMAGE_BONUS = "Damage bonus"
NO_DAMAGE_BONUS = "none"
DODGE = "Dodge"

CONDITION = "Condition"
TRACKS_HINT = "the ring marks the value when printed"
OUT_OF = "{value} of {ceiling}"
POOLS: dict[Pool, str] = {
    "hit_points": "Hit points",
    "magic_points": "Magic points",
    "sanity": "Sanity",
    "luck": "Luck",
}
CONDITIONS: dict[Condition, str] = {
    "major wound": "Major wound",
    "unconscious": "Unconscious",
    "dying": "Dying",
    "dead": "Dead",
    "temporary insanity": "Temporary insanity",
    "indefinite insanity": "Indefinite insanity",
    "permanent insanity": "Permanent insanity",
}

SKILLS = "Skills"
SKILLS_HINT = "trained skills in bold; tick the box after a success"
OTHER_SKILLS = "Untrained specialisations"

COMBAT = "Combat"
WEAPON = "Weapon"
CHANCE = "Chance"
DAMAGE = "Damage"
RANGE = "Range"
ATTACKS = "Attacks"
AMMO = "Ammo"
MALFUNCTION = "Malf."
IMPALES = "impales"

BACKSTORY = "Backstory"
PARTS: dict[Part, str] = {
    "description": "Description",
    "ideology": "Ideology",
    "person": "Significant person",
    "reason": "Why they matter",
    "location": "Meaningful location",
    "possession": "Treasured possession",
    "trait": "Trait",
    "injuries": "Injuries and scars",
    "phobias": "Phobias and manias",
    "tomes": "Tomes and spells",
    "encounters": "Strange encounters",
}

GEAR = "Gear and money"
NOTES = "Notes"
WEALTH: dict[Wealth, str] = {
    "penniless": "Penniless",
    "poor": "Poor",
    "average": "Average",
    "wealthy": "Wealthy",
    "rich": "Rich",
    "super rich": "Super rich",
}

# The abbreviations of a stat block.
SHORT_POOLS: dict[Pool, str] = {"hit_points": "HP", "magic_points": "MP", "sanity": "SAN", "luck": "Luck"}
SHORT_DAMAGE_BONUS = "DB"


def details(sheet: Investigator) -> dict[str, str]:
    return {
        "Pronouns": sheet.pronouns,
        "Birthplace": sheet.birthplace,
        "Residence": sheet.residence,
        "Own language": sheet.own_language,
    }


def finances(sheet: Investigator) -> dict[str, str]:
    return {
        "Standing": WEALTH[standing(sheet.credit_rating)],
        "Spending level": dollars(sheet.money.spending_level),
        "Cash": dollars(sheet.money.cash),
        "Assets": dollars(sheet.money.assets),
    }


def damage_bonus(sheet: Investigator) -> str:
    return NO_DAMAGE_BONUS if sheet.damage_bonus == "0" else sheet.damage_bonus


def damage(weapon: Weapon) -> str:
    return f"{weapon.damage_formula}, {IMPALES}" if weapon.impales else weapon.damage_formula


def reach(weapon: Weapon) -> str:
    return "/".join(map(str, weapon.ranges)) + " yd" if weapon.ranges else ""
