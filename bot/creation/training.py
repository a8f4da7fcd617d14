"""What both ways of choosing skills share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.rules.characteristics import Characteristics
from bot.rules.occupations import Occupation
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING, MYTHOS, SkillList


@dataclass(frozen=True, slots=True)
class SkillRules:
    """The circumstances in which skills are chosen."""

    skills: SkillList
    occupation_name: str
    occupation: Occupation
    stats: Characteristics
    era: str
    cap: int

    def base(self, skill: str) -> int:
        return self.skills.base(skill, self.stats)

    def ceiling(self, skill: str) -> int:
        """The cap binds neither a base nor Credit Rating."""
        if skill == CREDIT_RATING:
            return self.occupation.credit_rating[1]
        return max(self.cap, self.base(skill))

    def allows(self, skill: str) -> bool:
        return skill != MYTHOS and self.skills.is_in_era(skill, self.era)

    def check_allowed(self, skills: Iterable[str]) -> None:
        for skill in skills:
            if skill == MYTHOS:
                raise RefusalError("no-mythos")
            if not self.allows(skill):
                raise RefusalError("wrong-era", name=skill, era=self.era)


class Budget(NamedTuple):
    """One pool of skill points."""

    spent: int
    size: int

    @property
    def left(self) -> int:
        return self.size - self.spent


@dataclass(slots=True)
class Training:
    """Skill answers, worked out."""

    values: dict[str, int]
    occupation_skills: list[str]
    complete: bool
    kept_at_base: list[str] = field(default_factory=list)
    stopped_at_cap: list[str] = field(default_factory=list)
    extra: dict[str, int] = field(default_factory=dict)
    pools: tuple[Budget, Budget] | None = None  # occupation and personal

    @property
    def unspent(self) -> int:
        return sum(pool.left for pool in self.pools or ())
