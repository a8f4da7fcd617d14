"""Everything a player has said, exactly as they said it. Nothing here has a modifier applied."""

from dataclasses import dataclass, field

from bot.creation.house_rules import Method, SkillMethod
from bot.rules.backstory import Part, Told
from bot.rules.characteristics import Stat


@dataclass(frozen=True, slots=True)
class Answers:
    name: str = ""
    era: str | None = None
    method: Method | None = None
    skill_method: SkillMethod | None = None
    characteristics: dict[Stat, int] = field(default_factory=dict)
    age: int | None = None
    split: dict[Stat, int] = field(default_factory=dict)  # as chosen, perhaps at another age; empty: gentle
    occupation: str = ""
    custom_occupation: bool = False
    skills: dict[str, int] = field(default_factory=dict)
    skills_given_as: SkillMethod | None = None
    extra: dict[str, int] = field(default_factory=dict)  # empty: spread it sensibly
    interests: tuple[str, ...] = ()
    own_language: str = ""
    backstory: dict[Part, Told] = field(default_factory=dict)
    pronouns: str = ""
    birthplace: str = ""
    residence: str = ""
    portrait: str = ""
