"""Messages that wait for their reader's next command."""

from typing import NamedTuple

import orjson

from bot.storage.session import Session

ANY_KEEPER = 0


class Notice(NamedTuple):
    """Something to tell a person later, as a sentence's code and its facts."""

    code: str
    facts: dict[str, object]


async def leave(
    db: Session, campaign_id: int, reader_id: int, notice: Notice, at: int, about: int | None = None
) -> None:
    """The same notice left twice is read once. `about` is a player whom it names, so that it is erased with them."""
    query = "INSERT OR IGNORE INTO notices VALUES (?, ?, ?, ?, ?, ?)"
    await db.write(query, campaign_id, reader_id, notice.code, orjson.dumps(notice.facts).decode(), at, about)


async def waiting(db: Session, campaign_id: int, reader_id: int) -> list[Notice]:
    query = "SELECT code, facts FROM notices WHERE campaign_id = ? AND reader_id = ? ORDER BY at"
    return [Notice(code, orjson.loads(facts)) for code, facts in await db.rows(query, campaign_id, reader_id)]


async def discard(db: Session, campaign_id: int, reader_id: int, notice: Notice) -> None:
    query = "DELETE FROM notices WHERE campaign_id = ? AND reader_id = ? AND code = ? AND facts = ?"
    await db.write(query, campaign_id, reader_id, notice.code, orjson.dumps(notice.facts).decode())
