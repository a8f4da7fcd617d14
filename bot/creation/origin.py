"""How a sheet came to be, kept for the Keeper."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.creation.draft import Draft
from bot.creation.house_rules import Method, SkillMethod
from bot.creation.sealed import SealedDice
from bot.rules.age import Ageing
from bot.rules.characteristics import Stat

MAX_DICE_SEEN = 20


class DiceSeen(NamedTuple):
    """The answers in force when some of the sealed dice were shown."""

    rolled: bool
    age: int | None
    edu: int


@dataclass(frozen=True, slots=True)
class Origin:
    kind: Literal["guide", "random", "import"]
    method: Method | None = None
    skill_method: SkillMethod | None = None
    dice: SealedDice | None = None
    unaged: dict[Stat, int] | None = None
    age: int | None = None
    ageing: Ageing | None = None
    dice_seen: tuple[DiceSeen, ...] = ()


def origin_of(draft: Draft, kind: Literal["guide", "random"], dice_seen: tuple[DiceSeen, ...] = ()) -> Origin:
    age, ageing = draft.answers.age, draft.progress.ageing
    return Origin(kind, draft.method, draft.skill_method, draft.dice, draft.unaged, age, ageing, dice_seen)


def after_showing(draft: Draft, dice_seen: tuple[DiceSeen, ...]) -> tuple[DiceSeen, ...]:
    """Add what this draft reveals. The first entry always stays, so it cannot be buried."""
    rolled, aged = draft.method == "rolled", draft.progress.ageing is not None
    if not (rolled or aged):
        return dice_seen
    seen = DiceSeen(rolled, draft.answers.age if aged else None, draft.unaged["EDU"])
    if dice_seen[-1:] == (DiceSeen(True, None, seen.edu),) and rolled:
        return (*dice_seen[:-1], seen)  # giving an age after the roll changes nothing that was seen
    if dice_seen[-1:] == (seen,):
        return dice_seen
    first, *later = [*dice_seen, seen]
    return (first, *later[1 - MAX_DICE_SEEN :])
