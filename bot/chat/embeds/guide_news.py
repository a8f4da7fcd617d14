"""The panel's account of what just happened, found by comparing the answers before and after."""

from collections.abc import Iterable, Iterator

from bot.chat.kit.markup import GAP, paginate, plain
from bot.chat.wording import terms
from bot.creation import placing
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
_REMARKS = {
    "stale": "That panel was out of date, so nothing changed. This is your draft as it stands.",
    "undone": "Took back your last answer.",
    "withdrawn": "You changed the sheet, so it no longer waits for the Keeper. Send it again when you are done.",
}


def news(guide: Guide) -> Iterator[tuple[str, str]]:
    lines = [_REMARKS[guide.remark]] if guide.remark in _REMARKS else []
    if guide.before and guide.remark != "undone":
        lines += _changes(guide.draft, guide.before)
    if lines:
        for number, text in enumerate(paginate(lines, _FIELD)):
            yield GAP if number else "Just now", text


def _changes(draft: Draft, before: Answers) -> Iterator[str]:
    answers, progress = draft.answers, draft.progress
    rolled = draft.method == "rolled"
    new_body = (
        (answers.method != before.method or before == Answers())
        if rolled
        else (answers.characteristics != before.characteristics)
    )
    if answers == Answers() != before:
        yield "Started over, with the same dice."
    if rolled and new_body:
        yield from rolled_lines(draft.dice)
    if new_body and draft.method == "point-buy":
        for stat in placing.ADVISED_STATS:
            if answers.characteristics.get(stat, placing.ADVISED_MINIMUM) < placing.ADVISED_MINIMUM:
                yield f"{stat} under {placing.ADVISED_MINIMUM} is allowed, but hard to play."
    if new_body or (answers.age, answers.split) != (before.age, before.split):
        if progress.ageing and answers.age:
            yield from ageing_lines(answers.age, progress.ageing)
        elif answers.age and "age" in progress.done:
            yield f"Age {answers.age} takes effect once your characteristics are placed."
    if progress.school and answers.occupation != before.occupation and not answers.skills:
        yield f"**{plain(answers.occupation)}**: {occupation_summary(progress.school.occupation, draft)}"
    lists = (before.characteristics, answers.characteristics), (before.skills, answers.skills)
    if answers != Answers() and (dropped := [name for old, new in lists for name in old if name not in new]):
        yield f"No longer set: {', '.join(map(plain, dropped))}."[:_FIELD]
    skills_changed = (answers.skills, answers.extra) != (before.skills, before.extra)
    if progress.training and (skills_changed or answers.interests != before.interests):
        yield from _training(draft, progress.training, skills_changed=skills_changed)
    for part in changed_parts(before.backstory, answers.backstory):
        yield f"**{terms.PARTS[part]}**{_told(answers.backstory.get(part))}"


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
