"""Choosing skills as a player who knows the game would."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from random import Random

from bot.creation import quick_fire, skill_points
from bot.creation.training import SkillRules, Training
from bot.rules.catalog import Catalog
from bot.rules.occupations import Slots
from bot.rules.skills import CREDIT_RATING, OWN_LANGUAGE

_OCCUPATION_TARGETS = (75, 65, 60, 55, 50, 50, 45, 40)
_INTEREST_TARGETS = (50, 45, 45, 40, 40)
_SENSIBLE_CAP = 80


class SkillSuggester:
    def __init__(self, skill_rules: SkillRules, catalog: Catalog, rng: Random) -> None:
        self._school = skill_rules
        self._catalog = catalog
        self._rng = rng
        self._related = catalog.themes[skill_rules.occupation.theme].related

    def quick_fire_values(self, given: Mapping[str, int], interests: Collection[str]) -> dict[str, int]:
        values = dict(given)
        if CREDIT_RATING not in values:
            choices = quick_fire.credit_choices(self._school, quick_fire.free_values(values))
            # The 70 belongs on the skill that defines the job.
            values[CREDIT_RATING] = self._credit_rating([rating for rating in choices if rating < 70] or choices)
        chosen = self._occupation_skills((skill for skill in given if skill != CREDIT_RATING), interests)
        unset = [skill for skill in chosen if skill not in values]
        return values | dict(zip(unset, quick_fire.free_values(values), strict=False))

    def interests(self, training: Training, given: Sequence[str], count: int = quick_fire.INTERESTS) -> list[str]:
        """Three that see use in most sessions, a hobby, then whatever else might appeal."""
        advice, taken = self._catalog.advice, {*training.occupation_skills, *given}
        useful = [skill for skill in self._shuffled(advice.useful, keep_order=True) if skill not in taken]
        ideas = self._skills(useful[:3], self._shuffled(advice.hobbies)[:2], useful, self._related, advice.hobbies)
        return [*given, *islice((skill for skill in ideas if skill not in taken), count - len(given))]

    def point_values(self, given: Mapping[str, int], *, may_raise_given: bool = False) -> dict[str, int]:
        skill_rules, values = self._school, dict(given)
        training = skill_points.train(skill_rules, values)
        if CREDIT_RATING not in values:
            low, high = skill_rules.occupation.credit_rating
            affordable = max(low, min(high, training.unspent // 5))
            values[CREDIT_RATING] = self._credit_rating(range(low, affordable + 1))
        settled = {CREDIT_RATING} if may_raise_given else set(values)
        chosen = self._occupation_skills(training.occupation_skills)
        unset = [skill for skill in chosen if skill not in settled]
        self._spend(values, dict(zip(unset, _OCCUPATION_TARGETS, strict=False)), self._left(values)[0])
        taken = Training({}, [*chosen, *settled], complete=True)
        while left := self._left(values)[1]:
            hobbies = self.interests(taken, (), len(_INTEREST_TARGETS))
            if not hobbies:
                break
            # Personal points also keep the defining skill ahead of any hobby.
            lead = dict.fromkeys(unset[:1], _OCCUPATION_TARGETS[0] + 10)
            self._spend(values, lead | dict(zip(hobbies, _INTEREST_TARGETS, strict=False)), left)
            taken.occupation_skills += hobbies
        return values

    def _left(self, values: Mapping[str, int]) -> list[int]:
        return [pool.left for pool in skill_points.train(self._school, values).pools or ()]

    def _spend(self, values: dict[str, int], targets: Mapping[str, int], points: int) -> None:
        """Five points at a time, to the skill furthest from its target."""
        now = {skill: values.get(skill, self._school.base(skill)) for skill in targets}
        for cap in (min(_SENSIBLE_CAP, self._school.cap), self._school.cap):
            gaps = {skill: targets[skill] - value for skill, value in now.items() if value < cap}
            while points and gaps:
                skill = max(gaps, key=gaps.__getitem__)
                step = min(points, 5 - now[skill] % 5, cap - now[skill])
                values[skill] = now[skill] = now[skill] + step
                points -= step
                gaps[skill] -= step
                if now[skill] == cap:
                    del gaps[skill]

    def _credit_rating(self, choices: Sequence[int]) -> int:
        """A round figure, away from the very bottom of the range if there is one."""
        round_figures = [rating for rating in choices if rating % 5 == 0] or choices
        return self._rng.choice(round_figures[len(round_figures) // 4 :])

    def _occupation_skills(self, given: Iterable[str], spare: Collection[str] = ()) -> list[str]:
        """All eight, most important first. Those to `spare` are taken only if the occupation leaves no choice."""
        occupation, advice = self._school.occupation, self._catalog.advice
        slots = Slots(occupation, self._school.skills)
        fixed = [skill for skill in occupation.skills if skill not in self._catalog.groups]
        signature_skills = [skill for skill in occupation.signature if skill not in spare]
        slots.add_all(chain(given, self._skills(signature_skills, fixed, everything=False)))
        related = self._shuffled(self._related, keep_order=True)
        for slot in slots.unfilled():
            options = sorted(self._shuffled(slot.among), key=lambda option: option not in related)
            for skill in self._last(spare, self._skills(options, everything=False)):
                if slot not in slots.unfilled():
                    break
                slots.add(skill)
        slots.add_all(self._last(spare, self._skills(related, advice.useful)))
        signature = {skill: place - len(occupation.signature) for place, skill in enumerate(occupation.signature)}

        def rank(skill: str) -> float:
            if skill == OWN_LANGUAGE:
                return 9  # it starts at EDU, so a high value would be wasted
            return signature.get(skill) or self._rng.random() + (skill not in advice.useful) / 2

        return sorted(slots.filled, key=rank)

    def _skills(self, *wishes: Iterable[str], everything: bool = True) -> Iterator[str]:
        """The wishes as skills of this era, a group standing for its examples; then every other skill."""
        skills, seen = self._school.skills, {CREDIT_RATING}
        for wish in chain(*wishes, self._all_skills() if everything else ()):
            examples = self._shuffled(skills.examples(wish), keep_order=True) if wish in skills.groups else [wish]
            for skill in examples[:1] if everything else examples:
                if skill not in seen and self._school.allows(skill):
                    seen.add(skill)
                    yield skill

    @staticmethod
    def _last(spare: Collection[str], skills: Iterable[str]) -> Iterator[str]:
        held_back = []
        for skill in skills:
            if skill in spare:
                held_back.append(skill)
            else:
                yield skill
        yield from held_back

    def _all_skills(self) -> Iterator[str]:
        listed = self._school.skills.listed
        yield from sorted(listed, key=lambda name: (listed[name].uncommon, "(" in name))

    def _shuffled(self, items: Sequence[str], *, keep_order: bool = False) -> list[str]:
        """With `keep_order`, early items still tend to come first."""
        lean = 1 / len(items) if keep_order and items else 0
        return [item for _, item in sorted((self._rng.random() + at * lean, item) for at, item in enumerate(items))]
