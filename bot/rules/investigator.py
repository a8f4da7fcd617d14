"""A finished investigator. The sheet is whole: reading it needs no game data."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from bot.rules import age, characteristics
from bot.rules.backstory import Part, Passage
from bot.rules.characteristics import Stat
from bot.rules.eras import Era
from bot.rules.money import Money
from bot.rules.skills import CREDIT_RATING, DODGE, MYTHOS, OWN_LANGUAGE
from bot.rules.text import MAX_LABEL, link, one_line, required_line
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
Detail = Literal["name", "pronouns", "birthplace", "residence", "portrait"]

MAX_LUCK = 99
MAX_SANITY = 99
MAX_VALUE = 999  # of a characteristic, a skill or an age, once in play
MAX_SKILLS = 300
MAX_WEAPONS = 50
MAX_POSSESSIONS = 200


def tidy_detail(detail: str, text: str) -> str:
    """A `Detail` as it may be kept."""
    match detail:
        case "name":
            return required_line(text)
        case "pronouns":
            return one_line(text, MAX_LABEL)
        case "portrait":
            return link(text)
        case _:
            return one_line(text)


@dataclass(frozen=True)
class Investigator:
    name: str
    age: int
    occupation: str
    era: Era
    characteristics: dict[Stat, int]
    skills: dict[str, int]  # every skill, trained or not
    trained: frozenset[str]
    hit_points: int
    magic_points: int
    sanity: int
    luck: int
    sanity_at_dawn: int
    money: Money
    sanity_lost_today: int = 0
    conditions: frozenset[Condition] = frozenset()
    stabilised: bool = False  # dying, but after First Aid the CON roll comes once an hour
    first_aid_left: int = 1  # each helps once for each injury; a sheet that does not say is taken to have one
    medicine_left: int = 1
    shaken_by_mythos: bool = False
    ticks: frozenset[str] = frozenset()
    weapons: dict[str, Weapon] = field(default_factory=dict)
    possessions: tuple[str, ...] = ()
    backstory: dict[Part, Passage] = field(default_factory=dict)
    pronouns: str = ""
    birthplace: str = ""
    residence: str = ""
    own_language: str = ""
    portrait: str = ""

    @property
    def max_hit_points(self) -> int:
        return characteristics.max_hit_points(self.characteristics)

    @property
    def max_magic_points(self) -> int:
        return characteristics.max_magic_points(self.characteristics)

    @property
    def max_sanity(self) -> int:
        return max(0, MAX_SANITY - self.skills.get(MYTHOS, 0))

    @property
    def breaking_point(self) -> int:
        """Losing this much Sanity in one day brings indefinite insanity."""
        return max(1, self.sanity_at_dawn // 5)

    @property
    def is_hurt(self) -> bool:
        return self.hit_points < self.max_hit_points

    @property
    def move(self) -> int:
        return age.move(self.characteristics, self.age)

    @property
    def build(self) -> int:
        return characteristics.build(self.characteristics)

    @property
    def damage_bonus(self) -> str:
        return characteristics.damage_bonus(self.characteristics)

    @property
    def credit_rating(self) -> int:
        return self.skills.get(CREDIT_RATING, 0)

    @property
    def is_dead(self) -> bool:
        return "dead" in self.conditions

    @property
    def is_lost(self) -> bool:
        """Out of the story for good."""
        return self.is_dead or "permanent insanity" in self.conditions

    @property
    def listed_conditions(self) -> list[Condition]:
        return [condition for condition in CONDITIONS if condition in self.conditions]

    @property
    def notable_skills(self) -> dict[str, int]:
        """Trained skills, and the three that differ for everyone, best first."""
        names = (self.trained | {CREDIT_RATING, DODGE, OWN_LANGUAGE}) & self.skills.keys()
        return {name: self.skills[name] for name in sorted(names, key=lambda name: (-self.skills[name], name))}

    def ceiling(self, pool: Pool) -> int:
        return MAX_LUCK if pool == "luck" else int(getattr(self, f"max_{pool}"))

    def current(self, pool: Pool) -> int:
        return int(getattr(self, pool))
