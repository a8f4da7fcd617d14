"""Removing a person's data, or a server's."""

from sqlite3 import Connection


def campaigns_of(db: Connection, user_id: int) -> list[int]:
    query = """SELECT campaign_id FROM seats WHERE user_id = ?1
        UNION SELECT campaign_id FROM investigators WHERE user_id = ?1"""
    return [campaign_id for (campaign_id,) in db.execute(query, (user_id,))]


def kept_by(db: Connection, user_id: int) -> list[int]:
    return [kept for (kept,) in db.execute("SELECT campaign_id FROM keepers WHERE user_id = ?", (user_id,))]


def erase_user(db: Connection, user_id: int) -> None:
    for table in ("seats", "investigators", "keepers", "members"):
        db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM notices WHERE reader_id = ?", (user_id,))
    db.execute("UPDATE history SET actor_id = NULL WHERE source = 'keeper' AND actor_id = ?", (user_id,))


def present_servers(db: Connection) -> set[int]:
    return {server_id for (server_id,) in db.execute("SELECT id FROM servers WHERE removed_at IS NULL")}


def removed_servers(db: Connection) -> dict[int, int]:
    return dict(db.execute("SELECT id, removed_at FROM servers WHERE removed_at IS NOT NULL"))


def mark_removed(db: Connection, server_id: int, at: int) -> None:
    db.execute("UPDATE servers SET removed_at = ? WHERE id = ? AND removed_at IS NULL", (at, server_id))


def mark_present(db: Connection, server_id: int) -> None:
    db.execute("UPDATE servers SET removed_at = NULL WHERE id = ? AND removed_at IS NOT NULL", (server_id,))


def purge(db: Connection, server_id: int) -> None:
    db.execute("DELETE FROM servers WHERE id = ? AND removed_at IS NOT NULL", (server_id,))
