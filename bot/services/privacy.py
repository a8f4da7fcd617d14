"""A person's right to their data, and how long a server's is kept."""

from collections.abc import Collection
from sqlite3 import Connection

import orjson

from bot.formats.exporting import ExportedFile
from bot.formats.native import sheet_as_json
from bot.services.table import Table
from bot.storage import campaigns, history, investigators, members, notices, retention, seats

GRACE_DAYS = 30


def download(table: Table) -> ExportedFile:
    """Everything stored about the caller, in every server. Dice still sealed are not theirs to see yet."""
    db, user_id = table.db, table.caller.user_id

    def campaign(campaign_id: int) -> dict[str, str]:
        found = campaigns.get(db, campaign_id)
        return {"server": str(found.server_id), "campaign": found.name}

    everything = {
        "user": str(user_id),
        "known_as": members.names_of(db, user_id),
        "keeper_of": [campaign(kept) for kept in retention.kept_by(db, user_id)],
        "drafts": [
            campaign(seat.campaign_id) | {"answers": seat.state.answers, "deals": seat.state.deals}
            for seat in seats.of_user(db, user_id)
        ],
        "notices": [notices.waiting(db, one, user_id) for one in retention.campaigns_of(db, user_id)],
        "investigators": [
            campaign(record.campaign_id)
            | {
                "status": record.status,
                "sheet": sheet_as_json(record.sheet),
                "origin": investigators.origin(db, record.id),
                "history": history.as_stored(db, record.id),
            }
            for record in investigators.of_user(db, user_id)
        ],
    }
    return ExportedFile("casefile-data.json", orjson.dumps(everything, default=list, option=orjson.OPT_INDENT_2))


def erase(table: Table) -> None:
    for seat in seats.of_user(table.db, table.caller.user_id):
        if seat.state.glimpses:  # erasing is a right, but it must not be a quiet reroll
            notices.leave(table.db, seat.campaign_id, notices.ANY_KEEPER, "dice-erased")
    for campaign_id in retention.campaigns_of(table.db, table.caller.user_id):
        table.owe_board_edit(campaign_id)
    retention.erase_user(table.db, table.caller.user_id)


def reconcile_servers(db: Connection, member_of: Collection[int], now: int) -> list[int]:
    """Catch up on removals and returns that happened while the bot was off, and list the servers due to be purged.

    `member_of` includes servers that are only unavailable: an outage is not a removal.
    """
    for server_id in retention.present_servers(db).difference(member_of):
        retention.mark_removed(db, server_id, now)
    overdue = []
    for server_id, removed_at in retention.removed_servers(db).items():
        if server_id in member_of:
            retention.mark_present(db, server_id)
        elif removed_at <= now - GRACE_DAYS * 86_400:
            overdue.append(server_id)
    return overdue
