"""All the game's data in one value, shaped like the TOML files in `data/`."""

from dataclasses import dataclass
from functools import cached_property

from bot.rules.backstory import Tables
from bot.rules.characteristics import Stat
from bot.rules.eras import Era
from bot.rules.names import Names
from bot.rules.occupations import Occupation
from bot.rules.refusal import RefusalError
from bot.rules.skills import Group, Skill, SkillList
from bot.rules.text import MAX_LABEL, required_line
from bot.rules.weapons import Weapon


@dataclass(frozen=True, slots=True)
class Theme:
    strengths: tuple[Stat, ...]
    ages: tuple[int, int]
    related: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PeriodNames:
    given: tuple[str, ...]
    family: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    useful: tuple[str, ...]
    hobbies: tuple[str, ...]
    names: dict[Era, PeriodNames]


@dataclass(frozen=True, eq=False)
class Catalog:
    groups: dict[str, Group]
    skills: dict[str, Skill]
    occupations: dict[str, Occupation]
    weapons: dict[str, Weapon]
    themes: dict[str, Theme]
    advice: Advice
    backstory: Tables

    @cached_property
    def skill_list(self) -> SkillList:
        return SkillList(self.skills, self.groups)

    @cached_property
    def occupation_names(self) -> Names:
        return Names({name: occupation.aliases for name, occupation in self.occupations.items()})

    @cached_property
    def weapon_names(self) -> Names:
        return Names.of(self.weapons)

    def find_occupation(self, text: str) -> str:
        text = required_line(text, MAX_LABEL)
        if name := self.occupation_names.exact(text):
            return name
        if near := self.occupation_names.near(text):
            raise RefusalError("occupation-near-miss", name=text, near=near)
        raise RefusalError("unknown-occupation", name=text)
