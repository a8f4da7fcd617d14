"""How long things are kept: a server's data, and whatever waits for a tap or a reader."""

from collections.abc import Collection

from bot.storage import retention
from bot.storage.retention import Absence
from bot.storage.session import Session

GRACE_DAYS = 30  # after the bot is removed from a server
UNUSED_DAYS = 365  # for one that installed only the commands, whose removal Discord does not report
CARD_DAYS = 30
NOTICE_DAYS = 90
DAY = 86_400


async def expire(db: Session, now: int) -> None:
    await retention.expire(db, cards_before=now - CARD_DAYS * DAY, notices_before=now - NOTICE_DAYS * DAY)


async def reconcile_servers(db: Session, member_of: Collection[int], now: int) -> list[Absence]:
    """Catch up on removals and returns that happened while the bot was off, and list the servers due to be purged.

    `member_of` includes servers that are only unavailable: an outage is not a removal.
    """
    for server_id in (await retention.present_servers(db)).difference(member_of):
        await retention.mark_removed(db, server_id, now)
    overdue = []
    for absence in await retention.absences(db):
        in_use = absence.used_at is not None and absence.used_at > now - UNUSED_DAYS * DAY
        if absence.server_id in member_of:
            await retention.mark_present(db, absence.server_id)
        elif absence.since <= now - GRACE_DAYS * DAY and not in_use:
            overdue.append(absence)
    return overdue
