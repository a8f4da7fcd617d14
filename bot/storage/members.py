"""What members are called, what they did last and where they play. The bot keeps no member list from Discord."""

from typing import Literal, NamedTuple

from bot.storage.session import Session

LastAct = Literal["", "ticked", "rolled", "nothing", "started", "made", "sent", "deleted", "arranged"]
"""What a member has done since their latest change that `/undo` could take. Empty if that change was the last."""


class Member(NamedTuple):
    id: int
    name: str


class Activity(NamedTuple):
    """What a member did last, which tells what their next command means."""

    last_act: LastAct = ""
    drafting: bool = True  # they have worked on their draft since they last played


def name_in_sql(campaign: str, user: str) -> str:
    """A column for another table's query."""
    return f"coalesce((SELECT m.name FROM members m WHERE m.campaign_id = {campaign} AND m.user_id = {user}), '')"


async def remember(db: Session, campaign_id: int, member: Member) -> None:
    query = "INSERT INTO members (campaign_id, user_id, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = ?3"
    await db.write(query, campaign_id, *member)


async def save_activity(db: Session, campaign_id: int, member: Member, activity: Activity) -> None:
    await db.write("INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?)", campaign_id, *member, *activity)


async def names_of(db: Session, user_id: int) -> list[str]:
    return await db.column("SELECT DISTINCT name FROM members WHERE user_id = ?", user_id)


async def remember_place(db: Session, campaign_id: int, user_id: int, channel_id: int, category_id: int | None) -> None:
    query = "INSERT OR REPLACE INTO player_places VALUES (?, ?, ?, ?)"
    await db.write(query, campaign_id, user_id, channel_id, category_id)
    moved = "UPDATE player_places SET category_id = ?2 WHERE channel_id = ?1 AND category_id IS NOT ?2"
    await db.write(moved, channel_id, category_id)


async def places_of(db: Session, user_id: int) -> list[int]:
    return await db.column("SELECT DISTINCT channel_id FROM player_places WHERE user_id = ?", user_id)


async def last_known_category(db: Session, channel_id: int) -> list[int | None]:
    """Empty if nobody has played in the channel; None stands for no category."""
    return await db.column("SELECT category_id FROM player_places WHERE channel_id = ? LIMIT 1", channel_id)


async def whereabouts(db: Session, campaign_id: int) -> dict[int, set[int | None]]:
    """For each player who has been seen playing, the channels and their categories."""
    query = "SELECT user_id, channel_id, category_id FROM player_places WHERE campaign_id = ?"
    found: dict[int, set[int | None]] = {}
    for user_id, *places in await db.rows(query, campaign_id):
        found.setdefault(user_id, set()).update(places)
    return found
