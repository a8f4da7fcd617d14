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
        return {stat: (sum(dice) + 6 * (stat in _TWO_DICE_AND_SIX)) * 5 for stat, dice in self.characteristics.items()}


def deal(roll: Roll) -> SealedDice:
    def d6(count: int) -> tuple[int, ...]:
        return tuple(roll(6) for _ in range(count))

    return SealedDice(
        education=tuple(ImprovementDice(roll(100), roll(10)) for _ in range(BANDS[-1].edu_checks)),
        luck=tuple(d6(3) for _ in range(BANDS[0].luck_rolls)),
        characteristics={stat: d6(2 if stat in _TWO_DICE_AND_SIX else 3) for stat in STATS},
        seed=roll(2**32),
    )
