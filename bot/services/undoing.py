"""Taking back one change, exactly, and making it again."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.play.events import Redone, Undone
from bot.rules.refusal import RefusalError
from bot.services import drafting, house_rules, undo_checks
from bot.services.context import Context, Offer
from bot.services.drafting import Guide
from bot.services.house_rules import RulesSet
from bot.services.recording import Change, new_entry, save, with_chances
from bot.services.undo_checks import SheetPart
from bot.storage import changes, history, investigators, notices, patches
from bot.storage.changes import UndoStep
from bot.storage.history import Entry
from bot.storage.investigators import Record
from bot.storage.members import LastAct
from bot.storage.notices import Notice

_STILL_IN_MIND = 10 * 60  # seconds for which `/undo` reaches past a tick without asking
EVERYONE = 0


class Reversal(NamedTuple):
    """A change to sheets that has just been undone or redone."""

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
        whose = player_id
        step = await _latest_to(context, player_id)
        in_doubt = await _may_not_mean_players_change(context, step, player_id)
    else:
        whose = EVERYONE
        step = await _latest_by_caller(context)
        in_doubt = _may_not_mean_own_change(context, step)
    if not in_doubt:
        return await _turn(context, step, whose, redo=False)
    parts = []
    if step.kind in ("sheets", "tick"):
        parts = await _parts(context, step, whose, redo=False)
    return UndoQuestion(_reason(context, whose), step, whose, parts)


def _may_not_mean_own_change(context: Context, step: UndoStep) -> bool:
    last_act = context.activity.last_act
    if last_act == "ticked":
        return not _is_fresh(context, step)
    return last_act != ""


async def _may_not_mean_players_change(context: Context, step: UndoStep, player_id: int) -> bool:
    if context.activity.last_act == "nothing":
        return True
    return not _is_fresh(context, step) and await _rolled_since(context, step, player_id)


def _is_fresh(context: Context, step: UndoStep) -> bool:
    return context.caller.now - step.at < _STILL_IN_MIND


async def _rolled_since(context: Context, step: UndoStep, player_id: int) -> bool:
    [part, *_] = await _parts(context, step, player_id, redo=False)
    return await history.has_rolled_since(context.db, part.entry)


def _reason(context: Context, player_id: int) -> LastAct:
    last_act = context.activity.last_act
    if last_act == "nothing" or (player_id == EVERYONE and last_act != "ticked"):
        return last_act
    return "rolled"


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
        is_meant = player_id in (EVERYONE, part.record.user_id)
        if entry.undone == redo and is_meant and undo_checks.is_here(context, step, part):
            parts.append(part)
    if not parts:
        raise RefusalError("nothing-to-take")
    for part in parts:
        await undo_checks.require_say_over(context, part)
    return parts


async def _turn_sheets(context: Context, step: UndoStep, player_id: int, *, redo: bool) -> Reversal:
    parts = await _parts(context, step, player_id, redo=redo)
    if redo:
        redone = [await _turn_part(context, part, redo=True) for part in parts]
        return Reversal(step.id, player_id, undone=False, changes=redone)
    # Last first, so that a place in the party is free before it is taken.
    undone = [await _turn_part(context, part, redo=False) for part in reversed(parts)]
    roll = None
    first = parts[0].entry
    if first.follows:
        roll = await _reopen(context, undone[0].record, first.follows, first)
    return Reversal(step.id, player_id, undone=True, changes=undone[::-1], roll=roll)


async def _turn_part(context: Context, part: SheetPart, *, redo: bool) -> Change:
    record, entry = part
    await undo_checks.require_nothing_in_the_way(context, part, redo=redo)
    later = await history.changes_in_force(context.db, record.id, after_id=entry.id)
    edits = undo_checks.edits_that_still_apply(part, later)
    after = patches.apply(edits if redo else patches.inverse(edits), record)
    if later and after.campaign_id != record.campaign_id:
        raise RefusalError("moved-since", name=record.sheet.name)  # it has been played elsewhere
    await undo_checks.require_place_is_free(context, part, after, redo=redo)
    if not redo and entry.source == "keeper" and undo_checks.is_move(entry):  # its approval may not have been read yet
        approved = Notice("approved", {"name": record.sheet.name})
        await notices.discard(context.db, record.campaign_id, record.user_id, approved)
    # Kept as it turned out, around whatever came later, so that turning it again is exact.
    patch = patches.between(record, after) if redo else patches.between(after, record)
    await history.turn(context.db, entry._replace(undone=not redo, patch=patch))
    if entry.request_id:
        context.effects.cards.add(entry.request_id)
    told = new_entry(context, record, "manual", [Redone() if redo else Undone(), *entry.events])
    return await save(context, record, after, told, ends_offers=entry.offers_open or bool(entry.follows))


async def _reopen(context: Context, record: Record, roll_id: int, undone: Entry) -> Change | None:
    """The roll's offers come back, unless play has moved on."""
    if await history.has_rolled_since(context.db, undone):
        return None
    roll = await history.reopen_offers(context.db, roll_id)
    return with_chances(context, record, roll)
