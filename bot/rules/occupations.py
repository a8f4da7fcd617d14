"""Occupations, and which skills their eight slots can hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.rules.characteristics import Characteristics, Stat
from bot.rules.eras import USUAL_ERAS
from bot.rules.skills import SkillList

SLOTS = 8


@dataclass(frozen=True, slots=True)
class Choice:
    """So many skills, out of these skills or groups."""

    pick: int
    among: tuple[str, ...]


@dataclass(frozen=True)
class Occupation:
    credit_rating: tuple[int, int]
    points: tuple[tuple[int, tuple[Stat, ...]], ...]
    skills: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    free: int = 0
    eras: tuple[str, ...] = USUAL_ERAS
    core: bool = False
    aliases: tuple[str, ...] = ()
    theme: str = "general"
    signature: tuple[str, ...] = ()
    strengths: tuple[Stat, ...] = ()
    ages: tuple[int, int] | None = None
    suggested: bool = True

    def skill_points(self, stats: Characteristics) -> int:
        total = 0
        for times, best_of in self.points:
            total += times * max(stats[stat] for stat in best_of)
        return total

    @cached_property
    def slots(self) -> tuple[Choice, ...]:
        """Every slot that is not free."""
        return (*(Choice(1, (name,)) for name in self.skills), *self.choices)

    @cached_property
    def slots_naming(self) -> dict[str, list[int]]:
        """For each skill or group, the indexes of the slots that offer it."""
        found: dict[str, list[int]] = {}
        for index, slot in enumerate(self.slots):
            for option in slot.among:
                found.setdefault(option, []).append(index)
        return found


CUSTOM = Occupation(credit_rating=(9, 70), points=((4, ("EDU",)),), free=SLOTS)


class Slots:
    """An occupation's slots as they fill. Earlier skills move over to make room for later ones."""

    def __init__(self, occupation: Occupation, skills: SkillList) -> None:
        self._occupation = occupation
        self._skills = skills
        self._held: list[dict[str, str]] = [{} for _ in occupation.slots]  # per slot: option -> skill
        self._free_left = occupation.free
        self.filled: list[str] = []

    def add(self, skill: str) -> bool:
        """Seat the skill if any arrangement has room for it beside those already seated."""
        if skill in self.filled or len(self.filled) == SLOTS:
            return False
        if not self._seat(skill, set()):
            if not self._free_left:
                return False
            self._free_left -= 1
        self.filled.append(skill)
        return True

    def add_all(self, skills: Iterable[str]) -> list[str]:
        for skill in skills:
            if len(self.filled) == SLOTS:
                break
            self.add(skill)
        return self.filled

    def unfilled(self) -> list[Choice]:
        return [slot for slot, held in zip(self._occupation.slots, self._held, strict=True) if len(held) < slot.pick]

    def _seat(self, skill: str, moving: set[str]) -> bool:
        """One augmenting path of a bipartite matching."""
        moving.add(skill)
        for option in (skill, self._skills.group_of(skill) or ""):
            for index in self._occupation.slots_naming.get(option, ()):
                held = self._held[index]
                if option not in held and len(held) < self._occupation.slots[index].pick:
                    held[option] = skill
                    return True
                rival_options = [option] if option in held else list(held)
                for rival_option in rival_options:
                    rival = held[rival_option]
                    if rival not in moving and self._seat(rival, moving):
                        del held[rival_option]
                        held[option] = skill
                        return True
        return False
