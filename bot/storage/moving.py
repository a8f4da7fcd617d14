"""Carrying players, with all that is theirs, from one campaign to another."""

from bot.storage.session import Session

_THEIRS = "campaign_id = ?1 AND user_id = ?3"
_DRAFT_STEPS = "campaign_id = ?1 AND actor_id = ?3 AND kind = 'draft'"


async def move_sheets(db: Session, old_id: int, new_id: int, user_id: int) -> None:
    """An investigator who is active in the new campaign stays so, and the newcomer goes on the shelf."""
    statements = (
        f"""UPDATE investigators SET status = 'shelved' WHERE {_THEIRS} AND status = 'active'
            AND EXISTS (SELECT 1 FROM investigators WHERE campaign_id = ?2 AND user_id = ?3 AND status = 'active')""",
        f"""UPDATE investigators SET campaign_id = ?2, bound_for = nullif(bound_for, ?2) WHERE {_THEIRS}
            AND id NOT IN (SELECT submitted_id FROM seats WHERE {_THEIRS} AND submitted_id IS NOT NULL)""",
        "UPDATE investigators SET bound_for = nullif(?2, campaign_id) WHERE bound_for = ?1 AND user_id = ?3",
        f"INSERT OR IGNORE INTO members SELECT ?2, user_id, name, last_act, drafting FROM members WHERE {_THEIRS}",
        f"UPDATE OR REPLACE player_places SET campaign_id = ?2 WHERE {_THEIRS}",
        "UPDATE OR REPLACE notices SET campaign_id = ?2 WHERE campaign_id = ?1 AND ?3 IN (reader_id, about)",
        """UPDATE changes SET campaign_id = ?2 WHERE campaign_id = ?1 AND id IN (
            SELECT change_id FROM history h JOIN investigators i ON i.id = h.investigator_id
            WHERE i.campaign_id = ?2 AND i.user_id = ?3)""",
    )
    for statement in statements:
        await db.write(statement, old_id, new_id, user_id)


async def move_seat(db: Session, old_id: int, new_id: int, user_id: int) -> None:
    """It replaces a seat in the new campaign, which must have no draft."""
    statements = (
        f"UPDATE investigators SET campaign_id = ?2 WHERE id = (SELECT submitted_id FROM seats WHERE {_THEIRS})",
        f"UPDATE OR REPLACE seats SET campaign_id = ?2 WHERE {_THEIRS}",
        f"UPDATE changes SET campaign_id = ?2 WHERE {_DRAFT_STEPS}",
    )
    for statement in statements:
        await db.write(statement, old_id, new_id, user_id)


async def move_messages(db: Session, old_id: int, new_id: int, channel_id: int | None) -> None:
    """The board and the cards of one channel; with no channel, all of them."""
    for table in ("boards", "requests"):
        query = (
            f"UPDATE OR IGNORE {table} SET campaign_id = ?2 WHERE campaign_id = ?1 AND (?3 IS NULL OR channel_id = ?3)"
        )
        await db.write(query, old_id, new_id, channel_id)
    if channel_id is None:
        await db.write("UPDATE challenges SET campaign_id = ?2 WHERE campaign_id = ?1", old_id, new_id)
