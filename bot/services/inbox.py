"""Notices are read, delivered and only then discarded, so a failed delivery loses none."""

from bot.services.table import Table
from bot.storage import notices
from bot.storage.notices import Notice

_AT_A_TIME = 10


async def waiting(table: Table) -> list[tuple[int, Notice]]:
    readers = [table.caller.user_id, *([notices.ANY_KEEPER] if table.is_keeper else [])]
    found = []
    for reader in readers:
        found += [(reader, notice) for notice in await notices.waiting(table.db, table.campaign.id, reader)]
    return found[:_AT_A_TIME]


async def discard(table: Table, delivered: list[tuple[int, Notice]]) -> None:
    for reader, notice in delivered:
        await notices.discard(table.db, table.campaign.id, reader, notice)


async def report_unshown(table: Table, command: str) -> None:
    """For a change that was saved although its reply never arrived."""
    if table.standing.known_as:  # or the change was an erasure, and a notice would store their id again
        await table.notify(table.caller.user_id, "not-shown", command=command)
