"""What the years take and give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.rules.characteristics import Characteristics, Stat, build, move_before_age
from bot.rules.refusal import RefusalError, within

MIN_AGE, MAX_AGE = 15, 90
MAX_EDU = 99
_FRAIL = 15  # a suggested split gives up hit points before it goes under this


class AgeBand(NamedTuple):
    """A row of the ageing table. The `payers` share the `deduction` between them."""

    youngest: int
    deduction: int
    payers: tuple[Stat, ...]
    app_loss: int
    edu_loss: int
    edu_checks: int
    move_loss: int
    luck_rolls: int


_BODY: tuple[Stat, ...] = ("STR", "CON", "DEX")
_PHYSIQUE: tuple[Stat, ...] = (*_BODY, "SIZ")
BANDS = (
    AgeBand(15, 5, ("STR", "SIZ"), app_loss=0, edu_loss=5, edu_checks=0, move_loss=0, luck_rolls=2),
    AgeBand(20, 0, (), app_loss=0, edu_loss=0, edu_checks=1, move_loss=0, luck_rolls=1),
    AgeBand(40, 5, _BODY, app_loss=5, edu_loss=0, edu_checks=2, move_loss=1, luck_rolls=1),
    AgeBand(50, 10, _BODY, app_loss=10, edu_loss=0, edu_checks=3, move_loss=2, luck_rolls=1),
    AgeBand(60, 20, _BODY, app_loss=15, edu_loss=0, edu_checks=4, move_loss=3, luck_rolls=1),
    AgeBand(70, 40, _BODY, app_loss=20, edu_loss=0, edu_checks=4, move_loss=4, luck_rolls=1),
    AgeBand(80, 80, _BODY, app_loss=25, edu_loss=0, edu_checks=4, move_loss=5, luck_rolls=1),
)


class ImprovementDice(NamedTuple):
    d100: int
    d10: int


class EducationCheck(NamedTuple):
    dice: ImprovementDice
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Ageing:
    """The characteristics after ageing, and how they came about."""

    characteristics: dict[Stat, int]
    losses: dict[Stat, int]
    education: tuple[EducationCheck, ...]
    luck_rolls: tuple[tuple[int, ...], ...]

    @property
    def luck(self) -> int:
        return max(sum(dice) for dice in self.luck_rolls) * 5


def improve_education(edu: int, checks: Iterable[ImprovementDice]) -> tuple[EducationCheck, ...]:
    """Each check must beat the EDU left by the one before it."""
    made = []
    for dice in checks:
        after = min(edu + dice.d10, MAX_EDU) if dice.d100 > edu else edu
        made.append(EducationCheck(dice, edu, after))
        edu = after
    return tuple(made)


def check_age(age: int, band: AgeBand, split: Characteristics | None) -> None:
    """Refuse what is wrong whatever the characteristics turn out to be."""
    within(age, MIN_AGE, MAX_AGE, what="age")
    if not split:
        return
    if not band.deduction:
        raise RefusalError("nothing-to-split", age=age)
    for stat in split:
        if stat not in band.payers:
            raise RefusalError("wrong-payer", age=age, stat=stat, payers=band.payers)
    if (total := sum(split.values())) != band.deduction:
        raise RefusalError("wrong-split", age=age, total=total, deduction=band.deduction, payers=band.payers)


def fit_split(split: Characteristics, band: AgeBand) -> dict[Stat, int]:
    """A split that was chosen for another age, in the same proportions for this band. Empty if none of it applies."""
    shares = {stat: points for stat, points in split.items() if stat in band.payers}
    if not shares:
        return {}
    total = sum(shares.values())
    fitted = {stat: points * band.deduction // total for stat, points in shares.items()}
    largest = max(shares, key=shares.__getitem__)
    fitted[largest] += band.deduction - sum(fitted.values())
    return {stat: points for stat, points in fitted.items() if points}


def can_afford(stats: Characteristics, band: AgeBand) -> bool:
    """Whether the band's deduction can be paid with no characteristic reaching 0."""
    return sum(stats[stat] - 1 for stat in band.payers) >= band.deduction


def grow_older(
    stats: Characteristics,
    age: int,
    band: AgeBand,
    split: Characteristics | None,
    education: Sequence[ImprovementDice],
    luck: Sequence[tuple[int, ...]],
) -> Ageing:
    """Apply one age band to unaged characteristics. With no split, take a gentle one."""
    check_age(age, band, split)
    if not can_afford(stats, band):
        raise RefusalError("too-frail", age=age, deduction=band.deduction, payers=band.payers)
    losses = dict(split or _gentle_split(band, *(stats[stat] for stat in _PHYSIQUE)))
    for stat, loss in losses.items():
        if loss >= stats[stat]:
            raise RefusalError("split-too-deep", stat=stat, value=stats[stat], most=stats[stat] - 1)
    losses["APP"] = min(band.app_loss, stats["APP"] - 1)
    losses["EDU"] = min(band.edu_loss, stats["EDU"] - 1)
    aged = {stat: value - losses.get(stat, 0) for stat, value in stats.items()}
    checks = improve_education(aged["EDU"], education[: band.edu_checks])
    if checks:
        aged["EDU"] = checks[-1].after
    losses = {stat: loss for stat, loss in losses.items() if loss}
    return Ageing(aged, losses, checks, tuple(luck))


@lru_cache(maxsize=1024)
def _gentle_split(band: AgeBand, *physique: int) -> Characteristics:
    """Pay point by point where it hurts least: hit points and Build go last, then MOV."""
    stats = dict(zip(_PHYSIQUE, physique, strict=True))
    left = dict(stats)
    for _ in range(band.deduction):
        harms = {stat: _harm_of_paying(stat, left) for stat in band.payers if left[stat] > 1}
        gentlest = min(harms, key=harms.__getitem__)
        left[gentlest] -= 1
    return {stat: stats[stat] - left[stat] for stat in band.payers}


def _harm_of_paying(stat: Stat, before: dict[Stat, int]) -> tuple[bool, bool, bool, int]:
    """What one more point would cost, worst first. Other things being equal, the highest characteristic pays."""
    after = before | {stat: before[stat] - 1}
    is_frail = before[stat] <= _FRAIL
    weakens = _sturdiness(after) != _sturdiness(before)
    slows = move_before_age(after) < move_before_age(before)
    return is_frail, weakens, slows, -before[stat]


def _sturdiness(stats: Characteristics) -> tuple[int, int]:
    """Hit points rise with each ten of CON and SIZ."""
    return (stats["CON"] + stats["SIZ"]) // 10, build(stats)
