"""What a player can do to a draft. A command, a button and a form all build one of these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from bot.creation import placing
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.house_rules import Method, SkillMethod
from bot.creation.storytelling import Retelling, known_facts
from bot.rules.age import check_age
from bot.rules.characteristics import Stat
from bot.rules.dice import Roll
from bot.rules.investigator import Detail, tidy_detail
from bot.rules.prompts import Known
from bot.rules.refusal import RefusalError
from bot.rules.ruleset import Step
from bot.rules.text import MAX_LABEL, required_line


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What an action may draw on besides the draft."""

    roll: Roll
    party: Sequence[str] = ()  # the other investigators' names, which only a backstory needs


class Action(Protocol):
    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        """The draft with this answer in it, or a refusal."""


def act(action: Action, draft: Draft, around: Surroundings) -> Draft:
    """Apply an action, and keep the backstory's prompts true to the other answers."""
    draft = action.apply(draft, around)
    story = draft.answers.backstory
    if not story:
        return draft
    facts = ["app", "occupation", "person"]
    if draft.progress.training:  # flagged skills say nothing about which is best
        facts.append("best_skill")
    refreshed = draft.catalog.backstory.refreshed(story, _known(draft, around), facts)
    return draft if refreshed == story else draft.answering(backstory=refreshed)


def accepted(draft: Draft, step: Step) -> Draft:
    """An answer is refused for exactly the faults that would flag it later."""
    if problem := draft.progress.problems.get(step):
        raise problem
    return draft


def joined(step: Step, *, before: Draft, alone: Draft, together: Draft) -> Draft:
    """A partial answer joins the earlier ones. If those are flagged already, it need only be right in itself."""
    accepted(alone if step in before.progress.problems else together, step)
    return together


@dataclass(frozen=True, slots=True)
class Begin:
    """Choose a name, an era and the methods, as far as the house rules leave them open."""

    name: str | None = None
    method: Method | None = None
    era: str | None = None
    skill_method: SkillMethod | Literal["usual"] | None = None

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        chosen: dict[str, str | None] = {}
        for rule in ("method", "era", "skill_method"):
            choice = getattr(self, rule)
            if not choice:
                continue
            if rule == "skill_method" and choice == "usual":
                chosen[rule] = None
                continue
            fixed = getattr(draft.rules, rule)
            if fixed not in (None, choice):
                raise RefusalError("house-rule", fixed=fixed, choice=choice)
            chosen[rule] = choice
        if self.name is not None:
            chosen["name"] = required_line(self.name)
        return draft.answering(**chosen) if chosen else draft


@dataclass(frozen=True, slots=True)
class Assign:
    """Place characteristics. They join the earlier ones, unless `whole`."""

    values: Mapping[Stat, int]
    whole: bool = False

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if draft.method == "rolled":
            raise RefusalError("rolled-stay")
        earlier = {} if self.whole else draft.answers.characteristics
        alone = draft.answering(characteristics=dict(self.values))
        return joined("characteristics", before=draft, alone=alone, together=self._placed(draft, earlier))

    def _placed(self, draft: Draft, earlier: dict[Stat, int]) -> Draft:
        kept = {stat: value for stat, value in earlier.items() if stat not in self.values}
        stats = kept | dict(self.values)
        if draft.method == "quick-fire":
            forced = placing.forced_by_array(stats, draft.ruleset.quick_fire_array)
        else:
            forced = placing.forced_by_points(stats, draft.rules)
        return draft.answering(characteristics=stats | forced)


@dataclass(frozen=True, slots=True)
class SetAge:
    years: int
    split: Mapping[Stat, int] | None = None  # None keeps the one chosen before; an empty one gives it up
    name: str | None = None
    prefilled: bool = False  # it comes from a form, where a split that is left as it was is no new choice

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        split = draft.answers.split
        is_as_it_was = self.prefilled and self.split == draft.split and "age" not in draft.progress.problems
        if self.split is not None and not is_as_it_was:
            split = {stat: abs(points) for stat, points in self.split.items() if points}  # "-5" is a loss too
            check_age(self.years, draft.ruleset.age_band(self.years), split)
        named = Begin(self.name).apply(draft, around)
        return accepted(named.answering(age=self.years, split=split), "age")


@dataclass(frozen=True, slots=True)
class ChooseOccupation:
    name: str
    custom: bool | None = None  # None leaves a custom occupation of this name as it is

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if self.custom is None and draft.answers.custom_occupation and self.name == draft.answers.occupation:
            return draft
        name = required_line(self.name, MAX_LABEL) if self.custom else draft.era_catalog.find_occupation(self.name)
        return accepted(draft.answering(occupation=name, custom_occupation=bool(self.custom)), "occupation")


@dataclass(frozen=True, slots=True)
class SetDetails:
    details: Mapping[Detail, str]

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        tidied: dict[str, str] = {detail: tidy_detail(detail, text) for detail, text in self.details.items()}
        return draft.answering(**tidied)


@dataclass(frozen=True, slots=True)
class TellBackstory:
    retelling: Retelling = field(default_factory=Retelling)

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        tables = draft.catalog.backstory
        story = self.retelling.apply(draft.answers.backstory, tables, _known(draft, around), around.roll)
        return draft.answering(backstory=story)


def _known(draft: Draft, around: Surroundings) -> Known:
    progress = draft.progress
    training = progress.training
    skills = {}
    if training:
        skills = {skill: training.values[skill] for skill in training.occupation_skills}
    return known_facts(progress.stats.get("APP"), draft.answers.occupation, skills, around.party)


@dataclass(frozen=True, slots=True)
class StartOver:
    """A new person in the same game, so the method and era stay."""

    begin: Begin = Begin()

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        return self.begin.apply(replace(draft, answers=setup_of(draft.answers)), around)


def setup_of(answers: Answers) -> Answers:
    """Only the era and the methods, which outlast a fresh start."""
    return Answers(era=answers.era, method=answers.method, skill_method=answers.skill_method)
