"""Names that could not be shown, typed or told apart."""

from collections.abc import Iterable, Iterator, Mapping

from bot.formats.house.entries import place
from bot.rules.catalog import Catalog
from bot.rules.characteristics import FULL_NAMES
from bot.rules.lists import parse_names, parse_values
from bot.rules.names import name_key
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, one_line

_OTHER_ROLLS = (*FULL_NAMES, *FULL_NAMES.values(), "Luck", "Sanity", "Idea", "Know")

Spellings = Mapping[str, Iterable[str]]
"""For the place of each entry, its name and aliases."""


def naming_mistakes(catalog: Catalog) -> list[str]:
    """Two entries may share a spelling if no era has both."""
    mistakes = [mistake for era in catalog.eras for mistake in _mistakes_in(catalog.in_era(era))]
    return list(dict.fromkeys(mistakes))


def _mistakes_in(catalog: Catalog) -> Iterator[str]:
    skills = {place("groups", name): (name, *group.aliases) for name, group in catalog.groups.items()}
    skills |= {place("skills", name): (name, *skill.aliases) for name, skill in catalog.skills.items()}
    examples = {place("groups", name): catalog.skill_list.examples(name) for name in catalog.groups}
    occupations = {place("occupations", name): (name, *job.aliases) for name, job in catalog.occupations.items()}
    weapons = {place("weapons", name): (name,) for name in catalog.weapons}
    other_rolls = {f"the {roll} roll": (roll,) for roll in _OTHER_ROLLS}

    yield from _flaws(skills, in_lists=True)
    yield from _flaws(examples, in_lists=True)
    yield from _flaws(occupations, in_lists=False)
    yield from _flaws(weapons, in_lists=False)
    yield from _collisions(other_rolls | skills)
    yield from _collisions(occupations)
    yield from _collisions(weapons)


def _flaws(spellings: Spellings, *, in_lists: bool) -> Iterator[str]:
    for where, names in spellings.items():
        for name in names:
            if flaw := _flaw(name, in_lists=in_lists):
                yield f'{where}: "{name}" {flaw}.'


def _flaw(name: str, *, in_lists: bool) -> str | None:
    if len(name) > MAX_LABEL:
        return f"is {len(name)} characters long; the most is {MAX_LABEL}"
    if not name or name != one_line(name):
        return "is blank, or has stray spaces or unprintable characters"
    if in_lists and not _can_be_listed(name):
        return "could not be typed in a list of skills. Leave out digits, commas, semicolons, + and |"
    return None


def _can_be_listed(name: str) -> bool:
    try:
        alone = parse_names(name)
        with_value = [entry.name for entry in parse_values(f"{name} 50")]
    except RefusalError:
        return False
    readings = [name_key(reading) for reading in alone + with_value]
    return readings == [name_key(name), name_key(name)]


def _collisions(spellings: Spellings) -> Iterator[str]:
    owners: dict[str, str] = {}
    for where, names in spellings.items():
        for name in names:
            owner = owners.setdefault(name_key(name), where)
            if owner != where:
                yield f'{where}: "{name}" already means {owner}. To replace an entry, spell its name exactly.'
