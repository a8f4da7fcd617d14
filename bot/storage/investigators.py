"""Finished investigators, each stored whole."""

from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from bot.creation.origin import Origin
from bot.rules.investigator import Investigator
from bot.storage.codec import Codec
from bot.storage.members import name_in_sql

Status = Literal["active", "shelved", "retired", "pending", "returned"]

FORMAT = 1  # stamped on each row, for a later migration to go by
SHEETS = Codec(Investigator)
_ORIGINS = Codec(Origin)
_PLAYER = name_in_sql("i.campaign_id", "i.user_id")
_SELECT = f"SELECT id, campaign_id, user_id, status, sheet, {_PLAYER} FROM investigators i"


class Record(NamedTuple):
    id: int
    campaign_id: int
    user_id: int
    status: Status
    sheet: Investigator
    player: str = ""


class Listing(NamedTuple):
    """Enough of an investigator for a list, without reading the sheet."""

    id: int
    campaign_id: int
    campaign_name: str
    status: Status
    name: str
    occupation: str


def _record(row: Any) -> Record:
    return Record(row[0], row[1], row[2], row[3], SHEETS.load(row[4]), row[5])


def get(db: Connection, server_id: int, investigator_id: int) -> Record | None:
    row = db.execute(
        f"{_SELECT} WHERE id = ? AND (SELECT server_id FROM campaigns c WHERE c.id = i.campaign_id) = ?",
        (investigator_id, server_id),
    ).fetchone()
    return _record(row) if row else None


def latest(db: Connection, campaign_id: int, user_id: int, status: Status = "active") -> Record | None:
    row = db.execute(
        f"{_SELECT} WHERE campaign_id = ? AND status = ? AND user_id = ? ORDER BY id DESC LIMIT 1",
        (campaign_id, status, user_id),
    ).fetchone()
    return _record(row) if row else None


def with_status(db: Connection, campaign_id: int, status: Status = "active") -> list[Record]:
    rows = db.execute(f"{_SELECT} WHERE campaign_id = ? AND status = ?", (campaign_id, status))
    return sorted(map(_record, rows), key=lambda record: (record.sheet.name.casefold(), record.id))


def of_user(db: Connection, user_id: int) -> list[Record]:
    return [_record(row) for row in db.execute(f"{_SELECT} WHERE user_id = ?", (user_id,))]


def shelf(db: Connection, server_id: int, user_id: int) -> list[Listing]:
    rows = db.execute(
        """SELECT i.id, c.id, c.name, i.status, i.name, i.occupation
        FROM investigators i CROSS JOIN campaigns c ON c.id = i.campaign_id
        WHERE i.user_id = ? AND c.server_id = ? ORDER BY i.status, i.id DESC""",
        (user_id, server_id),
    )
    return list(map(Listing._make, rows))


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM investigators").fetchone()[0])


def add(db: Connection, campaign_id: int, user_id: int, sheet: Investigator, origin: Origin) -> Record:
    (new_id,) = db.execute(
        """INSERT INTO investigators (campaign_id, user_id, status, name, occupation, format, sheet)
        VALUES (?, ?, 'shelved', ?, ?, ?, ?) RETURNING id""",
        (campaign_id, user_id, sheet.name, sheet.occupation, FORMAT, SHEETS.dump(sheet)),
    ).fetchone()
    db.execute("INSERT INTO origins VALUES (?, ?)", (new_id, _ORIGINS.dump(origin)))
    return Record(new_id, campaign_id, user_id, "shelved", sheet)


def save_sheet(db: Connection, investigator_id: int, sheet: Investigator) -> None:
    db.execute(
        "UPDATE investigators SET name = ?, occupation = ?, format = ?, sheet = ? WHERE id = ?",
        (sheet.name, sheet.occupation, FORMAT, SHEETS.dump(sheet), investigator_id),
    )


def place(db: Connection, record: Record, campaign_id: int, status: Status) -> Record:
    """Making one investigator active shelves the player's other."""
    if status == "active":
        db.execute(
            "UPDATE investigators SET status = 'shelved' WHERE campaign_id = ? AND status = 'active' AND user_id = ?",
            (campaign_id, record.user_id),
        )
    db.execute("UPDATE investigators SET campaign_id = ?, status = ? WHERE id = ?", (campaign_id, status, record.id))
    return record._replace(campaign_id=campaign_id, status=status)


def origin(db: Connection, investigator_id: int) -> Origin:
    (text,) = db.execute("SELECT origin FROM origins WHERE investigator_id = ?", (investigator_id,)).fetchone()
    return _ORIGINS.load(text)


def delete(db: Connection, investigator_id: int) -> None:
    db.execute("DELETE FROM investigators WHERE id = ?", (investigator_id,))


def active_names(db: Connection, campaign_id: int, except_user: int) -> list[str]:
    query = "SELECT name FROM investigators WHERE campaign_id = ? AND status = 'active' AND user_id != ?"
    return sorted(name for (name,) in db.execute(query, (campaign_id, except_user)))
