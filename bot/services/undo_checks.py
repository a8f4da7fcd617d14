"""Who may undo or redo a change to a sheet, and what can be in its way."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.play.events import Changed, Rested
from bot.rules.play.undoing import SUMS, TALLIES
from bot.rules.refusal import RefusalError
from bot.services.context import Context
from bot.storage import campaigns, cards, history, investigators, patches
from bot.storage.changes import UndoStep
from bot.storage.history import Entry
from bot.storage.investigators import Record
from bot.storage.patches import Patch


class SheetPart(NamedTuple):
    """What one change did to one sheet."""

    record: Record
    entry: Entry


def is_here(context: Context, step: UndoStep, part: SheetPart) -> bool:
    """Its own player may also reach a sheet in another campaign, through a change that they made from this one."""
    record = part.record
    if record.campaign_id == context.campaign.id:
        return True
    is_move_made_here = step.campaign_id == context.campaign.id and is_move(part.entry)
    return is_move_made_here and (record.bound_for == context.campaign.id or context.is_caller(record.user_id))


def is_move(entry: Entry) -> bool:
    """Whether it changed the sheet's campaign or status."""
    return any(edit.field in patches.PLACEMENT for edit in entry.patch)


async def require_say_over(context: Context, part: SheetPart) -> None:
    """A Keeper may turn anything. A player may turn only changes by hand to their own sheet, since its approval."""
    record, entry = part
    if context.is_keeper:
        return
    if not context.is_caller(record.user_id):
        raise RefusalError("not-yours")
    if entry.source != "manual":
        raise RefusalError("undo-takes-keeper", name=record.sheet.name)
    if not is_move(entry) and await history.was_accepted_since(context.db, entry):
        raise RefusalError("undo-predates-approval", name=record.sheet.name)


def edits_that_still_apply(part: SheetPart, later: Sequence[Entry]) -> Patch:
    """Refuses if a later change has set one of the same values. Amounts added or taken can be worked around."""
    record, entry = part
    touched = {(edit.field, edit.key) for edit in entry.patch}
    for other in reversed(later):
        shared = {edit.field for edit in other.patch if (edit.field, edit.key) in touched}
        if shared.intersection(patches.PLACEMENT):
            raise RefusalError("moved-since", name=record.sheet.name)
        is_outright = any(isinstance(event, Changed) and event.outright for event in other.events)
        if not is_outright:
            shared -= {*SUMS, "possessions"}
        if shared:
            raise RefusalError("set-since", name=record.sheet.name, later=other, sheet=record.sheet)
    if any(Rested("days_ended") in other.events for other in later):
        return [edit for edit in entry.patch if edit.field not in TALLIES]
    return entry.patch


async def require_nothing_in_the_way(context: Context, part: SheetPart, *, redo: bool) -> None:
    """A roll that was pushed stays, and a roll that has been made anew does not come back."""
    record, entry = part
    if not redo:
        in_the_way = await history.is_followed(context.db, record.id, entry.id)
    elif entry.follows:
        roll = await history.get(context.db, entry.follows)
        in_the_way = not roll or roll.undone or await history.is_followed(context.db, record.id, entry.follows)
    else:
        in_the_way = bool(entry.request_id and await cards.has_answered(context.db, entry.request_id, record.id))
    if in_the_way:
        raise RefusalError("built-upon", name=record.sheet.name)


async def require_place_is_free(context: Context, part: SheetPart, after: Record, *, redo: bool) -> None:
    """One investigator to a player, and no way around a Keeper's approval."""
    record = part.record
    moved_since = RefusalError("moved-since", name=record.sheet.name)
    is_crossing = after.campaign_id != record.campaign_id
    takes_place = after.status == "active" and (is_crossing or record.status != "active")
    if takes_place and await investigators.latest(context.db, after.campaign_id, after.user_id):
        raise moved_since
    is_joining = is_crossing or record.status in ("pending", "returned")
    if not (is_joining and is_move(part.entry)):
        return
    destination = await campaigns.get(context.db, after.campaign_id)
    keeps_destination = context.is_keeper and destination.id == context.campaign.id
    if keeps_destination or not destination.rules.approval:
        return
    # Going back is allowed only to a sheet that is as it left.
    if redo or await history.has_turned_edits_since(context.db, part.entry):
        raise moved_since
