"""Changes made by hand to a sheet in play, and its history."""

from typing import NamedTuple

from bot.rules.combatant import Pool
from bot.rules.play import pools, sanity, wounds
from bot.rules.play.events import Care
from bot.rules.refusal import RefusalError
from bot.services.context import Context, Ref
from bot.services.recording import Change, Rule, change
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


async def apply(context: Context, player_id: int | None, rule: Rule) -> Change:
    return await change(context, await context.subject(player_id), "manual", rule)


async def adjust(context: Context, pool: Pool, text: str, player_id: int | None, armour: int = 0) -> Change | Overdraft:
    record = await context.subject(player_id)
    adjustment = pools.parse_adjustment(text, pool)
    try:
        return await change(context, record, "manual", lambda ledger: pools.adjust(ledger, pool, adjustment, armour))
    except pools.OverdrawnError as error:
        context.did("nothing")
        return Overdraft(record, error.cost)


async def overdraw_magic(context: Context, ref: Ref, cost: int) -> Change:
    record = await context.editable(ref.id)
    if record.revision != ref.revision or record.campaign_id != context.campaign.id:
        raise RefusalError("sheet-changed", name=record.sheet.name)
    return await change(context, record, "manual", lambda ledger: pools.overdraw_magic(ledger, cost))


async def tend(context: Context, care: Care, player_id: int | None) -> Change:
    return await apply(context, player_id, lambda ledger: wounds.tend(ledger, care))


async def cling_to_life(context: Context, player_id: int | None) -> Change:
    return await change(context, await context.subject(player_id), "rolled", wounds.cling_to_life)


async def gain_mythos(context: Context, player_id: int) -> Change:
    context.require_keeper()
    return await change(context, await context.subject(player_id), "keeper", sanity.gain_mythos)


async def recent_history(context: Context, player_id: int | None) -> History:
    return await _history(context, await context.subject(player_id), None)


async def older_history(context: Context, investigator_id: int, before_id: int) -> History:
    return await _history(context, await context.visible(investigator_id), before_id)


async def _history(context: Context, record: Record, before_id: int | None) -> History:
    """One entry more than a page, which shows that there is another."""
    return History(record, await history.page(context.db, record, before_id, HISTORY_PAGE + 1))
