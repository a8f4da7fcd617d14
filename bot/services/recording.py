"""The one way a finished sheet changes: apply a rule or a move, save the record, append to its history."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.rules.investigator import Investigator
from bot.rules.play.events import Attempt, Event, Milestone, Reached, Rested, Rewritten, brings_loss, is_personal
from bot.rules.play.ledger import Ledger, SheetLedger
from bot.rules.play.second_chances import SecondChances, second_chances
from bot.rules.refusal import RefusalError
from bot.services.context import Context, Offer
from bot.storage import cards, history, investigators, patches, seats
from bot.storage.history import Entry, Source
from bot.storage.investigators import Record

Rule = Callable[[SheetLedger], None]


class Change(NamedTuple):
    """What one action did to one sheet, and what its player may still do about it."""

    record: Record  # as it is now
    entry: Entry
    chances: SecondChances = SecondChances()
    earlier: Attempt | None = None  # the roll that this one pushes
    beside_draft: bool = False  # its player has a draft too, and might have meant that


class Participant(NamedTuple):
    """One of several whom a change touches."""

    record: Record
    actor_id: int  # who chose their part in it


async def change(
    context: Context,
    record: Record,
    source: Source,
    rule: Rule,
    *,
    request_id: int | None = None,
    follows: int | None = None,
) -> Change:
    """Apply a rule to one sheet. It may answer a request, or follow an earlier roll as its push or Luck spend."""
    ledger = await _open_ledger(context, record)
    rule(ledger)
    entry = new_entry(context, record, source, ledger.events)
    return await _close_ledger(context, record, ledger, source, entry._replace(request_id=request_id, follows=follows))


async def change_together(
    context: Context, participants: Sequence[Participant], source: Source, rule: Callable[[Sequence[SheetLedger]], None]
) -> list[Change]:
    """Apply one rule to several sheets, whose ledgers it gets in the same order. One undo takes all of it back."""
    ledgers = [await _open_ledger(context, one.record) for one in participants]
    rule(ledgers)
    changes = []
    for (record, actor_id), ledger in zip(participants, ledgers, strict=True):
        entry = new_entry(context, record, source, ledger.events, actor_id)
        changes.append(await _close_ledger(context, record, ledger, source, entry))
    return changes


async def _open_ledger(context: Context, record: Record) -> SheetLedger:
    if record.status == "pending":
        await require_no_draft_behind(context, record)
    return Ledger(record.sheet, context.roll)


async def _close_ledger(context: Context, record: Record, ledger: SheetLedger, source: Source, entry: Entry) -> Change:
    is_check = source == "check"
    if entry.source == "manual" and ledger.threw_dice:
        entry = entry._replace(source="rolled")  # or undoing it would be a reroll
    changed = record._replace(sheet=ledger.sheet)
    entry = entry._replace(patch=patches.between(record, changed))
    if entry.patch:
        entry = entry._replace(change_id=await context.begin_change("tick" if is_check else "sheets"))
    elif context.change_id is None:
        context.did("rolled" if is_check else "nothing")
    if record.status == "active" and context.is_caller(record.user_id):
        context.turn_to(draft=False)
    if entry.patch or ledger.threw_dice or _is_a_moment(entry.events):
        return await save(context, record, changed, entry)
    return Change(record, entry)


async def move(
    context: Context, record: Record, milestone: Milestone, *, undoable: bool = True, **place: Any
) -> Record:
    """`place` holds fields of the record: its campaign, its status and so on."""
    moved = record._replace(**place)
    entry = new_entry(context, record, "manual", [Reached(milestone)])
    if undoable and (patch := patches.between(record, moved)):
        entry = entry._replace(patch=patch, change_id=await context.begin_change("sheets"))
    return (await save(context, record, moved, entry)).record


async def require_no_draft_behind(context: Context, record: Record) -> None:
    """A submitted draft is changed, and has its dice spent, only through the guide."""
    seat = await seats.find(context.db, record.campaign_id, record.user_id)
    if seat and seat.submitted_id == record.id:
        raise RefusalError("still-a-draft", name=record.sheet.name)


def new_entry(
    context: Context, record: Record, source: Source, events: Sequence[Event], actor_id: int | None = None
) -> Entry:
    """The actor is the caller, unless another is named. Whoever changes another player's sheet is its Keeper."""
    actor_id = actor_id or context.caller.user_id
    if actor_id != record.user_id:
        source = "keeper"
    return Entry(events, (), 0, record.id, actor_id, context.caller.now, source)


async def save(context: Context, before: Record, after: Record, entry: Entry, *, ends_offers: bool = False) -> Change:
    """Store a change, and note which messages it has put out of date."""
    state_changed = before.sheet.conditions != after.sheet.conditions or _has_moved(before, after)
    if after != before:
        after = await investigators.save(context.db, after)
    chances = _chances(context, after.sheet, entry)
    entry = entry._replace(offers_open=bool(chances) or _needs_answering(after.sheet, entry.events))
    if ends_offers or entry.offers_open or _is_a_moment(entry.events) or state_changed:
        await end_offers(context, before)
    if state_changed or before.sheet.name != after.sheet.name:
        context.effects.cards.update(await cards.naming(context.db, after.id))
    if entry.request_id:
        context.effects.cards.add(entry.request_id)
    if state_changed and before.status == "active" and (after.sheet.is_dead or _has_moved(before, after)):
        for challenge_id in await cards.drop_challenges_of(context.db, after.id):
            context.effects.spent.add(Offer("challenge", challenge_id))
    for campaign_id in {before.campaign_id, after.campaign_id} - {context.campaign.id}:
        await context.owe_board_edit(campaign_id)
    entry = await history.append(context.db, entry)
    if entry.source == "keeper" and entry.events and all(map(is_personal, entry.events)):
        await _tell_player(context, after, entry)
    return Change(after, entry, chances)


async def end_offers(context: Context, record: Record) -> None:
    if not record.has_offers:
        return
    for entry_id, request_id in await history.close_offers(context.db, record.id):
        context.effects.spent.add(Offer("entry", entry_id))
        if request_id:
            context.effects.cards.add(request_id)
    if record.sheet.is_lost:
        context.effects.spent.add(Offer("replacement", record.id))


def with_chances(context: Context, record: Record, entry: Entry) -> Change:
    """Add the push and Luck spends that the entry's roll still allows."""
    return Change(record, entry, _chances(context, record.sheet, entry) if entry.offers_open else SecondChances())


def _chances(context: Context, sheet: Investigator, entry: Entry) -> SecondChances:
    attempt = entry.events[0] if entry.events else None
    if entry.source != "check" or not isinstance(attempt, Attempt):
        return SecondChances()
    skills = context.catalog.in_era(sheet.era).skill_list
    return second_chances(attempt, sheet, skills, luck_allowed=context.campaign.rules.luck_spending)


def _is_a_moment(events: Sequence[Event]) -> bool:
    """A roll or a downtime is kept even if it changes nothing, and play has moved on after it."""
    return bool(events) and isinstance(events[0], Attempt | Rested)


def _needs_answering(sheet: Investigator, events: Sequence[Event]) -> bool:
    """The dying are offered their CON roll, and the player of the lost a replacement."""
    if sheet.is_lost:
        return any(map(brings_loss, events))
    return "dying" in sheet.conditions and not all(is_personal(event) or isinstance(event, Reached) for event in events)


def _has_moved(before: Record, after: Record) -> bool:
    return any(getattr(before, field) != getattr(after, field) for field in ("campaign_id", "status"))


async def _tell_player(context: Context, record: Record, entry: Entry) -> None:
    """The Keeper's reply was private, so the player would not know."""
    if all(isinstance(event, Rewritten) and event.added for event in entry.events):
        await context.notify(record.user_id, "keeper-wrote", name=record.sheet.name)
    else:
        await context.notify(record.user_id, "keeper-changed", name=record.sheet.name)
