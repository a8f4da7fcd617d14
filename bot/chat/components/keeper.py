"""The Keeper's buttons: approval, hooks, downtime and ending a campaign."""

from bot.chat.embeds import arrivals, group, handover, party, sheet, style
from bot.chat.embeds import keeping as views
from bot.chat.kit.controls import Form, text_field
from bot.chat.kit.markup import mention
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import route, to
from bot.chat.kit.serving import Interaction, read, typed, write
from bot.chat.live_board import take_down
from bot.rules.play.events import Downtime
from bot.services import approval, campaign_admin, group_rolls, stories
from bot.services.approval import Review
from bot.services.context import Context, Ref
from bot.services.handover import confirm


@route("review.read")
async def read_sheet(interaction: Interaction, investigator_id: int) -> Reply:
    return sheet.front(await read(interaction, Context.visible, investigator_id), private=True)


@route("review.approve")
async def approve(interaction: Interaction, ref: Ref) -> Reply:
    outcome = await write(interaction, approval.approve, ref)
    if isinstance(outcome, Review):
        return views.review(outcome)
    reply = views.decided(f"{style.named(outcome.record.sheet)} is approved.")
    reply.then = [arrivals.arrival(outcome)]
    return reply


@route("review.return")
async def ask_why(interaction: Interaction, investigator_id: int) -> Form:
    await read(interaction, approval.pending, investigator_id)
    note = text_field("note", "What should change?", limit=approval.MAX_NOTE, long=True)
    return Form(to("review.note", investigator_id), "Send back", [note])


@route("review.note")
async def send_back(interaction: Interaction, investigator_id: int) -> Reply:
    record = await write(interaction, approval.send_back, investigator_id, typed(interaction, "note"))
    return views.decided(
        f"{style.named(record.sheet)} is sent back. The player gets your note with their next command."
    )


@route("hooks.turn")
async def turn_hooks(interaction: Interaction, page: int) -> Reply:
    return party.hooks(await read(interaction, stories.hooks), interaction.client.backend.catalog.backstory, page)


@route("downtime.run")
async def run_downtime(interaction: Interaction, ref: Ref, kind: Downtime) -> Reply:
    return group.downtime_done(kind, await write(interaction, group_rolls.run_downtime, kind, ref))


@route("campaign.end")
async def end_campaign(interaction: Interaction, name: str) -> Reply:
    ended, board = await write(interaction, campaign_admin.end, name)
    text = (
        f"{style.titled(ended)} has ended. {mention('investigator bring')} takes an investigator to another campaign."
    )
    reply = style.confirmed(style.remark(text, private=False))
    reply.afterwards = lambda _: take_down(interaction.client, board)
    return reply


@route("campaign.hand")
async def hand_over(interaction: Interaction, question_id: int, take_along: int) -> Reply:
    return style.confirmed(handover.handed(await write(interaction, confirm, question_id, take_along=bool(take_along))))
