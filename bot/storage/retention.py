"""Removing a person's data, a server's, and whatever has waited too long."""

from typing import NamedTuple

from bot.storage.session import Session

_OWN_ROWS = ("seats", "investigators", "keepers", "members", "player_places", "questions")
_PROPOSED_KEEPER = "json_extract(question, '$[0][1].keeper_id')"  # of a campaign that waits to be confirmed
_PURGED_AT_ONCE = 10  # investigators, each with a history


class Absence(NamedTuple):
    """A server that the bot is no member of."""

    server_id: int
    since: int
    used_at: int | None  # commands can be installed, and used, without the bot


async def campaigns_of(db: Session, user_id: int) -> list[int]:
    query = """SELECT campaign_id FROM members WHERE user_id = ?1 UNION SELECT campaign_id FROM seats WHERE user_id = ?1
        UNION SELECT campaign_id FROM investigators WHERE user_id = ?1"""
    return await db.column(query, user_id)


async def everyone(db: Session) -> list[int]:
    """Whom `erase_user` would find anything of."""
    owners = [f"SELECT user_id FROM {table}" for table in _OWN_ROWS]
    named = (
        "SELECT reader_id FROM notices",
        "SELECT about FROM notices",
        "SELECT issued_by FROM challenges",
        f"SELECT {_PROPOSED_KEEPER} FROM questions",
        "SELECT actor_id FROM changes",
        "SELECT actor_id FROM history WHERE source = 'keeper'",
    )
    user_ids = await db.column(" UNION ".join([*owners, *named]))
    return [user_id for user_id in user_ids if user_id]


async def cards_naming(db: Session, user_id: int) -> list[int]:
    query = """SELECT r.id FROM investigators i JOIN asked a ON a.investigator_id = i.id
        JOIN requests r ON r.id = a.request_id WHERE i.user_id = ? AND NOT r.closed"""
    return await db.column(query, user_id)


async def erase_user(db: Session, user_id: int) -> None:
    for table in _OWN_ROWS:
        await db.write(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    statements = (
        "DELETE FROM notices WHERE reader_id = ?1 OR about = ?1",
        "DELETE FROM challenges WHERE issued_by = ?",
        f"DELETE FROM questions WHERE {_PROPOSED_KEEPER} = ?",
        "DELETE FROM changes WHERE actor_id = ? AND NOT EXISTS (SELECT 1 FROM history WHERE change_id = changes.id)",
        "UPDATE changes SET actor_id = NULL WHERE actor_id = ?",
        "UPDATE history SET actor_id = NULL WHERE source = 'keeper' AND actor_id = ?",
    )
    for statement in statements:
        await db.write(statement, user_id)


async def expire(db: Session, *, cards_before: int, notices_before: int) -> None:
    for table in ("requests", "challenges", "questions"):
        await db.write(f"DELETE FROM {table} WHERE at < ?", cards_before)
    await db.write("DELETE FROM notices WHERE at < ?", notices_before)


async def present_servers(db: Session) -> set[int]:
    return set(await db.column("SELECT id FROM servers WHERE removed_at IS NULL"))


async def absences(db: Session) -> list[Absence]:
    rows = await db.rows("SELECT id, removed_at, used_at FROM servers WHERE removed_at IS NOT NULL")
    return list(map(Absence._make, rows))


async def mark_removed(db: Session, server_id: int, at: int) -> None:
    await db.write("UPDATE servers SET removed_at = ? WHERE id = ? AND removed_at IS NULL", at, server_id)


async def mark_present(db: Session, server_id: int) -> None:
    await db.write("UPDATE servers SET removed_at = NULL, used_at = NULL WHERE id = ?", server_id)


async def mark_used(db: Session, server_id: int, at: int) -> None:
    await db.write("UPDATE servers SET used_at = ? WHERE id = ?", at, server_id)


async def purge_some(db: Session, absence: Absence) -> bool:
    """One short step, unless the server has come back to life. Returns whether there is more to do."""
    if not await db.row("SELECT 1 FROM servers WHERE id = ? AND removed_at = ? AND used_at IS ?", *absence):
        return False
    query = """DELETE FROM investigators WHERE id IN (SELECT i.id FROM campaigns c
        JOIN investigators i ON i.campaign_id = c.id WHERE c.server_id = ? LIMIT ?) RETURNING 1"""
    if await db.write(query, absence.server_id, _PURGED_AT_ONCE):
        return True
    await db.write("DELETE FROM servers WHERE id = ?", absence.server_id)
    return False
