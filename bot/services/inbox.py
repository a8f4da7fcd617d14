"""Notices are read, delivered and only then discarded, so a failed delivery loses none."""

from bot.services.context import Context
from bot.storage import notices
from bot.storage.notices import Notice

_AT_A_TIME = 10


async def waiting(context: Context) -> list[tuple[int, Notice]]:
    readers = [context.caller.user_id, *([notices.ANY_KEEPER] if context.is_keeper else [])]
    found = []
    for reader in readers:
        found += [(reader, notice) for notice in await notices.waiting(context.db, context.campaign.id, reader)]
    return found[:_AT_A_TIME]


async def discard(context: Context, delivered: list[tuple[int, Notice]]) -> None:
    for reader, notice in delivered:
        await notices.discard(context.db, context.campaign.id, reader, notice)


async def report_unshown(context: Context, command: str) -> None:
    """For a change that was saved although its reply never arrived."""
    if not context.situation.known_as:
        return  # the change was an erasure, and a notice would store their id again
    await context.notify(context.caller.user_id, "not-shown" if command else "tap-not-shown", command=command)
