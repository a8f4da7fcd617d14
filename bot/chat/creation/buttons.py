"""The guide panel's buttons and menus, and the submit path that commands and forms share with them."""

from typing import cast

from discord import InteractionType

from bot.chat.core import problems, style
from bot.chat.core.calls import Interaction, catalog_of, read, selected, write
from bot.chat.core.controls import Form, button
from bot.chat.core.replies import Reply
from bot.chat.core.routes import Answer
from bot.chat.core.sentences import say
from bot.chat.core.terms import STEPS
from bot.chat.creation import forms, panel
from bot.chat.creation.backstory import form_for
from bot.chat.creation.routes import (
    GUIDE_BACK,
    GUIDE_BROWSE,
    GUIDE_CHANGE,
    GUIDE_CUSTOM,
    GUIDE_FINISH,
    GUIDE_INSIST,
    GUIDE_JOB,
    GUIDE_METHOD,
    GUIDE_OPEN,
    GUIDE_PICK,
    GUIDE_REDO,
    GUIDE_RENAME,
    GUIDE_REST,
    GUIDE_ROLL,
    GUIDE_SHOW,
    GUIDE_SPEND,
)
from bot.chat.sheets import arrivals
from bot.creation.actions import Action, Assign, Begin, ChooseOccupation, StartOver, TellBackstory
from bot.creation.house_rules import Method
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.creation.suggestions.engine import FinishTheRest, SpendTheRest
from bot.locales import _, term
from bot.rules.backstory import Part
from bot.rules.refusal import RefusalError
from bot.rules.ruleset import Step
from bot.services import drafting, stories
from bot.services.context import Ref
from bot.services.drafting import Guide, NameClash


async def submit(interaction: Interaction, action: Action, ref: Ref | None = None) -> Reply:
    return panel.panel(await write(interaction, drafting.answer, action, ref))


def begun(outcome: Guide | NameClash) -> Reply:
    return panel.name_clash(outcome) if isinstance(outcome, NameClash) else panel.panel(outcome)


async def submit_list(
    interaction: Interaction, action: Assign | SetSkills | SetInterests, ref: Ref | None = None
) -> Reply:
    """A refusal names one fault, but turns down the whole list."""
    try:
        return await submit(interaction, action, ref)
    except RefusalError as refusal:
        if refusal.code == "specialisation-near-miss" and not isinstance(action, Assign):
            skill = str(refusal.facts["name"])
            ref, question_id = await write(interaction, drafting.offer_to_insist, action, skill)
            return problems.refused(
                refusal, [button(say("Keep {skill}", skill=term(skill)), GUIDE_INSIST(ref, question_id))]
            )
        if interaction.type is InteractionType.modal_submit or refusal.code == "no-draft":
            raise  # a form reopens with its list
        reply = problems.refused(refusal)
        reply.text += style.small_print(_("None of that was saved, so give all of it again."))
        return reply


@GUIDE_INSIST.handler
async def insist(interaction: Interaction, ref: Ref, question_id: int) -> Reply:
    return await submit_list(interaction, await write(interaction, drafting.insisted, question_id), ref)


@GUIDE_RENAME.handler
async def settle_name(interaction: Interaction, ref: Ref, question_id: int, start_over: int) -> Reply:
    return panel.panel(await write(interaction, drafting.settle_name, ref, question_id, start_over=bool(start_over)))


async def show(interaction: Interaction, step: Step) -> Reply:
    """A creation command with no options: the panel, with that step up next if it can be."""
    current = await read(interaction, drafting.show)
    draft = current.draft
    return panel.panel(current, step if step in draft.open_steps and not draft.waiting_for(step) else None)


async def choose_occupation(interaction: Interaction, action: ChooseOccupation, ref: Ref | None = None) -> Reply:
    """An unknown name is answered with buttons: its near matches, or to make it a custom occupation."""
    try:
        return await submit(interaction, action, ref)
    except RefusalError as refusal:
        if refusal.code not in ("unknown-occupation", "occupation-near-miss"):
            raise
        ref = (await read(interaction, drafting.show)).ref
        near = [button(term(name), GUIDE_JOB(ref, name)) for name in cast("list[str]", refusal.facts.get("near", []))]
        own = button(_("Make it a custom occupation"), GUIDE_CUSTOM(ref, str(refusal.facts["name"])))
        return problems.refused(refusal, near, [own, button(_("Browse all"), GUIDE_BROWSE(ref, 0))])


@GUIDE_SHOW.handler
async def redraw(interaction: Interaction, ref: Ref) -> Reply:
    return panel.panel(await read(interaction, drafting.show, ref))


@GUIDE_OPEN.handler
async def open_step(interaction: Interaction, ref: Ref, step: Step) -> Reply | Form:
    current = await read(interaction, drafting.show, ref)
    return panel.panel(current) if current.remark == "stale" else forms.step_form(current, step)


@GUIDE_CHANGE.handler
async def change(interaction: Interaction, ref: Ref) -> Answer:
    wanted = selected(interaction)
    if wanted == panel.START_OVER:
        return await submit(interaction, StartOver(), ref)
    if wanted in STEPS:
        return await open_step(interaction, ref, wanted)
    story = await read(interaction, stories.of_draft, ref)
    current = cast("Guide", story.of)
    if current.remark == "stale":
        return panel.panel(current)
    if wanted == panel.SETUP:
        return forms.setup_form(current)
    return form_for(story, cast("Part", wanted), catalog_of(interaction))


@GUIDE_METHOD.handler
async def choose_method(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, Begin(method=cast("Method", selected(interaction))), ref)


@GUIDE_BROWSE.handler
async def browse(interaction: Interaction, ref: Ref, page: int) -> Reply:
    current = await read(interaction, drafting.show, ref)
    return panel.panel(current) if current.remark == "stale" else forms.occupation_browser(current, page)


@GUIDE_PICK.handler
async def pick_from_menu(interaction: Interaction, ref: Ref, _menu: int) -> Reply:
    return await submit(interaction, ChooseOccupation(selected(interaction), custom=False), ref)


@GUIDE_JOB.handler
async def pick_near_match(interaction: Interaction, ref: Ref, name: str) -> Reply:
    return await submit(interaction, ChooseOccupation(name, custom=False), ref)


@GUIDE_CUSTOM.handler
async def invent_occupation(interaction: Interaction, ref: Ref, name: str) -> Reply:
    return await submit(interaction, ChooseOccupation(name, custom=True), ref)


@GUIDE_ROLL.handler
async def roll_backstory(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, TellBackstory(), ref)


@GUIDE_REST.handler
async def finish_the_rest(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, FinishTheRest(), ref)


@GUIDE_SPEND.handler
async def spend_the_rest(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, SpendTheRest(), ref)


@GUIDE_BACK.handler
async def back(interaction: Interaction, ref: Ref) -> Reply:
    return panel.panel(await write(interaction, drafting.back, ref))


@GUIDE_REDO.handler
async def redo(interaction: Interaction, ref: Ref) -> Reply:
    return panel.panel(await write(interaction, drafting.back, ref, redo=True))


@GUIDE_FINISH.handler
async def finish(interaction: Interaction, ref: Ref, if_unspent: str) -> Reply:
    outcome = await write(interaction, drafting.finish, ref, even_if_unspent=if_unspent == "anyway")
    if isinstance(outcome, Guide):
        return panel.panel(outcome)
    return arrivals.finished(outcome, catalog_of(interaction))
