"""The one way a finished sheet changes: apply a rule, save the sheet, append to its history."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.rules.play.attempts import SecondChances, second_chances
from bot.rules.play.events import Attempt, Event, Milestone, Reached
from bot.rules.play.ledger import Ledger
from bot.services.table import Table
from bot.storage import history, investigators
from bot.storage.history import Entry, Source
from bot.storage.investigators import Record

Rule = Callable[[Ledger], None]


class Change(NamedTuple):
    record: Record  # as it is now
    entry: Entry
    chances: SecondChances = SecondChances()
    earlier: Attempt | None = None  # the roll that this one pushes


def change(table: Table, record: Record, source: Source, rule: Rule, request_id: int | None = None) -> Change:
    ledger = Ledger(record.sheet, table.roll)
    rule(ledger)
    if source == "manual" and ledger.threw_dice:
        source = "rolled"  # or undoing it would be a reroll
    undo = history.way_back(record.sheet, ledger.sheet) if ledger.sheet is not record.sheet else None
    if undo:
        investigators.save_sheet(table.db, record.id, ledger.sheet)
    record = record._replace(sheet=ledger.sheet)
    return Change(record, log(table, record, source, ledger.events, undo, request_id))


def log(
    table: Table,
    record: Record,
    source: Source,
    events: Sequence[Event],
    undo: str | None = None,
    request_id: int | None = None,
) -> Entry:
    caller = table.caller
    source = source if record.user_id == caller.user_id else "keeper"
    entry = Entry(0, record.id, caller.user_id, caller.now, source, False, events)
    return history.append(table.db, entry, undo, request_id) if events or undo else entry


def log_milestone(table: Table, record: Record, milestone: Milestone) -> None:
    log(table, record, "manual", [Reached(milestone)])


def with_chances(table: Table, record: Record, entry: Entry) -> Change:
    """Add the push and Luck spends that the entry's roll still allows."""
    attempt = entry.events[0]
    if entry.followed_up or entry.source != "check" or not isinstance(attempt, Attempt):
        return Change(record, entry)
    allowed = table.campaign.rules.luck_spending
    return Change(record, entry, second_chances(attempt, record.sheet, table.catalog.skill_list, luck_allowed=allowed))
