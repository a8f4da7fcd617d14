"""A weapon's damage as Foundry VTT can roll it.

Its importer takes `+DB` out of the text and hands the rest to its dice roller, as the damage at any range.
"""

import re

from bot.rules.dice import parse_dice
from bot.rules.names import Names
from bot.rules.weapons import Weapon

# Foundry finds these by name in its own list, and then adds half the bonus itself.
_HALVED_BY_FOUNDRY = Names.of(["Bow", "Bullwhip", "Crossbow", "Rock, Thrown", "Shuriken"])
_DIVISION = re.compile(r"(?:[^-+()/]|\([^()]*\))+/\d+")


def rollable_damage(name: str, weapon: Weapon, damage_bonus: str) -> str:
    closest_band = parse_dice(weapon.damage[0]).text
    half = "" if _HALVED_BY_FOUNDRY.exact(name) else _halved(damage_bonus)
    bonus = {"full": "+DB", "half": half, "none": ""}[weapon.damage_bonus]
    return _in_foundrys_notation(closest_band + bonus)


def _halved(damage_bonus: str) -> str:
    """The importer has no word for half the bonus, so it goes in as figures."""
    if "D" in damage_bonus:
        return f"{damage_bonus}/2"
    half = int(damage_bonus) // 2
    return f"{half:+}" if half else ""


def _in_foundrys_notation(dice: str) -> str:
    dice = dice.replace("×", "*").replace("D%", "D100")
    return _DIVISION.sub(r"floor(\g<0>)", dice)  # Foundry would keep the fraction
