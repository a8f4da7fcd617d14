"""Every change to a finished sheet: who, what and which dice."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

import orjson

from bot.rules.investigator import Investigator
from bot.rules.play.events import Event
from bot.storage.codec import dump_events, load_events
from bot.storage.investigators import SHEETS, Record
from bot.storage.members import name_in_sql

Source = Literal["manual", "rolled", "check", "keeper"]
"""Decides who may undo. A check changes nothing but a tick, so a player's undo passes over it."""

_COLUMNS = "id, investigator_id, actor_id, at, source, followed_up, events"
_SELECT = f"SELECT {_COLUMNS}, '' FROM history"
_ACTOR = name_in_sql("?4", "actor_id")


class Entry(NamedTuple):
    id: int
    investigator_id: int
    actor_id: int | None  # None once that person has erased their data
    at: int
    source: Source
    followed_up: bool
    events: Sequence[Event]
    actor: str = ""  # their name, filled in by `page`


def _entry(row: Any) -> Entry:
    return Entry._make((*row[:6], load_events(row[6]), row[7]))


def append(db: Connection, entry: Entry, undo: str | None = None, request_id: int | None = None) -> Entry:
    cursor = db.execute(
        "INSERT INTO history (investigator_id, actor_id, at, source, request_id, events, undo) VALUES (?,?,?,?,?,?,?)",
        (*entry[1:5], request_id, dump_events(entry.events), undo),
    )
    return entry._replace(id=cursor.lastrowid or 0)


def way_back(before: Investigator, after: Investigator) -> str | None:
    changed = {field for field, value in vars(before).items() if value != getattr(after, field)}
    return SHEETS.dump(before, only=changed) if changed else None


def get(db: Connection, entry_id: int) -> Entry | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", (entry_id,)).fetchone()
    return _entry(row) if row else None


def page(db: Connection, record: Record, before_id: int | None, size: int) -> list[Entry]:
    """Newest first."""
    query = f"SELECT {_COLUMNS}, {_ACTOR} FROM history WHERE investigator_id = ?1 AND id < ?2 ORDER BY id DESC LIMIT ?3"
    return [_entry(row) for row in db.execute(query, (record.id, before_id or 2**62, size, record.campaign_id))]


def as_stored(db: Connection, investigator_id: int) -> list[dict[str, object]]:
    rows = db.execute("SELECT at, source, events, undo FROM history WHERE investigator_id = ?", (investigator_id,))
    return [
        {"at": at, "source": source, "events": orjson.Fragment(events), "before": orjson.Fragment(undo or "null")}
        for at, source, events, undo in rows
    ]


def of_request(db: Connection, request_id: int) -> list[Entry]:
    return sorted(_entry(row) for row in db.execute(f"{_SELECT} WHERE request_id = ?", (request_id,)))


def count_for_request(db: Connection, request_id: int) -> int:
    return int(db.execute("SELECT count(*) FROM history WHERE request_id = ?", (request_id,)).fetchone()[0])


def last_undoable(db: Connection, investigator_id: int, *, checks_too: bool) -> Entry | None:
    row = db.execute(
        f"""{_SELECT} INDEXED BY history_undoable
        WHERE investigator_id = ? AND undo IS NOT NULL AND (? OR source != 'check') ORDER BY id DESC LIMIT 1""",
        (investigator_id, checks_too),
    ).fetchone()
    return _entry(row) if row else None


def take_back(db: Connection, entry: Entry, sheet: Investigator) -> Investigator:
    """The sheet with the fields that the entry changed put back."""
    (undo,) = db.execute("SELECT undo FROM history WHERE id = ?", (entry.id,)).fetchone()
    db.execute("UPDATE history SET undo = NULL, followed_up = 1, request_id = NULL WHERE id = ?", (entry.id,))
    restored = SHEETS.adapter.validate_python(vars(sheet) | orjson.loads(undo))
    return replace(restored, ticks=restored.ticks.intersection(restored.skills))


def supersede(db: Connection, old_id: int, new_id: int) -> None:
    """Put a pushed or bought roll in the first one's place on its request card, if it has one."""
    (request_id,) = db.execute("SELECT request_id FROM history WHERE id = ?", (old_id,)).fetchone()
    if request_id:
        db.executemany("UPDATE history SET request_id = ? WHERE id = ?", [(None, old_id), (request_id, new_id)])


def mark_followed_up(db: Connection, entry_id: int) -> None:
    db.execute("UPDATE history SET followed_up = 1 WHERE id = ?", (entry_id,))
