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
    """Proposes skills and their values for one occupation, around those that the player has given."""

    def __init__(self, skill_rules: SkillRules, catalog: Catalog, rng: Random) -> None:
        self._rules = skill_rules
        self._catalog = catalog
        self._rng = rng
        self._related = catalog.themes[skill_rules.occupation.theme].related

    def quick_fire_values(self, given: Mapping[str, int], interests: Collection[str]) -> dict[str, int]:
        values = dict(given)
        if CREDIT_RATING not in values:
            choices = quick_fire.credit_choices(self._rules, quick_fire.free_values(values))
            # The 70 belongs on the skill that defines the job.
            modest = [rating for rating in choices if rating < 70]
            values[CREDIT_RATING] = self._credit_rating(modest or choices)
        given_skills = [skill for skill in given if skill != CREDIT_RATING]
        chosen = self._occupation_skills(given_skills, interests)
        unset = [skill for skill in chosen if skill not in values]
        return values | dict(zip(unset, quick_fire.free_values(values), strict=False))

    def interests(self, training: Training, given: Sequence[str], count: int = quick_fire.INTERESTS) -> list[str]:
        """Three that see use in most sessions, a hobby, then whatever else might appeal."""
        advice = self._catalog.advice
        taken = {*training.occupation_skills, *given}
        useful = [skill for skill in self._roughly_in_order(advice.useful) if skill not in taken]
        hobbies = self._shuffled(advice.hobbies)
        ideas = self._skills(useful[:3], hobbies[:2], useful, self._related, advice.hobbies)
        new_ideas = (skill for skill in ideas if skill not in taken)
        return [*given, *islice(new_ideas, count - len(given))]

    def point_values(self, given: Mapping[str, int], *, may_raise_given: bool = False) -> dict[str, int]:
        values = dict(given)
        training = skill_points.train(self._rules, values)
        if CREDIT_RATING not in values:
            low, high = self._rules.occupation.credit_rating
            affordable = max(low, min(high, training.unspent // 5))
            values[CREDIT_RATING] = self._credit_rating(range(low, affordable + 1))
        settled = {CREDIT_RATING} if may_raise_given else set(values)
        chosen = self._occupation_skills(training.occupation_skills)
        unset = [skill for skill in chosen if skill not in settled]
        targets = dict(zip(unset, _OCCUPATION_TARGETS, strict=False))
        occupation_points, _personal_points = self._points_left(values)
        self._spend(values, targets, occupation_points)
        # Personal points also keep the defining skill ahead of any hobby.
        lead = dict.fromkeys(unset[:1], _OCCUPATION_TARGETS[0] + 10)
        self._spend_personal_points(values, lead, [*chosen, *settled])
        return values

    def _spend_personal_points(self, values: dict[str, int], lead: dict[str, int], not_hobbies: list[str]) -> None:
        """On a few hobbies at a time, until the points or the skills run out."""
        taken = Training({}, not_hobbies, complete=True)
        while True:
            _occupation_points, personal_points = self._points_left(values)
            if not personal_points:
                return
            hobbies = self.interests(taken, (), len(_INTEREST_TARGETS))
            if not hobbies:
                return
            targets = dict(zip(hobbies, _INTEREST_TARGETS, strict=False))
            self._spend(values, lead | targets, personal_points)
            taken.occupation_skills += hobbies

    def _points_left(self, values: Mapping[str, int]) -> list[int]:
        training = skill_points.train(self._rules, values)
        return [pool.left for pool in training.pools or ()]

    def _spend(self, values: dict[str, int], targets: Mapping[str, int], points: int) -> None:
        """Five points at a time, to the skill furthest from its target."""
        now = {skill: values.get(skill, self._rules.base(skill)) for skill in targets}
        for cap in (min(_SENSIBLE_CAP, self._rules.cap), self._rules.cap):
            gaps = {skill: targets[skill] - value for skill, value in now.items() if value < cap}
            while points and gaps:
                skill = max(gaps, key=gaps.__getitem__)
                step = min(points, 5 - now[skill] % 5, cap - now[skill])
                now[skill] += step
                values[skill] = now[skill]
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
        occupation = self._rules.occupation
        slots = Slots(occupation, self._rules.skills)
        fixed = [skill for skill in occupation.skills if skill not in self._catalog.groups]
        signature = [skill for skill in occupation.signature if skill not in spare]
        slots.add_all(chain(given, self._skills(signature, fixed, everything=False)))
        related = self._roughly_in_order(self._related)
        for slot in slots.unfilled():
            options = self._shuffled(slot.among)
            related_first = sorted(options, key=lambda option: option not in related)
            for skill in self._last(spare, self._skills(related_first, everything=False)):
                if slot not in slots.unfilled():
                    break
                slots.add(skill)
        slots.add_all(self._last(spare, self._skills(related, self._catalog.advice.useful)))
        return sorted(slots.filled, key=self._draw_rank)

    def _draw_rank(self, skill: str) -> float:
        """Lowest first: the signature skills in their order, then the rest at random, favouring useful ones."""
        if skill == OWN_LANGUAGE:
            return 9  # it starts at EDU, so a high value would be wasted
        signature = self._rules.occupation.signature
        places = {name: place for place, name in enumerate(signature)}
        if skill in places:
            return places[skill] - len(signature)
        handicap = 0 if skill in self._catalog.advice.useful else 0.5
        return self._rng.random() + handicap

    def _skills(self, *wishes: Iterable[str], everything: bool = True) -> Iterator[str]:
        """The wishes as skills of this era, a group standing for its examples; then every other skill."""
        if everything:
            wishes = (*wishes, self._all_skills())
        seen = {CREDIT_RATING}
        for wish in chain(*wishes):
            examples = self._examples(wish)
            if everything:
                examples = examples[:1]
            for skill in examples:
                if skill not in seen and self._rules.allows(skill):
                    seen.add(skill)
                    yield skill

    def _examples(self, wish: str) -> list[str]:
        skills = self._rules.skills
        if wish in skills.groups:
            return self._roughly_in_order(skills.examples(wish))
        return [wish]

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
        yield from sorted(self._rules.skills.listed, key=self._obscurity)

    def _obscurity(self, skill: str) -> tuple[bool, bool]:
        is_specialisation = "(" in skill
        return self._rules.skills.listed[skill].uncommon, is_specialisation

    def _roughly_in_order(self, items: Sequence[str]) -> list[str]:
        """Shuffled, but early items still tend to come first."""
        if not items:
            return []
        return self._shuffled(items, lean=1 / len(items))

    def _shuffled(self, items: Sequence[str], lean: float = 0) -> list[str]:
        draws = [(self._rng.random() + place * lean, item) for place, item in enumerate(items)]
        return [item for _draw, item in sorted(draws)]
