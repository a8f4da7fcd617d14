"""When a change can be taken back alone, although others have followed it."""

from bot.rules.investigator import MAX_POSSESSIONS, MAX_WEAPONS, Investigator
from bot.rules.play.corrections import POOLS
from bot.rules.play.sanity import is_insane

TALLIES = ("sanity_lost_today", "first_aid_left", "medicine_left")
"""These start afresh each day, and stop at 0."""

SUMS = (*POOLS, *TALLIES, "characteristics", "skills", "money")


def can_shift(field: str, sheet: Investigator) -> bool:
    """Whether a number that has changed again can simply move by the difference.

    It cannot once the later changes have had consequences, which might not have followed without this one.
    """
    if field == "hit_points":
        return sheet.hit_points > 0 and sheet.conditions.isdisjoint({"dying", "dead"})
    if field in ("sanity", "sanity_lost_today"):
        return sheet.sanity > 0 and sheet.sanity_lost_today < sheet.breaking_point and not is_insane(sheet)
    return field in SUMS


def broken_part(sheet: Investigator) -> str | None:
    """The field that would make no sense on this sheet, if there is one."""
    for pool in POOLS:
        if not 0 <= sheet.current(pool) <= sheet.ceiling(pool):
            return pool
    in_use = sheet.ticks | sheet.trained | {weapon.skill for weapon in sheet.weapons.values()}
    if not in_use <= sheet.skills.keys():
        return "skills"
    if sheet.is_dead and "dying" in sheet.conditions:
        return "conditions"
    if len(sheet.weapons) > MAX_WEAPONS or len(sheet.possessions) > MAX_POSSESSIONS:
        return "possessions"
    return None
