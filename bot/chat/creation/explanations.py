"""The dice behind a draft, and what an occupation offers."""

from collections.abc import Iterable, Iterator

from bot.chat.core.markup import plain
from bot.chat.core.sentences import say, say_n
from bot.creation.draft import Draft
from bot.creation.sealed import SealedDice
from bot.locales import either, listed, term
from bot.rules.age import Ageing
from bot.rules.occupations import Occupation


def rolled_lines(dice: SealedDice) -> Iterator[str]:
    for stat, faces in dice.characteristics.items():
        addends = (*faces, 6) if len(faces) == 2 else faces
        yield f"🎲 {term(stat)}: {_sum(addends)} × 5 = **{dice.rolled[stat]}**"


def ageing_lines(age: int, ageing: Ageing) -> Iterator[str]:
    if ageing.losses:
        losses = listed(f"{term(stat)} −{loss}" for stat, loss in ageing.losses.items())
        yield say("Age {age}: {losses}", age=age, losses=losses)
    for (d100, d10), before, after in ageing.education:
        facts = {"roll": d100, "before": before}
        if d100 > before:
            yield say("EDU check: 🎲 {roll} vs {before}, +🎲 {gain}, now **{after}**", gain=d10, after=after, **facts)
        else:
            yield say("EDU check: 🎲 {roll} vs {before}, no gain", **facts)
    throws = either([_sum(dice) for dice in ageing.luck_rolls])
    yield say("Luck: 🎲 {throws} × 5 = **{luck}**", throws=throws, luck=ageing.luck)


def _sum(dice: Iterable[int]) -> str:
    return f"({' + '.join(map(str, dice))})"


def occupation_summary(occupation: Occupation, draft: Draft | None = None) -> str:
    """With a draft, only the skills of its era are named."""
    slots = [listed(map(term, occupation.skills))] if occupation.skills else []
    for slot in occupation.choices:
        offered = [term(name) for name in slot.among if _is_in_era(name, draft)]
        slots.append(say("{pick} of {skills}", pick=slot.pick, skills=either(offered)))
    if occupation.free and slots:
        slots.append(say_n("any {count} other skill", "any {count} other skills", occupation.free))
    elif occupation.free:
        slots.append(say_n("any {count} skill", "any {count} skills", occupation.free))
    return f"{plain('; '.join(slots))}. {_credit_range(occupation)}."


def occupation_hint(occupation: Occupation) -> str:
    """Short enough for a menu."""
    best_known = (occupation.signature or occupation.skills)[:2]
    return listed([*map(term, best_known), _credit_range(occupation)])


def _credit_range(occupation: Occupation) -> str:
    low, high = occupation.credit_rating
    return say("Credit Rating {low}–{high}", low=low, high=high)


def _is_in_era(skill: str, draft: Draft | None) -> bool:
    return draft is None or draft.catalog.skill_list.is_in_era(skill, draft.era)
