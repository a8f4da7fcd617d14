"""A campaign as one member finds it. Every interaction starts with this one statement."""

from typing import NamedTuple

from bot.storage import campaigns, investigators, seats
from bot.storage.campaigns import Campaign
from bot.storage.members import Activity
from bot.storage.session import Row, Session

_QUERY = f"""SELECT {campaigns.COLUMNS},
    m.last_act, m.drafting,
    coalesce(m.name, ''),
    (SELECT used_at FROM servers WHERE id = ?1),
    EXISTS (SELECT 1 FROM keepers WHERE campaign_id = c.id AND user_id = ?4),
    EXISTS (SELECT 1 FROM boards WHERE campaign_id = c.id),
    EXISTS (SELECT 1 FROM requests WHERE campaign_id = c.id AND NOT closed),
    EXISTS (SELECT 1 FROM notices WHERE campaign_id = c.id AND reader_id = ?4),
    EXISTS (SELECT 1 FROM notices WHERE campaign_id = c.id AND reader_id = 0),
    EXISTS (SELECT 1 FROM player_places p
        WHERE p.campaign_id = c.id AND p.user_id = ?4 AND channel_id = ?2 AND category_id IS ?3),
    {seats.COLUMNS},
    {investigators.COLUMNS}
    FROM campaigns c
    LEFT JOIN members m ON m.campaign_id = c.id AND m.user_id = ?4
    LEFT JOIN seats s ON s.campaign_id = c.id AND s.user_id = ?4
    LEFT JOIN investigators i ON i.campaign_id = c.id AND i.status = 'active' AND i.user_id = ?4
    WHERE c.server_id = ?1 AND c.id = coalesce(
        (SELECT campaign_id FROM places WHERE id = ?2), (SELECT campaign_id FROM places WHERE id = ?3), ?1)"""
_CAMPAIGN = slice(7)
_ACTIVITY = slice(7, 9)
_FACTS = slice(9, 17)
_SEAT = slice(17, 23)
_ACTIVE = slice(23, None)


class Situation(NamedTuple):
    """What nearly every request needs to know of its campaign and its caller."""

    campaign: Campaign
    stored: bool = False
    activity: Activity = Activity()
    seat_row: Row | None = None  # most services want one of these two, and they are parsed only if one does
    active_row: Row | None = None
    known_as: str = ""
    server_used_at: int | None = None
    appointed: bool = False
    has_board: bool = False
    has_open_requests: bool = False
    own_notices: bool = False
    keepers_notices: bool = False
    plays_here: bool = False


async def find(db: Session, server_id: int, channel_id: int, category_id: int | None, user_id: int) -> Situation:
    """In the channel's campaign, else its category's, else the server's."""
    row = await db.row(_QUERY, server_id, channel_id, category_id, user_id)
    if row is None:
        return Situation(Campaign(server_id, server_id))
    activity = _if_joined(row[_ACTIVITY])
    return Situation(
        campaigns.from_row(row[_CAMPAIGN]),
        True,
        Activity._make(activity) if activity else Activity(),
        _if_joined(row[_SEAT]),
        _if_joined(row[_ACTIVE]),
        *row[_FACTS],
    )


def _if_joined(columns: Row) -> Row | None:
    return None if columns[0] is None else columns
