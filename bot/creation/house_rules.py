"""What a Keeper sets once for the table."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.characteristics import STATS
from bot.rules.refusal import RefusalError

Method = Literal["quick-fire", "point-buy", "rolled"]
SkillMethod = Literal["quick-fire", "points"]

MAX_STARTING_SKILL = 99
LOWEST_SKILL_CAP = 50
POINT_BUY_LIMITS = (15, 99)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """An era or method left as None is each player's to choose."""

    era: str | None = None
    method: Method | None = None
    skill_method: SkillMethod | None = None
    point_total: int = 460
    point_min: int = 20
    point_max: int = 85
    skill_cap: int = MAX_STARTING_SKILL
    luck_spending: bool = True
    approval: bool = False

    def check(self) -> None:
        if not self.point_min * len(STATS) <= self.point_total <= self.point_max * len(STATS):
            raise RefusalError("impossible-total", total=self.point_total, low=self.point_min, high=self.point_max)
