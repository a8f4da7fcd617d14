"""Every change to a finished sheet: who, what and which dice."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import orjson

from bot.rules.play.events import Event
from bot.storage import patches
from bot.storage.codec import TaggedCodec
from bot.storage.investigators import Record
from bot.storage.members import name_in_sql
from bot.storage.patches import Patch
from bot.storage.session import Row, Session

Source = Literal["manual", "rolled", "check", "keeper"]
"""Decides who may undo: a player only what was manual."""

EVENTS = TaggedCodec[Event](Event)
_FIELDS = "investigator_id, actor_id, at, source, change_id, request_id, follows, offers_open, undone"
_COLUMNS = f"events, patch, id, {_FIELDS}"
_SELECT = f"SELECT {_COLUMNS} FROM history"


class Entry(NamedTuple):
    """One line of an investigator's history: what happened, and the edits that would take it back."""

    events: Sequence[Event]
    patch: Patch
    id: int  # 0 if it was not worth keeping
    investigator_id: int
    actor_id: int | None  # None once that person has erased their data
    at: int
    source: Source
    change_id: int | None = None  # set if it can be undone
    request_id: int | None = None  # the card that it answers
    follows: int | None = None  # the roll that it pushes or buys
    offers_open: bool = False  # its buttons still work
    undone: bool = False
    actor: str = ""  # their name, filled in by `page`


def _entry(row: Row) -> Entry:
    events, patch, *rest = row
    return Entry(EVENTS.load(events), patches.load(patch), *rest)


async def append(db: Session, entry: Entry) -> Entry:
    query = f"INSERT INTO history (events, patch, {_FIELDS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return entry._replace(id=await db.insert(query, EVENTS.dump(entry.events), patches.dump(entry.patch), *entry[3:-1]))


async def get(db: Session, entry_id: int) -> Entry | None:
    row = await db.row(f"{_SELECT} WHERE id = ?", entry_id)
    return _entry(row) if row else None


async def by_id(db: Session, entry_ids: Iterable[int]) -> dict[int, Entry]:
    ids = orjson.dumps(list(entry_ids)).decode()
    entries = map(_entry, await db.rows(f"{_SELECT} WHERE id IN (SELECT value FROM json_each(?))", ids))
    return {entry.id: entry for entry in entries}


async def page(db: Session, record: Record, before_id: int | None, size: int) -> list[Entry]:
    """Newest first."""
    query = f"""SELECT {_COLUMNS}, {name_in_sql("?4", "actor_id")} FROM history
        WHERE investigator_id = ?1 AND id < ?2 ORDER BY id DESC LIMIT ?3"""
    return list(map(_entry, await db.rows(query, record.id, before_id or 2**62, size, record.campaign_id)))


async def as_stored(db: Session, investigator_id: int) -> list[Row]:
    """When, the source, and the events and the patch as JSON."""
    query = "SELECT at, source, events, coalesce(patch, '[]') FROM history WHERE investigator_id = ?"
    return await db.rows(query, investigator_id)


async def was_brought(db: Session, investigator_id: int) -> bool:
    query = """SELECT 1 FROM history WHERE investigator_id = ? AND NOT undone
        AND events = '[["Reached",{"milestone":"brought"}]]' LIMIT 1"""
    return bool(await db.row(query, investigator_id))


async def of_change(db: Session, change_id: int) -> list[Entry]:
    return list(map(_entry, await db.rows(f"{_SELECT} WHERE change_id = ? ORDER BY id", change_id)))


async def latest_change(db: Session, investigator_id: int, kind: str) -> int | None:
    query = """SELECT h.change_id FROM history h INDEXED BY history_undoable JOIN changes c ON c.id = h.change_id
        WHERE h.investigator_id = ? AND h.change_id IS NOT NULL AND NOT h.undone AND c.kind = ?
        ORDER BY h.id DESC LIMIT 1"""
    row = await db.row(query, investigator_id, kind)
    return row[0] if row else None


async def changes_in_force(db: Session, investigator_id: int, after_id: int = 0) -> list[Entry]:
    """Those that could be undone and have not been, oldest first."""
    query = f"""{_SELECT} INDEXED BY history_undoable
        WHERE investigator_id = ? AND change_id IS NOT NULL AND NOT undone AND id > ? ORDER BY id"""
    return list(map(_entry, await db.rows(query, investigator_id, after_id)))


async def has_rolled_since(db: Session, entry: Entry) -> bool:
    """Or has been through a downtime."""
    query = """SELECT 1 FROM history WHERE investigator_id = ? AND id > ?
        AND json_extract(events, '$[0][0]') IN ('Checked', 'Attacked', 'Opposed', 'Rested') LIMIT 1"""
    return bool(await db.row(query, entry.investigator_id, entry.id))


async def was_accepted_since(db: Session, entry: Entry) -> bool:
    """Whether a Keeper has let the sheet into their party."""
    query = """SELECT 1 FROM history WHERE investigator_id = ? AND id > ? AND source = 'keeper' AND NOT undone
        AND json_extract(events, '$[0][1].milestone') IN ('approved', 'brought') LIMIT 1"""
    return bool(await db.row(query, entry.investigator_id, entry.id))


async def has_turned_edits_since(db: Session, entry: Entry) -> bool:
    """Whether anything but a move has been undone or redone."""
    query = """SELECT 1 FROM history WHERE investigator_id = ? AND id > ?
        AND json_extract(events, '$[0][0]') IN ('Undone', 'Redone')
        AND json_extract(events, '$[1][0]') IS NOT 'Reached' LIMIT 1"""
    return bool(await db.row(query, entry.investigator_id, entry.id))


async def is_followed(db: Session, investigator_id: int, entry_id: int) -> bool:
    """Whether a push or a Luck spend stands on this roll."""
    query = "SELECT 1 FROM history WHERE investigator_id = ?1 AND id > ?2 AND follows = ?2 AND NOT undone LIMIT 1"
    return bool(await db.row(query, investigator_id, entry_id))


async def turn(db: Session, entry: Entry) -> None:
    query = "UPDATE history SET undone = ?, patch = ? WHERE id = ?"
    await db.write(query, entry.undone, patches.dump(entry.patch), entry.id)


async def close_offers(db: Session, investigator_id: int) -> list[tuple[int, int | None]]:
    """Returns each entry whose offers were open, with its card."""
    query = "UPDATE history SET offers_open = 0 WHERE investigator_id = ? AND offers_open RETURNING id, request_id"
    return await db.write(query, investigator_id)


async def reopen_offers(db: Session, entry_id: int) -> Entry:
    [row] = await db.write(f"UPDATE history SET offers_open = 1 WHERE id = ? RETURNING {_COLUMNS}", entry_id)
    return _entry(row)
