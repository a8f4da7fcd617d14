"""Filling in what a draft lacks. An answer that was given is never overwritten."""

from dataclasses import dataclass
from random import Random

from bot.creation.actions import Surroundings, TellBackstory
from bot.creation.draft import Draft
from bot.creation.suggestions import profile
from bot.creation.suggestions.repairs import repaired
from bot.creation.suggestions.skills import SkillSuggester
from bot.rules.refusal import RefusalError
from bot.rules.ruleset import Step


@dataclass(frozen=True, slots=True)
class FinishTheRest:
    """Stops at an answer that no longer fits, since only its player may change that."""

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        rng = Random(around.roll(2**32))
        aim = profile.imagined(draft, rng)
        before = draft.answers
        for step in draft.steps:
            if step in draft.progress.problems:
                break
            if step == "backstory" and step not in draft.progress.done:
                draft = TellBackstory().apply(draft, around)
            elif not draft.waiting_for(step):
                draft = _fill(draft, step, rng, aim)
        if draft.answers == before and draft.next_step:
            raise RefusalError("only-you-can-change", step=draft.next_step)
        return draft


@dataclass(frozen=True, slots=True)
class SpendTheRest:
    """Asked for by name, so it may add to skills the player set."""

    def apply(self, draft: Draft, around: Surroundings) -> Draft:
        skill_rules = draft.progress.skill_rules
        if not (skill_rules and draft.progress.training and draft.progress.training.pools):
            raise RefusalError("unfinished", steps=["skills"])
        suggester = SkillSuggester(skill_rules, draft.catalog, Random(around.roll(2**32)))
        return draft.answering(skills=suggester.point_values(draft.answers.skills, may_raise_given=True))


def proposal(draft: Draft, step: Step) -> Draft:
    """What a step's form opens with: the player's own answer, mended if it must be and filled up if it is short."""
    if step in draft.ready_for(step).progress.done:
        return draft
    rng = Random(draft.dice.seed)
    if step not in draft.progress.problems:
        filled = _fill(draft, step, rng)
        if step in filled.progress.done:
            return filled
    mended = repaired(draft, step)
    return mended if step in mended.progress.done else _fill(mended, step, rng)


def interest_ideas(draft: Draft, count: int) -> list[str]:
    """The proposed interests, followed by others worth offering."""
    draft = proposal(draft, "interests")
    skill_rules = draft.progress.skill_rules
    training = draft.progress.training
    if not (skill_rules and training):
        return []
    suggester = SkillSuggester(skill_rules, draft.catalog, Random(draft.dice.seed))
    return suggester.interests(training, draft.answers.interests, count)


def _fill(draft: Draft, step: Step, rng: Random, aim: profile.Profile | None = None) -> Draft:
    answers = draft.answers
    progress = draft.progress
    if step in progress.done and step != "skills":  # skills may stand with points still to spend
        return draft
    if step == "name":
        return draft.answering(name=profile.suggest_name(draft, rng))
    if step == "skills" and progress.skill_rules and progress.training:
        suggester = SkillSuggester(progress.skill_rules, draft.catalog, rng)
        if draft.skill_method == "points":
            return draft.answering(skills=suggester.point_values(answers.skills), skills_given_as="points")
        skills = suggester.quick_fire_values(answers.skills, answers.interests)
        return draft.answering(skills=skills, skills_given_as="quick-fire")
    if step == "interests" and progress.skill_rules and progress.training:
        suggester = SkillSuggester(progress.skill_rules, draft.catalog, rng)
        interests = suggester.interests(progress.training, answers.interests)
        return draft.answering(interests=tuple(interests))
    aim = aim or profile.imagined(draft, rng)
    match step:
        case "characteristics":
            return draft.answering(characteristics=profile.suggest_characteristics(draft, aim, rng))
        case "age":
            return draft.answering(age=profile.suggest_age(draft, aim, rng))
        case "occupation":
            return draft.answering(occupation=aim.name, custom_occupation=False)
    return draft
