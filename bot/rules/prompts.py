"""The backstory tables: rolling a prompt, keeping it true, and putting it into words."""

import re
from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.locales import ENGLISH, Language
from bot.rules.backstory import ROWS, TOPICS, Backstory, Part, Passage, Prompt, Told, Topic, missing_topics
from bot.rules.dice import Roll
from bot.rules.refusal import within

_PARTY_NAMED = 6


_BLANK = re.compile(r"(?P<opening>.*)\{(?P<fact>\w+)\}(?P<ending>.*)")


@dataclass(frozen=True, slots=True)
class Row:
    """One of the ten rows of a backstory table."""

    topic: str
    prompt: str
    mention: str = ""  # how another prompt refers to it


@dataclass(frozen=True, slots=True)
class Known:
    """What a prompt may mention."""

    app: int | None = None
    best_skill: str = ""
    occupation: str = ""
    party: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Tables:
    """The prompts in `data/backstory.toml`."""

    unknown: dict[str, str]  # what stands in for each fact, until it is known
    looks: dict[int, str]  # by the lowest APP that earns it
    tables: dict[Topic, tuple[Row, ...]]

    def pick(self, story: Backstory, topic: Topic, row: int, known: Known) -> dict[Part, Told]:
        within(row, 1, ROWS, what="row")
        person = story.get("person")
        facts = {
            "best_skill": known.best_skill,
            "occupation": known.occupation,
            "party": " / ".join(known.party[:_PARTY_NAMED]),
            "person": str(person.row) if person and person.row else "",
        }
        prompt = Prompt(row, facts.get(self._fact_in(topic, row), ""))
        if topic in story and self.recognise(topic, story[topic]) == prompt:
            return dict(story)
        return {**story, topic: prompt}

    def roll_missing(self, story: Backstory, known: Known, roll: Roll) -> dict[Part, Told]:
        told = dict(story)
        if "description" not in told and known.app is not None:
            told["description"] = self._looks_for(known.app)
        for topic in missing_topics(story):
            told = self.pick(told, topic, roll(ROWS), known)
        return told

    def refreshed(self, story: Backstory, known: Known, facts: Collection[str]) -> dict[Part, Told]:
        """Prompts that mention one of these facts, brought up to date. A player's own words stay as they are."""
        told = dict(story)
        for part in story:
            prompt = self.recognise(part, story[part])
            if isinstance(prompt, Passage):
                continue
            if part == "description" and "app" in facts and known.app is not None:
                fresh: Told = self._looks_for(known.app)
            elif part in TOPICS and self._fact_in(part, prompt.row) in facts:
                fresh = self.pick(told, part, prompt.row, known)[part]
            else:
                continue
            if self.recognise(part, fresh) != prompt:
                told[part] = fresh
        return told

    def is_prompt(self, part: Part, told: Told) -> bool:
        """Whether the bot wrote it."""
        return self.recognise(part, told).row is not None

    def loses_words(self, part: Part, before: Told | None, after: Told | None) -> bool:
        """Whether someone's own words are gone."""
        if not isinstance(before, Passage) or self.is_prompt(part, before):
            return False
        return before.text not in self.text(part, after, ENGLISH)

    def text(self, part: Part, told: Told | None, language: Language) -> str:
        if told is None:
            return ""
        told = self.recognise(part, told)
        if isinstance(told, Passage):
            return told.text
        sentence = language.gettext(self._sentence(part, told.row))
        fact = self._fact_in(part, told.row)
        return sentence.format_map({fact: self._filling(fact, told.about, language)}) if fact else sentence

    def recognise(self, part: Part, told: Told) -> Told:
        """The prompt that these words spell out in English, as files hold it. Anything else is returned as it is."""
        if isinstance(told, Prompt):
            return told
        if part == "description" and told.text in self.looks.values():
            return Prompt(list(self.looks.values()).index(told.text) + 1)
        if part not in TOPICS or told.row is None:
            return told
        sentence = self._sentence(part, told.row)
        blank = _BLANK.fullmatch(sentence)
        if blank is None:
            return Prompt(told.row) if told.text == sentence else told
        filling = told.text.removeprefix(blank["opening"]).removesuffix(blank["ending"])
        about = self._about(blank["fact"], filling)
        if about is None or told.text != blank["opening"] + filling + blank["ending"]:
            return told
        return Prompt(told.row, about)

    def _looks_for(self, app: int) -> Prompt:
        return Prompt(bisect_right(list(self.looks), app))

    def _sentence(self, part: Part, row: int) -> str:
        if part in TOPICS:
            return self.tables[part][row - 1].prompt
        return list(self.looks.values())[row - 1]

    def _fact_in(self, part: Part, row: int) -> str:
        """The name of the prompt's blank, if it has one."""
        return self._sentence(part, row).partition("{")[2].partition("}")[0]

    def _filling(self, fact: str, about: str, language: Language) -> str:
        if not about:
            return language.gettext(self.unknown[fact])
        if fact == "person":
            return language.gettext(self.tables["person"][int(about) - 1].mention)
        return about if fact == "party" else language.term(about)

    def _about(self, fact: str, filling: str) -> str | None:
        """The reverse of `_filling`, in English. None if nothing would give these words."""
        if filling == self.unknown[fact]:
            return ""
        if fact != "person":
            return filling or None
        mentions = [row.mention for row in self.tables["person"]]
        return str(mentions.index(filling) + 1) if filling in mentions else None
