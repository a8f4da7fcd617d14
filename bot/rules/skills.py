"""Skills, their groups, and finding them by what a player typed."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from bot.rules.characteristics import Characteristics, Stat
from bot.rules.eras import USUAL_ERAS
from bot.rules.lists import Entry, parse_names, parse_values
from bot.rules.names import Names, name_key
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, one_line

CREDIT_RATING = "Credit Rating"
MYTHOS = "Cthulhu Mythos"
DODGE = "Dodge"
OWN_LANGUAGE = "Language (Own)"
BRAWL = "Fighting (Brawl)"
THROW = "Throw"
INSIST = "!"  # after a specialisation: it is spelt as meant

_SURELY_A_TYPO = 88  # how alike, in percent: "Biolgy" is Biology mistyped, "Ecology" is not Geology
_LONGEST_ACRONYM = 4
_WORD_BREAK = re.compile(r"[\s(:/-]+")


@dataclass(frozen=True, slots=True)
class Skill:
    base: int = 0
    base_from: tuple[Stat, int] | None = None
    eras: tuple[str, ...] = USUAL_ERAS
    uncommon: bool = False
    pushable: bool = True
    tickable: bool = True
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Group:
    """A skill that is taken only with a specialisation, such as Science. One with no base allows only listed ones."""

    base: int | None = None
    aliases: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


def specialise(group: str, specialisation: str) -> str:
    """`Science (Biology)` for `Science` and `Biology`."""
    return f"{_prefix(group)} ({specialisation})"


def specialisation_of(skill: str) -> str:
    """`Brawl` for `Fighting (Brawl)`; nothing for a plain skill."""
    return skill.partition(" (")[2].removesuffix(")")


def is_melee(skill: str) -> bool:
    return _prefix(skill) == _prefix(BRAWL)


def _capitalised(word: str) -> str:
    """Case is kept where it means something: DJ, McKinley."""
    is_shouted = word.isupper() and len(word) > _LONGEST_ACRONYM
    return word.capitalize() if word.islower() or is_shouted else word


def _is_one_name(specialisation: str) -> bool:
    return not specialisation.partition(")")[2].strip(f" ){INSIST}")


def _prefix(name: str) -> str:
    return name.partition(" (")[0]


class SkillList:
    """Every skill and group of a catalog: their bases, and the names they answer to."""

    def __init__(self, skills: Mapping[str, Skill], groups: Mapping[str, Group]) -> None:
        self.listed = dict(sorted(skills.items()))
        self.groups = groups
        self._group_by_prefix = {_prefix(group): group for group in groups}
        self._group_names = Names({name: group.aliases for name, group in groups.items()})
        examples = {name: [specialisation_of(name)] for group in groups for name in self.examples(group)}
        aliases = {name: skill.aliases for name, skill in self.listed.items()}
        self.names = Names(examples | aliases)
        self._fixed_bases: dict[str, dict[str, int]] = {}  # by era
        for name, skill in self.listed.items():
            for era in skill.eras:
                self._fixed_bases.setdefault(era, {})[name] = skill.base
        self._unlisted: dict[str | None, Skill] = {None: Skill(base=1)}
        for name, group in groups.items():  # those without a base are the combat ones
            self._unlisted[name] = Skill(base=group.base or 1, pushable=group.base is not None)
        self.derived = {name: skill.base_from for name, skill in skills.items() if skill.base_from}

    def group_of(self, name: str) -> str | None:
        return None if name == OWN_LANGUAGE else self._group_by_prefix.get(_prefix(name))

    def examples(self, group: str) -> list[str]:
        return [specialise(group, example) for example in self.groups[group].examples]

    def get(self, name: str) -> Skill:
        """A listed skill, or what can be said of any other: a group lends its base."""
        return self.listed.get(name) or self._unlisted[self.group_of(name)]

    def is_in_era(self, name: str, era: str) -> bool:
        """A specialisation of a player's own is in every era."""
        return name not in self.listed or era in self.listed[name].eras

    def base(self, name: str, stats: Characteristics) -> int:
        if name in self.derived:
            stat, divisor = self.derived[name]
            return stats.get(stat, 0) // divisor
        return self.get(name).base

    def bases(self, era: str, stats: Characteristics) -> dict[str, int]:
        bases = self._fixed_bases[era]
        return bases | {name: self.base(name, stats) for name in self.derived if name in bases}

    def find(self, text: str, own: Collection[str] = ()) -> str:
        """The skill's proper name. A near miss is refused with candidates, never guessed.

        `own` are specialisations that this player has spelt before, and which are therefore no typos.
        """
        text = one_line(text, MAX_LABEL)
        if name := self.names.exact(text):
            return name
        if self.mother_tongue(text) is not None:
            return OWN_LANGUAGE
        if group := self._group_names.exact(text):
            raise RefusalError("needs-specialisation", group=group, examples=self.examples(group)[:3])
        if name := self._find_specialisation(text, own):
            return name
        raise unknown_skill(text, self.names.near(text))

    def mother_tongue(self, text: str) -> str | None:
        """`Welsh` for `Own Language (Welsh)`; None for any other skill."""
        for gap in _WORD_BREAK.finditer(text):
            before, after = text[: gap.start()], text[gap.end() :]
            if gap[0].strip() and self.names.exact(before) == OWN_LANGUAGE and _is_one_name(after):
                return _specialisation(after)
        return None

    def _find_specialisation(self, text: str, own: Collection[str]) -> str | None:
        for gap in reversed(list(_WORD_BREAK.finditer(text))):
            if group := self._group_names.exact(text[: gap.start()]):
                break
        else:
            return None
        rest = text[gap.end() :]
        wanted = _specialisation(rest)
        name = specialise(group, wanted)
        for known in (self.names.exact(wanted), self.names.exact(name), Names.of(own).exact(name)):
            if known and _prefix(known) == _prefix(group):
                return known
        # Without brackets, "Art Pottery Stealth" is two skills run together.
        is_run_together = "(" not in gap[0] and self._ends_in_a_skill(wanted)
        if is_run_together or not _is_one_name(rest):
            raise RefusalError("run-together", text=text)
        members = self._members(group)
        by_specialisation = Names({member: [specialisation_of(member)] for member in members})
        typos = by_specialisation.similar(wanted, _SURELY_A_TYPO)
        if self.groups[group].base is None or not any(map(str.isalnum, wanted)):
            raise unknown_skill(text, typos or list(dict.fromkeys(members))[:8])
        name = one_line(name, MAX_LABEL)
        if typos and INSIST not in rest:
            raise RefusalError("specialisation-near-miss", name=name, near=typos, insisted=name + INSIST)
        return name

    def _ends_in_a_skill(self, text: str) -> bool:
        words = text.split()
        return any(self.names.exact(" ".join(words[start:])) for start in range(1, len(words)))

    def _members(self, group: str) -> list[str]:
        listed = [name for name in self.listed if self.group_of(name) == group]
        return listed + self.examples(group)

    def parse_values(self, text: str, own: Collection[str] = ()) -> list[Entry]:
        entries = [entry._replace(name=self.find(entry.name, own)) for entry in parse_values(text)]
        refuse_repeats(entry.name for entry in entries)
        return entries

    def parse_names(self, text: str, own: Collection[str] = ()) -> list[str]:
        names = []
        for piece in parse_names(text):
            names += self._run_together(piece) or [self.find(piece, own)]
        return names

    def _run_together(self, text: str) -> list[str] | None:
        """Read `spot hidden listen dodge` as three skills, longest names first."""
        words = text.split()
        found = []
        while words:
            for length in range(min(len(words), 4), 0, -1):
                if name := self.names.exact(" ".join(words[:length])):
                    break
            else:
                return None
            found.append(name)
            words = words[length:]
        return found


def _specialisation(text: str) -> str:
    words = re.sub(f"[(){INSIST}]", " ", text).split()
    return " ".join(map(_capitalised, words))


def unknown_skill(text: str, near: list[str]) -> RefusalError:
    if near:
        return RefusalError("skill-near-miss", name=text, near=near)
    return RefusalError("unknown-skill", name=text)


def refuse_repeats(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise RefusalError("listed-twice", name=name)
        seen.add(name_key(name))
