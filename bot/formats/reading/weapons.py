"""The weapons in a file."""

from collections.abc import Sequence

from bot.formats.reading.fields import Field, excerpt
from bot.formats.reading.notes import Notes
from bot.formats.reading.skills import SheetSkills
from bot.locales import term
from bot.rules.dice import MAX_LENGTH, MAX_NUMBER, is_dice
from bot.rules.eras import USUAL_ERAS
from bot.rules.investigator import MAX_VALUE, MAX_WEAPONS
from bot.rules.text import MAX_LABEL
from bot.rules.weapons import MAX_BANDS, BonusShare, Weapon

_SHARES: tuple[BonusShare, ...] = ("full", "half", "none")


def read_weapons(
    listing: Field, skills: SheetSkills, eras: Sequence[str], notes: Notes
) -> tuple[dict[str, Weapon], list[str]]:
    """The weapons that can be rolled, and a line among the possessions for each that cannot."""
    weapons: dict[str, Weapon] = {}
    unusable = []
    for row in listing.items(MAX_WEAPONS):
        name = row["name"].required_line(MAX_LABEL)
        skill = row["skill"].line(MAX_LABEL)
        damage = tuple(band.line(MAX_LENGTH) for band in row["damage"].items(MAX_BANDS))
        if skill and damage and all(map(is_dice, damage)):
            chance = row["chance"].number(0, MAX_VALUE)
            skill = skills.for_weapon(skill, chance)
            if chance not in (None, skills.values[skill]):
                notes.extend("note-weapon-chances", f"{term(name)} {chance} → {skills.values[skill]}")
            weapons[_numbered(name, weapons)] = _weapon(row, skill, damage, eras)
        else:
            row.skip_rest()
            notes.extend("note-weapons-as-possessions", name)
            unusable.append(f"{name} ({excerpt('/'.join(damage))})" if damage else name)
    return weapons, unusable


def _numbered(name: str, taken: dict[str, Weapon]) -> str:
    """A pair of revolvers stays two weapons."""
    free, count = name, 1
    while free in taken:
        count += 1
        suffix = f" ({count})"
        free = name[: MAX_LABEL - len(suffix)].rstrip() + suffix
    return free


def _weapon(row: Field, skill: str, damage: tuple[str, ...], eras: Sequence[str]) -> Weapon:
    return Weapon(
        skill=skill,
        damage=damage,
        damage_bonus=row["damage_bonus"].choice(_SHARES, "none"),
        ranges=tuple(reach.required_number(0, MAX_NUMBER) for reach in row["ranges"].items(MAX_BANDS)),
        attacks=row["attacks"].line(MAX_LABEL) or "1",
        ammo=row["ammo"].number(0, MAX_NUMBER),
        malfunction=row["malfunction"].number(1, 100),
        impales=row["impales"].flag(),
        eras=tuple(era.choice(eras) for era in row["eras"].items(len(eras))) or USUAL_ERAS,
    )
