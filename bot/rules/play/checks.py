"""Rolling D100 against a number."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from bot.rules.characteristics import half_and_fifth
from bot.rules.dice import Roll

MAX_EXTRA_DICE = 2

Difficulty = Literal["regular", "hard", "extreme"]


class Level(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    REGULAR = 2
    HARD = 3
    EXTREME = 4
    CRITICAL = 5


LEVEL_NEEDED: dict[Difficulty, Level] = {"regular": Level.REGULAR, "hard": Level.HARD, "extreme": Level.EXTREME}


@dataclass(frozen=True, slots=True)
class Terms:
    """What is declared before a roll."""

    bonus: int = 0
    penalty: int = 0
    difficulty: Difficulty = "regular"

    @property
    def extra_dice(self) -> int:
        """Bonus dice if positive, penalty dice if negative."""
        return max(-MAX_EXTRA_DICE, min(self.bonus - self.penalty, MAX_EXTRA_DICE))


PLAIN = Terms()


@dataclass(frozen=True, slots=True)
class Check:
    name: str  # empty for a bare number
    value: int
    terms: Terms
    tens: tuple[int, ...]
    units: int
    roll: int
    level: Level
    pushed: bool = False
    luck_spent: int = 0

    @property
    def passed(self) -> bool:
        return self.level >= LEVEL_NEEDED[self.terms.difficulty]


def highest_roll(value: int, level: Level) -> int:
    """The worst roll that still reaches a Regular, Hard or Extreme success."""
    return (value, *half_and_fifth(value))[level - Level.REGULAR]


def grade(roll: int, value: int, difficulty: Difficulty = "regular") -> Level:
    if roll == 1:
        return Level.CRITICAL
    if roll == 100 or (roll >= 96 and highest_roll(value, LEVEL_NEEDED[difficulty]) < 50):
        return Level.FUMBLE
    successes = (Level.EXTREME, Level.HARD, Level.REGULAR)
    return next((level for level in successes if roll <= highest_roll(value, level)), Level.FAILURE)


def kept_roll(tens: tuple[int, ...], units: int, extra_dice: int) -> int:
    """Totals are formed before one is kept, since 00 with 0 is 100."""
    totals = [ten + units or 100 for ten in tens]
    return min(totals) if extra_dice > 0 else max(totals)


def roll_check(name: str, value: int, roll: Roll, terms: Terms = PLAIN, *, pushed: bool = False) -> Check:
    tens = tuple(roll(10) % 10 * 10 for _ in range(1 + abs(terms.extra_dice)))
    units = roll(10) % 10
    kept = kept_roll(tens, units, terms.extra_dice)
    return Check(name, value, terms, tens, units, kept, grade(kept, value, terms.difficulty), pushed)
