"""Backstory, on whichever the player has at hand: their draft or a finished investigator."""

from collections.abc import Callable
from typing import NamedTuple

from bot.creation.actions import TellBackstory
from bot.creation.storytelling import Retelling, retell
from bot.rules.backstory import Backstory, missing_topics, waits_for_keeper
from bot.services import drafting
from bot.services.context import Context, Ref
from bot.services.drafting import Guide
from bot.services.recording import Change, change
from bot.storage.investigators import Record


class Story(NamedTuple):
    """A backstory and whose it is, with what a form offers beside it."""

    of: Guide | Record
    parts: Backstory
    fellows: list[str]


async def current(context: Context, player_id: int | None = None) -> Story:
    record = await _finished(context, player_id)
    return await (_story(context, record) if record else of_draft(context))


async def of_draft(context: Context, ref: Ref | None = None) -> Story:
    guide = await drafting.show(context, ref)
    return Story(guide, guide.draft.answers.backstory, await context.fellows(context.caller.user_id))


async def of_investigator(context: Context, investigator_id: int) -> Story:
    return await _story(context, await context.editable(investigator_id))


async def tell(context: Context, retelling: Retelling, player_id: int | None = None) -> Guide | Change:
    record = await _finished(context, player_id)
    draft = await context.draft() if context.is_caller(player_id) else None
    is_the_guides_step = draft and retelling == Retelling() and missing_topics(draft.answers.backstory)
    if is_the_guides_step:
        return await drafting.answer(context, TellBackstory(retelling))
    if record is None:
        return await drafting.answer_beside_sheet(context, TellBackstory(retelling))
    return (await _tell(context, record, retelling))._replace(beside_draft=draft is not None)


async def tell_investigator(
    context: Context, investigator_id: int, retelling: Retelling, check: Callable[[Backstory], None]
) -> Change:
    """`check` may refuse the backstory as it now stands."""
    record = await context.editable(investigator_id)
    check(record.sheet.backstory)
    return await _tell(context, record, retelling)


async def hooks(context: Context) -> list[Record]:
    context.require_keeper()
    return sorted(await context.living_party(), key=lambda record: not waits_for_keeper(record.sheet.backstory))


async def _finished(context: Context, player_id: int | None) -> Record | None:
    """The sheet that is meant, or None for the caller's draft."""
    return await (context.at_hand() if context.is_caller(player_id) else context.subject(player_id))


async def _story(context: Context, record: Record) -> Story:
    return Story(record, record.sheet.backstory, await context.fellows(record.user_id))


async def _tell(context: Context, record: Record, retelling: Retelling) -> Change:
    party = await context.fellows(record.user_id)
    tables = context.catalog.backstory
    return await change(
        context, record, "manual", lambda ledger: retell(ledger, retelling, tables, party, context.roll)
    )
