"""Changes to a backstory. The same ones serve a draft and a finished investigator."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.rules.backstory import ROWS, Backstory, Known, Part, Passage, Tables, Topic, missing_topics, rewrite
from bot.rules.dice import Roll
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING, OWN_LANGUAGE
from bot.rules.text import passage


@dataclass(frozen=True, slots=True)
class Retelling:
    """Own words for some parts and table rows for others; with neither, a roll of all that is unset.

    A row of None is rolled, and a row of text is a ready-made answer. New words always win over a row.
    """

    words: Mapping[Part, str] = field(default_factory=dict)
    rows: Mapping[Topic, int | str | None] = field(default_factory=dict)

    def apply(self, story: Backstory, tables: Tables, known: Known, roll: Roll) -> dict[Part, Passage]:
        if not (self.words or self.rows):
            if not missing_topics(story):
                raise RefusalError("backstory-complete")
            return tables.roll_missing(story, known, roll)
        told = dict(story)
        for part, text in self.words.items():
            told = rewrite(told, part, passage(text))
        for topic, row in self.rows.items():
            if topic in told and told[topic] != story.get(topic):
                continue
            if isinstance(row, str):
                told = rewrite(told, topic, row)
            else:
                told = tables.pick(told, topic, roll(ROWS) if row is None else row, known)
        return told


def known_facts(app: int | None, occupation: str, skills: Mapping[str, int], party: Sequence[str]) -> Known:
    taught = [skill for skill in skills if skill not in (CREDIT_RATING, OWN_LANGUAGE)]
    return Known(app, max(taught, key=skills.__getitem__, default=""), occupation, party)
