"""The shelf's confirmations, and the forms that edit or mend a sheet."""

from bot.chat.core import style
from bot.chat.core.calls import Interaction, catalog_of, read, typed, write
from bot.chat.core.controls import Form
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.core.stamps import is_as_opened
from bot.chat.creation import panel
from bot.chat.creation.buttons import submit
from bot.chat.play.results import result
from bot.chat.sheets import arrivals
from bot.chat.shelf import forms, views
from bot.chat.shelf.forms import mending_buttons
from bot.chat.shelf.history_view import history_page
from bot.chat.shelf.routes import (
    FIX_DETAILS,
    FIX_OPEN,
    FIX_SAVE,
    FIX_SEND,
    FORM_DETAILS,
    SHELF_DELETE,
    SHELF_DETAILS,
    SHELF_DISCARD,
    SHELF_HISTORY,
    SHELF_RETIRE,
)
from bot.creation.actions import SetDetails
from bot.services import by_hand, correcting, drafting, shelf
from bot.services.context import Context, Ref
from bot.services.drafting import Guide
from bot.services.recording import Change


@SHELF_DETAILS.handler
async def save_details(interaction: Interaction, investigator_id: int, stamps: str = "") -> Reply:
    """Only the boxes that were edited, or the form would undo what the Keeper has done meanwhile."""
    details = {}
    for box, detail in enumerate(forms.DETAIL_LIMITS):
        if not is_as_opened(typed(interaction, detail), stamps, box):
            details[detail] = typed(interaction, detail)
    return edited(await write(interaction, shelf.edit, details, investigator_id))


def edited(outcome: Change | Guide) -> Reply:
    return panel.panel(outcome) if isinstance(outcome, Guide) else _with_mending(outcome)


def _with_mending(change: Change) -> Reply:
    reply = result(change)
    if change.record.status == "returned" and change.entry.source != "keeper":
        reply.rows = [*reply.rows, mending_buttons(change.record.id)]
    return reply


@FIX_OPEN.handler
async def open_numbers(interaction: Interaction, investigator_id: int) -> Form:
    return forms.fix_form(await read(interaction, correcting.to_fix, investigator_id))


@FIX_SAVE.handler
async def save_numbers(interaction: Interaction, investigator_id: int) -> Reply:
    return _with_mending(await write(interaction, correcting.fix, investigator_id, typed(interaction, "values")))


@FIX_DETAILS.handler
async def open_details(interaction: Interaction, investigator_id: int) -> Form:
    return forms.details_form(await read(interaction, Context.owned, investigator_id))


@FIX_SEND.handler
async def send_again(interaction: Interaction, investigator_id: int) -> Reply:
    return arrivals.switched(await write(interaction, shelf.switch, f"#{investigator_id}"), catalog_of(interaction))


@SHELF_RETIRE.handler
async def retire(interaction: Interaction, investigator_id: int) -> Reply:
    return style.confirmed(views.retired(await write(interaction, shelf.retire, investigator_id)))


@SHELF_HISTORY.handler
async def older_history(interaction: Interaction, investigator_id: int, before_id: int) -> Reply:
    return history_page(await read(interaction, by_hand.older_history, investigator_id, before_id))


@SHELF_DELETE.handler
async def delete(interaction: Interaction, investigator_id: int) -> Reply:
    record = await write(interaction, shelf.delete, investigator_id)
    return style.remark(say("{name} is deleted.", name=style.described(record)), in_place=True)


@SHELF_DISCARD.handler
async def discard_draft(interaction: Interaction, ref: Ref) -> Reply:
    await write(interaction, drafting.discard, ref)
    return style.remark(say("The draft is deleted. {/investigator new} starts another."), in_place=True)


@FORM_DETAILS.handler
async def save_drafts_details(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(
        interaction, SetDetails({detail: typed(interaction, detail) for detail in forms.DETAIL_LIMITS}), ref
    )
