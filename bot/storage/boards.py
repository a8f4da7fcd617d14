"""Where each live board is, and whether it is owed an edit. Storing that carries edits over a restart."""

from sqlite3 import Connection
from typing import NamedTuple


class Board(NamedTuple):
    campaign_id: int
    channel_id: int
    message_id: int
    numbers: bool
    changes_owed: int = 0
    shown: str = ""
    fault: str = ""


def get(db: Connection, campaign_id: int) -> Board | None:
    row = db.execute("SELECT * FROM boards WHERE campaign_id = ?", (campaign_id,)).fetchone()
    return Board._make(row) if row else None


def put(db: Connection, board: Board) -> None:
    db.execute("INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, ?)", board)


def owe_edit(db: Connection, campaign_id: int) -> bool:
    query = "UPDATE boards SET changes_owed = changes_owed + 1 WHERE campaign_id = ?"
    return db.execute(query, (campaign_id,)).rowcount > 0


def owed(db: Connection) -> list[int]:
    return [campaign_id for (campaign_id,) in db.execute("SELECT campaign_id FROM boards WHERE changes_owed > 0")]


def settle(db: Connection, board: Board) -> None:
    """Changes made since this board was read stay owed."""
    db.execute(
        """UPDATE boards SET changes_owed = changes_owed - ?, shown = ?, fault = ?
        WHERE campaign_id = ? AND message_id = ?""",
        (board.changes_owed, board.shown, board.fault, board.campaign_id, board.message_id),
    )


def remove(db: Connection, board: Board) -> None:
    db.execute("DELETE FROM boards WHERE campaign_id = ? AND message_id = ?", (board.campaign_id, board.message_id))
