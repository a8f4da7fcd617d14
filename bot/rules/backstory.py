"""Backstory: eleven parts a player may write, six of which have a table."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from bot.rules.dice import Roll
from bot.rules.names import name_key
from bot.rules.refusal import RefusalError, within
from bot.rules.text import MAX_PASSAGE

Topic = Literal["ideology", "person", "reason", "location", "possession", "trait"]
Part = Literal["description", Topic, "injuries", "phobias", "tomes", "encounters"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
PARTS: tuple[Part, ...] = get_args(Part)
STARTING_PARTS: tuple[Part, ...] = ("description", *TOPICS)
LISTS: tuple[Part, ...] = ("injuries", "phobias", "tomes", "encounters")  # one entry to a line

ROWS = 10
KEEPERS_PICK = 10  # a row of the person table
_PARTY_NAMED = 6


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    row: int | None = None  # set while the text is still a table's prompt


Backstory = Mapping[Part, Passage]


@dataclass(frozen=True, slots=True)
class Row:
    topic: str
    prompt: str


@dataclass(frozen=True, slots=True)
class Known:
    """What a prompt may mention."""

    app: int | None = None
    best_skill: str = ""
    occupation: str = ""
    party: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Tables:
    unknown: dict[str, str]
    looks: dict[int, str]
    tables: dict[Topic, tuple[Row, ...]]

    def pick(self, story: Backstory, topic: Topic, row: int, known: Known) -> dict[Part, Passage]:
        within(row, 1, ROWS, what="row")
        person = story.get("person")
        who = self.tables["person"][person.row - 1].topic if person and person.row else ""
        facts = {
            "best_skill": known.best_skill,
            "occupation": known.occupation,
            "party": " / ".join(known.party[:_PARTY_NAMED]),
            "person": who[:1].lower() + who[1:],
        }
        prompt = self.tables[topic][row - 1].prompt
        text = prompt.format_map({name: fact or self.unknown[name] for name, fact in facts.items()})
        return {**story, topic: Passage(text, row)}

    def roll_missing(self, story: Backstory, known: Known, roll: Roll) -> dict[Part, Passage]:
        told = dict(story)
        if "description" not in told and known.app is not None:
            told["description"] = self._looks_for(known.app)
        for topic in missing_topics(story):
            told = self.pick(told, topic, roll(ROWS), known)
        return told

    def refreshed(self, story: Backstory, known: Known, facts: Collection[str]) -> dict[Part, Passage]:
        """Prompts that mention one of these facts, brought up to date. A player's own words stay as they are."""
        told = dict(story)
        if "app" in facts and known.app is not None and self.is_prompt("description", story.get("description")):
            told["description"] = self._looks_for(known.app)
        for topic in TOPICS:
            passage = story.get(topic)
            if passage and passage.row and self._mentions(topic, passage.row, passage.text) in facts:
                told = self.pick(told, topic, passage.row, known)
        return told

    def is_prompt(self, part: Part, passage: Passage | None) -> bool:
        """Whether the bot wrote it."""
        if passage is None:
            return False
        return passage.text in self.looks.values() if part == "description" else passage.row is not None

    def _looks_for(self, app: int) -> Passage:
        return Passage(self.looks[max(least for least in self.looks if least <= app)])

    def _mentions(self, topic: Topic, row: int, text: str) -> str | None:
        """The fact that fills this row's prompt, provided that the text is that prompt."""
        opening, _, rest = self.tables[topic][row - 1].prompt.partition("{")
        fact, _, ending = rest.partition("}")
        return fact if fact and text.startswith(opening) and text.endswith(ending) else None


def missing_topics(story: Backstory) -> list[Topic]:
    return [topic for topic in TOPICS if topic not in story]


def rewrite(story: Backstory, part: Part, text: str) -> dict[Part, Passage]:
    """Put a player's words in a part. No words empty it."""
    if part in story and story[part].text == text:
        return dict(story)
    others = {other: told for other, told in story.items() if other != part}
    return {**others, part: Passage(text)} if text else others


def text_of(story: Backstory, part: Part) -> str:
    return story[part].text if part in story else ""


def with_entry(story: Backstory, part: Part, entry: str) -> str:
    """The text of a list, once it holds this entry."""
    entries = text_of(story, part).splitlines()
    if name_key(entry) not in map(name_key, entries):
        entries.append(entry)
    text = "\n".join(entries)
    if len(text) > MAX_PASSAGE:
        raise RefusalError("list-full", limit=MAX_PASSAGE)
    return text


def changed_parts(before: Backstory, after: Backstory) -> Iterable[Part]:
    return (part for part in PARTS if before.get(part) != after.get(part))


def waits_for_keeper(story: Backstory) -> bool:
    return "person" in story and story["person"].row == KEEPERS_PICK
