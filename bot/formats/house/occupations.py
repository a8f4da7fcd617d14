"""Mistakes in an occupation."""

from collections.abc import Iterator

from bot.rules.age import MAX_AGE, MIN_AGE
from bot.rules.catalog import Catalog
from bot.rules.occupations import SLOTS, Occupation, Slots
from bot.rules.skills import CREDIT_RATING, MYTHOS, SkillList, specialisation_of, specialise

QUICK_FIRE_RATINGS = frozenset((*range(41), 50, 60, 70))

_MAX_RATING = 99
_MAX_MULTIPLIER = 10
_NOT_OCCUPATIONAL = (CREDIT_RATING, MYTHOS)


def occupation_mistakes(name: str, catalog: Catalog) -> Iterator[str]:
    occupation = catalog.occupations[name]
    yield from _number_mistakes(occupation)
    yield from _advice_mistakes(occupation, catalog)
    mistakes = list(_slot_mistakes(occupation, catalog.skill_list))
    if mistakes:
        yield from mistakes
        return
    for era in occupation.eras:
        filled = _fillable(catalog.in_era(era).occupations[name], era, catalog.skill_list)
        if filled < SLOTS:
            yield f"only {filled} of its {SLOTS} skills can be filled in the {era} era. Look for repeats and eras"


def is_specialisation(name: str, skills: SkillList) -> bool:
    """Whether a player could take this skill although it is not listed."""
    group = skills.group_of(name)
    return bool(group and specialisation_of(name) and skills.groups[group].base is not None)


def _number_mistakes(occupation: Occupation) -> Iterator[str]:
    low, high = occupation.credit_rating
    if not 0 <= low <= high <= _MAX_RATING:
        yield f"credit_rating must be [lowest, highest], from 0 to {_MAX_RATING}"
    elif QUICK_FIRE_RATINGS.isdisjoint(range(low, high + 1)):
        yield f"Quick Fire cannot give a Credit Rating of {low} to {high}. Let the range reach 40, 50, 60 or 70"
    if not occupation.points or not all(1 <= times <= _MAX_MULTIPLIER and stats for times, stats in occupation.points):
        yield f'points must hold terms like [4, ["EDU"]], each with a multiplier from 1 to {_MAX_MULTIPLIER}'
    if not occupation.eras:
        yield "eras must name at least one era"


def _advice_mistakes(occupation: Occupation, catalog: Catalog) -> Iterator[str]:
    if occupation.theme not in catalog.themes:
        yield f'unknown theme "{occupation.theme}". Use {", ".join(catalog.themes)}'
    if occupation.ages and not MIN_AGE <= occupation.ages[0] <= occupation.ages[1] <= MAX_AGE:
        yield f"ages must be [youngest, oldest], from {MIN_AGE} to {MAX_AGE}"
    if len(set(occupation.strengths)) < len(occupation.strengths):
        yield "strengths names a characteristic twice"
    for name in occupation.signature:
        if name in _NOT_OCCUPATIONAL:
            yield f"{name} cannot be a signature skill"
        elif name not in catalog.skills and not is_specialisation(name, catalog.skill_list):
            yield f'unknown skill "{name}" in signature{hint(name, catalog.skill_list)}'


def _slot_mistakes(occupation: Occupation, skills: SkillList) -> Iterator[str]:
    total = occupation.free + sum(slot.pick for slot in occupation.slots)
    if total != SLOTS:
        yield f"skills, the picks in choices and free add up to {total}, not {SLOTS}"
    if occupation.free < 0:
        yield "free cannot be negative"
    for choice in occupation.choices:
        if not 1 <= choice.pick <= len(set(choice.among)):
            yield f"a choice cannot pick {choice.pick} among {len(set(choice.among))} different skills"
    for name in occupation.slots_naming:
        if name in _NOT_OCCUPATIONAL:
            yield f"{name} cannot be an occupation skill"
        elif name not in skills.listed and name not in skills.groups:
            yield f'unknown skill or group "{name}"{hint(name, skills)}'


def hint(name: str, skills: SkillList) -> str:
    """What to add to a mistake about an unknown skill: how to list it, or the nearest name."""
    if is_specialisation(name, skills):
        return " (list it under [skills] first)"
    near = skills.names.near(name)
    return f' (the nearest is "{near[0]}")' if near else ""


def _fillable(occupation: Occupation, era: str, skills: SkillList) -> int:
    listed = [name for name, skill in skills.listed.items() if era in skill.eras and name not in _NOT_OCCUPATIONAL]
    open_groups = [name for name, group in skills.groups.items() if group.base is not None]
    invented = (specialise(group, str(number)) for group in open_groups for number in range(SLOTS))
    return len(Slots(occupation, skills).add_all([*listed, *invented]))
