"""The eight characteristics and the values that follow from them."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Literal, get_args

from bot.rules.lists import parse_values
from bot.rules.names import Names
from bot.rules.refusal import RefusalError

Stat = Literal["STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU"]
STATS: tuple[Stat, ...] = get_args(Stat)
Characteristics = Mapping[Stat, int]

FULL_NAMES: dict[Stat, str] = {
    "STR": "Strength",
    "CON": "Constitution",
    "SIZ": "Size",
    "DEX": "Dexterity",
    "APP": "Appearance",
    "INT": "Intelligence",
    "POW": "Power",
    "EDU": "Education",
}
_NAMES = Names({stat: [name] for stat, name in FULL_NAMES.items()})

# The highest STR + SIZ of each Build from -2 to 2. Each further 80 points add one more.
_BUILD_CEILINGS = (64, 84, 124, 164, 204)
_BUILD_STEP = 80
_SMALL_DAMAGE_BONUSES = {-2: "-2", -1: "-1", 0: "0", 1: "+1D4"}


def half_and_fifth(value: int) -> tuple[int, int]:
    return value // 2, value // 5


def build(stats: Characteristics) -> int:
    bulk = stats["STR"] + stats["SIZ"]
    if bulk <= _BUILD_CEILINGS[-1]:
        return bisect_left(_BUILD_CEILINGS, bulk) - 2
    return 3 + (bulk - _BUILD_CEILINGS[-1] - 1) // _BUILD_STEP


def damage_bonus(stats: Characteristics) -> str:
    size = build(stats)
    return _SMALL_DAMAGE_BONUSES.get(size, f"+{size - 1}D6")


def move_before_age(stats: Characteristics) -> int:
    if min(stats["STR"], stats["DEX"]) > stats["SIZ"]:
        return 9
    return 7 if max(stats["STR"], stats["DEX"]) < stats["SIZ"] else 8


def find_stat(text: str) -> Stat | None:
    name = _NAMES.exact(text)
    return next((stat for stat in STATS if stat == name), None)


def parse_characteristics(text: str) -> dict[Stat, int]:
    values: dict[Stat, int] = {}
    for name, value, _ in parse_values(text):
        stat = find_stat(name)
        if stat is None:
            raise RefusalError("unknown-characteristic", name=name, known=STATS)
        if stat in values:
            raise RefusalError("listed-twice", name=stat)
        values[stat] = value
    return values
