"""The guide panel: the sheet so far, what just happened, and what is next."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.chat.core import style, terms
from bot.chat.core.controls import DANGER, PRIMARY, Control, Option, Row, button, menu
from bot.chat.core.markup import FIELD_PAGE, GAP, MAX_EMBED, MAX_FIELD, PAGE, mention, paginate, plain, prose
from bot.chat.core.problems import explain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n
from bot.chat.creation.news import news_lines
from bot.chat.creation.routes import (
    GUIDE_BACK,
    GUIDE_BROWSE,
    GUIDE_CHANGE,
    GUIDE_FINISH,
    GUIDE_METHOD,
    GUIDE_OPEN,
    GUIDE_REDO,
    GUIDE_RENAME,
    GUIDE_REST,
    GUIDE_ROLL,
    GUIDE_SHOW,
    GUIDE_SPEND,
)
from bot.chat.creation.so_far import so_far_lines
from bot.chat.sheets.story import part_options, story_lines
from bot.creation import quick_fire
from bot.creation.draft import Draft
from bot.formats import labels
from bot.formats.sheet_view import story_view
from bot.locales import _, listed
from bot.rules.backstory import STARTING_PARTS
from bot.rules.ruleset import Step
from bot.services.drafting import Guide, NameClash

SETUP, START_OVER = "setup", "start-over"


class _Section(NamedTuple):
    title: str
    text: str


def panel(guide: Guide, focus: Step | None = None) -> Reply:
    """`focus` puts a step up next although it is not the first one missing."""
    draft = guide.draft
    step = focus or draft.next_step
    text, *overflow = paginate(so_far_lines(draft), PAGE // 2)
    if overflow:
        text += "\n" + _("…and more, in the skills form.")
    embed = style.card(
        _title(draft),
        text,
        colour=style.AMBER if draft.progress.problems else style.BRASS,
        footer=style.dotted([terms.METHODS[draft.method], labels.era_name(draft.era), _("saved as you go")]),
    )
    for section in _sections(guide, step):
        embed.add_field(name=section.title, value=section.text[:MAX_FIELD], inline=False)
    while len(embed) > MAX_EMBED:  # only with every answer at its longest; news is what can be spared
        embed.remove_field(0)
    is_stale = guide.remark == "stale"
    return Reply(embed, _controls(guide, step), in_place=True, text=_progress(draft, step), turned_down=is_stale)


def name_clash(clash: NameClash) -> Reply:
    ref = clash.guide.ref
    text = say(
        "You have a draft open already: **{old}**. Rename it **{new}**, or start over as **{new}**?",
        old=plain(clash.guide.draft.answers.name),
        new=plain(clash.name),
    )
    buttons = [
        button(_("Rename the draft"), GUIDE_RENAME(ref, clash.question_id, 0), PRIMARY),
        button(_("Start over"), GUIDE_RENAME(ref, clash.question_id, 1), DANGER),
        button(_("Back to the draft"), GUIDE_SHOW(ref)),
    ]
    return style.remark(text, buttons)


def story_page(guide: Guide) -> Reply:
    """The draft's backstory in full, which the panel has no room for."""
    draft = guide.draft
    story = story_view(draft.answers.backstory, draft.catalog.backstory)
    reply = style.report(_title(draft), story_lines(story), private=True)
    change = menu(_("Write or roll a part…"), GUIDE_CHANGE(guide.ref), part_options(STARTING_PARTS))
    reply.rows = [[change], [button(_("Back to the guide"), GUIDE_SHOW(guide.ref))]]
    return reply


def method_options() -> list[Option]:
    return [Option(method, terms.METHODS[method], hint) for method, hint in terms.METHOD_HINTS.items()]


def _title(draft: Draft) -> str:
    return draft.answers.name or _("New investigator")


def _progress(draft: Draft, step: Step | None) -> str:
    command = terms.STEPS[step].command if step else "investigator finish"
    return style.dots(*draft.tally) + " " + say("Next: {step}", step=mention(command))


def _sections(guide: Guide, step: Step | None) -> Iterator[_Section]:
    yield from _long_section(_("Just now"), list(news_lines(guide)))
    if guide.note:
        yield from _long_section(_("The Keeper's note"), list(prose(guide.note, FIELD_PAGE)))
    for flagged, problem in guide.draft.progress.problems.items():
        title = say("⚠️ {step}: needs another look", step=_(terms.STEPS[flagged].title))
        yield _Section(title, explain(problem))
    yield _next_step(guide.draft, step) if step and guide.remark != "unspent" else _finishing(guide)


def _long_section(title: str, lines: list[str]) -> Iterator[_Section]:
    if lines:
        for text in paginate(lines, FIELD_PAGE):
            yield _Section(title, text)
            title = GAP


def _next_step(draft: Draft, step: Step) -> _Section:
    words = terms.STEPS[step]
    title = say("Next: {step}", step=_(words.title))
    if step in draft.progress.problems:
        return _Section(title, _("The blue button opens your answer with the smallest change that fits."))
    sentences = [_(words.meaning)]
    if step == "characteristics" and not draft.answers.occupation:
        sentences.append(_("Have a job in mind? Jump to Occupation first, and the suggestions will suit it."))
    if step == "skills" and draft.skill_method == "quick-fire":
        sentences.append(say("It and your eight skills share {values}.", values=listed(map(str, quick_fire.VALUES))))
    return _Section(title, " ".join(sentences))


def _finishing(guide: Guide) -> _Section:
    training, needs_approval = guide.draft.progress.training, guide.draft.rules.approval
    if guide.remark == "unspent" and training:
        loss = say_n(
            "**{count}** skill point would be lost for good.",
            "**{count}** skill points would be lost for good.",
            training.unspent,
        )
        return _Section(_("Finish with points unspent?"), loss)
    if guide.submitted and needs_approval:
        text = say("They approve it with {/keeper review}. Any change withdraws it.")
        return _Section(_("Waiting for the Keeper"), text)
    fate = _("The sheet is posted in the channel.")
    if needs_approval:
        fate = _("The sheet goes to the Keeper for approval.")
    reassurance = _("Your backstory stays private, and you can rewrite it now or later.")
    return _Section(_("Next: Finish"), f"{fate} {reassurance}")


def _controls(guide: Guide, step: Step | None) -> list[Row]:
    draft = guide.draft
    buttons = _buttons(guide, step)
    if guide.can_redo:
        buttons.append(button(_("Redo"), GUIDE_REDO(guide.ref)))
    rows: list[Row] = [buttons]
    if draft.rules.method is None and not draft.answers.characteristics and draft.answers.age is None:
        rows.append([_method_menu(guide)])
    return [*rows, [_change_menu(guide)]]


def _buttons(guide: Guide, step: Step | None) -> list[Control]:
    ref, needs_approval = guide.ref, guide.draft.rules.approval
    if guide.remark == "unspent":
        return [
            button(_("Spend them for me"), GUIDE_SPEND(ref), PRIMARY),
            button(_("Finish anyway"), GUIDE_FINISH(ref, "anyway"), DANGER),
        ]
    back = button(_("Back"), GUIDE_BACK(ref), disabled=guide.remark == "started")
    if step is None:
        label = _("Send to the Keeper") if needs_approval else _("Finish and post")
        return [button(label, GUIDE_FINISH(ref, "ask"), PRIMARY, disabled=guide.submitted and needs_approval), back]
    route = GUIDE_ROLL(ref) if step == "backstory" else GUIDE_OPEN(ref, step)
    buttons = [button(_(terms.STEPS[step].button), route, PRIMARY), back]
    if step == "occupation":
        buttons.append(button(_("Browse all"), GUIDE_BROWSE(ref, 0)))
    return [*buttons, button(_("Finish the rest for me"), GUIDE_REST(ref))]


def _method_menu(guide: Guide) -> Control:
    options = [option._replace(label=say("Method: {method}", method=option.label)) for option in method_options()]
    return menu(_("Method"), GUIDE_METHOD(guide.ref), options, [guide.draft.method])


def _change_menu(guide: Guide) -> Control:
    draft, rules = guide.draft, guide.draft.rules
    options = [Option(step, _(terms.STEPS[step].title)) for step in draft.open_steps if step != "backstory"]
    options += [Option(part, say("Backstory: {part}", part=labels.PARTS[part])) for part in STARTING_PARTS]
    if not (rules.method and rules.era and rules.skill_method):
        options.append(Option(SETUP, _("Method and era")))
    options.append(Option(START_OVER, _("Start over"), _("Clears your answers, and keeps your dice, method and era")))
    return menu(_("Change or jump to…"), GUIDE_CHANGE(guide.ref), options)
