"""Changes to a backstory. The same ones serve a draft and a finished investigator."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.rules.backstory import (
    LISTS,
    ROWS,
    Backstory,
    Known,
    Part,
    Passage,
    Tables,
    Topic,
    changed_parts,
    missing_topics,
    rewrite,
    with_entry,
)
from bot.rules.dice import Roll
from bot.rules.play.events import Rewritten
from bot.rules.play.ledger import Ledger
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING, OWN_LANGUAGE
from bot.rules.text import passage


@dataclass(frozen=True, slots=True)
class Retelling:
    """Own words for some parts and table rows for others; with neither, a roll of all that is unset.

    A row of None is rolled, and a row of text is a ready-made answer. New words and a row for one part are both kept.
    """

    words: Mapping[Part, str] = field(default_factory=dict)
    rows: Mapping[Topic, int | str | None] = field(default_factory=dict)
    adding: bool = False  # words for a part that is a list join it

    def apply(self, story: Backstory, tables: Tables, known: Known, roll: Roll) -> dict[Part, Passage]:
        if not (self.words or self.rows):
            if not missing_topics(story):
                raise RefusalError("backstory-complete")
            return tables.roll_missing(story, known, roll)
        told = dict(story)
        for part, text in self.words.items():
            whole = with_entry(told, part, passage(text)) if self.adding and part in LISTS else text
            told = rewrite(told, part, passage(whole))
        for topic, row in self.rows.items():
            new_words = told[topic].text if topic in told and told[topic] != story.get(topic) else ""
            if isinstance(row, str):
                told = rewrite(told, topic, row)
            else:
                told = tables.pick(told, topic, roll(ROWS) if row is None else row, known)
            if new_words:
                told = rewrite(told, topic, passage(f"{new_words}\n{told[topic].text}"))
        return told


def retell(ledger: Ledger, retelling: Retelling, tables: Tables, party: Sequence[str], roll: Roll) -> None:
    """These dice are not the ledger's: anyone may roll a backstory again, so undoing one needs no Keeper."""
    before = ledger.sheet.backstory
    known = _known_of(ledger, party)
    story = tables.refreshed(retelling.apply(before, tables, known, roll), known, ["person"])
    for part in changed_parts(before, story):
        earlier, now = before.get(part), story.get(part)
        replaces_nothing = earlier is None or tables.is_prompt(part, earlier) or (now and earlier.text in now.text)
        ledger.note(Rewritten(part, added=bool(now and replaces_nothing)))
    ledger.update(backstory=story)


def follow_occupation(ledger: Ledger, tables: Tables) -> None:
    ledger.update(backstory=tables.refreshed(ledger.sheet.backstory, _known_of(ledger, ()), ["occupation"]))


def _known_of(ledger: Ledger, party: Sequence[str]) -> Known:
    sheet = ledger.sheet
    trained = {name: value for name, value in sheet.notable_skills.items() if name in sheet.trained}
    return known_facts(sheet.characteristics["APP"], sheet.occupation, trained, party)


def known_facts(app: int | None, occupation: str, skills: Mapping[str, int], party: Sequence[str]) -> Known:
    taught = [skill for skill in skills if skill not in (CREDIT_RATING, OWN_LANGUAGE)]
    return Known(app, max(taught, key=skills.__getitem__, default=""), occupation, party)
