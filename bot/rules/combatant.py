"""Whoever can be rolled for or hurt. Checks, attacks and wounds ask for no more than this."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from bot.rules import characteristics
from bot.rules.characteristics import Stat
from bot.rules.ruleset import CLASSIC, RULESETS, Ruleset
from bot.rules.weapons import Weapon

Condition = Literal[
    "major wound",
    "unconscious",
    "dying",
    "dead",
    "temporary insanity",
    "indefinite insanity",
    "permanent insanity",
]


CONDITIONS: tuple[Condition, ...] = get_args(Condition)


Pool = Literal["hit_points", "magic_points", "sanity", "luck"]


@dataclass(frozen=True, kw_only=True)
class Combatant:
    """Derived values follow the ruleset's formulas. A kind of being whose values are written down overrides them."""

    name: str
    characteristics: dict[Stat, int]
    skills: dict[str, int]  # every skill, trained or not
    hit_points: int
    conditions: frozenset[Condition] = frozenset()
    stabilised: bool = False  # dying, but after First Aid the CON roll comes once an hour
    first_aid_left: int = 1  # each helps once for each injury; a sheet that does not say is taken to have one
    medicine_left: int = 1
    weapons: dict[str, Weapon] = field(default_factory=dict)
    ruleset_id: str = CLASSIC.id

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.ruleset_id]

    @property
    def max_hit_points(self) -> int:
        return self.ruleset.max_hit_points(self.characteristics)

    @property
    def build(self) -> int:
        return characteristics.build(self.characteristics)

    @property
    def damage_bonus(self) -> str:
        return characteristics.damage_bonus(self.characteristics)

    @property
    def is_hurt(self) -> bool:
        return self.hit_points < self.max_hit_points

    @property
    def is_dead(self) -> bool:
        return "dead" in self.conditions

    @property
    def listed_conditions(self) -> list[Condition]:
        return [condition for condition in CONDITIONS if condition in self.conditions]

    def current(self, pool: Pool) -> int:
        """0 of a pool that this kind of being lacks."""
        return int(getattr(self, pool, 0))

    def ceiling(self, pool: Pool) -> int:
        """The most that a pool can hold, from the property named `max_` and the pool."""
        return int(getattr(self, f"max_{pool}", 0))
