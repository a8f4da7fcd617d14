"""What the live board shows, and the bookkeeping of its edits."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

from bot.creation.answers import Step
from bot.rules.catalog import Catalog
from bot.services.table import Table
from bot.storage import boards, campaigns, investigators, notices, seats
from bot.storage.boards import Board
from bot.storage.campaigns import Campaign
from bot.storage.investigators import Record

Fault = Literal["", "board-deleted", "board-archived", "board-forbidden"]


class Drafter(NamedTuple):
    player: str
    step: Step | None
    done: int
    steps: int


class Snapshot(NamedTuple):
    campaign: Campaign
    ready: list[Record]
    drafting: list[Drafter]
    pending: list[str]


def preview(table: Table) -> tuple[Snapshot, Board | None]:
    table.require_keeper()
    return _snapshot(table.db, table.campaign, table.catalog), boards.get(table.db, table.campaign.id)


def adopt(table: Table, board: Board) -> None:
    table.require_keeper()
    boards.put(table.db, board)
    table.owe_board_edit(table.campaign.id)  # players may have acted while it was being posted


def due(db: Connection, campaign_id: int, catalog: Catalog) -> tuple[Snapshot, Board] | None:
    board = boards.get(db, campaign_id)
    return (_snapshot(db, campaigns.get(db, campaign_id), catalog), board) if board and board.changes_owed else None


def settle(db: Connection, board: Board, shown: str, fault: Fault) -> None:
    """Record how an edit went. The Keeper hears of each fault once."""
    if fault and fault != board.fault:
        notices.leave(db, board.campaign_id, notices.ANY_KEEPER, fault)
    if fault == "board-deleted":
        boards.remove(db, board)
    else:
        boards.settle(db, board._replace(shown=board.shown if fault else shown, fault=fault))


def _snapshot(db: Connection, campaign: Campaign, catalog: Catalog) -> Snapshot:
    drafters = []
    for seat in seats.drafting(db, campaign.id):
        if not seat.submitted_id and (draft := seat.draft(campaign.rules, catalog)):
            drafters.append(Drafter(seat.player, draft.next_step, *draft.tally))
    pending = sorted({record.player for record in investigators.with_status(db, campaign.id, "pending")})
    return Snapshot(campaign, investigators.with_status(db, campaign.id), drafters, pending)
