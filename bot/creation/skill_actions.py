"""Giving skills and interests as typed lists."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.creation import quick_fire
from bot.creation.actions import Surroundings, joined
from bot.creation.draft import Draft
from bot.rules import lists
from bot.rules.occupations import SLOTS
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING


@dataclass(frozen=True, slots=True)
class SetSkills:
    """Typed skill values. They join the earlier ones, unless they are a whole set."""

    values: str = ""
    extra: str = ""
    whole: bool = False
    insisted: tuple[str, ...] = ()  # specialisations that look like typos, and are not

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if self.extra.strip() and draft.skill_method == "points":
            raise RefusalError("extra-with-points")
        given = self._read(draft, self.values, final=True)
        extra = self._read(draft, self.extra, final=False)
        draft.ready_for("skills")
        replaces = self.whole or (CREDIT_RATING in given and len(given) > SLOTS)
        skills = given
        if not replaces:
            skills = _beside(given, draft) | given
        written = []
        if given:
            written = [entry.name for entry in lists.parse_values(self.values)]
        answered = draft.answering(skills_given_as=draft.skill_method, own_language=_mother_tongue(draft, written))
        together = answered.answering(skills=skills, extra=extra)
        alone = together if extra or replaces else answered.answering(skills=given, extra={})
        if not (extra or self.whole):
            together = _keeping_extra(together, draft.answers.extra)
        return joined("skills", before=draft, alone=alone, together=together)

    def _read(self, draft: Draft, text: str, *, final: bool) -> dict[str, int]:
        if not text.strip():
            return {}
        entries = draft.era_catalog.skill_list.parse_values(text, _own_skills(draft, self.insisted))
        for entry in entries:
            if final and entry.signed:
                raise RefusalError("final-values", name=entry.name)
        return {entry.name: entry.value for entry in entries}


def _beside(given: dict[str, int], draft: Draft) -> dict[str, int]:
    """The earlier skills. In Quick Fire, one that no longer fits leaves when its value is given to another."""
    earlier = {skill: value for skill, value in draft.answers.skills.items() if skill not in given}
    skill_rules = draft.progress.skill_rules
    if not (skill_rules and draft.skill_method == "quick-fire" and "skills" in draft.progress.problems):
        return earlier
    wanted = list(given.values())
    for skill in quick_fire.misfits(skill_rules, [*given, *earlier]):
        if earlier.get(skill) in wanted:
            wanted.remove(earlier.pop(skill))
    return earlier


def _keeping_extra(draft: Draft, extra: dict[str, int]) -> Draft:
    """Extra points stay where the player put them, unless that alone would be a fault."""
    fitted = quick_fire.fit_extra(extra, quick_fire.excess(draft.answers.skills))
    if not fitted:
        return draft
    kept = draft.answering(extra=fitted)
    is_their_fault = "skills" in kept.progress.problems and "skills" not in draft.progress.problems
    return draft if is_their_fault else kept


@dataclass(frozen=True, slots=True)
class SetInterests:
    """One text for each of the four places; None keeps what is there. A text may hold several skills."""

    places: tuple[str | None, ...]
    whole: bool = False
    insisted: tuple[str, ...] = ()

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if draft.skill_method == "points":
            raise RefusalError("interests-with-points")
        draft.ready_for("interests")
        own = _own_skills(draft, self.insisted)
        read = [draft.era_catalog.skill_list.parse_names(text or "", own) for text in self.places]
        given = tuple(skill for skills in read for skill in skills)
        if not given:
            raise RefusalError("no-interests")
        replaces = self.whole or len(given) >= quick_fire.INTERESTS
        earlier = () if replaces else draft.answers.interests
        written = [name for text in self.places for name in lists.parse_names(text or "")]
        answered = draft.answering(own_language=_mother_tongue(draft, written))
        alone = answered.answering(interests=given)
        together = answered.answering(interests=_merged(read, earlier))
        return joined("interests", before=draft, alone=alone, together=together)


def _merged(places: list[list[str]], earlier: tuple[str, ...]) -> tuple[str, ...]:
    """A place that was left empty keeps its earlier interest."""
    merged: list[str] = []
    for place, skills in enumerate(places):
        merged += skills or earlier[place : place + 1]
    return (*merged, *earlier[len(places) :])


def _own_skills(draft: Draft, insisted: Iterable[str]) -> list[str]:
    answers = draft.answers
    return [*answers.skills, *answers.extra, *answers.interests, *insisted]


def _mother_tongue(draft: Draft, names: Iterable[str]) -> str:
    for name in names:
        if tongue := draft.era_catalog.skill_list.mother_tongue(name):
            return tongue
    return draft.answers.own_language
