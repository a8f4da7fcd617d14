"""Shows Babel the sentences and names that live in data. `make sentences` runs it, and the bot never does."""

import tomllib
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from bot.chat.core.terms import CARE_HINTS
from bot.formats.game_data import built_in_catalog
from bot.formats.labels import english_era_name
from bot.locales import TERM
from bot.rules.characteristics import FULL_NAMES
from bot.rules.play.targets import NOT_SKILLS
from bot.rules.skills import specialisation_of


class Message(NamedTuple):
    """As Babel takes one from an extractor."""

    line: int
    function: str
    arguments: tuple[str, ...]
    comments: list[str]


def sentences(file: IO[bytes], *_keywords: object, **_options: object) -> Iterator[Message]:
    """Every sentence in a TOML file of them."""
    return _sentences_in(tomllib.load(file))


def terms(*_file_and_keywords: object, **_options: object) -> Iterator[Message]:
    """The names of the game's things, from all of its data at once."""
    catalog = built_in_catalog()
    names = [*catalog.occupations, *catalog.weapons, *NOT_SKILLS, *FULL_NAMES.values(), *CARE_HINTS]
    names += [weapon.attacks for weapon in catalog.weapons.values() if any(map(str.isalpha, weapon.attacks))]
    names += map(english_era_name, catalog.eras)
    examples = [name for group in catalog.groups for name in catalog.skill_list.examples(group)]
    signatures = [name for occupation in catalog.occupations.values() for name in occupation.signature]
    for skill in (*catalog.skills, *catalog.groups, *examples, *signatures):
        # The halves serve specialisations that are not listed, and places with room for only one half.
        names += [skill, skill.partition(" (")[0], specialisation_of(skill)]
    for name in dict.fromkeys(filter(None, names)):
        yield Message(0, "pgettext", (TERM, name), [])


def _sentences_in(value: Any) -> Iterator[Message]:
    if isinstance(value, str):
        yield Message(0, "gettext", (value,), [])
    elif isinstance(value, list):
        for item in value:
            yield from _sentences_in(item)
    elif "many" in value:
        yield Message(0, "ngettext", (value["one"], value["many"]), [])
    else:
        for key, item in value.items():
            if key != "aliases":  # these are typed, and never shown
                yield from _sentences_in(item)
