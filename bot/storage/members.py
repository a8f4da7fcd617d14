"""What members are called, since the bot keeps no member list from Discord."""

from sqlite3 import Connection
from typing import NamedTuple


class Member(NamedTuple):
    id: int
    name: str


def name_in_sql(campaign: str, user: str) -> str:
    """A column for another table's query."""
    return f"coalesce((SELECT m.name FROM members m WHERE m.campaign_id = {campaign} AND m.user_id = {user}), '')"


def remember(db: Connection, campaign_id: int, member: Member) -> None:
    db.execute("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", (campaign_id, *member))


def names_of(db: Connection, user_id: int) -> list[str]:
    return [name for (name,) in db.execute("SELECT DISTINCT name FROM members WHERE user_id = ?", (user_id,))]
