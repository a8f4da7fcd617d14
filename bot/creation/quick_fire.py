"""Quick Fire skills: nine set values, then four interests."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.creation.placing import check_placement, still_free
from bot.creation.training import SkillRules, Training
from bot.rules.occupations import SLOTS, Slots
from bot.rules.play.party import KEY_SKILLS
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING, refuse_repeats

VALUES = (70, 60, 60, 50, 50, 50, 40, 40, 40)
LOWEST = VALUES[-1]
INTERESTS = 4
INTEREST_BONUS = 20
_SPREAD_STEP = 10


def credit_choices(skill_rules: SkillRules, free: Sequence[int] = VALUES) -> list[int]:
    """Ratings in the occupation's range that are a free value, or under 40 at the price of a 40."""
    low, high = skill_rules.occupation.credit_rating
    return [rating for rating in range(low, high + 1) if max(rating, LOWEST) in free]


def free_values(given: Mapping[str, int]) -> list[int]:
    return still_free(VALUES, _uses(given).values())


def excess(given: Mapping[str, int]) -> int:
    """The points that a Credit Rating under 40 leaves over, to go on other skills."""
    return max(0, LOWEST - given.get(CREDIT_RATING, LOWEST))


def misfits(skill_rules: SkillRules, skills: Iterable[str]) -> list[str]:
    """The skills that the occupation has no room for. Earlier ones are seated first."""
    slots = Slots(skill_rules.occupation, skill_rules.skills)
    left_out = []
    for skill in skills:
        if skill != CREDIT_RATING and not (skill_rules.allows(skill) and slots.add(skill)):
            left_out.append(skill)
    return left_out


def fit_extra(extra: Mapping[str, int], spare: int) -> dict[str, int]:
    """Extra points that were placed for another Credit Rating: the last placed give way, or the first gains."""
    fitted: dict[str, int] = {}
    for skill, points in extra.items():
        if spare:
            fitted[skill] = min(points, spare)
            spare -= fitted[skill]
    if fitted:
        first = next(iter(fitted))
        fitted[first] += spare
    return fitted


def train(skill_rules: SkillRules, given: Mapping[str, int], extra: Mapping[str, int]) -> Training:
    """The skills that these values and extra points give, or a refusal."""
    skill_rules.check_allowed([*given, *extra])
    _check_credit_rating(skill_rules, given)
    check_placement(VALUES, _uses(given).items())
    chosen = _seat(skill_rules, [skill for skill in given if skill != CREDIT_RATING])
    training = Training({}, chosen, complete=len(given) == len(VALUES))
    for skill, value in given.items():
        base, ceiling = skill_rules.base(skill), skill_rules.ceiling(skill)
        training.values[skill] = min(max(value, base), ceiling)
        if value < base:
            training.kept_at_base.append(skill)
        elif value > ceiling:
            training.stopped_at_cap.append(skill)
    if extra:
        _check_extra(skill_rules, training.values, extra, excess(given))
    if training.complete:
        training.extra = dict(extra) or _spread(skill_rules, training.values, excess(given))
        for skill, points in training.extra.items():
            training.values[skill] = training.values.get(skill, skill_rules.base(skill)) + points
    return training


def add_interests(skill_rules: SkillRules, training: Training, interests: Sequence[str]) -> Training:
    skill_rules.check_allowed(interests)
    refuse_repeats(interests)
    if len(interests) > INTERESTS:
        raise RefusalError("too-many-interests", count=len(interests), interests=interests[:12])
    values = dict(training.values)
    stopped = list(training.stopped_at_cap)
    for skill in interests:
        if skill == CREDIT_RATING or skill in training.occupation_skills:
            raise RefusalError("interest-in-occupation", name=skill)
        raised = values.get(skill, skill_rules.base(skill)) + INTEREST_BONUS
        values[skill] = min(raised, skill_rules.ceiling(skill))
        if values[skill] < raised:
            stopped.append(skill)
    return replace(training, values=values, stopped_at_cap=stopped)


def _uses(given: Mapping[str, int]) -> dict[str, int]:
    """The value that each skill takes out of the nine. A low Credit Rating still takes a 40."""
    uses = dict(given)
    if CREDIT_RATING in uses:
        uses[CREDIT_RATING] = max(uses[CREDIT_RATING], LOWEST)
    return uses


def _check_credit_rating(skill_rules: SkillRules, given: Mapping[str, int]) -> None:
    rating = given.get(CREDIT_RATING)
    choices = credit_choices(skill_rules)
    if rating in choices:
        return
    named = _with_low_ones_as_range(choices)
    if rating is not None:
        raise RefusalError("bad-credit-rating", value=rating, occupation=skill_rules.occupation_name, choices=named)
    if len(given) < len(VALUES) and credit_choices(skill_rules, free_values(given)):
        return
    raise RefusalError("no-value-for-credit", occupation=skill_rules.occupation_name, choices=named)


def _with_low_ones_as_range(ratings: list[int]) -> list[str | int]:
    low = [rating for rating in ratings if rating < LOWEST]
    if not low:
        return list(ratings)
    return [f"{low[0]}–{low[-1]}", *ratings[len(low) :]]


def _seat(skill_rules: SkillRules, skills: list[str]) -> list[str]:
    if len(skills) > SLOTS:
        raise RefusalError("too-many-occupation-skills", count=len(skills))
    slots = Slots(skill_rules.occupation, skill_rules.skills)
    for skill in skills:
        if not slots.add(skill):
            slots.add_all(skills)
            wanted = [slot.among for slot in slots.unfilled()]
            raise RefusalError("no-slot", name=skill, occupation=skill_rules.occupation_name, wanted=wanted)
    return slots.filled


def _check_extra(skill_rules: SkillRules, values: Mapping[str, int], extra: Mapping[str, int], spare: int) -> None:
    if not spare:
        raise RefusalError("no-extra")
    for skill, points in extra.items():
        if skill == CREDIT_RATING or points < 1:
            raise RefusalError("bad-extra", name=skill)
        value = values.get(skill, skill_rules.base(skill)) + points
        if value > skill_rules.ceiling(skill):
            raise RefusalError("over-cap", name=skill, value=value, cap=skill_rules.ceiling(skill))
    total = sum(extra.values())
    if total != spare:
        raise RefusalError("wrong-extra", total=total, spare=spare)


def _spread(skill_rules: SkillRules, values: Mapping[str, int], spare: int) -> dict[str, int]:
    """Lift the weakest occupation skills ten points at a time; under a tight cap, the common ones next."""
    spread: dict[str, int] = {}
    now = {skill: value for skill, value in values.items() if skill != CREDIT_RATING}
    common_first = (*KEY_SKILLS, *skill_rules.skills.listed)
    others = (skill for skill in common_first if skill not in values and skill_rules.allows(skill))
    while spare:
        skill = min(now, key=now.__getitem__)
        points = min(spare, _SPREAD_STEP, skill_rules.ceiling(skill) - now[skill])
        if points:
            now[skill] += points
            spread[skill] = spread.get(skill, 0) + points
            spare -= points
        else:
            skill = next(others)
            now.setdefault(skill, skill_rules.base(skill))
    return spread
