"""Campaigns, the places bound to them, and their Keepers."""

from functools import lru_cache
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from bot.creation.house_rules import HouseRules
from bot.storage.codec import Codec
from bot.storage.members import Member, name_in_sql, remember

Downtime = Literal["days_ended", "development_phases"]

_RULES = Codec(HouseRules)
_load_rules = lru_cache(maxsize=256)(_RULES.load)
_COLUMNS = "c.id, c.server_id, c.name, c.ended, c.days_ended, c.development_phases, c.rules"
_STANDING = f"""SELECT {_COLUMNS},
    EXISTS (SELECT 1 FROM keepers WHERE campaign_id = c.id AND user_id = ?4),
    EXISTS (SELECT 1 FROM boards WHERE campaign_id = c.id),
    EXISTS (SELECT 1 FROM notices WHERE campaign_id = c.id AND reader_id = ?4),
    EXISTS (SELECT 1 FROM notices WHERE campaign_id = c.id AND reader_id = 0),
    {name_in_sql("c.id", "?4")}
    FROM campaigns c WHERE c.server_id = ?1 AND c.id = coalesce(
    (SELECT campaign_id FROM places WHERE id = ?2), (SELECT campaign_id FROM places WHERE id = ?3), ?1)"""


class Campaign(NamedTuple):
    id: int
    server_id: int
    name: str = ""
    ended: bool = False
    days_ended: int = 0
    development_phases: int = 0
    rules: HouseRules = HouseRules()

    @property
    def is_default(self) -> bool:
        return self.id == self.server_id


class Standing(NamedTuple):
    """A campaign as one member finds it."""

    campaign: Campaign
    stored: bool
    appointed: bool = False
    has_board: bool = False
    own_notices: bool = False
    keepers_notices: bool = False
    known_as: str = ""


def _campaign(row: Any) -> Campaign:
    return Campaign._make((*row[:6], _load_rules(row[6])))


def standing(db: Connection, server_id: int, channel_id: int, category_id: int | None, user_id: int) -> Standing:
    """The channel's campaign, else its category's, else the server's. Every interaction starts here."""
    row = db.execute(
        _STANDING,
        (server_id, channel_id, category_id, user_id),
    ).fetchone()
    return Standing(_campaign(row), True, *row[7:]) if row else Standing(Campaign(server_id, server_id), False)


def get(db: Connection, campaign_id: int) -> Campaign:
    return _campaign(db.execute(f"SELECT {_COLUMNS} FROM campaigns c WHERE id = ?", (campaign_id,)).fetchone())


def of_server(db: Connection, server_id: int) -> list[Campaign]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM campaigns c WHERE server_id = ? ORDER BY ended, name", (server_id,))
    return [_campaign(row) for row in rows]


def add(db: Connection, campaign: Campaign) -> None:
    db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (campaign.server_id,))
    db.execute("INSERT INTO campaigns (id, server_id, name) VALUES (?, ?, ?)", campaign[:3])


def set_rules(db: Connection, campaign_id: int, rules: HouseRules) -> None:
    db.execute("UPDATE campaigns SET rules = ? WHERE id = ?", (_RULES.dump(rules), campaign_id))


def count_downtime(db: Connection, campaign_id: int, downtime: Downtime) -> None:
    db.execute(f"UPDATE campaigns SET {downtime} = {downtime} + 1 WHERE id = ?", (campaign_id,))


def end(db: Connection, campaign_id: int) -> None:
    db.execute("UPDATE campaigns SET ended = 1 WHERE id = ?", (campaign_id,))
    db.execute("DELETE FROM places WHERE campaign_id = ?", (campaign_id,))


def bind(db: Connection, campaign_id: int, place_id: int) -> None:
    db.execute("INSERT OR REPLACE INTO places VALUES (?, ?)", (place_id, campaign_id))
    db.execute("UPDATE campaigns SET ended = 0 WHERE id = ?", (campaign_id,))


def unbind(db: Connection, place_id: int) -> None:
    db.execute("DELETE FROM places WHERE id = ?", (place_id,))


def places(db: Connection, campaign_id: int) -> list[int]:
    return [place for (place,) in db.execute("SELECT id FROM places WHERE campaign_id = ?", (campaign_id,))]


def keepers(db: Connection, campaign_id: int) -> list[Member]:
    query = f"SELECT user_id, {name_in_sql('?1', 'k.user_id')} FROM keepers k WHERE campaign_id = ?1"
    return list(map(Member._make, db.execute(query, (campaign_id,))))


def appoint(db: Connection, campaign_id: int, member: Member) -> None:
    db.execute("INSERT OR IGNORE INTO keepers VALUES (?, ?)", (campaign_id, member.id))
    remember(db, campaign_id, member)


def dismiss(db: Connection, campaign_id: int, user_id: int) -> bool:
    return db.execute("DELETE FROM keepers WHERE campaign_id = ? AND user_id = ?", (campaign_id, user_id)).rowcount > 0
