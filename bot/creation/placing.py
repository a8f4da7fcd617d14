"""Placing characteristics: the Quick Fire array, and point buy."""

from collections.abc import Iterable, Mapping

from bot.creation.house_rules import HouseRules
from bot.rules.characteristics import STATS, Characteristics, Stat
from bot.rules.refusal import RefusalError, within

ADVISED_MINIMUM = 40
ADVISED_STATS: tuple[Stat, ...] = ("SIZ", "INT")


def still_free(pool: Iterable[int], used: Iterable[int]) -> list[int]:
    free = list(pool)
    for value in used:
        if value in free:
            free.remove(value)
    return free


def check_placement(pool: tuple[int, ...], placed: Iterable[tuple[str, int]]) -> None:
    """Each value of the pool may be used once. Later entries take the blame for a clash."""
    values: Mapping[str, int] = dict(placed)
    free = list(pool)
    holders: list[str] = []
    for name, value in values.items():
        if value not in free:
            left = sorted(still_free(pool, values.values()))
            if value in pool:
                taken = [holder for holder in holders if values[holder] == value]
                raise RefusalError("value-taken", value=value, holders=taken, free=left)
            raise RefusalError("value-not-offered", name=name, value=value, free=left)
        free.remove(value)
        holders.append(name)


def points_left(stats: Characteristics, rules: HouseRules) -> int:
    return rules.point_total - sum(stats.values())


def check_point_buy(stats: Characteristics, rules: HouseRules) -> None:
    for stat, value in stats.items():
        within(value, rules.point_min, rules.point_max, what=stat)
    unset = len(STATS) - len(stats)
    over = unset * rules.point_min - points_left(stats, rules)
    if over > 0 and unset:
        raise RefusalError("too-little-left", over=over, unset=unset, low=rules.point_min, total=rules.point_total)
    if over > 0:
        raise RefusalError("overspent", over=over, total=rules.point_total)


def forced_by_array(stats: Characteristics, array: Iterable[int]) -> dict[Stat, int]:
    """The rest of the array, when there is only one way left to place it."""
    unset = [stat for stat in STATS if stat not in stats]
    free = still_free(array, stats.values())
    if len(set(free)) == 1 and len(free) == len(unset):
        return dict.fromkeys(unset, free[0])
    return {}


def forced_by_points(stats: Characteristics, rules: HouseRules) -> dict[Stat, int]:
    """The unset characteristics, when the points that are left allow them only one value."""
    unset = [stat for stat in STATS if stat not in stats]
    left = points_left(stats, rules)
    if len(unset) == 1 and rules.point_min <= left <= rules.point_max:
        return {unset[0]: left}
    if unset and left in (len(unset) * rules.point_min, len(unset) * rules.point_max):
        return dict.fromkeys(unset, left // len(unset))
    return {}
