"""Notices are read, delivered and only then discarded, so a failed delivery loses none."""

from bot.services.table import Table
from bot.storage import notices
from bot.storage.notices import Notice

_AT_A_TIME = 10


def waiting(table: Table) -> list[tuple[int, Notice]]:
    readers = [table.caller.user_id, *([notices.ANY_KEEPER] if table.is_keeper else [])]
    found = [(reader, notice) for reader in readers for notice in notices.waiting(table.db, table.campaign.id, reader)]
    return found[:_AT_A_TIME]


def discard(table: Table, delivered: list[tuple[int, Notice]]) -> None:
    for reader, notice in delivered:
        notices.discard(table.db, table.campaign.id, reader, notice)
