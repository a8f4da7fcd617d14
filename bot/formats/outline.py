"""What the sheets made for reading choose to show."""

from bot.rules.investigator import Investigator
from bot.rules.skills import BRAWL, OWN_LANGUAGE, specialisation_of
from bot.rules.weapons import UNARMED, Weapon

_EVERYDAY = frozenset({BRAWL, OWN_LANGUAGE, "Firearms (Handgun)", "Firearms (Rifle/Shotgun)"})
_FISTS = Weapon(BRAWL, ("1D3",), "full")


def attacks(sheet: Investigator) -> dict[str, Weapon]:
    """Bare hands, then the weapons carried."""
    return {UNARMED: _FISTS} | sheet.weapons


def main_skills(sheet: Investigator) -> list[str]:
    """Every skill but the specialisations that this investigator has never touched, in alphabetical order."""
    used = _EVERYDAY | sheet.trained | sheet.ticks | {weapon.skill for weapon in sheet.weapons.values()}
    return sorted((name for name in sheet.skills if name in used or not specialisation_of(name)), key=str.casefold)
