"""Campaigns, the places bound to them, and their Keepers."""

from functools import lru_cache
from typing import NamedTuple

from bot.creation.house_rules import HouseRules
from bot.rules.play.events import Downtime
from bot.storage.codec import Codec
from bot.storage.members import Member, name_in_sql, remember
from bot.storage.session import Row, Session

RULES = Codec(HouseRules)
_load_rules = lru_cache(maxsize=256)(RULES.load)
COLUMNS = "c.id, c.server_id, c.name, c.ended, c.days_ended, c.development_phases, c.rules"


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


def from_row(row: Row) -> Campaign:
    return Campaign._make((*row[:6], _load_rules(row[6])))


async def get(db: Session, campaign_id: int) -> Campaign:
    [row] = await db.rows(f"SELECT {COLUMNS} FROM campaigns c WHERE id = ?", campaign_id)
    return from_row(row)


async def of_server(db: Session, server_id: int) -> list[Campaign]:
    rows = await db.rows(f"SELECT {COLUMNS} FROM campaigns c WHERE server_id = ? ORDER BY ended, name", server_id)
    return list(map(from_row, rows))


async def add(db: Session, campaign: Campaign) -> None:
    await db.write("INSERT OR IGNORE INTO servers (id) VALUES (?)", campaign.server_id)
    query = "INSERT INTO campaigns (id, server_id, name, rules) VALUES (?, ?, ?, ?)"
    await db.write(query, campaign.id, campaign.server_id, campaign.name, RULES.dump(campaign.rules))


async def set_rules(db: Session, campaign_id: int, rules: HouseRules) -> None:
    await db.write("UPDATE campaigns SET rules = ? WHERE id = ?", RULES.dump(rules), campaign_id)


async def count_downtime(db: Session, campaign_id: int, downtime: Downtime) -> None:
    await db.write(f"UPDATE campaigns SET {downtime} = {downtime} + 1 WHERE id = ?", campaign_id)


async def end(db: Session, campaign_id: int) -> None:
    await db.write("UPDATE campaigns SET ended = 1 WHERE id = ?", campaign_id)
    await db.write("DELETE FROM places WHERE campaign_id = ?", campaign_id)


async def bind(db: Session, campaign_id: int, place_id: int) -> None:
    await db.write("INSERT OR REPLACE INTO places VALUES (?, ?)", place_id, campaign_id)
    await db.write("DELETE FROM former_places WHERE id = ?", place_id)
    await db.write("UPDATE campaigns SET ended = 0 WHERE id = ?", campaign_id)


async def unbind(db: Session, place_id: int) -> None:
    await db.write("DELETE FROM places WHERE id = ?", place_id)


async def places(db: Session, campaign_id: int) -> list[int]:
    return await db.column("SELECT id FROM places WHERE campaign_id = ?", campaign_id)


async def any_place_is_bound(db: Session, server_id: int) -> bool:
    query = "SELECT 1 FROM campaigns c JOIN places p ON p.campaign_id = c.id WHERE c.server_id = ? LIMIT 1"
    return bool(await db.row(query, server_id))


async def remember_former_place(db: Session, campaign_id: int, place_id: int) -> None:
    await db.write("INSERT OR REPLACE INTO former_places VALUES (?, ?)", place_id, campaign_id)


async def former_places(db: Session, campaign_id: int) -> list[int]:
    return await db.column("SELECT id FROM former_places WHERE campaign_id = ?", campaign_id)


async def keepers(db: Session, campaign_id: int) -> list[Member]:
    query = f"SELECT user_id, {name_in_sql('?1', 'k.user_id')} FROM keepers k WHERE campaign_id = ?1"
    return list(map(Member._make, await db.rows(query, campaign_id)))


async def kept_by(db: Session, user_id: int, *, alone: bool = False) -> list[Campaign]:
    query = f"""SELECT {COLUMNS} FROM keepers k JOIN campaigns c ON c.id = k.campaign_id WHERE k.user_id = ?1
        AND NOT (?2 AND EXISTS (SELECT 1 FROM keepers WHERE campaign_id = c.id AND user_id != ?1))"""
    return list(map(from_row, await db.rows(query, user_id, alone)))


async def appoint(db: Session, campaign_id: int, member: Member) -> None:
    await db.write("INSERT OR IGNORE INTO keepers VALUES (?, ?)", campaign_id, member.id)
    await remember(db, campaign_id, member)


async def dismiss(db: Session, campaign_id: int, user_id: int) -> bool:
    query = "DELETE FROM keepers WHERE campaign_id = ? AND user_id = ? RETURNING 1"
    return bool(await db.write(query, campaign_id, user_id))
