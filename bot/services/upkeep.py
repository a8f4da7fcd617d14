"""Changes made by hand to a sheet in play, their history, and taking them back."""

from typing import NamedTuple

from bot.rules.investigator import Pool
from bot.rules.play import corrections, pools, sanity, wounds
from bot.rules.play.events import Care, Undone
from bot.rules.refusal import RefusalError
from bot.services import drafting
from bot.services.drafting import Guide
from bot.services.recording import Change, Rule, change, log
from bot.services.table import Table
from bot.storage import history, investigators
from bot.storage.history import Entry
from bot.storage.investigators import Record

HISTORY_PAGE = 8


class History(NamedTuple):
    record: Record
    entries: list[Entry]


def by_hand(table: Table, player_id: int | None, rule: Rule) -> Change:
    return change(table, table.subject(player_id), "manual", rule)


def adjust(table: Table, pool: Pool, text: str, player_id: int | None, armour: int = 0) -> Change:
    return by_hand(table, player_id, lambda ledger: pools.adjust(ledger, pool, pools.parse_adjustment(text), armour))


def tend(table: Table, care: Care, player_id: int | None) -> Change:
    return by_hand(table, player_id, lambda ledger: wounds.tend(ledger, care))


def cling_to_life(table: Table, player_id: int | None) -> Change:
    return change(table, table.subject(player_id), "rolled", wounds.cling_to_life)


def correct(table: Table, player_id: int, field: str, value: str) -> Change:
    table.require_keeper()
    skills = table.catalog.skill_list
    return change(
        table, table.subject(player_id), "keeper", lambda ledger: corrections.correct(ledger, field, value, skills)
    )


def glimpse_mythos(table: Table, player_id: int) -> Change:
    table.require_keeper()
    return change(table, table.subject(player_id), "keeper", sanity.glimpse_mythos)


def undo(table: Table, player_id: int | None) -> Guide | Change:
    own = player_id in (None, table.caller.user_id)
    if own and drafting.peek(table):
        return drafting.back(table)
    record = table.subject(player_id)
    entry = history.last_undoable(table.db, record.id, checks_too=not own)
    if entry is None:
        raise RefusalError("nothing-to-undo", name=record.sheet.name)
    if entry.source != "manual" and not table.is_keeper:
        raise RefusalError("undo-takes-keeper", name=record.sheet.name)
    record = record._replace(sheet=history.take_back(table.db, entry, record.sheet))
    investigators.save_sheet(table.db, record.id, record.sheet)
    return Change(record, log(table, record, "manual", [Undone(), *entry.events]))


def recent_history(table: Table, player_id: int | None) -> History:
    return _history(table, table.subject(player_id), None)


def older_history(table: Table, investigator_id: int, before_id: int) -> History:
    return _history(table, table.visible(investigator_id), before_id)


def _history(table: Table, record: Record, before_id: int | None) -> History:
    """One entry more than a page, which shows that there is another."""
    return History(record, history.page(table.db, record, before_id, HISTORY_PAGE + 1))
