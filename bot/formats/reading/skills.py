"""The skills in a file, under the names the game knows them by."""

from typing import NamedTuple

from bot.formats.reading.fields import Field
from bot.formats.reading.notes import Notes
from bot.locales import term
from bot.rules.characteristics import Characteristics
from bot.rules.investigator import MAX_SKILLS, MAX_VALUE
from bot.rules.names import name_key
from bot.rules.skills import SkillList, specialisation_of, specialise
from bot.rules.text import MAX_LABEL


class _Row(NamedTuple):
    written: str
    skill: str
    value: int

    @property
    def short_name(self) -> str:
        return specialisation_of(self.written) or self.written

    @property
    def is_by_alias(self) -> bool:
        if name_key(self.written) == name_key(self.skill):
            return False
        return name_key(self.short_name) != name_key(specialisation_of(self.skill))


class SheetSkills:
    """Starts as the era's skills at their bases, and takes in what the file says."""

    def __init__(self, known: SkillList, era: str, stats: Characteristics, notes: Notes) -> None:
        self._known = known
        self._stats = stats
        self._notes = notes
        self._bases = known.bases(era, stats)
        self._unlisted: dict[str, str] = {}  # by name key, so that two spellings make one skill
        self._kept_apart: dict[str, str] = {}  # by name key: aliases that are skills of their own in this file
        self.values = dict(self._bases)

    def read(self, section: Field) -> None:
        rows_by_skill: dict[str, list[_Row]] = {}
        for label, field in section.entries(MAX_SKILLS):
            if (value := field.number(0, MAX_VALUE)) is not None:
                written = self._written(label)
                row = _Row(written, self._proper_name(written), value)
                rows_by_skill.setdefault(row.skill, []).append(row)
        given: dict[str, int] = {}
        for rows in rows_by_skill.values():
            for row in rows:
                name = self._keep_apart(row) if _is_another_skill(row, rows) else row.skill
                if name in given:
                    self._notes.extend("note-skills-twice", term(name))
                given[name] = max(row.value, given.get(name, 0))
        self.values |= given

    def among(self, listing: Field) -> frozenset[str]:
        """The skills that a list names."""
        items = [item for item in listing.items(MAX_SKILLS) if item.value != ""]
        names = [self._proper_name(self._written(item)) for item in items]
        for name in names:
            if name not in self.values:
                self._notes.extend("note-unread", f"{listing.path}: {name}")
        return frozenset(names).intersection(self.values)

    def off_base(self) -> frozenset[str]:
        """The skills whose value is not the era's base, or that the era does not list."""
        return frozenset(name for name, value in self.values.items() if value != self._bases.get(name))

    def for_weapon(self, written: str, chance: int | None) -> str:
        """The skill a weapon names, in full or by its specialisation. One the sheet lacks is added."""
        if written in self.values:
            return written
        key = name_key(written)
        alike = [name for name in self.values if name.endswith(")") and name_key(specialisation_of(name)) == key]
        if alike:
            return min(alike, key=self._is_peaceful)
        name = self._proper_name(written)
        self.values.setdefault(name, self._known.base(name, self._stats) if chance is None else chance)
        return name

    def _is_peaceful(self, name: str) -> bool:
        return self._known.get(name).pushable

    def _keep_apart(self, row: _Row) -> str:
        group = self._known.group_of(row.skill)
        name = specialise(group, row.short_name) if group else row.written
        name = self._kept_apart.setdefault(name_key(name), name)
        self._kept_apart[name_key(row.written)] = name
        self._notes.extend("note-skills-kept-apart", f"{name} ≠ {row.skill}")
        return name

    def _written(self, label: Field) -> str:
        return str(label.value) if label.is_among(self._bases) else label.required_line(MAX_LABEL)

    def _proper_name(self, written: str) -> str:
        """A name or alias becomes the listed name. Anything else stays as written: a typo is never guessed at."""
        known = self._known
        if written in known.listed:
            return written
        if name := self._kept_apart.get(name_key(written)) or known.names.exact(written):
            return name
        name = known.names.exact(specialisation_of(written))
        if name and (group := known.group_of(name)) and group == known.group_of(written):
            return name
        return self._unlisted.setdefault(name_key(written), written)


def _is_another_skill(row: _Row, namesakes: list[_Row]) -> bool:
    """Knife counts as Brawl only in a file without Brawl. Of Rifle and Shotgun, the better is the listed skill."""
    if len(namesakes) == 1 or not row.is_by_alias:
        return False
    if not all(other.is_by_alias for other in namesakes):
        return True
    best = max(namesakes, key=lambda other: other.value)
    return row.value != best.value and name_key(row.short_name) != name_key(best.short_name)
