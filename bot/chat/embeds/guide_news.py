"""The panel's account of what just happened, found by comparing the answers before and after."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.chat.embeds.differences import differences
from bot.chat.kit.markup import GAP, mention, paginate, plain
from bot.chat.wording import terms
from bot.creation import placing
from bot.creation.actions import setup_of
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.sealed import SealedDice
from bot.creation.training import Training
from bot.rules.age import Ageing
from bot.rules.backstory import Passage, changed_parts
from bot.rules.occupations import Occupation
from bot.services.drafting import Guide

_FIELD = 1000
_QUOTED = 300  # longer words of the player's own are acknowledged, not repeated
_LISTED = 20
_REMARKS = {
    "stale": "That panel was out of date, so nothing changed. This is your draft as it stands.",
    "unchanged": "That is what your draft had already, so nothing changed.",
}
_TURNS = {"undone": "Took back", "redone": "Gave again"}
_WITHDRAWN = "You changed the sheet, so it no longer waits for the Keeper. Send it again when you are done."


def news(guide: Guide) -> Iterator[tuple[str, str]]:
    if lines := list(_lines(guide)):
        for number, text in enumerate(paginate(lines, _FIELD)):
            yield GAP if number else "Just now", text


def _lines(guide: Guide) -> Iterator[str]:
    if guide.remark in _REMARKS:
        yield _REMARKS[guide.remark]
    if guide.withdrawn:
        yield _WITHDRAWN
    if guide.before and guide.remark in _TURNS:
        yield f"{_TURNS[guide.remark]} an answer. {listed(differences(guide.before, guide.draft.answers))}"
    elif guide.before:
        yield from _changes(guide.draft, guide.before, is_new=guide.remark == "started")
    if guide.beside:
        yield f"This went to your draft. For {plain(guide.beside)}, use {mention('investigator switch')} first."


def listed(phrases: Sequence[str]) -> str:
    shown: list[str] = []
    for phrase in phrases[:_LISTED]:
        if sum(map(len, shown)) + len(phrase) < _FIELD - 150:
            shown.append(phrase)
    more = len(phrases) - len(shown)
    return "; ".join([*shown, f"and {more} more"] if more else shown) + "."


def _changes(draft: Draft, before: Answers, *, is_new: bool) -> Iterator[str]:
    answers, progress = draft.answers, draft.progress
    rolled = draft.method == "rolled"
    new_body = (
        (answers.method != before.method or before == Answers())
        if rolled
        else (answers.characteristics != before.characteristics)
    )
    blank = replace(setup_of(answers), name=answers.name)
    if answers == blank and replace(before, name=answers.name) != replace(setup_of(before), name=answers.name):
        yield "Started over, with the same dice, method and era. **Back** brings your answers back."
        return
    if not is_new and (replaced := differences(before, answers, replaced_only=True)):
        yield f"Changed: {listed(replaced)}"
    yield from _still_flagged(draft, before)
    if rolled and new_body:
        yield from rolled_lines(draft.dice)
    if new_body and draft.method == "point-buy":
        for stat in placing.ADVISED_STATS:
            if answers.characteristics.get(stat, placing.ADVISED_MINIMUM) < placing.ADVISED_MINIMUM:
                yield f"{stat} under {placing.ADVISED_MINIMUM} is allowed, but hard to play."
    if new_body or (answers.age, answers.split) != (before.age, before.split):
        if progress.ageing and answers.age:
            yield from ageing_lines(answers.age, progress.ageing)
            yield from _split(draft)
        elif answers.age and "age" in progress.done:
            yield f"Age {answers.age} takes effect once your characteristics are placed."
    if progress.skill_rules and answers.occupation != before.occupation and not answers.skills:
        yield f"**{plain(answers.occupation)}**: {occupation_summary(progress.skill_rules.occupation, draft)}"
    skills_changed = (answers.skills, answers.extra) != (before.skills, before.extra)
    if progress.training and (skills_changed or answers.interests != before.interests):
        yield from _training(draft, progress.training, skills_changed=skills_changed)
    for part in changed_parts(before.backstory, answers.backstory):
        yield f"**{terms.PARTS[part]}**{_told(answers.backstory.get(part))}"
        earlier, now = before.backstory.get(part), answers.backstory.get(part)
        if earlier and now and not draft.catalog.backstory.is_prompt(part, earlier) and earlier.text not in now.text:
            yield "That replaces your earlier words, which **Back** brings back."


def _still_flagged(draft: Draft, before: Answers) -> Iterator[str]:
    earlier = replace(draft, answers=before).progress.problems if draft.progress.problems else {}
    for step, problem in draft.progress.problems.items():
        if step in earlier and "over" in problem.facts:
            yield f"Saved, but still {problem.facts['over']} over."


def _split(draft: Draft) -> Iterator[str]:
    chosen = draft.answers.split
    if not chosen or draft.split == chosen:
        return
    named = ", ".join(f"{stat} {points}" for stat, points in chosen.items())
    if draft.split:
        yield f"That keeps the proportions of your split ({named})."
    else:
        yield f"Your split ({named}) does not apply at this age. It is kept, in case you change back."


def _told(passage: Passage | None) -> str:
    if passage is None:
        return ": cleared."
    if len(passage.text) > _QUOTED:
        return f": saved, all {len(passage.text):,} characters."
    return f"{f' 🎲 {passage.row}' if passage.row else ''}: {plain(passage.text)}"


def rolled_lines(dice: SealedDice) -> Iterator[str]:
    for stat, faces in dice.characteristics.items():
        yield f"🎲 {stat}: ({_sum(faces)}{' + 6' if len(faces) == 2 else ''}) × 5 = **{dice.rolled[stat]}**"


def ageing_lines(age: int, ageing: Ageing) -> Iterator[str]:
    if ageing.losses:
        yield f"Age {age}: " + ", ".join(f"{stat} −{loss}" for stat, loss in ageing.losses.items())
    for (d100, d10), before, after in ageing.education:
        outcome = f"+🎲 {d10}, now **{after}**" if d100 > before else "no gain"
        yield f"EDU check: 🎲 {d100} vs {before}, {outcome}"
    throws = " or ".join(f"({_sum(dice)})" for dice in ageing.luck_rolls)
    yield f"Luck: 🎲 {throws} × 5 = **{ageing.luck}**"


def _sum(dice: Iterable[int]) -> str:
    return " + ".join(map(str, dice))


def occupation_summary(occupation: Occupation, draft: Draft | None = None) -> str:
    def offered(options: Iterable[str]) -> str:
        in_era = [name for name in options if not draft or draft.era in draft.catalog.skill_list.get(name).eras]
        return " or ".join(in_era) if len(in_era) <= 2 else f"{', '.join(in_era[:-1])} or {in_era[-1]}"

    slots = [", ".join(occupation.skills)] if occupation.skills else []
    slots += [f"{choice.pick} of {offered(choice.among)}" for choice in occupation.choices]
    if occupation.free:
        slots.append(f"any {terms.counted(occupation.free, 'other skill' if slots else 'skill')}")
    low, high = occupation.credit_rating
    return plain("; ".join(slots)) + f". Credit Rating {low}–{high}."


def _training(draft: Draft, training: Training, *, skills_changed: bool) -> Iterator[str]:
    if skills_changed and training.extra:
        spread = ", ".join(f"{plain(skill)} +{points}" for skill, points in training.extra.items())
        yield f"Your low Credit Rating left {sum(training.extra.values())} extra points: {spread}."[:_FIELD]
    if skills_changed:
        for skill in training.kept_at_base:
            yield f"{plain(skill)} starts higher than the value you gave it, so it stays at {training.values[skill]}."
    elif draft.answers.interests:
        yield "Interests, +20 each: " + ", ".join(map(plain, draft.answers.interests)) + "."
    for skill in training.stopped_at_cap:
        yield f"{plain(skill)} stops at {training.values[skill]}, the most it can start at."
