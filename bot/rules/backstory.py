"""Backstory: eleven parts a player may write, six of which have a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from bot.rules.names import name_key
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_PASSAGE

Topic = Literal["ideology", "person", "reason", "location", "possession", "trait"]
Part = Literal["description", Topic, "injuries", "phobias", "tomes", "encounters"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
PARTS: tuple[Part, ...] = get_args(Part)
STARTING_PARTS: tuple[Part, ...] = ("description", *TOPICS)
LISTS: tuple[Part, ...] = ("injuries", "phobias", "tomes", "encounters")  # one entry to a line

ROWS = 10
KEEPERS_PICK = 10  # a row of the person table


@dataclass(frozen=True, slots=True)
class Passage:
    """Words as they were written, by a player or in a file."""

    text: str
    row: int | None = None  # of the table that they came from, if the file said so


@dataclass(frozen=True, slots=True)
class Prompt:
    """A row of a part's table. It is put into words each time it is read, in the reader's language."""

    row: int
    about: str = ""  # fills its blank: a skill, an occupation, the party's names, or a row of the person table


Told = Passage | Prompt


Backstory = Mapping[Part, Told]


def table_row(part: Part, told: Told) -> int | None:
    """The face of the D10 that gives it. A description follows from APP, and has none."""
    if isinstance(told, Prompt) and part == "description":
        return None
    return told.row


def missing_topics(story: Backstory) -> list[Topic]:
    return [topic for topic in TOPICS if topic not in story]


def rewrite(story: Backstory, part: Part, text: str) -> dict[Part, Told]:
    """Put a player's words in a part. No words empty it."""
    others = {other: told for other, told in story.items() if other != part}
    return {**others, part: Passage(text)} if text else others


def with_entry(text: str, entry: str) -> str:
    """The text of a list, once it holds this entry."""
    entries = text.splitlines()
    if name_key(entry) not in map(name_key, entries):
        entries.append(entry)
    text = "\n".join(entries)
    if len(text) > MAX_PASSAGE:
        raise RefusalError("list-full", limit=MAX_PASSAGE)
    return text


def changed_parts(before: Backstory, after: Backstory) -> Iterable[Part]:
    return (part for part in PARTS if before.get(part) != after.get(part))


def waits_for_keeper(story: Backstory) -> bool:
    """Whether the significant person is the row that the Keeper fills in."""
    return "person" in story and story["person"].row == KEEPERS_PICK
