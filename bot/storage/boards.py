"""Where each live board is, and whether it is owed an edit. Storing that carries edits over a restart."""

from typing import NamedTuple

from bot.storage.session import Session


class Board(NamedTuple):
    campaign_id: int
    channel_id: int
    message_id: int
    numbers: bool
    changes_owed: int = 0
    shown: str = ""
    fault: str = ""


async def get(db: Session, campaign_id: int) -> Board | None:
    row = await db.row("SELECT * FROM boards WHERE campaign_id = ?", campaign_id)
    return Board._make(row) if row else None


async def put(db: Session, board: Board) -> None:
    await db.write("INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, ?)", *board)


async def owe_edit(db: Session, campaign_id: int) -> bool:
    query = "UPDATE boards SET changes_owed = changes_owed + 1 WHERE campaign_id = ? RETURNING 1"
    return bool(await db.write(query, campaign_id))


async def owed(db: Session) -> list[int]:
    return await db.column("SELECT campaign_id FROM boards WHERE changes_owed > 0")


async def settle(db: Session, board: Board) -> None:
    """Changes made since this board was read stay owed."""
    query = """UPDATE boards SET changes_owed = changes_owed - ?, shown = ?, fault = ?
        WHERE campaign_id = ? AND message_id = ?"""
    await db.write(query, board.changes_owed, board.shown, board.fault, board.campaign_id, board.message_id)


async def remove(db: Session, board: Board) -> None:
    await db.write("DELETE FROM boards WHERE campaign_id = ? AND message_id = ?", board.campaign_id, board.message_id)
