"""A draft: answers and sealed dice under a campaign's house rules, and all that follows from them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bot.creation import placing, quick_fire, skill_points
from bot.creation.answers import Answers
from bot.creation.house_rules import HouseRules, Method, SkillMethod
from bot.creation.sealed import SealedDice
from bot.creation.training import SkillRules, Training
from bot.rules.age import Ageing, check_age, fit_split, grow_older
from bot.rules.backstory import missing_topics
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS, Stat
from bot.rules.eras import DEFAULT_ERA
from bot.rules.investigator import Investigator
from bot.rules.occupations import CUSTOM
from bot.rules.refusal import RefusalError
from bot.rules.ruleset import CLASSIC, Ruleset, Step
from bot.rules.skills import CREDIT_RATING


@dataclass(slots=True)
class Progress:
    """How far the answers get. One that no longer fits is kept, and listed in `problems`."""

    done: set[Step] = field(default_factory=set)
    problems: dict[Step, RefusalError] = field(default_factory=dict)
    stats: dict[Stat, int] = field(default_factory=dict)  # aged, once they can be
    ageing: Ageing | None = None
    skill_rules: SkillRules | None = None
    training: Training | None = None


@dataclass(frozen=True)
class Draft:
    """An investigator in the making. It holds only answers and dice; every figure is worked out from them."""

    answers: Answers
    dice: SealedDice
    rules: HouseRules
    catalog: Catalog
    ruleset: Ruleset = CLASSIC

    @property
    def era(self) -> str:
        return self.rules.era or self.answers.era or DEFAULT_ERA

    @property
    def era_catalog(self) -> Catalog:
        return self.catalog.in_era(self.era)

    @property
    def method(self) -> Method:
        return self.rules.method or self.answers.method or "quick-fire"

    @property
    def skill_method(self) -> SkillMethod:
        usual: SkillMethod = "quick-fire" if self.method == "quick-fire" else "points"
        return self.rules.skill_method or self.answers.skill_method or usual

    @property
    def steps(self) -> list[Step]:
        return [step for step in self.ruleset.steps if step != "interests" or self.skill_method == "quick-fire"]

    @property
    def open_steps(self) -> list[Step]:
        """The steps that the player answers, rather than the dice."""
        return [step for step in self.steps if step != "characteristics" or self.method != "rolled"]

    @property
    def next_step(self) -> Step | None:
        """The first step that is missing or no longer fits; none when only finishing is left."""
        return next((step for step in self.steps if step not in self.progress.done), None)

    @property
    def tally(self) -> tuple[int, int]:
        """Steps done, and steps in all. The name is asked along with the age, so it does not count."""
        return len(self.progress.done - {"name"}), len(self.steps) - 1

    @property
    def unaged(self) -> dict[Stat, int]:
        return self.dice.rolled if self.method == "rolled" else self.answers.characteristics

    @property
    def split(self) -> dict[Stat, int]:
        """The player's split as it applies at their present age. Empty leaves it to the bot."""
        chosen = self.answers.split
        age = self.answers.age
        if age is None:
            return {}
        fitted = fit_split(chosen, self.ruleset.age_band(age))
        too_deep = any(loss >= self.unaged[stat] for stat, loss in fitted.items() if stat in self.unaged)
        return {} if too_deep and fitted != chosen else fitted

    def answering(self, **answers: Any) -> "Draft":
        """A copy with these answers changed."""
        return replace(self, answers=replace(self.answers, **answers))

    def waiting_for(self, step: Step) -> list[Step]:
        """The unfinished steps that this one cannot be answered without."""
        needs: list[Step] = []
        if step in ("skills", "interests"):
            needs = ["characteristics", "age", "occupation"] if self.skill_method == "points" else ["occupation"]
        if step == "interests":
            needs.append("skills")
        return [need for need in needs if need not in self.progress.done]

    def ready_for(self, step: Step) -> "Draft":
        """This draft, or a refusal if the step must wait for another."""
        if waiting := self.waiting_for(step):
            raise RefusalError("must-wait", step=step, steps=waiting)
        return self

    @cached_property
    def progress(self) -> Progress:
        progress = Progress(stats=self.unaged)
        for step in self.steps:
            try:
                if _WORK_OUT[step](self, progress):
                    progress.done.add(step)
            except RefusalError as problem:
                progress.problems[step] = problem.with_traceback(None)
        return progress

    def sheet(self) -> Investigator:
        progress = self.progress
        answers = self.answers
        missing = [step for step in self.steps if step not in progress.done and step != "backstory"]
        if missing or not (progress.ageing and progress.training and answers.age):
            raise RefusalError("unfinished", steps=missing)
        stats = {stat: progress.stats[stat] for stat in STATS}
        values = progress.training.values
        return Investigator(
            name=answers.name,
            age=answers.age,
            occupation=answers.occupation,
            era=self.era,
            ruleset_id=self.ruleset.id,
            characteristics=stats,
            skills=self.era_catalog.skill_list.bases(self.era, stats) | values,
            trained=frozenset(values),
            hit_points=self.ruleset.max_hit_points(stats),
            magic_points=self.ruleset.max_magic_points(stats),
            first_aid_left=0,
            medicine_left=0,
            sanity=stats["POW"],
            sanity_at_dawn=stats["POW"],
            luck=progress.ageing.luck,
            money=self.catalog.eras[self.era].starting_money(values[CREDIT_RATING]),
            backstory=answers.backstory,
            pronouns=answers.pronouns,
            birthplace=answers.birthplace,
            residence=answers.residence,
            own_language=answers.own_language,
            portrait=answers.portrait,
        )


def _characteristics(draft: Draft, progress: Progress) -> bool:
    stats = draft.unaged
    if draft.method == "quick-fire":
        placing.check_placement(draft.ruleset.quick_fire_array, stats.items())
    elif draft.method == "point-buy":
        placing.check_point_buy(stats, draft.rules)
        return len(stats) == len(STATS) and not placing.points_left(stats, draft.rules)
    return len(stats) == len(STATS)


def _age(draft: Draft, progress: Progress) -> bool:
    age = draft.answers.age
    split = draft.split
    if age is None:
        return False
    band = draft.ruleset.age_band(age)
    if "characteristics" in progress.done:
        luck = draft.ruleset.luck_rolls(draft.dice.luck, age)
        progress.ageing = grow_older(draft.unaged, age, band, split, draft.dice.education, luck)
        progress.stats = progress.ageing.characteristics
    else:
        check_age(age, band, split)
    return True


def _occupation(draft: Draft, progress: Progress) -> bool:
    name = draft.answers.occupation
    catalog = draft.era_catalog
    if not name:
        return False
    occupation = CUSTOM if draft.answers.custom_occupation else catalog.occupations.get(name)
    if occupation is None:
        raise RefusalError("unknown-occupation", name=name)
    if draft.era not in occupation.eras:
        raise RefusalError("wrong-era", name=name, era=draft.era)
    progress.skill_rules = SkillRules(
        skills=catalog.skill_list,
        occupation_name=name,
        occupation=occupation,
        stats=progress.stats,
        era=draft.era,
        cap=draft.rules.skill_cap,
    )
    return True


def _skills(draft: Draft, progress: Progress) -> bool:
    answers = draft.answers
    if answers.skills and answers.skills_given_as != draft.skill_method:
        raise RefusalError("skill-method-changed")
    if progress.skill_rules and draft.skill_method == "quick-fire":
        progress.training = quick_fire.train(progress.skill_rules, answers.skills, answers.extra)
    elif progress.skill_rules and progress.ageing:
        progress.training = skill_points.train(progress.skill_rules, answers.skills)
    return bool(progress.training and progress.training.complete)


def _interests(draft: Draft, progress: Progress) -> bool:
    if not (progress.skill_rules and progress.training and progress.training.complete):
        return False
    progress.training = quick_fire.add_interests(progress.skill_rules, progress.training, draft.answers.interests)
    return len(draft.answers.interests) == quick_fire.INTERESTS


def _backstory(draft: Draft, progress: Progress) -> bool:
    return not missing_topics(draft.answers.backstory)


def _name(draft: Draft, progress: Progress) -> bool:
    return bool(draft.answers.name)


# Each adds what it works out to the progress, and says whether its step is done.
_WORK_OUT: dict[Step, Callable[[Draft, Progress], bool]] = {
    "characteristics": _characteristics,
    "age": _age,
    "occupation": _occupation,
    "skills": _skills,
    "interests": _interests,
    "backstory": _backstory,
    "name": _name,
}
