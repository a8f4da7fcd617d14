"""Matching occupations to characteristics and ages, in either direction."""

from functools import cache
from random import Random
from typing import NamedTuple

from bot.creation import placing
from bot.creation.draft import Draft
from bot.creation.house_rules import HouseRules
from bot.rules.age import can_afford
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS, Characteristics, Stat
from bot.rules.occupations import CUSTOM, Occupation

_AVERAGE = 55
_WELL_KNOWN = 4  # how much a core occupation is favoured, in points of fit and in odds
_LAST_RESORT = 1000  # points of fit lost by one that is never suggested
_VITAL: tuple[Stat, ...] = ("POW", "INT", "CON")  # Sanity, wits and hit points


class Profile(NamedTuple):
    """The sort of person who has an occupation: their three best characteristics, and their likely age."""

    name: str
    strengths: tuple[Stat, ...]
    ages: tuple[int, int]
    occupation: Occupation


def profile_of(name: str, occupation: Occupation, catalog: Catalog) -> Profile:
    theme = catalog.themes[occupation.theme]
    best_first = tuple(dict.fromkeys((*occupation.strengths, *theme.strengths, *STATS)))
    return Profile(name, best_first[:3], occupation.ages or theme.ages, occupation)


@cache
def profiles(catalog: Catalog, era: str) -> list[Profile]:
    occupations = catalog.in_era(era).occupations
    return [profile_of(name, job, catalog) for name, job in occupations.items() if era in job.eras]


def ranked_occupations(draft: Draft) -> list[Profile]:
    """Best fit first. Those that nobody should be handed unasked come last."""
    stats = dict.fromkeys(STATS, _AVERAGE) | draft.unaged
    candidates = profiles(draft.catalog, draft.era)
    return sorted(candidates, key=lambda profile: _fit(profile, stats, draft.answers.age), reverse=True)


def _fit(profile: Profile, stats: Characteristics, age: int | None) -> float:
    first, second, third = profile.strengths
    youngest, oldest = profile.ages
    score = (3 * stats[first] + 2 * stats[second] + stats[third]) / 6
    if age is not None and age < youngest:
        score -= 3 + (youngest - age)
    elif age is not None and age > oldest:
        score -= 3 + (age - oldest) / 2
    if profile.occupation.core:
        score += _WELL_KNOWN
    if not profile.occupation.suggested:
        score -= _LAST_RESORT
    return score


def imagined(draft: Draft, rng: Random) -> Profile:
    """The occupation to aim at: the one chosen, or one that suits the answers so far."""
    answers = draft.answers
    if "occupation" in draft.progress.done:
        occupation = CUSTOM if answers.custom_occupation else draft.era_catalog.occupations[answers.occupation]
        return profile_of(answers.occupation, occupation, draft.catalog)
    if draft.unaged or answers.age:
        shortlist = 5 if draft.unaged else 12
        return rng.choice(ranked_occupations(draft)[:shortlist])
    open_to_all = [profile for profile in profiles(draft.catalog, draft.era) if profile.occupation.suggested]
    odds = [_WELL_KNOWN if profile.occupation.core else 1 for profile in open_to_all]
    return rng.choices(open_to_all, odds)[0]


def suggest_characteristics(draft: Draft, profile: Profile, rng: Random) -> dict[Stat, int]:
    given = draft.answers.characteristics
    array = draft.ruleset.quick_fire_array
    best_first = _by_importance(profile, rng)
    unset = [stat for stat in best_first if stat not in given]
    if draft.method == "quick-fire":
        free = placing.still_free(array, given.values())
        return given | dict(zip(unset, free, strict=True))
    usual = dict(zip(best_first, array, strict=True))
    wishes = {stat: _varied(usual[stat], rng) for stat in unset}
    return balance_points(given | wishes, unset, draft.rules)


def _by_importance(profile: Profile, rng: Random) -> list[Stat]:
    """The occupation's strengths, then the rest at random. A vital one seldom comes last."""
    weights = {stat: rng.random() for stat in STATS}
    for stat in _VITAL:
        weights[stat] += 0.5
    rest = sorted(STATS, key=weights.__getitem__, reverse=True)
    return list(dict.fromkeys((*profile.strengths, *rest)))


def _varied(value: int, rng: Random) -> int:
    shifts = (-5, 0, 5) if value > 40 else (0, 5)
    return value + rng.choice(shifts)


def balance_points(stats: Characteristics, movable: list[Stat], rules: HouseRules) -> dict[Stat, int]:
    """Nudge the movable characteristics in turn until the total is exact, or none can move."""
    balanced = dict(stats)
    for stat in movable:
        balanced[stat] = max(rules.point_min, min(balanced[stat], rules.point_max))
    while left := placing.points_left(balanced, rules):
        for stat in movable:
            step = max(-5, min(placing.points_left(balanced, rules), 5))
            balanced[stat] = max(rules.point_min, min(balanced[stat] + step, rules.point_max))
        if placing.points_left(balanced, rules) == left:
            break
    return balanced


def suggest_age(draft: Draft, profile: Profile, rng: Random) -> int:
    youngest, oldest = profile.ages
    likeliest = youngest + (oldest - youngest) / 4
    age = round(rng.triangular(youngest, oldest, likeliest))
    if "characteristics" not in draft.progress.done:
        return age
    while age > 20 and not can_afford(draft.unaged, draft.ruleset.age_band(age)):
        age -= 1
    return age


def suggest_name(draft: Draft, rng: Random) -> str:
    names = draft.catalog.eras[draft.era].names
    return f"{rng.choice(names.given)} {rng.choice(names.family)}"
