"""Messages that wait for their reader's next command."""

from sqlite3 import Connection
from typing import NamedTuple

import orjson

ANY_KEEPER = 0


class Notice(NamedTuple):
    code: str
    facts: dict[str, object]


def leave(db: Connection, campaign_id: int, reader_id: int, code: str, /, **facts: object) -> None:
    """The same notice left twice is read once."""
    row = (campaign_id, reader_id, code, orjson.dumps(facts).decode())
    db.execute("INSERT OR IGNORE INTO notices VALUES (?, ?, ?, ?)", row)


def waiting(db: Connection, campaign_id: int, reader_id: int) -> list[Notice]:
    query = "SELECT code, facts FROM notices WHERE campaign_id = ? AND reader_id = ?"
    return [Notice(code, orjson.loads(facts)) for code, facts in db.execute(query, (campaign_id, reader_id))]


def discard(db: Connection, campaign_id: int, reader_id: int, notice: Notice) -> None:
    row = (campaign_id, reader_id, notice.code, orjson.dumps(notice.facts).decode())
    db.execute("DELETE FROM notices WHERE campaign_id = ? AND reader_id = ? AND code = ? AND facts = ?", row)
