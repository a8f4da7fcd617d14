"""Finished investigators, each stored whole."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import orjson

from bot.creation.origin import Origin
from bot.rules.investigator import Investigator
from bot.storage.codec import Codec, UnreadableRowError
from bot.storage.members import name_in_sql
from bot.storage.session import Row, Session

Status = Literal["active", "shelved", "retired", "pending", "returned"]

FORMAT = 1  # stamped on each row. A migration that reshapes sheets raises it
SHEETS = Codec(Investigator)
_ORIGINS = Codec(Origin)
COLUMNS = f"""i.format, i.sheet, i.id, i.campaign_id, i.user_id, i.status, {name_in_sql("i.campaign_id", "i.user_id")},
    i.revision, i.bound_for, i.note, EXISTS (SELECT 1 FROM history WHERE investigator_id = i.id AND offers_open)"""
_SELECT = f"SELECT {COLUMNS} FROM investigators i"


class Record(NamedTuple):
    """A stored sheet, with whose it is and where it is in play."""

    sheet: Investigator
    id: int
    campaign_id: int
    user_id: int
    status: Status
    player: str = ""
    revision: int = 0  # rises with every change
    bound_for: int | None = None  # the campaign whose approval it awaits, while it stays in this one
    note: str = ""  # what the Keeper said on sending it back
    has_offers: bool = False


class Listing(NamedTuple):
    """Enough of an investigator for a list, without reading the sheet."""

    id: int
    campaign_id: int
    campaign_name: str
    status: Status
    name: str
    occupation: str
    bound_for: int | None
    note: str


def from_row(row: Row) -> Record:
    stamped, sheet, *rest = row
    if stamped != FORMAT:
        raise UnreadableRowError(f"Investigator {rest[0]} is stored in format {stamped}, and not {FORMAT}")
    return Record(SHEETS.load(sheet), *rest)


async def get(db: Session, server_id: int, investigator_id: int) -> Record | None:
    query = f"{_SELECT} WHERE id = ? AND (SELECT server_id FROM campaigns c WHERE c.id = i.campaign_id) = ?"
    row = await db.row(query, investigator_id, server_id)
    return from_row(row) if row else None


async def by_id(db: Session, investigator_ids: Iterable[int]) -> dict[int, Record]:
    ids = orjson.dumps(list(investigator_ids)).decode()
    records = map(from_row, await db.rows(f"{_SELECT} WHERE id IN (SELECT value FROM json_each(?))", ids))
    return {record.id: record for record in records}


async def latest(db: Session, campaign_id: int, user_id: int, status: Status = "active") -> Record | None:
    query = f"{_SELECT} WHERE campaign_id = ? AND status = ? AND user_id = ? ORDER BY id DESC LIMIT 1"
    row = await db.row(query, campaign_id, status, user_id)
    return from_row(row) if row else None


async def party(db: Session, campaign_id: int) -> list[Record]:
    rows = await db.rows(f"{_SELECT} WHERE campaign_id = ? AND status = 'active'", campaign_id)
    return sorted(map(from_row, rows), key=lambda record: (record.sheet.name.casefold(), record.id))


async def awaiting_approval(db: Session, campaign_id: int) -> list[Record]:
    query = f"{_SELECT} WHERE (campaign_id = ?1 AND status = 'pending') OR bound_for = ?1 ORDER BY id"
    return list(map(from_row, await db.rows(query, campaign_id)))


async def of_user(db: Session, user_id: int) -> list[Record]:
    return list(map(from_row, await db.rows(f"{_SELECT} WHERE user_id = ?", user_id)))


async def shelf(db: Session, server_id: int, user_id: int) -> list[Listing]:
    query = """SELECT i.id, c.id, c.name, i.status, i.name, i.occupation, i.bound_for, i.note
        FROM investigators i CROSS JOIN campaigns c ON c.id = i.campaign_id
        WHERE i.user_id = ? AND c.server_id = ? ORDER BY i.status, i.id DESC"""
    return list(map(Listing._make, await db.rows(query, user_id, server_id)))


async def count(db: Session) -> int:
    [total] = await db.column("SELECT count(*) FROM investigators")
    return int(total)


async def add(db: Session, campaign_id: int, user_id: int, sheet: Investigator, origin: Origin) -> Record:
    query = """INSERT INTO investigators (campaign_id, user_id, status, name, occupation, format, sheet)
        VALUES (?, ?, 'shelved', ?, ?, ?, ?)"""
    new_id = await db.insert(query, campaign_id, user_id, sheet.name, sheet.occupation, FORMAT, SHEETS.dump(sheet))
    await db.write("INSERT INTO origins VALUES (?, ?)", new_id, _ORIGINS.dump(origin))
    return Record(sheet, new_id, campaign_id, user_id, "shelved")


async def save(db: Session, record: Record) -> Record:
    """Returns it at its new revision."""
    sheet = record.sheet
    record = record._replace(revision=record.revision + 1)
    await db.write(
        """UPDATE investigators SET name = ?, occupation = ?, format = ?, sheet = ?,
        campaign_id = ?, status = ?, revision = ?, bound_for = ?, note = ? WHERE id = ?""",
        *(sheet.name, sheet.occupation, FORMAT, SHEETS.dump(sheet)),
        *(record.campaign_id, record.status, record.revision, record.bound_for, record.note, record.id),
    )
    return record


async def origin(db: Session, investigator_id: int) -> Origin:
    [text] = await db.column("SELECT origin FROM origins WHERE investigator_id = ?", investigator_id)
    return _ORIGINS.load(text)


async def delete(db: Session, investigator_id: int) -> None:
    await db.write("DELETE FROM investigators WHERE id = ?", investigator_id)


async def active_names(db: Session, campaign_id: int) -> dict[int, str]:
    """By player."""
    query = "SELECT user_id, name FROM investigators WHERE campaign_id = ? AND status = 'active' ORDER BY name"
    return dict(await db.rows(query, campaign_id))


async def players(db: Session, campaign_id: int) -> dict[int, str]:
    """The names of everyone who has a sheet in the campaign, by id."""
    query = f"SELECT DISTINCT user_id, {name_in_sql('?1', 'i.user_id')} FROM investigators i WHERE campaign_id = ?1"
    return dict(await db.rows(query, campaign_id))
