"""Approving a sheet, or sending it back."""

from bot.chat.core import style
from bot.chat.core.calls import Interaction, catalog_of, read, typed, write
from bot.chat.core.controls import Form, text_field
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.review import view
from bot.chat.review.routes import REVIEW_APPROVE, REVIEW_NOTE, REVIEW_READ, REVIEW_RETURN
from bot.chat.sheets import arrivals, pages
from bot.locales import _
from bot.services import approval
from bot.services.approval import Review
from bot.services.context import Context, Ref


@REVIEW_READ.handler
async def read_sheet(interaction: Interaction, investigator_id: int) -> Reply:
    return pages.front(await read(interaction, Context.visible, investigator_id), catalog_of(interaction), private=True)


@REVIEW_APPROVE.handler
async def approve(interaction: Interaction, ref: Ref) -> Reply:
    outcome = await write(interaction, approval.approve, ref)
    if isinstance(outcome, Review):
        return view.review(outcome, catalog_of(interaction))
    reply = view.decided(say("{name} is approved.", name=style.named(outcome.record.sheet)))
    reply.then = [arrivals.arrival(outcome, catalog_of(interaction))]
    return reply


@REVIEW_RETURN.handler
async def ask_why(interaction: Interaction, investigator_id: int) -> Form:
    await read(interaction, approval.pending, investigator_id)
    note = text_field("note", _("What should change?"), limit=approval.MAX_NOTE, long=True)
    return Form(REVIEW_NOTE(investigator_id), _("Send back"), [note])


@REVIEW_NOTE.handler
async def send_back(interaction: Interaction, investigator_id: int) -> Reply:
    record = await write(interaction, approval.send_back, investigator_id, typed(interaction, "note"))
    text = say(
        "{name} is sent back. The player gets your note with their next command.", name=style.named(record.sheet)
    )
    return view.decided(text)
