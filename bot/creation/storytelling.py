"""Changes to a backstory. The same ones serve a draft and a finished investigator."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.locales import ENGLISH, Language
from bot.rules.backstory import (
    LISTS,
    ROWS,
    Backstory,
    Part,
    Told,
    Topic,
    changed_parts,
    missing_topics,
    rewrite,
    with_entry,
)
from bot.rules.dice import Roll
from bot.rules.play.events import Rewritten
from bot.rules.play.ledger import SheetLedger
from bot.rules.prompts import Known, Tables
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
    language: Language = field(default=ENGLISH, compare=False)  # in which the player has read any prompt

    def apply(self, story: Backstory, tables: Tables, known: Known, roll: Roll) -> dict[Part, Told]:
        if not (self.words or self.rows):
            if not missing_topics(story):
                raise RefusalError("backstory-complete")
            return tables.roll_missing(story, known, roll)
        told = dict(story)
        for part, text in self.words.items():
            words = passage(text)
            if self.adding and part in LISTS:
                words = with_entry(self._text(told, part, tables), words)
            told = self._write(told, part, words, tables)
        for topic, row in self.rows.items():
            new_words = self._text(told, topic, tables) if told.get(topic) != story.get(topic) else ""
            if isinstance(row, str):
                told = self._write(told, topic, row, tables)
            else:
                told = tables.pick(told, topic, roll(ROWS) if row is None else row, known)
            if new_words:
                told = rewrite(told, topic, passage(f"{new_words}\n{self._text(told, topic, tables)}"))
        return told

    def _text(self, story: Backstory, part: Part, tables: Tables) -> str:
        return tables.text(part, story.get(part), self.language)

    def _write(self, story: Backstory, part: Part, words: str, tables: Tables) -> dict[Part, Told]:
        """A prompt that comes back from a form unedited is still a prompt."""
        if words == self._text(story, part, tables):
            return dict(story)
        return rewrite(story, part, words)


def retell(ledger: SheetLedger, retelling: Retelling, tables: Tables, party: Sequence[str], roll: Roll) -> None:
    """These dice are not the ledger's: anyone may roll a backstory again, so undoing one needs no Keeper."""
    before = ledger.sheet.backstory
    known = _known_of(ledger, party)
    story = tables.refreshed(retelling.apply(before, tables, known, roll), known, ["person"])
    for part in changed_parts(before, story):
        is_addition = part in story and not tables.loses_words(part, before.get(part), story[part])
        ledger.note(Rewritten(part, added=is_addition))
    ledger.update(backstory=story)


def follow_occupation(ledger: SheetLedger, tables: Tables) -> None:
    ledger.update(backstory=tables.refreshed(ledger.sheet.backstory, _known_of(ledger, ()), ["occupation"]))


def _known_of(ledger: SheetLedger, party: Sequence[str]) -> Known:
    sheet = ledger.sheet
    trained = {name: value for name, value in sheet.notable_skills.items() if name in sheet.trained}
    return known_facts(sheet.characteristics["APP"], sheet.occupation, trained, party)


def known_facts(app: int | None, occupation: str, skills: Mapping[str, int], party: Sequence[str]) -> Known:
    taught = [skill for skill in skills if skill not in (CREDIT_RATING, OWN_LANGUAGE)]
    return Known(app, max(taught, key=skills.__getitem__, default=""), occupation, party)
