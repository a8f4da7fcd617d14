"""The guide's forms. Each opens filled in with a legal, sensible answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.chat.embeds import style
from bot.chat.embeds.differences import differences
from bot.chat.embeds.guide import method_options
from bot.chat.embeds.guide_news import listed, occupation_summary
from bot.chat.kit.controls import (
    MAX_OPTIONS,
    Control,
    Form,
    Option,
    Row,
    button,
    menu,
    menu_field,
    note_field,
    text_field,
)
from bot.chat.kit.markup import plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.creation import placing, quick_fire
from bot.creation.answers import Step
from bot.creation.draft import Draft
from bot.creation.suggestions.engine import interest_ideas, proposal
from bot.creation.suggestions.profile import profiles, ranked_occupations
from bot.rules.characteristics import FULL_NAMES, STATS
from bot.rules.eras import ERAS
from bot.rules.occupations import Occupation
from bot.rules.refusal import RefusalError
from bot.rules.skills import OWN_LANGUAGE
from bot.rules.text import MAX_LABEL, MAX_LINE, MAX_NAME, MAX_PASSAGE
from bot.services.drafting import Guide

AVERAGE = 50  # the array's three 50s go to whatever the form leaves out
ARRAY_FIELDS = {80: "Your best: 80", 70: "Next best: 70", 60: "Two good ones: 60", 40: "Your weak spot: 40"}
_MENUS_A_PAGE = 3
_MAX_FIELDS = 5


def step_form(guide: Guide, step: Step) -> Form:
    title = "Name and age" if step == "age" else terms.STEPS[step].title
    proposed = proposal(guide.draft, step)
    fields = list(_FIELDS[step](proposed))
    had_answered = differences(guide.draft.answers, proposed.answers, replaced_only=True)
    if had_answered or step in guide.draft.progress.problems:
        moved = listed(differences(guide.draft.answers, proposed.answers) or ["nothing"])
        fields = [note_field(f"**Changed to fit:** {moved}"), *fields][:_MAX_FIELDS]
    return Form(to(f"form.{step}", guide.ref), title, fields)


def setup_form(guide: Guide) -> Form:
    draft = guide.draft
    skill_methods = [
        Option("usual", "Whichever goes with the method"),
        Option("quick-fire", terms.SETTINGS["quick-fire"], "Nine set values, then four interests."),
        Option("points", terms.SETTINGS["points"], "Spend two pools of points."),
    ]
    fields = {
        "method": menu_field("method", "Characteristics", method_options(), [draft.method]),
        "skill_method": menu_field("skill_method", "Skills", skill_methods, [draft.answers.skill_method or "usual"]),
        "era": menu_field("era", "Era", [Option(era, terms.SETTINGS[era]) for era in ERAS], [draft.era]),
    }
    free = [field for rule, field in fields.items() if getattr(draft.rules, rule) is None]
    if not free:
        raise RefusalError("all-house-rules")
    return Form(to("form.setup", guide.ref), "Method and era", free)


def occupation_browser(guide: Guide, number: int) -> Reply:
    everyone = sorted(profiles(guide.draft.catalog, guide.draft.era))
    menus = []
    for start in range(0, len(everyone), MAX_OPTIONS):
        batch = everyone[start : start + MAX_OPTIONS]
        options = [Option(one.name, one.name, occupation_hint(one.occupation)) for one in batch]
        menus.append(menu(f"{batch[0].name} to {batch[-1].name}", to("guide.pick", guide.ref, start), options))
    pages = [menus[start : start + _MENUS_A_PAGE] for start in range(0, len(menus), _MENUS_A_PAGE)]
    shown, pager = style.turn_to(pages, number, lambda other: to("guide.browse", guide.ref, other))
    rows: list[Row] = [*([one] for one in shown), [*pager, button("Back to the guide", to("guide.show", guide.ref))]]
    return Reply(style.card("Occupations", f"All {len(everyone)} of this era, from A to Z."), rows, in_place=True)


def occupation_hint(occupation: Occupation) -> str:
    low, high = occupation.credit_rating
    return ", ".join([*(occupation.signature or occupation.skills)[:2], f"Credit Rating {low}–{high}"])


def _listed(values: Mapping[Any, object], separator: str = "\n") -> str:
    return separator.join(f"{name} {value}" for name, value in values.items())


def _characteristics(draft: Draft) -> list[Control]:
    stats, rules = draft.unaged, draft.rules
    if draft.method == "point-buy":
        hint = f"{rules.point_total} points in all, each from {rules.point_min} to {rules.point_max}."
        guidance = note_field("\n".join(f"**{stat}** {terms.STAT_HINTS[stat]}" for stat in STATS))
        values = _listed({stat: stats[stat] for stat in STATS})
        return [text_field("values", "Your points", values, limit=400, hint=hint, long=True), guidance]
    options = [Option(stat, f"{FULL_NAMES[stat]} ({stat})", terms.STAT_HINTS[stat]) for stat in STATS]
    menus = [
        menu_field(
            str(value), label, options, [s for s in STATS if stats[s] == value], count=placing.ARRAY.count(value)
        )
        for value, label in ARRAY_FIELDS.items()
    ]
    return [*menus, note_field(f"The three you leave out get {AVERAGE}, which is average.")]


def _name(draft: Draft) -> list[Control]:
    return [text_field("name", "Name", proposal(draft, "name").answers.name, limit=MAX_NAME)]


def _age(draft: Draft) -> list[Control]:
    split = _listed(draft.split, ", ")
    hint = "For teens and over-39s. Leave it blank for a gentle split, or type one: STR 2, DEX 3"
    return [
        *_name(draft),
        text_field("age", "Age", str(draft.answers.age), limit=10, hint="15 to 90. From 20 to 39 costs nothing."),
        text_field("split", "Where age takes its toll", split, limit=MAX_LINE, hint=hint, required=False),
    ]


def _occupation(draft: Draft) -> list[Control]:
    answers = draft.answers
    best = {one.name: one.occupation for one in ranked_occupations(draft)[:MAX_OPTIONS]}
    if draft.progress.skill_rules and answers.occupation not in best:
        best = {answers.occupation: draft.progress.skill_rules.occupation} | best
    options = [Option(name, name, occupation_hint(occupation)) for name, occupation in best.items()][:MAX_OPTIONS]
    hint = "Any other from the list, or one of your own."
    return [
        menu_field("pick", "Good fits for you", options, [answers.occupation]),
        text_field("typed", "Or type one", limit=MAX_LABEL, hint=hint, required=False),
    ]


def _skills(draft: Draft) -> list[Control]:
    answers, skill_rules, training = draft.answers, draft.progress.skill_rules, draft.progress.training
    names = {OWN_LANGUAGE: f"Own Language ({answers.own_language})"} if answers.own_language else {}
    best_first = sorted(answers.skills.items(), key=lambda item: -item[1])
    values = _listed({names.get(skill, skill): value for skill, value in best_first})
    about = (
        [note_field(f"**{plain(answers.occupation)}**: {occupation_summary(skill_rules.occupation, draft)}")]
        if skill_rules
        else []
    )
    if training and training.pools:
        occupation, personal = training.pools
        hint = f"Final values. You have {occupation.size} occupation and {personal.size} personal points."
        return [text_field("values", "Your skills", values, limit=MAX_PASSAGE, hint=hint, long=True), *about]
    hint = f"Use each once: {', '.join(map(str, quick_fire.VALUES))}. A Credit Rating under 40 uses a 40."
    extra = _listed({skill: f"+{points}" for skill, points in answers.extra.items()}, ", ")
    extra_hint = "What a Credit Rating under 40 leaves. Blank spreads them; or type: Listen +10"
    return [
        text_field("values", "Eight skills and Credit Rating", values, limit=MAX_PASSAGE, hint=hint, long=True),
        text_field("extra", "Extra points", extra, limit=MAX_PASSAGE, hint=extra_hint, required=False),
        *about,
    ]


def _interests(draft: Draft) -> list[Control]:
    skill_rules = draft.progress.skill_rules
    options = [
        Option(skill, skill, f"Starts at {skill_rules.base(skill)}" if skill_rules else "")
        for skill in interest_ideas(draft, MAX_OPTIONS)
    ]
    hint = "Any skill. Untick one above for each you type."
    return [
        menu_field(
            "picks",
            "Four skills to raise by 20",
            options,
            draft.answers.interests,
            count=quick_fire.INTERESTS,
            required=False,
        ),
        text_field("typed", "Or type others", limit=400, hint=hint, required=False),
    ]


_FIELDS: dict[Step, Callable[[Draft], Sequence[Control]]] = {
    "characteristics": _characteristics,
    "age": _age,
    "occupation": _occupation,
    "skills": _skills,
    "interests": _interests,
    "name": _name,
}
