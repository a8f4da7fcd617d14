"""The guide panel's buttons and menus, and the submit path that commands and forms share with them."""

from typing import cast

from discord import InteractionType

from bot.chat.components.story import form_for
from bot.chat.embeds import arrivals, guide, guide_forms, problems
from bot.chat.kit.controls import Form, button
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import route, to
from bot.chat.kit.serving import Interaction, read, selected, write
from bot.creation.actions import Action, Assign, Begin, ChooseOccupation, StartOver, TellBackstory
from bot.creation.answers import STEPS, Step
from bot.creation.house_rules import Method
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.creation.suggestions.engine import FinishTheRest, SpendTheRest
from bot.rules.backstory import Part
from bot.rules.refusal import RefusalError
from bot.services import drafting, stories
from bot.services.context import Ref
from bot.services.drafting import Guide, NameClash


async def submit(interaction: Interaction, action: Action, ref: Ref | None = None) -> Reply:
    return guide.panel(await write(interaction, drafting.answer, action, ref))


def begun(outcome: Guide | NameClash) -> Reply:
    return guide.name_clash(outcome) if isinstance(outcome, NameClash) else guide.panel(outcome)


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
            return problems.refused(refusal, [button(f"Keep {skill}", to("guide.insist", ref, question_id))])
        if interaction.type is InteractionType.modal_submit or refusal.code == "no-draft":
            raise  # a form reopens with its list
        reply = problems.refused(refusal)
        reply.text += problems.LIST_NOT_SAVED
        return reply


@route("guide.insist")
async def insist(interaction: Interaction, ref: Ref, question_id: int) -> Reply:
    return await submit_list(interaction, await write(interaction, drafting.insisted, question_id), ref)


@route("guide.rename")
async def settle_name(interaction: Interaction, ref: Ref, question_id: int, start_over: int) -> Reply:
    return guide.panel(await write(interaction, drafting.settle_name, ref, question_id, start_over=bool(start_over)))


async def show(interaction: Interaction, step: Step) -> Reply:
    """A creation command with no options: the panel, with that step up next if it can be."""
    current = await read(interaction, drafting.show)
    draft = current.draft
    return guide.panel(current, step if step in draft.open_steps and not draft.waiting_for(step) else None)


async def choose_occupation(interaction: Interaction, action: ChooseOccupation, ref: Ref | None = None) -> Reply:
    """An unknown name is answered with buttons: its near matches, or to make it a custom occupation."""
    try:
        return await submit(interaction, action, ref)
    except RefusalError as refusal:
        if refusal.code not in ("unknown-occupation", "occupation-near-miss"):
            raise
        ref = (await read(interaction, drafting.show)).ref
        near = [button(name, to("guide.job", ref, name)) for name in cast("list[str]", refusal.facts.get("near", []))]
        own = button("Make it a custom occupation", to("guide.custom", ref, str(refusal.facts["name"])))
        return problems.refused(refusal, near, [own, button("Browse all", to("guide.browse", ref, 0))])


@route("guide.show")
async def redraw(interaction: Interaction, ref: Ref) -> Reply:
    return guide.panel(await read(interaction, drafting.show, ref))


@route("guide.open")
async def open_step(interaction: Interaction, ref: Ref, step: Step) -> Reply | Form:
    current = await read(interaction, drafting.show, ref)
    return guide.panel(current) if current.remark == "stale" else guide_forms.step_form(current, step)


@route("guide.change")
async def change(interaction: Interaction, ref: Ref) -> Reply | Form:
    wanted = selected(interaction)
    if wanted == guide.START_OVER:
        return await submit(interaction, StartOver(), ref)
    if wanted in STEPS:
        return await open_step(interaction, ref, wanted)
    story = await read(interaction, stories.of_draft, ref)
    current = cast("Guide", story.of)
    if current.remark == "stale":
        return guide.panel(current)
    return (
        guide_forms.setup_form(current) if wanted == guide.SETUP else form_for(interaction, story, cast("Part", wanted))
    )


@route("guide.method")
async def choose_method(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, Begin(method=cast("Method", selected(interaction))), ref)


@route("guide.browse")
async def browse(interaction: Interaction, ref: Ref, page: int) -> Reply:
    current = await read(interaction, drafting.show, ref)
    return guide.panel(current) if current.remark == "stale" else guide_forms.occupation_browser(current, page)


@route("guide.pick")
async def pick_from_menu(interaction: Interaction, ref: Ref, _menu: int) -> Reply:
    return await submit(interaction, ChooseOccupation(selected(interaction), custom=False), ref)


@route("guide.job")
async def pick_near_match(interaction: Interaction, ref: Ref, name: str) -> Reply:
    return await submit(interaction, ChooseOccupation(name, custom=False), ref)


@route("guide.custom")
async def invent_occupation(interaction: Interaction, ref: Ref, name: str) -> Reply:
    return await submit(interaction, ChooseOccupation(name, custom=True), ref)


@route("guide.roll")
async def roll_backstory(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, TellBackstory(), ref)


@route("guide.rest")
async def finish_the_rest(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, FinishTheRest(), ref)


@route("guide.spend")
async def spend_the_rest(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, SpendTheRest(), ref)


@route("guide.back")
async def back(interaction: Interaction, ref: Ref) -> Reply:
    return guide.panel(await write(interaction, drafting.back, ref))


@route("guide.redo")
async def redo(interaction: Interaction, ref: Ref) -> Reply:
    return guide.panel(await write(interaction, drafting.back, ref, redo=True))


@route("guide.finish")
async def finish(interaction: Interaction, ref: Ref, if_unspent: str) -> Reply:
    outcome = await write(interaction, drafting.finish, ref, even_if_unspent=if_unspent == "anyway")
    return guide.panel(outcome) if isinstance(outcome, Guide) else arrivals.finished(outcome)
