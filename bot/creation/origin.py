"""How a sheet came to be, kept for the Keeper."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.creation.draft import Draft
from bot.creation.house_rules import Method, SkillMethod
from bot.creation.sealed import SealedDice
from bot.rules.age import Ageing
from bot.rules.characteristics import Stat

MAX_DICE_SEEN = 20
_MAX_LATER = MAX_DICE_SEEN - 1


class DiceSeen(NamedTuple):
    """The answers in force when some of the sealed dice were shown."""

    rolled: bool
    age: int | None
    edu: int


@dataclass(frozen=True, slots=True)
class Origin:
    """The methods, dice and unaged figures behind a sheet. An import has none of them."""

    kind: Literal["guide", "random", "import"]
    method: Method | None = None
    skill_method: SkillMethod | None = None
    dice: SealedDice | None = None
    unaged: dict[Stat, int] | None = None
    age: int | None = None
    ageing: Ageing | None = None
    dice_seen: tuple[DiceSeen, ...] = ()


def origin_of(draft: Draft, kind: Literal["guide", "random"], dice_seen: tuple[DiceSeen, ...] = ()) -> Origin:
    return Origin(
        kind=kind,
        method=draft.method,
        skill_method=draft.skill_method,
        dice=draft.dice,
        unaged=draft.unaged,
        age=draft.answers.age,
        ageing=draft.progress.ageing,
        dice_seen=dice_seen,
    )


def after_showing(draft: Draft, dice_seen: tuple[DiceSeen, ...]) -> tuple[DiceSeen, ...]:
    """Add what this draft reveals. The first entry always stays, so it cannot be buried."""
    rolled = draft.method == "rolled"
    aged = draft.progress.ageing is not None
    if not (rolled or aged):
        return dice_seen
    age = draft.answers.age if aged else None
    seen = DiceSeen(rolled, age, draft.unaged["EDU"])
    if not dice_seen:
        return (seen,)
    *earlier, latest = dice_seen
    if latest == seen:
        return dice_seen
    if rolled and latest == seen._replace(age=None):
        return (*earlier, seen)  # giving an age after the roll changes nothing that was seen
    first, *later = [*dice_seen, seen]
    return (first, *later[-_MAX_LATER:])
