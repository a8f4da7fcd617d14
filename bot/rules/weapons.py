"""Weapons. A sheet keeps its own copy of each, so it outlives any change to the list."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.rules.dice import as_typed, parse_dice, spell_out
from bot.rules.eras import USUAL_ERAS
from bot.rules.refusal import RefusalError

BonusShare = Literal["full", "half", "none"]
UNARMED = "Unarmed"
MAX_BANDS = 4  # of a weapon's damage and range

_NEXT_BAND = re.compile(r"/(?!2(?![\dD]))")  # but "/2" halves
_PRINTED_BONUS = re.compile(r"(?<=DB)\([^()]*\)")  # as in "+DB(1D4)"


@dataclass(frozen=True, slots=True)
class Weapon:
    skill: str
    damage: tuple[str, ...]
    damage_bonus: BonusShare = "none"
    ranges: tuple[int, ...] = ()
    attacks: str = "1"
    ammo: int | None = None
    malfunction: int | None = None
    impales: bool = False
    eras: tuple[str, ...] = USUAL_ERAS

    @property
    def damage_formula(self) -> str:
        return "/".join(self.damage) + {"full": "+DB", "half": "+½DB", "none": ""}[self.damage_bonus]

    def damage_at(self, yards: int | None) -> str:
        """A shotgun weakens with distance. With none given, the target is close."""
        if len(self.damage) == 1 or not self.ranges or yards is None:
            return self.damage[0]
        for reach, damage in zip(self.ranges, self.damage, strict=False):
            if yards <= reach:
                return damage
        raise RefusalError("out-of-reach", reach=self.ranges[-1])


def parse_damage(text: str, own_bonus: str = "0") -> tuple[tuple[str, ...], BonusShare]:
    """Split `1d8+db` or `4D6/2D6/1D6` into its range bands and its share of the damage bonus.

    Printed damage often holds the bonus already, as `1D3+1D4` does for someone whose `own_bonus` is +1D4.
    """
    formula = _PRINTED_BONUS.sub("", spell_out(text).replace(" ", ""))
    formula, share = _without_bonus(formula)
    if share == "none" and own_bonus != "0" and len(_NEXT_BAND.split(formula)) == 1:
        formula, share = _without_printed_bonus(formula, own_bonus)
    if "DB" in formula:
        raise RefusalError("odd-damage-bonus", text=as_typed(text))
    bands = _NEXT_BAND.split(formula)
    if len(bands) > MAX_BANDS:
        raise RefusalError("too-many-bands", limit=MAX_BANDS)
    return tuple(parse_dice(band).text for band in bands), share


def _without_bonus(formula: str) -> tuple[str, BonusShare]:
    if "+DB/2" in formula:
        return formula.replace("+DB/2", ""), "half"
    if "+DB" in formula:
        return formula.replace("+DB", ""), "full"
    return formula, "none"


def _without_printed_bonus(formula: str, bonus: str) -> tuple[str, BonusShare]:
    """Only at the very end are the figures surely the bonus."""
    for spelling in (bonus, bonus.replace("+1D", "+D")):
        if formula.endswith(f"{spelling}/2"):
            return formula.removesuffix(f"{spelling}/2"), "half"
        if formula.endswith(spelling):
            return formula.removesuffix(spelling), "full"
    return formula, "none"
