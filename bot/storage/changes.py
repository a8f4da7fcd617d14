"""What `/undo` and the Undo button take back: one row for each action that changed something."""

from typing import Literal, NamedTuple

from bot.storage.session import Session

Kind = Literal["sheets", "tick", "draft", "rules"]
"""The first two are told by their history entries. `/undo` passes over a tick, which is a roll's side effect."""

DRAFT_DEPTH = 500
_SELECT = "SELECT id, campaign_id, actor_id, at, kind, undone, other FROM changes"
_OF_DRAFT = "campaign_id = ?1 AND actor_id = ?2 AND kind = 'draft'"


class UndoStep(NamedTuple):
    """One action that can be undone, whatever it touched."""

    id: int
    campaign_id: int
    actor_id: int | None  # None once that person has erased their data
    at: int
    kind: Kind
    undone: bool  # for sheets, each entry says so itself
    other: str  # a draft's answers or the house rules, as they are on the other side of this step


async def add(db: Session, campaign_id: int, actor_id: int, at: int, kind: Kind, other: str = "") -> int:
    query = "INSERT INTO changes (campaign_id, actor_id, at, kind, other) VALUES (?, ?, ?, ?, ?)"
    return await db.insert(query, campaign_id, actor_id, at, kind, other)


async def get(db: Session, change_id: int) -> UndoStep | None:
    row = await db.row(f"{_SELECT} WHERE id = ?", change_id)
    return UndoStep._make(row) if row else None


async def latest_by(db: Session, campaign_id: int, actor_id: int) -> UndoStep | None:
    """One whose sheets are all deleted, or have left the campaign, is passed over."""
    query = f"""{_SELECT} c INDEXED BY changes_by_actor WHERE campaign_id = ?1 AND actor_id = ?2 AND CASE kind
        WHEN 'tick' THEN 0
        WHEN 'sheets' THEN EXISTS (SELECT 1 FROM history h JOIN investigators i ON i.id = h.investigator_id
            WHERE h.change_id = c.id AND NOT h.undone AND ?1 IN (i.campaign_id, i.bound_for))
        ELSE NOT undone END
        ORDER BY id DESC LIMIT 1"""
    row = await db.row(query, campaign_id, actor_id)
    return UndoStep._make(row) if row else None


async def turn(db: Session, change_id: int, *, undone: bool, other: str) -> None:
    await db.write("UPDATE changes SET undone = ?, other = ? WHERE id = ?", undone, other, change_id)


async def next_in_draft(db: Session, campaign_id: int, user_id: int, *, redo: bool) -> UndoStep | None:
    order = "ASC" if redo else "DESC"
    row = await db.row(
        f"{_SELECT} WHERE {_OF_DRAFT} AND undone = ?3 ORDER BY id {order} LIMIT 1", campaign_id, user_id, redo
    )
    return UndoStep._make(row) if row else None


async def forget_draft(db: Session, campaign_id: int, user_id: int, *, only_undone: bool = False) -> None:
    await db.write(f"DELETE FROM changes WHERE {_OF_DRAFT} AND undone >= ?3", campaign_id, user_id, only_undone)


async def trim_draft(db: Session, campaign_id: int, user_id: int) -> None:
    query = f"""DELETE FROM changes
        WHERE id IN (SELECT id FROM changes WHERE {_OF_DRAFT} ORDER BY id DESC LIMIT -1 OFFSET {DRAFT_DEPTH})"""
    await db.write(query, campaign_id, user_id)
