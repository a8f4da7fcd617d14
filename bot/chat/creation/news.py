"""The panel's account of what just happened, found by comparing the answers before and after."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.core.markup import FIELD_PAGE, plain
from bot.chat.core.sentences import say, say_n
from bot.chat.creation.differences import differences, summary
from bot.chat.creation.explanations import ageing_lines, occupation_summary, rolled_lines
from bot.creation import placing
from bot.creation.actions import setup_of
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.training import Training
from bot.formats import labels
from bot.locales import _, listed, spoken, term
from bot.rules.backstory import Part, Told, changed_parts, table_row
from bot.rules.characteristics import Characteristics
from bot.rules.prompts import Tables
from bot.services.drafting import Guide

_QUOTED = 300  # longer words of the player's own are acknowledged, not repeated


def news_lines(guide: Guide) -> Iterator[str]:
    if guide.remark == "stale":
        yield _("That panel was out of date, so nothing changed. This is your draft as it stands.")
    if guide.remark == "unchanged":
        yield _("That is what your draft had already, so nothing changed.")
    if guide.withdrawn:
        yield _("You changed the sheet, so it no longer waits for the Keeper. Send it again when you are done.")
    if guide.before:
        yield from _since(guide.before, guide)
    if guide.beside:
        yield say("This went to your draft. For {name}, use {/investigator switch} first.", name=plain(guide.beside))


def _since(before: Answers, guide: Guide) -> Iterator[str]:
    draft = guide.draft
    if guide.remark == "undone":
        yield say("Took back an answer. {changes}", changes=summary(differences(before, draft.answers)))
    elif guide.remark == "redone":
        yield say("Gave again an answer. {changes}", changes=summary(differences(before, draft.answers)))
    elif _has_started_over(before, draft.answers):
        yield _("Started over, with the same dice, method and era. **Back** brings your answers back.")
    else:
        replaced = differences(before, draft.answers, replaced_only=True)
        if replaced and guide.remark != "started":
            yield say("Changed: {changes}", changes=summary(replaced))
        yield from _still_flagged(before, draft)
        yield from _body_and_age(before, draft)
        yield from _occupation_and_skills(before, draft)
        yield from _backstory(before, draft)


def _has_started_over(before: Answers, after: Answers) -> bool:
    return _is_blank(after) and not _is_blank(before)


def _is_blank(answers: Answers) -> bool:
    return replace(answers, name="") == setup_of(answers)


def _still_flagged(before: Answers, draft: Draft) -> Iterator[str]:
    for step, problem in draft.progress.problems.items():
        if "over" in problem.facts and step in replace(draft, answers=before).progress.problems:
            yield say("Saved, but still {over} over.", over=problem.facts["over"])


def _body_and_age(before: Answers, draft: Draft) -> Iterator[str]:
    answers, progress = draft.answers, draft.progress
    if draft.method == "rolled":
        has_new_body = answers.method != before.method or before == Answers()
    else:
        has_new_body = answers.characteristics != before.characteristics
    if has_new_body and draft.method == "rolled":
        yield from rolled_lines(draft.dice)
    if has_new_body and draft.method == "point-buy":
        yield from _weak_spots(answers.characteristics)
    has_new_age = (answers.age, answers.split) != (before.age, before.split)
    if not (answers.age and (has_new_body or has_new_age)):
        return
    if progress.ageing:
        yield from ageing_lines(answers.age, progress.ageing)
        yield from _split(draft)
    elif "age" in progress.done:
        yield say("Age {age} takes effect once your characteristics are placed.", age=answers.age)


def _weak_spots(stats: Characteristics) -> Iterator[str]:
    least = placing.ADVISED_MINIMUM
    for stat in placing.ADVISED_STATS:
        if stats.get(stat, least) < least:
            yield say("{stat} under {least} is allowed, but hard to play.", stat=term(stat), least=least)


def _split(draft: Draft) -> Iterator[str]:
    chosen = draft.answers.split
    if not chosen or draft.split == chosen:
        return
    split = listed(f"{term(stat)} {points}" for stat, points in chosen.items())
    if draft.split:
        yield say("That keeps the proportions of your split ({split}).", split=split)
    else:
        yield say("Your split ({split}) does not apply at this age. It is kept, in case you change back.", split=split)


def _occupation_and_skills(before: Answers, draft: Draft) -> Iterator[str]:
    answers, skill_rules, training = draft.answers, draft.progress.skill_rules, draft.progress.training
    if skill_rules and answers.occupation != before.occupation and not answers.skills:
        yield f"**{plain(term(answers.occupation))}**: {occupation_summary(skill_rules.occupation, draft)}"
    if training is None:
        return
    if (answers.skills, answers.extra) != (before.skills, before.extra):
        yield from _new_skills(training)
    elif answers.interests == before.interests:
        return
    elif answers.interests:
        yield say("Interests, +20 each: {skills}.", skills=plain(listed(map(term, answers.interests))))
    for skill in training.stopped_at_cap:
        value = training.values[skill]
        yield say("{skill} stops at {value}, the most it can start at.", skill=plain(term(skill)), value=value)


def _new_skills(training: Training) -> Iterator[str]:
    if training.extra:
        yield say_n(
            "Your low Credit Rating left {count} extra point: {spread}.",
            "Your low Credit Rating left {count} extra points: {spread}.",
            sum(training.extra.values()),
            spread=listed(f"{plain(term(skill))} +{points}" for skill, points in training.extra.items()),
        )[:FIELD_PAGE]
    for skill in training.kept_at_base:
        yield say(
            "{skill} starts higher than the value you gave it, so it stays at {value}.",
            skill=plain(term(skill)),
            value=training.values[skill],
        )


def _backstory(before: Answers, draft: Draft) -> Iterator[str]:
    story, tables = draft.answers.backstory, draft.catalog.backstory
    for part in changed_parts(before.backstory, story):
        yield _part_line(part, story.get(part), tables)
        if part in story and tables.loses_words(part, before.backstory.get(part), story[part]):
            yield _("That replaces your earlier words, which **Back** brings back.")


def _part_line(part: Part, told: Told | None, tables: Tables) -> str:
    title = f"**{labels.PARTS[part]}**"
    if told is None:
        return say("{part}: cleared.", part=title)
    text = tables.text(part, told, spoken())
    if len(text) > _QUOTED:
        return say_n(
            "{part}: saved, all {count:,} character.", "{part}: saved, all {count:,} characters.", len(text), part=title
        )
    row = table_row(part, told)
    if row:
        title += f" 🎲 {row}"
    return f"{title}: {plain(text)}"
