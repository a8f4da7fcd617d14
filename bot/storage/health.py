"""Looking a database file over without changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path

APPLICATION_ID = 0x43617365  # "Case"
_QUICK_TO_CHECK = 32 * 2**20  # bytes; a larger file is checked in full by each backup instead of at start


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
