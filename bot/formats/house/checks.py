"""Mistakes in well-formed game data: whatever would leave a player stuck or a roll impossible."""

from collections.abc import Iterable, Iterator

from bot.formats.house.entries import place
from bot.formats.house.naming import naming_mistakes
from bot.formats.house.occupations import hint, occupation_mistakes
from bot.rules.catalog import Catalog
from bot.rules.dice import MAX_NUMBER, parse_dice
from bot.rules.investigator import MAX_SKILLS
from bot.rules.refusal import RefusalError
from bot.rules.skills import BRAWL, CREDIT_RATING, DODGE, MYTHOS, OWN_LANGUAGE, Group, Skill
from bot.rules.text import MAX_LABEL
from bot.rules.weapons import MAX_BANDS, Weapon

_MAX_BASE = 99
_MAX_LISTED_SKILLS = MAX_SKILLS - 100  # a sheet holds them all, and needs room for its own
_ON_EVERY_SHEET = (BRAWL, CREDIT_RATING, DODGE, MYTHOS, OWN_LANGUAGE)


def find_mistakes(catalog: Catalog) -> list[str]:
    mistakes = naming_mistakes(catalog)
    if len(catalog.skills) > _MAX_LISTED_SKILLS:
        mistakes.append(f"skills: {len(catalog.skills)} with the built-in ones; the most is {_MAX_LISTED_SKILLS}.")
    for name, group in catalog.groups.items():
        mistakes += _placed("groups", name, _group_mistakes(group))
    for name, skill in catalog.skills.items():
        mistakes += _placed("skills", name, _skill_mistakes(name, skill, catalog))
    for name in catalog.occupations:
        mistakes += _placed("occupations", name, occupation_mistakes(name, catalog))
    for name, weapon in catalog.weapons.items():
        mistakes += _placed("weapons", name, _weapon_mistakes(weapon, catalog))
    return mistakes


def _placed(section: str, name: str, problems: Iterable[str]) -> list[str]:
    return [f"{place(section, name)}: {problem}." for problem in dict.fromkeys(problems)]


def _group_mistakes(group: Group) -> Iterator[str]:
    if group.base is not None and not 1 <= group.base <= _MAX_BASE:
        yield f"base must be from 1 to {_MAX_BASE}"
    if not group.examples:
        yield "examples must name at least one specialisation, for the bot to suggest"


def _skill_mistakes(name: str, skill: Skill, catalog: Catalog) -> Iterator[str]:
    if not 0 <= skill.base <= _MAX_BASE:
        yield f"base must be from 0 to {_MAX_BASE}"
    if skill.base_from and skill.base:
        yield "give base or base_from, not both"
    if skill.base_from and skill.base_from[1] < 1:
        yield "the divisor in base_from must be 1 or more"
    if name in _ON_EVERY_SHEET and set(skill.eras) != set(catalog.eras):
        yield "every sheet needs this skill, so it must be in every era"
    elif not skill.eras:
        yield "eras must name at least one era"


def _weapon_mistakes(weapon: Weapon, catalog: Catalog) -> Iterator[str]:
    if weapon.skill not in catalog.skills:
        yield f'unknown skill "{weapon.skill}"{hint(weapon.skill, catalog.skill_list)}'
    else:
        absent = [era for era in weapon.eras if era not in catalog.skills[weapon.skill].eras]
        if absent:
            yield f'"{weapon.skill}" is not a skill in the {absent[0]} era; narrow the weapon\'s eras'
    if not 0 < len(weapon.eras) == len(set(weapon.eras)):
        yield "eras must name at least one era, and each only once"
    yield from _damage_mistakes(weapon)
    if not 0 < len(weapon.attacks) <= MAX_LABEL or weapon.attacks != " ".join(weapon.attacks.split()):
        yield f"attacks must be one line of 1 to {MAX_LABEL} characters"
    if weapon.ammo is not None and not 1 <= weapon.ammo <= MAX_NUMBER:
        yield f"ammo must be from 1 to {MAX_NUMBER}"
    if weapon.malfunction is not None and not 1 <= weapon.malfunction <= 100:
        yield "malfunction must be from 1 to 100"


def _damage_mistakes(weapon: Weapon) -> Iterator[str]:
    bands = len(weapon.damage)
    ranges = list(weapon.ranges)
    if not 1 <= bands <= MAX_BANDS:
        yield f"damage must hold 1 to {MAX_BANDS} rolls"
    elif len(ranges) != bands and (ranges or bands > 1):
        yield f"ranges must hold one distance for each damage roll: {bands}, not {len(ranges)}"
    if ranges != sorted(set(ranges)) or not all(1 <= reach <= MAX_NUMBER for reach in ranges):
        yield f"ranges must rise, from 1 to at most {MAX_NUMBER} yards"
    for band in weapon.damage:
        try:
            parse_dice(band)
        except RefusalError:
            yield f'damage "{band}" cannot be rolled. Write it like "1D6+1", with any bonus in damage_bonus'
