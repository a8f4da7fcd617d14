"""A finished investigator. The sheet is whole: reading it needs no game data."""

from dataclasses import dataclass, field
from typing import Literal

from bot.rules.backstory import Part, Told
from bot.rules.combatant import Combatant
from bot.rules.money import Money
from bot.rules.skills import CREDIT_RATING, DODGE, MYTHOS, OWN_LANGUAGE
from bot.rules.text import MAX_LABEL, link, one_line, required_line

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


@dataclass(frozen=True, kw_only=True)
class Investigator(Combatant):
    age: int
    occupation: str
    era: str
    trained: frozenset[str]
    magic_points: int
    sanity: int
    luck: int
    sanity_at_dawn: int
    money: Money
    sanity_lost_today: int = 0
    shaken_by_mythos: bool = False
    ticks: frozenset[str] = frozenset()
    possessions: tuple[str, ...] = ()
    backstory: dict[Part, Told] = field(default_factory=dict)
    pronouns: str = ""
    birthplace: str = ""
    residence: str = ""
    own_language: str = ""
    portrait: str = ""

    @property
    def max_magic_points(self) -> int:
        return self.ruleset.max_magic_points(self.characteristics)

    @property
    def max_sanity(self) -> int:
        return max(0, MAX_SANITY - self.skills.get(MYTHOS, 0))

    @property
    def max_luck(self) -> int:
        return MAX_LUCK

    @property
    def breaking_point(self) -> int:
        """Losing this much Sanity in one day brings indefinite insanity."""
        return max(1, self.sanity_at_dawn // 5)

    @property
    def move(self) -> int:
        return self.ruleset.move(self.characteristics, self.age)

    @property
    def credit_rating(self) -> int:
        return self.skills.get(CREDIT_RATING, 0)

    @property
    def is_lost(self) -> bool:
        """Out of the story for good."""
        return self.is_dead or "permanent insanity" in self.conditions

    @property
    def notable_skills(self) -> dict[str, int]:
        """Trained skills, and the three that differ for everyone, best first."""
        names = sorted((self.trained | {CREDIT_RATING, DODGE, OWN_LANGUAGE}) & self.skills.keys())
        names.sort(key=self.skills.__getitem__, reverse=True)
        return {name: self.skills[name] for name in names}
