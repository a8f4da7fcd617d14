"""How a sheet came to be, kept for the Keeper."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.creation.draft import Draft
from bot.creation.house_rules import Method, SkillMethod
from bot.creation.sealed import SealedDice
from bot.rules.age import Ageing
from bot.rules.characteristics import Stat

MAX_GLIMPSES = 20


class Glimpse(NamedTuple):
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
    glimpses: tuple[Glimpse, ...] = ()


def origin_of(draft: Draft, kind: Literal["guide", "random"], glimpses: tuple[Glimpse, ...] = ()) -> Origin:
    age, ageing = draft.answers.age, draft.progress.ageing
    return Origin(kind, draft.method, draft.skill_method, draft.dice, draft.unaged, age, ageing, glimpses)


def after_showing(draft: Draft, glimpses: tuple[Glimpse, ...]) -> tuple[Glimpse, ...]:
    """Add what this draft reveals. The first glimpse always stays, so it cannot be buried."""
    rolled, aged = draft.method == "rolled", draft.progress.ageing is not None
    if not (rolled or aged):
        return glimpses
    glimpse = Glimpse(rolled, draft.answers.age if aged else None, draft.unaged["EDU"])
    if glimpses[-1:] == (Glimpse(True, None, glimpse.edu),) and rolled:
        return (*glimpses[:-1], glimpse)  # giving an age after the roll changes nothing that was seen
    if glimpses[-1:] == (glimpse,):
        return glimpses
    first, *later = [*glimpses, glimpse]
    return (first, *later[1 - MAX_GLIMPSES :])
