"""The formulas, steps and wound rules in which one variant of the game differs from another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from bot.rules import age
from bot.rules.age import AgeBand
from bot.rules.characteristics import Characteristics, move_before_age
from bot.rules.dice import Roll

Step = Literal["characteristics", "age", "occupation", "skills", "interests", "backstory", "name"]
"""One question in making an investigator."""
STEPS: tuple[Step, ...] = get_args(Step)


class Hit(NamedTuple):
    """What one hit does, besides taking hit points."""

    is_heavy: bool  # it may knock out
    kills: bool
    leaves_major_wound: bool
    is_fatal_at_zero: bool  # someone whom it leaves with no hit points is dying, and not only unconscious


class Ruleset:
    """The 7th edition as printed. A variant is a subclass that overrides what it changes, listed in `RULESETS`."""

    id = "classic"
    steps = STEPS
    quick_fire_array: tuple[int, ...] = (80, 70, 60, 60, 50, 50, 50, 40)
    age_bands: Sequence[AgeBand] = age.BANDS

    first_aid_heals = "1"
    medicine_heals = "1D3"
    a_days_rest_heals = 1

    def max_hit_points(self, stats: Characteristics) -> int:
        return (stats["CON"] + stats["SIZ"]) // 10

    def max_magic_points(self, stats: Characteristics) -> int:
        return stats["POW"] // 5

    def age_band(self, years: int) -> AgeBand:
        """An age under the first band counts as that band."""
        for band in reversed(self.age_bands):
            if years >= band.youngest:
                return band
        return self.age_bands[0]

    def move(self, stats: Characteristics, years: int) -> int:
        return move_before_age(stats) - self.age_band(years).move_loss

    def luck_rolls(self, sealed: Sequence[tuple[int, ...]], years: int) -> Sequence[tuple[int, ...]]:
        """The rolls for starting Luck, made from the sealed dice. The best of them is multiplied by 5."""
        return sealed[: self.age_band(years).luck_rolls]

    def luck_recovered(self, luck: int, d100: int, roll: Roll) -> int:
        return roll(10) if d100 > luck else 0

    def judge_hit(self, damage: int, max_hit_points: int, *, has_major_wound: bool) -> Hit:
        is_major = 2 * damage >= max_hit_points
        return Hit(
            is_heavy=is_major,
            kills=damage > max_hit_points,
            leaves_major_wound=is_major,
            is_fatal_at_zero=is_major or has_major_wound,
        )


CLASSIC = Ruleset()
RULESETS = {CLASSIC.id: CLASSIC}
