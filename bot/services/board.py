"""What the live board shows, and the bookkeeping of its edits."""

from typing import Literal, NamedTuple

from bot.rules.catalog import Catalog
from bot.rules.ruleset import Step
from bot.services.context import Context
from bot.storage import boards, campaigns, investigators, notices, seats
from bot.storage.boards import Board
from bot.storage.campaigns import Campaign
from bot.storage.investigators import Record
from bot.storage.notices import Notice
from bot.storage.session import Session

Fault = Literal["", "board-deleted", "board-archived", "board-forbidden"]


class Drafter(NamedTuple):
    player: str
    step: Step | None
    done: int
    steps: int


class Snapshot(NamedTuple):
    """Who is ready, drafting or waiting for approval, as the board shows it."""

    campaign: Campaign
    ready: list[Record]
    drafting: list[Drafter]
    pending: list[str]


async def preview(context: Context) -> tuple[Snapshot, Board | None]:
    context.require_keeper()
    return await _snapshot(context.db, context.campaign, context.catalog), await boards.get(
        context.db, context.campaign.id
    )


async def adopt(context: Context, board: Board) -> None:
    context.require_keeper()
    await boards.put(context.db, board)
    context.did("arranged")
    await context.owe_board_edit(context.campaign.id)  # players may have acted while it was being posted


async def due(db: Session, campaign_id: int, catalog: Catalog) -> tuple[Snapshot, Board] | None:
    board = await boards.get(db, campaign_id)
    if not (board and board.changes_owed):
        return None
    return await _snapshot(db, await campaigns.get(db, campaign_id), catalog), board


async def settle(db: Session, board: Board, shown: str, fault: Fault, now: int) -> None:
    """Record how an edit went. The Keeper hears of each fault once."""
    if fault and fault != board.fault:
        await notices.leave(db, board.campaign_id, notices.ANY_KEEPER, Notice(fault, {}), now)
    if fault == "board-deleted":
        await boards.remove(db, board)
    else:
        await boards.settle(db, board._replace(shown=board.shown if fault else shown, fault=fault))


async def _snapshot(db: Session, campaign: Campaign, catalog: Catalog) -> Snapshot:
    drafters = []
    for seat in await seats.drafting(db, campaign.id):
        if not seat.submitted_id and (draft := seat.draft(campaign.rules, catalog)):
            drafters.append(Drafter(seat.player, draft.next_step, *draft.tally))
    pending = sorted({record.player for record in await investigators.awaiting_approval(db, campaign.id)})
    return Snapshot(campaign, await investigators.party(db, campaign.id), drafters, pending)
