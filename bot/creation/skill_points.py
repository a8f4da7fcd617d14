"""Skill points. The player gives final values; this works out which pool pays."""

from collections.abc import Mapping

from bot.creation.training import Budget, SkillRules, Training
from bot.rules.occupations import Slots
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING

MAX_RAISED = 60  # at their longest, this many still fit in a form


def train(skill_rules: SkillRules, given: Mapping[str, int]) -> Training:
    """Share the cost of these values between occupation and personal points, or refuse them."""
    skill_rules.check_allowed(skill for skill, value in given.items() if value)
    if len(given) > MAX_RAISED:
        raise RefusalError("too-many-skills", limit=MAX_RAISED)
    costs = {skill: _cost(skill_rules, skill, value) for skill, value in given.items()}
    raised = [skill for skill in costs if costs[skill] and skill != CREDIT_RATING]
    # Slots form a matroid, so seating the dearest skills first lets the occupation pay all it can.
    dearest_first = sorted(raised, key=costs.__getitem__, reverse=True)
    seated = Slots(skill_rules.occupation, skill_rules.skills).add_all(dearest_first)
    occupation_size = skill_rules.occupation.skill_points(skill_rules.stats)
    personal_size = skill_rules.stats["INT"] * 2
    eligible = sum(costs[skill] for skill in seated) + costs.get(CREDIT_RATING, 0)
    occupation = Budget(min(eligible, occupation_size), occupation_size)
    personal = Budget(sum(costs.values()) - occupation.spent, personal_size)
    if personal.left < 0 and occupation.left:
        outside = [skill for skill in dearest_first if skill not in seated]
        raise RefusalError("personal-overspent", over=-personal.left, size=personal_size, outside=outside[:12])
    if personal.left < 0:
        raise RefusalError("points-overspent", over=-personal.left, occupation=occupation_size, personal=personal_size)
    least_rating = skill_rules.occupation.credit_rating[0]
    if CREDIT_RATING not in given and occupation.left + personal.left < least_rating:
        raise RefusalError("no-points-for-credit", least=least_rating)
    values = {skill: value for skill, value in given.items() if costs[skill] or skill == CREDIT_RATING}
    return Training(values, seated, complete=CREDIT_RATING in given, pools=(occupation, personal))


def _cost(skill_rules: SkillRules, skill: str, value: int) -> int:
    low, high = skill_rules.occupation.credit_rating
    if skill == CREDIT_RATING and not low <= value <= high:
        choices = [f"{low}–{high}"]
        raise RefusalError("bad-credit-rating", value=value, occupation=skill_rules.occupation_name, choices=choices)
    base = skill_rules.base(skill)
    if value < base:
        raise RefusalError("under-base", name=skill, value=value, base=base)
    if value > skill_rules.ceiling(skill):
        raise RefusalError("over-cap", name=skill, value=value, cap=skill_rules.ceiling(skill))
    return value - base
