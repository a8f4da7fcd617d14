"""The Keeper's look at how sheets were made, and their say over them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.creation.origin import Origin, after_showing, origin_of
from bot.creation.sealed import deal
from bot.rules.play.events import Changed
from bot.rules.refusal import RefusalError
from bot.rules.text import passage
from bot.services import drafting, enrolment
from bot.services.context import Context, Ref
from bot.services.enrolment import Arrival
from bot.services.recording import move
from bot.storage import campaigns, history, investigators, seats
from bot.storage.investigators import Record
from bot.storage.notices import Notice

MAX_NOTE = 1000


class Review(NamedTuple):
    """What a Keeper is shown of how a sheet or a draft was made."""

    player: str
    record: Record | None  # None for a draft
    origin: Origin
    deals: int
    randoms: int
    waiting: bool = False
    others_waiting: int = 0
    brought: bool = False
    breaches: Sequence[Notice] = ()
    fixes: Sequence[Changed] = ()  # numbers changed by hand since it was made, while it waits
    outdated: bool = False  # the Keeper tried to approve an earlier version


async def review(context: Context, player_id: int | None) -> Review:
    """A sheet that waits for approval; failing that, the player's draft or another sheet of theirs."""
    context.require_keeper()
    waiting = await investigators.awaiting_approval(context.db, context.campaign.id)
    for record in waiting:
        if player_id in (None, record.user_id):
            return (await review_of(context, record))._replace(others_waiting=len(waiting) - 1)
    if player_id is None:
        raise RefusalError("nothing-to-review")
    seat = await context.seat(player_id)
    if seat and (draft := context.draft_at(seat)):
        state = seat.state
        origin = origin_of(draft, "guide", state.dice_seen)
        return Review(seat.player, record=None, origin=origin, deals=state.deals, randoms=state.randoms)
    record = await context.latest("returned", player_id) or await context.subject(player_id)
    return await review_of(context, record)


async def review_of(context: Context, record: Record) -> Review:
    seat = await seats.find(context.db, record.campaign_id, record.user_id)
    state = seat.state if seat else seats.State()
    origin = await investigators.origin(context.db, record.id)
    waiting = _is_waiting(context, record)
    brought = record.campaign_id != context.campaign.id or await history.was_brought(context.db, record.id)
    breaches: Sequence[Notice] = []
    if waiting or brought or origin.kind == "import":
        breaches = enrolment.breaches(context, record.sheet)
    fixes = []
    if record.status in ("pending", "returned"):
        fixes = await _fixes(context, record)
    return Review(
        player=record.player,
        record=record,
        origin=origin,
        deals=state.deals,
        randoms=state.randoms,
        waiting=waiting,
        brought=brought,
        breaches=breaches,
        fixes=fixes,
    )


async def _fixes(context: Context, record: Record) -> list[Changed]:
    """From the first figure to the last, so that a change cannot be buried under later ones."""
    fixes: dict[str, Changed] = {}
    for entry in await history.changes_in_force(context.db, record.id):
        for event in entry.events:
            if isinstance(event, Changed):
                earliest = fixes.get(event.what, event)
                fixes[event.what] = Changed(event.what, earliest.before, event.after)
    return [fix for fix in fixes.values() if fix.before != fix.after]


async def approve(context: Context, ref: Ref) -> Arrival | Review:
    """If the sheet has changed since the Keeper read it, they get it to read again."""
    record = await pending(context, ref.id)
    if record.revision != ref.revision:
        return (await review_of(context, record))._replace(outdated=True)
    await context.notify(record.user_id, "approved", name=record.sheet.name)
    return await _let_in(context, record, undoable=True)


async def let_everyone_in(context: Context) -> list[Arrival]:
    """For when approval is turned off."""
    arrivals = []
    for waiting in await investigators.awaiting_approval(context.db, context.campaign.id):
        await context.notify(waiting.user_id, "let-in", name=waiting.sheet.name)
        arrivals.append(await _let_in(context, waiting, undoable=False))
    return arrivals


async def _let_in(context: Context, record: Record, *, undoable: bool) -> Arrival:
    seat = await context.seat(record.user_id)
    if seat and seat.submitted_id == record.id:
        await drafting.close(context, seat, spend_dice=True)
    if record.campaign_id == context.campaign.id:
        return await enrolment.enter_play(context, record, "approved", undoable=undoable)
    arrival = await enrolment.enter_play(context, record, "brought", undoable=undoable)
    return arrival._replace(left=await campaigns.get(context.db, record.campaign_id))


async def send_back(context: Context, investigator_id: int, note: str) -> Record:
    """A draft reopens with the same dice, and a sheet from another campaign stays there. Any other can be mended."""
    record = await pending(context, investigator_id)
    note = passage(note, MAX_NOTE)
    name = record.sheet.name
    seat = await context.seat(record.user_id)
    context.did("arranged")
    if seat and seat.submitted_id == record.id:
        await drafting.withdraw(context, seat)
        seat.state.note = note
        await seats.save(context.db, seat)
        await context.notify(record.user_id, "draft-sent-back", name=name, note=note)
        return record
    if record.campaign_id != context.campaign.id:
        await context.notify(record.user_id, "not-let-in", name=name, note=note)
        return await move(context, record, "returned", undoable=False, bound_for=None, note=note)
    await context.notify(record.user_id, "sheet-sent-back", name=name, note=note)
    return await move(context, record, "returned", undoable=False, status="returned", note=note)


async def deal_again(context: Context, player_id: int) -> tuple[int, bool]:
    """Returns the player's count of deals, and whether this withdrew their draft from approval."""
    context.require_keeper()
    seat = await context.take_seat(player_id)
    withdrawn = await drafting.withdraw(context, seat)
    seat.state.dice = deal(context.roll)
    seat.state.deals += 1
    draft = context.draft_at(seat)
    seat.state.dice_seen = after_showing(draft, ()) if draft else ()
    await seats.save(context.db, seat)
    if withdrawn:
        await context.notify(player_id, "withdrawn-by-deal")
    context.did("arranged")
    return seat.state.deals, withdrawn


async def pending(context: Context, investigator_id: int) -> Record:
    """The sheet, if the caller is a Keeper and it still waits for their approval."""
    context.require_keeper()
    record = await investigators.get(context.db, context.caller.server_id, investigator_id)
    if record is None or not _is_waiting(context, record):
        raise RefusalError("no-longer-waiting")
    return record


def _is_waiting(context: Context, record: Record) -> bool:
    if record.bound_for == context.campaign.id:
        return True
    return record.campaign_id == context.campaign.id and record.status == "pending"
