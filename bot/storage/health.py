"""Looking a database file over without changing it."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

APPLICATION_ID = 0x43617365  # "Case"
_QUICK_TO_CHECK = 32 * 2**20  # bytes; a larger file is checked in full by each backup instead of at start
_WAL_FLAG_AT, _NOT_IN_WAL_MODE = 18, b"\x01\x01"  # in SQLite's file header


class UnusableDatabaseError(Exception):
    """Its message is one plain line for the host."""


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def inspect(path: Path, *, thorough: bool = False) -> int:
    """The schema version of a sound Casefile database; 0 for an empty file."""
    try:
        with read_only(path) as db:
            tables = [name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
            if tables and db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise UnusableDatabaseError(f"{path} is not a Casefile database. Name another file.")
            if thorough or path.stat().st_size < _QUICK_TO_CHECK:
                if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            else:
                for table in tables:
                    db.execute(f'SELECT * FROM "{table}" LIMIT 1').fetchall()
            return int(db.execute("PRAGMA user_version").fetchone()[0])
    except sqlite3.OperationalError as error:
        raise UnusableDatabaseError(f"{path} cannot be opened: {error}.") from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        message = f"{path} is damaged ({error}). It was left as it is; put a backup back with `casefile restore`."
        raise UnusableDatabaseError(message) from error


def is_sound(path: Path) -> bool:
    try:
        return inspect(path, thorough=True) > 0
    except UnusableDatabaseError:
        return False


def is_empty(path: Path) -> bool:
    """Or missing."""
    if not path.exists() or path.stat().st_size == 0:
        return True  # without opening it, which would delete any log beside it
    try:
        return _number(path, "SELECT count(*) FROM sqlite_schema") == 0
    except UnusableDatabaseError:
        return False  # `inspect` says what is wrong with it


def has_stray_log(path: Path) -> bool:
    """Whether a write-ahead log sits beside a file that keeps none, as a backup does.

    Not for a process that has the database open: closing any handle on the file drops SQLite's locks.
    """
    log = Path(f"{path.resolve()}-wal")
    if not (path.exists() and log.exists() and log.stat().st_size):
        return False
    with path.open("rb") as file:
        file.seek(_WAL_FLAG_AT)
        return file.read(len(_NOT_IN_WAL_MODE)) == _NOT_IN_WAL_MODE


def count_investigators(path: Path) -> int:
    return _number(path, "SELECT count(*) FROM investigators")


def size_of(path: Path) -> int:
    """In bytes, with the pages that are so far only in the write-ahead log."""
    return _number(path, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")


def first_played(path: Path) -> date | None:
    moment = _number(path, "SELECT coalesce(min(at), 0) FROM history")
    return datetime.fromtimestamp(moment, UTC).date() if moment else None


def _number(path: Path, query: str) -> int:
    try:
        with read_only(path) as db:
            return int(db.execute(query).fetchone()[0])
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise UnusableDatabaseError(f"{path} cannot be read: {error}.") from error
