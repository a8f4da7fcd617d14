"""A sheet's pages, the party view's controls, and the shelf's confirmations."""

from bot.chat.embeds import arrivals, guide, sheet, style
from bot.chat.embeds import party as party_views
from bot.chat.embeds import shelf as shelf_views
from bot.chat.embeds.problems import mending_buttons
from bot.chat.embeds.results import result
from bot.chat.embeds.sheet import Tab
from bot.chat.kit.controls import Form
from bot.chat.kit.markup import mention
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import route
from bot.chat.kit.serving import Interaction, read, selected, typed, write
from bot.chat.kit.stamps import is_as_opened
from bot.formats.exporting import party_pdf
from bot.services import by_hand, correcting, drafting, imports, party, shelf
from bot.services.context import Context, Ref
from bot.services.drafting import Guide
from bot.services.recording import Change


@route("sheet.tab")
async def open_tab(interaction: Interaction, investigator_id: int, tab: Tab) -> Reply:
    return await turn_page(interaction, investigator_id, tab, 0)


@route("sheet.turn")
async def turn_page(interaction: Interaction, investigator_id: int, tab: Tab, page: int) -> Reply:
    return sheet.page(await read(interaction, Context.visible, investigator_id), tab, page)


@route("party.turn")
async def turn_party(interaction: Interaction, shared: int, page: int) -> Reply:
    return party_views.keepers_view(await read(interaction, party.for_keeper), page, shared=bool(shared))


@route("party.open")
async def open_sheet(interaction: Interaction) -> Reply:
    return sheet.front(await read(interaction, Context.visible, int(selected(interaction))), private=True)


@route("party.print")
async def print_party(interaction: Interaction) -> Reply:
    members = (await read(interaction, party.for_keeper)).members
    file = await interaction.client.printer.print(interaction, lambda: party_pdf([record.sheet for record in members]))
    return style.handing_over("Here is the whole party.", file, interaction.filesize_limit)


@route("shelf.details")
async def save_details(interaction: Interaction, investigator_id: int, stamps: str = "") -> Reply:
    """Only the boxes that were edited, or the form would undo what the Keeper has done meanwhile."""
    details = {}
    for box, detail in enumerate(shelf_views.DETAIL_LIMITS):
        if not is_as_opened(typed(interaction, detail), stamps, box):
            details[detail] = typed(interaction, detail)
    return edited(await write(interaction, shelf.edit, details, investigator_id))


def edited(outcome: Change | Guide) -> Reply:
    return guide.panel(outcome) if isinstance(outcome, Guide) else _with_mending(outcome)


def _with_mending(change: Change) -> Reply:
    reply = result(change)
    if change.record.status == "returned" and change.entry.source != "keeper":
        reply.rows = [*reply.rows, mending_buttons(change.record.id)]
    return reply


@route("fix.open")
async def open_numbers(interaction: Interaction, investigator_id: int) -> Form:
    return shelf_views.fix_form(await read(interaction, correcting.to_fix, investigator_id))


@route("fix.save")
async def save_numbers(interaction: Interaction, investigator_id: int) -> Reply:
    return _with_mending(await write(interaction, correcting.fix, investigator_id, typed(interaction, "values")))


@route("fix.details")
async def open_details(interaction: Interaction, investigator_id: int) -> Form:
    return shelf_views.details_form(await read(interaction, Context.owned, investigator_id))


@route("fix.send")
async def send_again(interaction: Interaction, investigator_id: int) -> Reply:
    return arrivals.switched(await write(interaction, shelf.switch, f"#{investigator_id}"))


@route("shelf.convert")
async def convert(interaction: Interaction, question_id: int) -> Reply:
    return style.confirmed(result(await write(interaction, imports.convert, question_id)))


@route("shelf.retire")
async def retire(interaction: Interaction, investigator_id: int) -> Reply:
    return style.confirmed(arrivals.retired(await write(interaction, shelf.retire, investigator_id)))


@route("shelf.history")
async def older_history(interaction: Interaction, investigator_id: int, before_id: int) -> Reply:
    return shelf_views.history(await read(interaction, by_hand.older_history, investigator_id, before_id))


@route("shelf.delete")
async def delete(interaction: Interaction, investigator_id: int) -> Reply:
    record = await write(interaction, shelf.delete, investigator_id)
    return style.remark(f"{style.described(record)} is deleted.", in_place=True)


@route("shelf.discard")
async def discard_draft(interaction: Interaction, ref: Ref) -> Reply:
    await write(interaction, drafting.discard, ref)
    return style.remark(f"The draft is deleted. {mention('investigator new')} starts another.", in_place=True)
