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


class Profile(NamedTuple):
    name: str
    strengths: tuple[Stat, ...]
    ages: tuple[int, int]
    occupation: Occupation


def profile_of(name: str, occupation: Occupation, catalog: Catalog) -> Profile:
    theme = catalog.themes[occupation.theme]
    strengths = tuple(dict.fromkeys((*occupation.strengths, *theme.strengths, *STATS)))[:3]
    return Profile(name, strengths, occupation.ages or theme.ages, occupation)


@cache
def profiles(catalog: Catalog, era: str) -> list[Profile]:
    occupations = catalog.in_era(era).occupations
    return [profile_of(name, job, catalog) for name, job in occupations.items() if era in job.eras]


def ranked_occupations(draft: Draft) -> list[Profile]:
    """Best fit first. Those that nobody should be handed unasked come last."""
    stats, age = dict.fromkeys(STATS, _AVERAGE) | draft.unaged, draft.answers.age

    def fit(profile: Profile) -> float:
        _, (first, second, third), (youngest, oldest), occupation = profile
        score = (3 * stats[first] + 2 * stats[second] + stats[third]) / 6
        if age is not None and not youngest <= age <= oldest:
            score -= 3 + (youngest - age if age < youngest else (age - oldest) / 2)
        return score + _WELL_KNOWN * occupation.core - 1000 * (not occupation.suggested)

    return sorted(profiles(draft.catalog, draft.era), key=fit, reverse=True)


def imagined(draft: Draft, rng: Random) -> Profile:
    """The occupation to aim at: the one chosen, or one that suits the answers so far."""
    answers = draft.answers
    if "occupation" in draft.progress.done:
        occupation = CUSTOM if answers.custom_occupation else draft.era_catalog.occupations[answers.occupation]
        return profile_of(answers.occupation, occupation, draft.catalog)
    if draft.unaged or answers.age:
        return rng.choice(ranked_occupations(draft)[: 5 if draft.unaged else 12])
    open_to_all = [profile for profile in profiles(draft.catalog, draft.era) if profile.occupation.suggested]
    return rng.choices(open_to_all, [_WELL_KNOWN if profile.occupation.core else 1 for profile in open_to_all])[0]


def suggest_characteristics(draft: Draft, profile: Profile, rng: Random) -> dict[Stat, int]:
    given = draft.answers.characteristics
    # The lowest value goes where it costs least: not on Sanity or wits, nor on hit points.
    rest = sorted(STATS, key=lambda stat: rng.random() + 0.5 * (stat in ("POW", "INT", "CON")), reverse=True)
    order = [stat for stat in dict.fromkeys((*profile.strengths, *rest)) if stat not in given]
    if draft.method == "quick-fire":
        return given | dict(zip(order, placing.still_free(draft.ruleset.quick_fire_array, given.values()), strict=True))
    shape = dict(zip(dict.fromkeys((*profile.strengths, *rest)), draft.ruleset.quick_fire_array, strict=True))
    wishes = {stat: shape[stat] + rng.choice((-5, 0, 5) if shape[stat] > 40 else (0, 5)) for stat in order}
    return balance_points(given | wishes, order, draft.rules)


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
    age = round(rng.triangular(youngest, oldest, youngest + (oldest - youngest) / 4))
    while (
        "characteristics" in draft.progress.done
        and age > 20
        and not can_afford(draft.unaged, draft.ruleset.age_band(age))
    ):
        age -= 1
    return age


def suggest_name(draft: Draft, rng: Random) -> str:
    names = draft.catalog.eras[draft.era].names
    return f"{rng.choice(names.given)} {rng.choice(names.family)}"
