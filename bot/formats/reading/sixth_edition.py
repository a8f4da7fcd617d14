"""Sheets whose characteristics are on the 6th edition's scale, a fifth of ours."""

from dataclasses import replace

from bot.rules.investigator import Investigator
from bot.rules.skills import SkillList

SCALE = 5
_HIGHEST = 30  # most stop at 18, but EDU grows with age and POW with magic


def looks_like_sixth_edition(sheet: Investigator) -> bool:
    return 0 < max(sheet.characteristics.values()) <= _HIGHEST


def with_defaults_scaled(scaled: Investigator, small: Investigator, known: SkillList) -> Investigator:
    """A 7th edition tool works out Dodge, hit points and the rest from the small figures. Nobody chose those."""
    for name in known.derived.keys() & small.skills.keys():
        if small.skills[name] == known.base(name, small.characteristics):
            skills = scaled.skills | {name: known.base(name, scaled.characteristics)}
            trained = scaled.trained if name in small.trained else scaled.trained - {name}
            scaled = replace(scaled, skills=skills, trained=trained)
    stated = (scaled.hit_points, scaled.magic_points, scaled.sanity)
    if stated != (small.max_hit_points, small.max_magic_points, small.characteristics["POW"]):
        return scaled
    sanity = min(scaled.characteristics["POW"], scaled.max_sanity)
    return replace(
        scaled,
        hit_points=scaled.max_hit_points,
        magic_points=scaled.max_magic_points,
        sanity=sanity,
        sanity_at_dawn=sanity,
    )
