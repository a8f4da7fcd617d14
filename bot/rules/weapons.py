"""Weapons. A sheet keeps its own copy of each, so it outlives any change to the list."""

import re
from dataclasses import dataclass
from typing import Literal

from bot.rules.dice import parse_dice
from bot.rules.eras import ERAS, Era
from bot.rules.refusal import RefusalError

BonusShare = Literal["full", "half", "none"]
UNARMED = "Unarmed"

_HALF_BONUS = re.compile(r"\+\s*(?:(?:½|1/2|half)\s*db|db\s*/\s*2)", re.IGNORECASE)
_FULL_BONUS = re.compile(r"\+\s*db", re.IGNORECASE)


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
    eras: tuple[Era, ...] = ERAS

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


def parse_damage(text: str) -> tuple[tuple[str, ...], BonusShare]:
    """Split `1d8+db` or `4D6/2D6/1D6` into its range bands and its share of the damage bonus."""
    text, halves = _HALF_BONUS.subn("", text)
    text, fulls = _FULL_BONUS.subn("", text)
    bands = tuple(parse_dice(band).text for band in text.split("/", 3))
    return bands, "half" if halves else "full" if fulls else "none"
