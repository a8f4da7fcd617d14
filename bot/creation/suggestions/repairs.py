"""The smallest change that makes a flagged answer fit again. It is only offered: the player submits it."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.creation import placing, quick_fire, skill_points
from bot.creation.draft import Draft
from bot.creation.training import SkillRules
from bot.rules.age import can_afford
from bot.rules.characteristics import STATS, Stat
from bot.rules.occupations import Slots
from bot.rules.refusal import RefusalError
from bot.rules.ruleset import Step
from bot.rules.skills import CREDIT_RATING

Name = TypeVar("Name", bound=str)


def repaired(draft: Draft, step: Step) -> Draft:
    """The draft with this step unflagged. What had to go leaves a gap, for the suggestions to fill."""
    skill_rules = draft.progress.skill_rules
    if step == "characteristics":
        return draft.answering(characteristics=_characteristics(draft))
    if step == "age":
        return _age(draft)
    if step == "occupation":
        return draft.answering(occupation="", custom_occupation=False)
    if step == "interests" and skill_rules and draft.progress.training:
        taken = (CREDIT_RATING, *draft.progress.training.occupation_skills)
        kept = [skill for skill in draft.answers.interests if skill not in taken and skill_rules.allows(skill)]
        distinct = tuple(dict.fromkeys(kept))
        return draft.answering(interests=distinct[: quick_fire.INTERESTS])
    if step == "skills" and skill_rules and draft.skill_method == "points":
        return draft.answering(skills=_point_values(draft, skill_rules), extra={}, skills_given_as="points")
    if step == "skills" and skill_rules:
        return _quick_fire_skills(draft, skill_rules)
    return draft


def _characteristics(draft: Draft) -> dict[Stat, int]:
    given = draft.answers.characteristics
    rules = draft.rules
    if draft.method == "quick-fire":
        return _nearest_values(given, draft.ruleset.quick_fire_array)
    stats = {stat: max(rules.point_min, min(value, rules.point_max)) for stat, value in given.items()}
    unset = len(STATS) - len(stats)
    for stat in _highest_first(stats):
        over = unset * rules.point_min - placing.points_left(stats, rules)
        stats[stat] = max(rules.point_min, stats[stat] - max(0, over))
    for stat in sorted(stats, key=stats.__getitem__):
        under = placing.points_left(stats, rules) - unset * rules.point_max
        stats[stat] = min(rules.point_max, stats[stat] + max(0, under))
    return stats


def _nearest_values(given: Mapping[Name, int], pool: Iterable[int]) -> dict[Name, int]:
    """Each keeps its value if the pool has it. The others share what is left, in the same order of size."""
    free = list(pool)
    placed: dict[Name, int] = {}
    for name, value in given.items():
        if value in free:
            free.remove(value)
            placed[name] = value
    others = [name for name in _highest_first(given) if name not in placed]
    for at, name in enumerate(others):
        needed_later = len(others) - at - 1
        choices = free[: len(free) - needed_later]
        placed[name] = _nearest(given[name], choices)
        free = free[free.index(placed[name]) + 1 :]
    return {name: placed[name] for name in given}


def _highest_first(values: Mapping[Name, int]) -> list[Name]:
    return sorted(values, key=values.__getitem__, reverse=True)


def _nearest(value: int, choices: Iterable[int]) -> int:
    return min(choices, key=lambda choice: abs(choice - value))


def _age(draft: Draft) -> Draft:
    age = draft.answers.age or 0
    while not can_afford(draft.unaged, draft.ruleset.age_band(age)):
        age -= 1
    younger = draft.answering(age=age)
    return younger.answering(split={}) if "age" in younger.progress.problems else younger


def _quick_fire_skills(draft: Draft, skill_rules: SkillRules) -> Draft:
    given = draft.answers.skills
    misfits = quick_fire.misfits(skill_rules, _highest_first(given))
    kept = {skill: value for skill, value in given.items() if skill not in misfits and skill != CREDIT_RATING}
    choices = quick_fire.credit_choices(skill_rules)
    rating = _nearest(given.get(CREDIT_RATING, choices[0]), choices)
    pool = placing.still_free(quick_fire.VALUES, [max(rating, quick_fire.LOWEST)])
    skills = _nearest_values(kept, pool) | {CREDIT_RATING: rating}
    mended = draft.answering(skills=skills, extra={}, skills_given_as="quick-fire")
    extra = quick_fire.fit_extra(draft.answers.extra, quick_fire.excess(skills))
    with_extra = mended.answering(extra=extra)
    return mended if "skills" in with_extra.progress.problems else with_extra


def _point_values(draft: Draft, skill_rules: SkillRules) -> dict[str, int]:
    low, high = skill_rules.occupation.credit_rating
    values = {}
    for skill, value in _final_values(draft, skill_rules).items():
        if skill == CREDIT_RATING:
            values[skill] = max(low, min(value, high))
        elif skill_rules.allows(skill) and len(values) < skill_points.MAX_RAISED - 1:
            values[skill] = max(skill_rules.base(skill), min(value, skill_rules.ceiling(skill)))
    values.setdefault(CREDIT_RATING, low)
    while problem := _overspend(skill_rules, values):
        dearest = _dearest(skill_rules, values, outside_only=problem.code == "personal-overspent")
        if dearest is None:
            break
        over = int(str(problem.facts["over"]))
        values[dearest] = max(_floor(skill_rules, dearest), values[dearest] - over)
    return values


def _final_values(draft: Draft, skill_rules: SkillRules) -> dict[str, int]:
    """Quick Fire answers count with their extra points and interests."""
    answers = draft.answers
    values = dict(answers.skills)
    if answers.skills_given_as == "quick-fire":
        raises = list(answers.extra.items())
        raises += [(skill, quick_fire.INTEREST_BONUS) for skill in answers.interests]
        for skill, points in raises:
            values[skill] = values.get(skill, skill_rules.base(skill)) + points
    return values


def _overspend(skill_rules: SkillRules, values: Mapping[str, int]) -> RefusalError | None:
    try:
        skill_points.train(skill_rules, values)
    except RefusalError as problem:
        return problem
    return None


def _dearest(skill_rules: SkillRules, values: Mapping[str, int], *, outside_only: bool) -> str | None:
    """The skill with the most points to give back. An interest goes before the occupation's own."""
    spare = {skill: value - _floor(skill_rules, skill) for skill, value in values.items()}
    dearest_first = [skill for skill in _highest_first(spare) if spare[skill]]
    skills = [skill for skill in dearest_first if skill != CREDIT_RATING]
    seated = Slots(skill_rules.occupation, skill_rules.skills).add_all(skills)
    outside = [skill for skill in skills if skill not in seated]
    if outside:
        return outside[0]
    if dearest_first and not outside_only:
        return dearest_first[0]
    return None


def _floor(skill_rules: SkillRules, skill: str) -> int:
    return skill_rules.occupation.credit_rating[0] if skill == CREDIT_RATING else skill_rules.base(skill)
