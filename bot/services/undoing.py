"""Taking back one change, exactly, and making it again."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.play.events import Changed, Redone, Rested, Undone
from bot.rules.play.undoing import SUMS, TALLIES
from bot.rules.refusal import RefusalError
from bot.services import drafting, house_rules
from bot.services.context import Context, Offer
from bot.services.drafting import Guide
from bot.services.house_rules import RulesSet
from bot.services.recording import Change, new_entry, save, with_chances
from bot.storage import campaigns, cards, changes, history, investigators, notices, patches
from bot.storage.changes import UndoStep
from bot.storage.history import Entry
from bot.storage.investigators import Record
from bot.storage.members import LastAct
from bot.storage.notices import Notice
from bot.storage.patches import Patch

_STILL_IN_MIND = 10 * 60  # seconds for which `/undo` reaches past a tick without asking
EVERYONE = 0


class SheetPart(NamedTuple):
    """What one change did to one sheet."""

    record: Record
    entry: Entry


class Reversal(NamedTuple):
    change_id: int
    player_id: int  # whose part of it, or EVERYONE
    undone: bool
    changes: list[Change]
    roll: Change | None = None  # one that stands again, now that its push or Luck spend is undone


class UndoQuestion(NamedTuple):
    """The latest change is not the last thing that the caller did, so `/undo` may not mean it."""

    last_act: LastAct
    step: UndoStep
    player_id: int
    parts: Sequence[SheetPart]


Turned = Reversal | Guide | RulesSet


async def undo(context: Context, player_id: int | None) -> Turned | UndoQuestion:
    """The caller's latest change; for a Keeper who names a player, the latest to that player's investigator."""
    if player_id and not context.is_caller(player_id):
        step, whose = await _latest_to(context, player_id), player_id
        in_doubt = context.activity.last_act == "nothing" or (
            not _is_fresh(context, step) and await _rolled_since(context, step, whose)
        )
    else:
        step, whose = await _latest_by_caller(context), EVERYONE
        in_doubt = context.activity.last_act not in (("", "ticked") if _is_fresh(context, step) else ("",))
    if in_doubt:
        parts = await _parts(context, step, whose, redo=False) if step.kind in ("sheets", "tick") else []
        return UndoQuestion(_reason(context, whose), step, whose, parts)
    return await _turn(context, step, whose, redo=False)


def _is_fresh(context: Context, step: UndoStep) -> bool:
    return context.caller.now - step.at < _STILL_IN_MIND


async def _rolled_since(context: Context, step: UndoStep, player_id: int) -> bool:
    [part, *_] = await _parts(context, step, player_id, redo=False)
    return await history.has_rolled_since(context.db, part.entry)


def _reason(context: Context, player_id: int) -> LastAct:
    last_act = context.activity.last_act
    return last_act if last_act == "nothing" or (player_id == EVERYONE and last_act != "ticked") else "rolled"


async def turn(context: Context, change_id: int, player_id: int, *, redo: bool) -> Turned:
    """For the Undo and Redo buttons."""
    step = await changes.get(context.db, change_id)
    if step is None:
        raise RefusalError("nothing-to-take")
    return await _turn(context, step, player_id, redo=redo)


async def _latest_by_caller(context: Context) -> UndoStep:
    if step := await changes.latest_by(context.db, context.campaign.id, context.caller.user_id):
        return step
    raise RefusalError("nothing-of-yours-to-undo")


async def _latest_to(context: Context, player_id: int) -> UndoStep:
    """A tick is a side effect of a roll, so it is taken only when nothing else is left."""
    record = await context.subject(player_id)
    change_id = await history.latest_change(context.db, record.id, "sheets")
    change_id = change_id or await history.latest_change(context.db, record.id, "tick")
    if change_id and (step := await changes.get(context.db, change_id)):
        return step
    raise RefusalError("nothing-to-undo", name=record.sheet.name)


async def _turn(context: Context, step: UndoStep, player_id: int, *, redo: bool) -> Turned:
    context.did("")
    context.effects.spent.add(Offer("redo" if redo else "undo", step.id))
    if step.kind in ("sheets", "tick"):
        return await _turn_sheets(context, step, player_id, redo=redo)
    if step.campaign_id != context.campaign.id or step.undone != redo:
        raise RefusalError("nothing-to-take")
    if step.kind == "rules":
        return await house_rules.turn(context, step)
    if step != await changes.next_in_draft(context.db, context.campaign.id, context.caller.user_id, redo=redo):
        raise RefusalError("nothing-to-take")
    return await drafting.back(context, redo=redo)


async def _parts(context: Context, step: UndoStep, player_id: int, *, redo: bool) -> list[SheetPart]:
    """Those that are there to be turned. Refuses unless the caller may turn them all."""
    entries = await history.of_change(context.db, step.id)
    records = await investigators.by_id(context.db, (entry.investigator_id for entry in entries))
    parts = []
    for entry in entries:
        part = SheetPart(records[entry.investigator_id], entry)
        if entry.undone == redo and player_id in (EVERYONE, part.record.user_id) and _is_here(context, step, part):
            parts.append(part)
    if not parts:
        raise RefusalError("nothing-to-take")
    for part in parts:
        await _require_say_over(context, part)
    return parts


def _is_here(context: Context, step: UndoStep, part: SheetPart) -> bool:
    """Its own player may also reach a sheet in another campaign, through a change that they made from this one."""
    record = part.record
    if record.campaign_id == context.campaign.id:
        return True
    is_move_made_here = step.campaign_id == context.campaign.id and _moves(part.entry)
    return is_move_made_here and (record.bound_for == context.campaign.id or context.is_caller(record.user_id))


def _moves(entry: Entry) -> bool:
    return any(edit.field in patches.PLACEMENT for edit in entry.patch)


async def _require_say_over(context: Context, part: SheetPart) -> None:
    record, entry = part
    if context.is_keeper:
        return
    if not context.is_caller(record.user_id):
        raise RefusalError("not-yours")
    if entry.source != "manual":
        raise RefusalError("undo-takes-keeper", name=record.sheet.name)
    if not _moves(entry) and await history.was_accepted_since(context.db, entry):
        raise RefusalError("undo-predates-approval", name=record.sheet.name)


async def _turn_sheets(context: Context, step: UndoStep, player_id: int, *, redo: bool) -> Reversal:
    parts = await _parts(context, step, player_id, redo=redo)
    turned = []
    for part in parts if redo else reversed(parts):  # so that a place in the party is free before it is taken
        turned.append(await _turn_part(context, part, redo=redo))
    reversal = Reversal(step.id, player_id, not redo, turned if redo else turned[::-1])
    followed = parts[0].entry.follows
    if followed and not redo:
        return reversal._replace(roll=await _reopen(context, turned[0].record, followed, parts[0].entry))
    return reversal


async def _turn_part(context: Context, part: SheetPart, *, redo: bool) -> Change:
    record, entry = part
    await _require_nothing_in_the_way(context, part, redo=redo)
    later = await history.standing_changes(context.db, record.id, after_id=entry.id)
    edits = _edits_that_still_apply(part, later)
    after = patches.apply(edits if redo else patches.inverse(edits), record)
    if later and after.campaign_id != record.campaign_id:
        raise RefusalError("moved-since", name=record.sheet.name)  # it has been played elsewhere
    await _require_place_is_free(context, part, after, redo=redo)
    if not redo and entry.source == "keeper" and _moves(entry):  # its approval may not have been read yet
        await notices.discard(
            context.db, record.campaign_id, record.user_id, Notice("approved", {"name": record.sheet.name})
        )
    # Kept as it turned out, around whatever came later, so that turning it again is exact.
    patch = patches.between(record, after) if redo else patches.between(after, record)
    await history.turn(context.db, entry._replace(undone=not redo, patch=patch))
    if entry.request_id:
        context.effects.cards.add(entry.request_id)
    told = new_entry(context, record, "manual", [Redone() if redo else Undone(), *entry.events])
    return await save(context, record, after, told, ends_offers=entry.offers_open or bool(entry.follows))


def _edits_that_still_apply(part: SheetPart, later: Sequence[Entry]) -> Patch:
    """Refuses if a later change has set one of the same values. Amounts added or taken can be worked around."""
    record, entry = part
    touched = {(edit.field, edit.key) for edit in entry.patch}
    for other in reversed(later):
        shared = {edit.field for edit in other.patch if (edit.field, edit.key) in touched}
        is_outright = any(isinstance(event, Changed) and event.outright for event in other.events)
        if shared.intersection(patches.PLACEMENT):
            raise RefusalError("moved-since", name=record.sheet.name)
        if shared.difference(() if is_outright else (*SUMS, "possessions")):
            raise RefusalError("set-since", name=record.sheet.name, later=other, sheet=record.sheet)
    if any(Rested("days_ended") in other.events for other in later):
        return [edit for edit in entry.patch if edit.field not in TALLIES]
    return entry.patch


async def _require_nothing_in_the_way(context: Context, part: SheetPart, *, redo: bool) -> None:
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


async def _require_place_is_free(context: Context, part: SheetPart, after: Record, *, redo: bool) -> None:
    """One investigator to a player, and no way around a Keeper's approval."""
    record = part.record
    moved_since = RefusalError("moved-since", name=record.sheet.name)
    is_crossing = after.campaign_id != record.campaign_id
    takes_place = after.status == "active" and (is_crossing or record.status != "active")
    if takes_place and await investigators.latest(context.db, after.campaign_id, after.user_id):
        raise moved_since
    is_joining = is_crossing or record.status in ("pending", "returned")
    if not (is_joining and _moves(part.entry)):
        return
    destination = await campaigns.get(context.db, after.campaign_id)
    keeps_destination = context.is_keeper and destination.id == context.campaign.id
    if keeps_destination or not destination.rules.approval:
        return
    # Going back is allowed only to a sheet that is as it left.
    if redo or await history.has_turned_edits_since(context.db, part.entry):
        raise moved_since


async def _reopen(context: Context, record: Record, roll_id: int, undone: Entry) -> Change | None:
    """The roll's offers come back, unless play has moved on."""
    if await history.has_rolled_since(context.db, undone):
        return None
    roll = await history.reopen_offers(context.db, roll_id)
    return with_chances(context, record, roll)
