"""All the game's data in one value."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from bot.rules.characteristics import Stat
from bot.rules.money import Means, Money, Wealth, starting_money
from bot.rules.names import Names, name_key
from bot.rules.occupations import Occupation
from bot.rules.prompts import Tables
from bot.rules.refusal import RefusalError
from bot.rules.skills import Group, Skill, SkillList
from bot.rules.text import MAX_LABEL, required_line
from bot.rules.weapons import Weapon

_Entry = TypeVar("_Entry", Skill, Occupation, Weapon)


@dataclass(frozen=True, slots=True)
class Theme:
    """What occupations of one kind have in common, for suggestions."""

    strengths: tuple[Stat, ...]
    ages: tuple[int, int]
    related: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PeriodNames:
    given: tuple[str, ...]
    family: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    """Skills to suggest for anyone, whatever their occupation."""

    useful: tuple[str, ...]
    hobbies: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DholesHouseSetting:
    """How the files of The Dhole's House name an era."""

    game_type: str
    keyword: str  # an imported game type that holds this is of the era


@dataclass(frozen=True, slots=True)
class Era:
    """One folder of `data/eras`. Its `skills`, `occupations` and `weapons` are those that it defines itself."""

    currency: str
    money: dict[Wealth, Means]
    names: PeriodNames
    dholes_house: DholesHouseSetting
    skills: dict[str, Skill]
    occupations: dict[str, Occupation]
    weapons: dict[str, Weapon]

    def starting_money(self, credit_rating: int) -> Money:
        return starting_money(credit_rating, self.money, self.currency)


@dataclass(frozen=True, eq=False)
class Catalog:
    """Entries of every era, each of which says in `eras` where it may be used."""

    eras: dict[str, Era]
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

    @cached_property
    def _by_era(self) -> dict[str, "Catalog"]:
        return {}

    def in_era(self, era_id: str) -> "Catalog":
        """The catalog as one era sees it: with its own version of any entry, and first claim to any spelling."""
        if era_id not in self.eras:
            return self  # a sheet outlives its era's folder
        if era_id not in self._by_era:
            self._by_era[era_id] = self._seen_from(era_id)
        return self._by_era[era_id]

    def _seen_from(self, era_id: str) -> "Catalog":
        era = self.eras[era_id]
        skills = _without_clashes(self.skills | era.skills, era_id)
        occupations = _without_clashes(self.occupations | era.occupations, era_id)
        weapons = _without_clashes(self.weapons | era.weapons, era_id)
        if (skills, occupations, weapons) == (self.skills, self.occupations, self.weapons):
            return self
        return replace(self, skills=skills, occupations=occupations, weapons=weapons)

    def find_occupation(self, text: str) -> str:
        text = required_line(text, MAX_LABEL)
        if name := self.occupation_names.exact(text):
            return name
        if near := self.occupation_names.near(text):
            raise RefusalError("occupation-near-miss", name=text, near=near)
        raise RefusalError("unknown-occupation", name=text)


def _spellings(name: str, entry: Skill | Occupation | Weapon) -> tuple[str, ...]:
    return (name,) if isinstance(entry, Weapon) else (name, *entry.aliases)


def _without_clashes(entries: dict[str, _Entry], era_id: str) -> dict[str, _Entry]:
    """Another era's entries stay, so that naming one is refused for the right reason, unless a spelling is taken."""
    taken: set[str] = set()
    for name, entry in entries.items():
        if era_id in entry.eras:
            taken.update(map(name_key, _spellings(name, entry)))
    kept = {}
    for name, entry in entries.items():
        if era_id in entry.eras or taken.isdisjoint(map(name_key, _spellings(name, entry))):
            kept[name] = entry
    return kept
