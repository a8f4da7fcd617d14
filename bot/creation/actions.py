"""What a player can do to a draft. A command, a button and a form all build one of these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol, TypeVar

from bot.creation import placing, quick_fire
from bot.creation.answers import Answers, Step
from bot.creation.draft import Draft
from bot.creation.house_rules import Method, SkillMethod
from bot.creation.storytelling import Retelling, known_facts
from bot.rules.characteristics import Stat
from bot.rules.dice import Roll
from bot.rules.eras import Era
from bot.rules.occupations import SLOTS
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING
from bot.rules.text import MAX_LABEL, required_line

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What an action may draw on besides the draft."""

    roll: Roll
    party: Callable[[], Sequence[str]] = tuple


class Action(Protocol):
    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        """The draft with this answer in it, or a refusal."""


def _accepted(draft: Draft, step: Step) -> Draft:
    """An answer is refused for exactly the faults that would flag it later."""
    if problem := draft.progress.problems.get(step):
        raise problem
    return draft


def _joined(before: Draft, step: Step, earlier: Sequence[T], keeping: Callable[[Sequence[T]], Draft]) -> Draft:
    """A partial answer joins the earlier ones. If those were flagged, it keeps each that still fits."""
    everything = keeping(earlier)
    if step not in everything.progress.problems or step not in before.progress.problems:
        return _accepted(everything, step)
    kept: list[T] = []
    for one in earlier:
        if step not in keeping([*kept, one]).progress.problems:
            kept.append(one)
    return _accepted(keeping(kept), step)


@dataclass(frozen=True, slots=True)
class Begin:
    name: str | None = None
    method: Method | None = None
    era: Era | None = None
    skill_method: SkillMethod | Literal["usual"] | None = None

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        chosen = {rule: choice for rule in ("method", "era", "skill_method") if (choice := getattr(self, rule))}
        if self.skill_method == "usual":
            chosen["skill_method"] = None
        for rule, choice in chosen.items():
            if choice and (fixed := getattr(draft.rules, rule)) not in (None, choice):
                raise RefusalError("house-rule", fixed=fixed, choice=choice)
        if self.name is not None:
            chosen["name"] = required_line(self.name)
        return draft.answering(**chosen) if chosen else draft


@dataclass(frozen=True, slots=True)
class Assign:
    values: Mapping[Stat, int]
    whole: bool = False

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if draft.method == "rolled":
            raise RefusalError("rolled-stay")
        earlier = {} if self.whole else draft.answers.characteristics
        others = [(stat, value) for stat, value in earlier.items() if stat not in self.values]
        return _joined(draft, "characteristics", others, lambda kept: self._placed(draft, dict(kept)))

    def _placed(self, draft: Draft, kept: dict[Stat, int]) -> Draft:
        stats = kept | dict(self.values)
        by_array = draft.method == "quick-fire"
        forced = placing.forced_by_array(stats) if by_array else placing.forced_by_points(stats, draft.rules)
        return draft.answering(characteristics=stats | forced)


@dataclass(frozen=True, slots=True)
class SetAge:
    years: int
    split: Mapping[Stat, int] = field(default_factory=dict)
    name: str | None = None

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        split = {stat: abs(points) for stat, points in self.split.items() if points}  # "-5" is a loss too
        return _accepted(Begin(self.name).apply(draft, around).answering(age=self.years, split=split), "age")


@dataclass(frozen=True, slots=True)
class ChooseOccupation:
    name: str
    custom: bool = False

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if draft.answers.custom_occupation and self.name == draft.answers.occupation:
            return draft
        name = required_line(self.name, MAX_LABEL) if self.custom else draft.catalog.find_occupation(self.name)
        return _accepted(draft.answering(occupation=name, custom_occupation=self.custom), "occupation")


@dataclass(frozen=True, slots=True)
class SetSkills:
    values: str = ""
    extra: str = ""
    whole: bool = False

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if self.extra.strip() and draft.skill_method == "points":
            raise RefusalError("extra-with-points")
        given, extra = self._read(draft, self.values, final=True), self._read(draft, self.extra, final=False)
        whole = self.whole or (CREDIT_RATING in given and len(given) > SLOTS)
        earlier = {} if whole or draft.answers.skills_given_as != draft.skill_method else draft.answers.skills
        others = [(skill, value) for skill, value in earlier.items() if skill not in given]

        def keeping(kept: Sequence[tuple[str, int]]) -> Draft:
            skills = dict(kept) | given
            still_placed = earlier and quick_fire.excess(skills) == quick_fire.excess(earlier)
            placed = extra or (draft.answers.extra if still_placed and len(kept) == len(others) else {})
            return draft.answering(skills=skills, extra=placed, skills_given_as=draft.skill_method)

        return _joined(draft, "skills", others, keeping).ready_for("skills")

    @staticmethod
    def _read(draft: Draft, text: str, *, final: bool) -> dict[str, int]:
        entries = draft.catalog.skill_list.parse_values(text) if text.strip() else []
        for entry in entries:
            if final and entry.signed:
                raise RefusalError("final-values", name=entry.name)
        return {entry.name: entry.value for entry in entries}


@dataclass(frozen=True, slots=True)
class SetInterests:
    """One text for each of the four places; None keeps what is there. A text may hold several skills."""

    places: Sequence[str | None]
    whole: bool = False

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        if draft.skill_method == "points":
            raise RefusalError("interests-with-points")
        draft.ready_for("interests")
        read = [draft.catalog.skill_list.parse_names(text) if text else [] for text in self.places]
        given = tuple(skill for skills in read for skill in skills)
        if not given:
            raise RefusalError("no-interests")
        earlier = () if self.whole or len(given) >= quick_fire.INTERESTS else draft.answers.interests
        read += [[]] * (len(earlier) - len(read))
        merged = [skill for place, skills in enumerate(read) for skill in skills or earlier[place : place + 1]]

        def keeping(kept: Sequence[str]) -> Draft:
            return draft.answering(interests=tuple(skill for skill in merged if skill in given or skill in kept))

        return _joined(draft, "interests", [skill for skill in merged if skill not in given], keeping)


@dataclass(frozen=True, slots=True)
class TellBackstory:
    retelling: Retelling = field(default_factory=Retelling)

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        progress, answers = draft.progress, draft.answers
        training = progress.training
        skills = {skill: training.values[skill] for skill in training.occupation_skills} if training else {}
        known = known_facts(progress.stats.get("APP"), answers.occupation, skills, around.party())
        story = self.retelling.apply(answers.backstory, draft.catalog.backstory, known, around.roll)
        return draft.answering(backstory=story)


@dataclass(frozen=True, slots=True)
class StartOver:
    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        return replace(draft, answers=Answers())
