"""The skills in a file, under the names the game knows them by."""

from bot.formats.reading.fields import Field
from bot.formats.reading.notes import Notes
from bot.rules.characteristics import Characteristics
from bot.rules.eras import Era
from bot.rules.investigator import MAX_SKILLS, MAX_VALUE
from bot.rules.names import name_key
from bot.rules.skills import SkillList, specialisation_of
from bot.rules.text import MAX_LABEL


class SheetSkills:
    """Starts as the era's skills at their bases, and takes in what the file says."""

    def __init__(self, known: SkillList, era: Era, stats: Characteristics, notes: Notes) -> None:
        self._known = known
        self._stats = stats
        self._notes = notes
        self._bases = known.bases(era, stats)
        self._unlisted: dict[str, str] = {}  # by name key, so that two spellings make one skill
        self.values = dict(self._bases)

    def read(self, section: Field) -> None:
        given: dict[str, int] = {}
        for label, field in section.entries(MAX_SKILLS):
            if (value := field.number(0, MAX_VALUE)) is None:
                continue
            name = self._named(label)
            if name in given:
                self._notes.extend("note-skills-twice", name)
            given[name] = max(value, given.get(name, 0))
        self.values |= given

    def among(self, listing: Field) -> frozenset[str]:
        """The skills that a list names."""
        names = [self._named(item) for item in listing.items(MAX_SKILLS) if item.value != ""]
        self._notes.extend("note-unread", *(f"{listing.path}: {n}" for n in names if n not in self.values))
        return frozenset(names).intersection(self.values)

    def off_base(self) -> frozenset[str]:
        return frozenset(name for name, value in self.values.items() if value != self._bases.get(name))

    def for_weapon(self, written: str, chance: int | None) -> str:
        """The skill a weapon names, in full or by its specialisation. One the sheet lacks is added."""
        if written in self.values:
            return written
        key = name_key(written)
        for name in self.values:
            if name.endswith(")") and name_key(specialisation_of(name)) == key:
                return name
        name = self._proper_name(written)
        self.values.setdefault(name, self._known.base(name, self._stats) if chance is None else chance)
        return name

    def _named(self, label: Field) -> str:
        return str(label.value) if label.is_among(self._bases) else self._proper_name(label.required_line(MAX_LABEL))

    def _proper_name(self, written: str) -> str:
        """A name or alias becomes the listed name. Anything else stays as written: a typo is never guessed at."""
        known = self._known
        if written in known.listed:
            return written
        if name := known.names.exact(written):
            return name
        name = known.names.exact(specialisation_of(written))
        if name and (group := known.group_of(name)) and group == known.group_of(written):
            return name
        return self._unlisted.setdefault(name_key(written), written)
