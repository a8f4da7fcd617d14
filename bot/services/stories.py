"""Backstory, on whichever the player has at hand: their draft or a finished investigator."""

from collections.abc import Callable
from typing import NamedTuple

from bot.creation.actions import TellBackstory
from bot.creation.storytelling import Retelling, retell
from bot.rules.backstory import Backstory, missing_topics, waits_for_keeper
from bot.services import drafting
from bot.services.drafting import Guide
from bot.services.recording import Change, change
from bot.services.table import Ref, Table
from bot.storage.investigators import Record


class Story(NamedTuple):
    """A backstory and whose it is, with what a form offers beside it."""

    of: Guide | Record
    parts: Backstory
    fellows: list[str]


async def current(table: Table, player_id: int | None = None) -> Story:
    record = await _finished(table, player_id)
    return await (_story(table, record) if record else of_draft(table))


async def of_draft(table: Table, ref: Ref | None = None) -> Story:
    guide = await drafting.show(table, ref)
    return Story(guide, guide.draft.answers.backstory, await table.fellows(table.caller.user_id))


async def of_investigator(table: Table, investigator_id: int) -> Story:
    return await _story(table, await table.editable(investigator_id))


async def tell(table: Table, retelling: Retelling, player_id: int | None = None) -> Guide | Change:
    record = await _finished(table, player_id)
    draft = await table.draft() if table.is_caller(player_id) else None
    is_the_guides_step = draft and retelling == Retelling() and missing_topics(draft.answers.backstory)
    if is_the_guides_step:
        return await drafting.answer(table, TellBackstory(retelling))
    if record is None:
        return await drafting.answer_beside_sheet(table, TellBackstory(retelling))
    return (await _tell(table, record, retelling))._replace(beside_draft=draft is not None)


async def tell_investigator(
    table: Table, investigator_id: int, retelling: Retelling, check: Callable[[Backstory], None]
) -> Change:
    """`check` may refuse the backstory as it now stands."""
    record = await table.editable(investigator_id)
    check(record.sheet.backstory)
    return await _tell(table, record, retelling)


async def hooks(table: Table) -> list[Record]:
    table.require_keeper()
    return sorted(await table.living_party(), key=lambda record: not waits_for_keeper(record.sheet.backstory))


async def _finished(table: Table, player_id: int | None) -> Record | None:
    """The sheet that is meant, or None for the caller's draft."""
    return await (table.at_hand() if table.is_caller(player_id) else table.subject(player_id))


async def _story(table: Table, record: Record) -> Story:
    return Story(record, record.sheet.backstory, await table.fellows(record.user_id))


async def _tell(table: Table, record: Record, retelling: Retelling) -> Change:
    party, tables = await table.fellows(record.user_id), table.catalog.backstory
    return await change(table, record, "manual", lambda ledger: retell(ledger, retelling, tables, party, table.roll))
