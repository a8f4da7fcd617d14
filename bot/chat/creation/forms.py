"""The guide's forms. Each opens filled in with a legal, sensible answer.

A text box is read back as typed, so it names skills and characteristics by their ids.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from bot.chat.core import style, terms
from bot.chat.core.controls import (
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
from bot.chat.core.markup import plain
from bot.chat.core.replies import Reply
from bot.chat.core.routes import Route
from bot.chat.core.sentences import say, say_n
from bot.chat.creation.differences import differences, summary
from bot.chat.creation.explanations import occupation_hint, occupation_summary
from bot.chat.creation.panel import method_options
from bot.chat.creation.routes import (
    FORM_AGE,
    FORM_CHARACTERISTICS,
    FORM_INTERESTS,
    FORM_NAME,
    FORM_OCCUPATION,
    FORM_SETUP,
    FORM_SKILLS,
    GUIDE_BROWSE,
    GUIDE_PICK,
    GUIDE_SHOW,
)
from bot.creation import quick_fire
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.suggestions.engine import interest_ideas, proposal
from bot.creation.suggestions.profile import profiles, ranked_occupations
from bot.creation.training import Budget
from bot.formats import labels
from bot.locales import _, listed, term
from bot.rules.characteristics import STATS
from bot.rules.occupations import Occupation
from bot.rules.refusal import RefusalError
from bot.rules.ruleset import Step
from bot.rules.skills import OWN_LANGUAGE
from bot.rules.text import MAX_LABEL, MAX_LINE, MAX_NAME, MAX_PASSAGE
from bot.services.context import Ref
from bot.services.drafting import Guide

AVERAGE = 50  # goes to whichever characteristics the Quick Fire form leaves out
_MENUS_A_PAGE = 3
_MAX_FIELDS = 5


def step_form(guide: Guide, step: Step) -> Form:
    given = guide.draft.answers
    route, fields_for = _FORMS[step]
    proposed = proposal(guide.draft, step)
    fields = fields_for(proposed)
    if differences(given, proposed.answers, replaced_only=True) or step in guide.draft.progress.problems:
        moved = summary(differences(given, proposed.answers) or [_("nothing")])
        fields.insert(0, note_field(say("**Changed to fit:** {changes}", changes=moved)))
    title = _("Name and age") if step == "age" else _(terms.STEPS[step].title)
    return Form(route(guide.ref), title, fields[:_MAX_FIELDS])


def setup_form(guide: Guide) -> Form:
    draft, rules = guide.draft, guide.draft.rules
    fields = []
    if rules.method is None:
        fields.append(menu_field("method", _("Characteristics"), method_options(), [draft.method]))
    if rules.skill_method is None:
        skill_methods = [
            Option("usual", _("Whichever goes with the method")),
            Option("quick-fire", terms.METHODS["quick-fire"], _("Nine set values, then four interests.")),
            Option("points", terms.METHODS["points"], _("Spend two pools of points.")),
        ]
        fields.append(menu_field("skill_method", _("Skills"), skill_methods, [draft.answers.skill_method or "usual"]))
    if rules.era is None:
        eras = [Option(era, labels.era_name(era)) for era in draft.catalog.eras]
        fields.append(menu_field("era", _("Era"), eras, [draft.era]))
    if not fields:
        raise RefusalError("all-house-rules")
    return Form(FORM_SETUP(guide.ref), _("Method and era"), fields)


def occupation_browser(guide: Guide, number: int) -> Reply:
    everyone = [_occupation_option(one.name, one.occupation) for one in profiles(guide.draft.catalog, guide.draft.era)]
    everyone.sort(key=lambda option: option.label)
    menus: list[Row] = []
    for start in range(0, len(everyone), MAX_OPTIONS):
        options = everyone[start : start + MAX_OPTIONS]
        span = say("{first} to {last}", first=options[0].label, last=options[-1].label)
        menus.append([menu(span, GUIDE_PICK(guide.ref, start), options)])
    shown, pager = style.turn_to(style.in_groups(menus, _MENUS_A_PAGE), number, partial(GUIDE_BROWSE, guide.ref))
    back = button(_("Back to the guide"), GUIDE_SHOW(guide.ref))
    text = say_n("All {count} of this era, from A to Z.", "All {count} of this era, from A to Z.", len(everyone))
    return Reply(style.card(_("Occupations"), text), [*shown, [*pager, back]], in_place=True)


def _occupation_option(name: str, occupation: Occupation) -> Option:
    return Option(name, term(name), occupation_hint(occupation))


def _as_typed(values: Mapping[Any, object], separator: str = "\n") -> str:
    return separator.join(f"{name} {value}" for name, value in values.items())


def _characteristics(draft: Draft) -> list[Control]:
    return _point_buy(draft) if draft.method == "point-buy" else _quick_fire_array(draft)


def _point_buy(draft: Draft) -> list[Control]:
    hint = say_n(
        "{count} point in all, each from {low} to {high}.",
        "{count} points in all, each from {low} to {high}.",
        draft.rules.point_total,
        low=draft.rules.point_min,
        high=draft.rules.point_max,
    )
    values = _as_typed({stat: draft.unaged[stat] for stat in STATS})
    guidance = "\n".join(f"**{term(stat)}** {terms.STAT_HINTS[stat]}" for stat in STATS)
    return [text_field("values", _("Your points"), values, limit=400, hint=hint, long=True), note_field(guidance)]


def _quick_fire_array(draft: Draft) -> list[Control]:
    """A menu for each value but the average, named after that value."""
    array = draft.ruleset.quick_fire_array
    options = [Option(stat, terms.stat_name(stat), terms.STAT_HINTS[stat]) for stat in STATS]
    menus = []
    for value in sorted(set(array) - {AVERAGE}, reverse=True):
        holders = [stat for stat in STATS if draft.unaged[stat] == value]
        menus.append(menu_field(str(value), _value_label(value, array), options, holders, count=array.count(value)))
    return [*menus, note_field(say("The three you leave out get {value}, which is average.", value=AVERAGE))]


def _value_label(value: int, array: Sequence[int]) -> str:
    if value == max(array):
        return say("Your best: {value}", value=value)
    if value == min(array):
        return say("Your weak spot: {value}", value=value)
    if array.count(value) == 2:
        return say("Two good ones: {value}", value=value)
    return say("Next best: {value}", value=value)


def _name(draft: Draft) -> list[Control]:
    return [text_field("name", _("Name"), proposal(draft, "name").answers.name, limit=MAX_NAME)]


def _age(draft: Draft) -> list[Control]:
    age_hint = _("15 to 90. From 20 to 39 costs nothing.")
    split = _as_typed(draft.split, ", ")
    split_hint = _("For teens and over-39s. Leave it blank for a gentle split, or type one: STR 2, DEX 3")
    return [
        *_name(draft),
        text_field("age", _("Age"), str(draft.answers.age), limit=10, hint=age_hint),
        text_field("split", _("Where age takes its toll"), split, limit=MAX_LINE, hint=split_hint, required=False),
    ]


def _occupation(draft: Draft) -> list[Control]:
    chosen, skill_rules = draft.answers.occupation, draft.progress.skill_rules
    options = [_occupation_option(one.name, one.occupation) for one in ranked_occupations(draft)[:MAX_OPTIONS]]
    if skill_rules and all(option.value != chosen for option in options):
        options.insert(0, _occupation_option(chosen, skill_rules.occupation))
    hint = _("Any other from the list, or one of your own.")
    return [
        menu_field("pick", _("Good fits for you"), options[:MAX_OPTIONS], [chosen]),
        text_field("typed", _("Or type one"), limit=MAX_LABEL, hint=hint, required=False),
    ]


def _skills(draft: Draft) -> list[Control]:
    skill_rules, training = draft.progress.skill_rules, draft.progress.training
    values = _skill_list(draft.answers)
    if training and training.pools:
        fields = _skill_point_fields(values, *training.pools)
    else:
        fields = _quick_fire_skill_fields(values, draft.answers.extra)
    if skill_rules:
        name = plain(term(draft.answers.occupation))
        fields.append(note_field(f"**{name}**: {occupation_summary(skill_rules.occupation, draft)}"))
    return fields


def _skill_list(answers: Answers) -> str:
    lines = []
    for skill in sorted(answers.skills, key=answers.skills.__getitem__, reverse=True):
        name = skill
        if skill == OWN_LANGUAGE and answers.own_language:
            name = f"Own Language ({answers.own_language})"
        lines.append(f"{name} {answers.skills[skill]}")
    return "\n".join(lines)


def _skill_point_fields(values: str, occupation: Budget, personal: Budget) -> list[Control]:
    hint = say_n(
        "Final values. You have {occupation} occupation and {count} personal point.",
        "Final values. You have {occupation} occupation and {count} personal points.",
        personal.size,
        occupation=occupation.size,
    )
    return [text_field("values", _("Your skills"), values, limit=MAX_PASSAGE, hint=hint, long=True)]


def _quick_fire_skill_fields(values: str, extra: Mapping[str, int]) -> list[Control]:
    offered = listed(map(str, quick_fire.VALUES))
    hint = say("Use each once: {values}. A Credit Rating under 40 uses a 40.", values=offered)
    raises = _as_typed({skill: f"+{points}" for skill, points in extra.items()}, ", ")
    extra_hint = _("What a Credit Rating under 40 leaves. Blank spreads them; or type: Listen +10")
    return [
        text_field("values", _("Eight skills and Credit Rating"), values, limit=MAX_PASSAGE, hint=hint, long=True),
        text_field("extra", _("Extra points"), raises, limit=MAX_PASSAGE, hint=extra_hint, required=False),
    ]


def _interests(draft: Draft) -> list[Control]:
    skills, stats = draft.era_catalog.skill_list, draft.progress.stats
    options = [
        Option(skill, term(skill), say("Starts at {base}", base=skills.base(skill, stats)))
        for skill in interest_ideas(draft, MAX_OPTIONS)
    ]
    label = _("Four skills to raise by 20")
    hint = _("Any skill. Untick one above for each you type.")
    return [
        menu_field("picks", label, options, draft.answers.interests, count=quick_fire.INTERESTS, required=False),
        text_field("typed", _("Or type others"), limit=400, hint=hint, required=False),
    ]


_FORMS: dict[Step, tuple[Route[[Ref]], Callable[[Draft], list[Control]]]] = {
    "characteristics": (FORM_CHARACTERISTICS, _characteristics),
    "age": (FORM_AGE, _age),
    "occupation": (FORM_OCCUPATION, _occupation),
    "skills": (FORM_SKILLS, _skills),
    "interests": (FORM_INTERESTS, _interests),
    "name": (FORM_NAME, _name),
}
