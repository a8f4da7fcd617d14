"""What distance does to an attack."""

from bot.rules.combatant import Combatant
from bot.rules.play.checks import Difficulty
from bot.rules.refusal import RefusalError
from bot.rules.skills import THROW, is_melee
from bot.rules.weapons import Weapon

_ARMS_LENGTH = 3  # yards, with a step and a long weapon
_BANDS: tuple[tuple[int, Difficulty], ...] = ((1, "regular"), (2, "hard"), (4, "extreme"))  # times the base range


def difficulty_at(yards: int, weapon: Weapon, sheet: Combatant) -> Difficulty:
    """Refuses a target that is out of reach."""
    if len(weapon.damage) > 1:
        return "regular"  # a shotgun loses damage instead
    if weapon.ranges:
        return _band(yards, weapon.ranges[0])
    if weapon.skill == THROW:
        reach = sheet.characteristics["STR"] // 5
    elif is_melee(weapon.skill):
        reach = _ARMS_LENGTH
    else:
        raise RefusalError("no-range")
    if yards > reach:
        raise RefusalError("out-of-reach", reach=reach)
    return "regular"


def _band(yards: int, base_range: int) -> Difficulty:
    for times, difficulty in _BANDS:
        if yards <= base_range * times:
            return difficulty
    raise RefusalError("out-of-reach", reach=base_range * _BANDS[-1][0])
