"""Everything a player has said, exactly as they said it. Nothing here has a modifier applied."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from bot.creation.house_rules import Method, SkillMethod
from bot.rules.backstory import Part, Passage
from bot.rules.characteristics import Stat
from bot.rules.eras import Era

Step = Literal["characteristics", "age", "occupation", "skills", "interests", "backstory", "name"]
STEPS: tuple[Step, ...] = get_args(Step)


@dataclass(frozen=True, slots=True)
class Answers:
    name: str = ""
    era: Era | None = None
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
    backstory: dict[Part, Passage] = field(default_factory=dict)
    pronouns: str = ""
    birthplace: str = ""
    residence: str = ""
    portrait: str = ""
