"""What a party is good and bad at."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.investigator import Investigator

KEY_SKILLS = (
    "Spot Hidden",
    "Listen",
    "Library Use",
    "Psychology",
    "Persuade",
    "First Aid",
    "Medicine",
    "Stealth",
    "Occult",
    "Fighting (Brawl)",
    "Firearms (Handgun)",
)


class Insight(NamedTuple):
    best: dict[str, Investigator]
    gaps: list[str]


def insight(party: Sequence[Investigator]) -> Insight:
    """The best at each key skill that someone has trained, and the ones nobody has."""
    able = [sheet for sheet in party if not sheet.is_lost]
    if not able:
        return Insight({}, [])
    best = {}
    gaps = []
    for skill in KEY_SKILLS:
        if any(skill in sheet.trained for sheet in able):
            best[skill] = _best_at(skill, able)
        else:
            gaps.append(skill)
    return Insight(best, gaps)


def _best_at(skill: str, sheets: Sequence[Investigator]) -> Investigator:
    return max(sheets, key=lambda sheet: sheet.skills.get(skill, 0))
