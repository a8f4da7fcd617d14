"""Changes made by hand to a sheet in play, and its history."""

from typing import NamedTuple

from bot.rules.investigator import Pool
from bot.rules.play import pools, sanity, wounds
from bot.rules.play.events import Care
from bot.rules.refusal import RefusalError
from bot.services.recording import Change, Rule, change
from bot.services.table import Ref, Table
from bot.storage import history
from bot.storage.history import Entry
from bot.storage.investigators import Record

HISTORY_PAGE = 8


class History(NamedTuple):
    record: Record
    entries: list[Entry]


class Overdraft(NamedTuple):
    """A spell costs more magic points than there are, and its caster has yet to agree to pay the rest."""

    record: Record
    cost: int


async def by_hand(table: Table, player_id: int | None, rule: Rule) -> Change:
    return await change(table, await table.subject(player_id), "manual", rule)


async def adjust(table: Table, pool: Pool, text: str, player_id: int | None, armour: int = 0) -> Change | Overdraft:
    record = await table.subject(player_id)
    adjustment = pools.parse_adjustment(text, pool)
    try:
        return await change(table, record, "manual", lambda ledger: pools.adjust(ledger, pool, adjustment, armour))
    except pools.OverdrawnError as error:
        table.did("nothing")
        return Overdraft(record, error.cost)


async def overdraw_magic(table: Table, ref: Ref, cost: int) -> Change:
    record = await table.editable(ref.id)
    if record.revision != ref.revision or record.campaign_id != table.campaign.id:
        raise RefusalError("sheet-changed", name=record.sheet.name)
    return await change(table, record, "manual", lambda ledger: pools.overdraw_magic(ledger, cost))


async def tend(table: Table, care: Care, player_id: int | None) -> Change:
    return await by_hand(table, player_id, lambda ledger: wounds.tend(ledger, care))


async def cling_to_life(table: Table, player_id: int | None) -> Change:
    return await change(table, await table.subject(player_id), "rolled", wounds.cling_to_life)


async def glimpse_mythos(table: Table, player_id: int) -> Change:
    table.require_keeper()
    return await change(table, await table.subject(player_id), "keeper", sanity.glimpse_mythos)


async def recent_history(table: Table, player_id: int | None) -> History:
    return await _history(table, await table.subject(player_id), None)


async def older_history(table: Table, investigator_id: int, before_id: int) -> History:
    return await _history(table, await table.visible(investigator_id), before_id)


async def _history(table: Table, record: Record, before_id: int | None) -> History:
    """One entry more than a page, which shows that there is another."""
    return History(record, await history.page(table.db, record, before_id, HISTORY_PAGE + 1))
