"""The dice a draft is born with. Nothing a player does to the draft throws them again."""

from dataclasses import dataclass

from bot.rules.age import BANDS, ImprovementDice
from bot.rules.characteristics import STATS, Stat
from bot.rules.dice import Roll

_TWO_DICE_AND_SIX: tuple[Stat, ...] = ("SIZ", "INT", "EDU")


@dataclass(frozen=True, slots=True)
class SealedDice:
    education: tuple[ImprovementDice, ...]
    luck: tuple[tuple[int, ...], ...]
    characteristics: dict[Stat, tuple[int, ...]]
    seed: int  # of suggestions, so that a form reopens as it was

    @property
    def rolled(self) -> dict[Stat, int]:
        return {stat: _characteristic(stat, dice) for stat, dice in self.characteristics.items()}


def _characteristic(stat: Stat, dice: tuple[int, ...]) -> int:
    if stat in _TWO_DICE_AND_SIX:
        return (sum(dice) + 6) * 5
    return sum(dice) * 5


def deal(roll: Roll) -> SealedDice:
    """Throw every die that a draft could need, at any age and by any method."""

    def d6(count: int) -> tuple[int, ...]:
        return tuple(roll(6) for _ in range(count))

    education = tuple(ImprovementDice(roll(100), roll(10)) for _ in range(BANDS[-1].edu_checks))
    luck = tuple(d6(3) for _ in range(BANDS[0].luck_rolls))
    characteristics = {}
    for stat in STATS:
        count = 2 if stat in _TWO_DICE_AND_SIX else 3
        characteristics[stat] = d6(count)
    return SealedDice(education, luck, characteristics, seed=roll(2**32))
