"""A sheet as its reader sees it. The embed, the text and the PDF each draw this, and work nothing out themselves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.formats import labels
from bot.locales import _, spoken, term
from bot.rules.backstory import PARTS, Backstory, table_row
from bot.rules.catalog import Catalog
from bot.rules.investigator import Investigator
from bot.rules.money import format_money, wealth_of
from bot.rules.play.targets import target_on
from bot.rules.prompts import Tables
from bot.rules.skills import BRAWL, DODGE, OWN_LANGUAGE, specialisation_of
from bot.rules.weapons import UNARMED, Weapon

_EVERYDAY = frozenset({BRAWL, OWN_LANGUAGE, "Firearms (Handgun)", "Firearms (Rifle/Shotgun)"})


class SkillView(NamedTuple):
    name: str
    value: int
    trained: bool
    ticked: bool
    tickable: bool


class WeaponFacts(NamedTuple):
    """Each is empty where it does not apply."""

    damage: str
    impales: bool
    yards: str
    attacks: str
    ammo: str
    malfunction: str

    @classmethod
    def of(cls, weapon: Weapon) -> "WeaponFacts":
        return cls(
            damage=weapon.damage_formula,
            impales=weapon.impales,
            yards="/".join(map(str, weapon.ranges)),
            attacks=term(weapon.attacks),
            ammo="" if weapon.ammo is None else str(weapon.ammo),
            malfunction=str(weapon.malfunction or ""),
        )

    @property
    def printed_damage(self) -> str:
        return _("{damage}, impales").format(damage=self.damage) if self.impales else self.damage

    @property
    def printed_range(self) -> str:
        return _("{yards} yd").format(yards=self.yards) if self.yards else ""


class WeaponView(NamedTuple):
    name: str
    chance: int
    facts: WeaponFacts


class MoneyView(NamedTuple):
    wealth: str
    cash: str
    assets: str
    spending_level: str


class PartView(NamedTuple):
    """One part of a backstory."""

    title: str
    text: str
    is_rolled: bool


def story_view(story: Backstory, tables: Tables) -> list[PartView]:
    """Every part, in order. One that has not been told has no text."""
    parts = []
    for part in PARTS:
        told = story.get(part)
        is_rolled = told is not None and table_row(part, told) is not None
        parts.append(PartView(labels.PARTS[part], tables.text(part, told, spoken()), is_rolled))
    return parts


def attacks_of(sheet: Investigator, catalog: Catalog) -> dict[str, Weapon]:
    """Bare hands, then the weapons carried."""
    return {UNARMED: catalog.in_era(sheet.era).weapons[UNARMED]} | sheet.weapons


def main_skills_of(sheet: Investigator) -> list[str]:
    """Every skill but the specialisations that this investigator has never touched, in alphabetical order."""
    used = _EVERYDAY | sheet.trained | sheet.ticks | {weapon.skill for weapon in sheet.weapons.values()}
    shown = [name for name in sheet.skills if name in used or not specialisation_of(name)]
    return sorted(shown, key=str.casefold)


def alphabetical(skills: Iterable[SkillView]) -> list[SkillView]:
    return sorted(skills, key=lambda skill: skill.name.casefold())


@dataclass(frozen=True, slots=True)
class SheetView:
    """Whatever needs game data or words comes from here, in the language being spoken. Bare numbers are on `sheet`."""

    sheet: Investigator
    catalog: Catalog

    @property
    def occupation(self) -> str:
        return term(self.sheet.occupation)

    @property
    def era(self) -> str:
        return labels.era_name(self.sheet.era)

    @property
    def identity(self) -> str:
        return _("{occupation}, age {age}").format(occupation=self.occupation, age=self.sheet.age)

    @property
    def details(self) -> dict[str, str]:
        return {
            _("Pronouns"): self.sheet.pronouns,
            _("Birthplace"): self.sheet.birthplace,
            _("Residence"): self.sheet.residence,
            _("Own language"): self.sheet.own_language,
        }

    @property
    def damage_bonus(self) -> str:
        return labels.damage_bonus(self.sheet.damage_bonus)

    @property
    def dodge(self) -> SkillView:
        return self._skill(DODGE)

    @property
    def notable_skills(self) -> list[SkillView]:
        """Best first."""
        return [self._skill(name) for name in self.sheet.notable_skills]

    @property
    def untrained_skills(self) -> list[SkillView]:
        return sorted(map(self._skill, self.sheet.skills.keys() - self.sheet.notable_skills.keys()))

    @property
    def main_skills(self) -> list[SkillView]:
        return alphabetical(map(self._skill, main_skills_of(self.sheet)))

    @property
    def untouched_specialisations(self) -> list[SkillView]:
        """Those that `main_skills` leaves out."""
        return sorted(map(self._skill, self.sheet.skills.keys() - main_skills_of(self.sheet)))

    @property
    def weapons(self) -> list[WeaponView]:
        return self._weapons(self.sheet.weapons)

    @property
    def attacks(self) -> list[WeaponView]:
        return self._weapons(attacks_of(self.sheet, self.catalog))

    @property
    def money(self) -> MoneyView:
        money = self.sheet.money
        return MoneyView(
            wealth=labels.WEALTH[wealth_of(self.sheet.credit_rating)],
            cash=format_money(money.cash, money.currency),
            assets=format_money(money.assets, money.currency),
            spending_level=format_money(money.spending_level, money.currency),
        )

    @property
    def finances(self) -> dict[str, str]:
        """The money, under its printed captions."""
        money = self.money
        return {
            _("Standing"): money.wealth,
            _("Spending level"): money.spending_level,
            _("Cash"): money.cash,
            _("Assets"): money.assets,
        }

    @property
    def story(self) -> list[PartView]:
        return story_view(self.sheet.backstory, self.catalog.backstory)

    def _skill(self, name: str) -> SkillView:
        sheet = self.sheet
        tickable = self.catalog.in_era(self.sheet.era).skill_list.get(name).tickable
        return SkillView(term(name), sheet.skills[name], name in sheet.trained, name in sheet.ticks, tickable)

    def _weapons(self, weapons: Mapping[str, Weapon]) -> list[WeaponView]:
        rows = []
        for name, weapon in weapons.items():
            chance = target_on(self.sheet, weapon.skill, self.catalog.in_era(self.sheet.era).skill_list).value
            rows.append(WeaponView(term(name), chance, WeaponFacts.of(weapon)))
        return rows
