"""Bringing a database file up to date, or refusing it untouched."""

import runpy
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage import backups
from bot.storage.health import APPLICATION_ID, UnusableDatabaseError, inspect

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("[0-9]*.*"))
"""Numbered SQL scripts, and Python files with a `migrate(db)` function. Each is one transaction."""


def version_of(path: Path, *, thorough: bool = False) -> int:
    version = inspect(path, thorough=thorough)
    if version > len(MIGRATIONS):
        raise UnusableDatabaseError(f"{path} was written by a newer Casefile. Upgrade Casefile to open it.")
    return version


def prepare(path: Path) -> None:
    version = version_of(path) if path.exists() else 0
    if version == len(MIGRATIONS):
        return
    copy = backups.before_migration(path, version) if version else None
    try:
        _migrate(path, version)
    except UnusableDatabaseError:
        if copy and version_of(path) == version:
            copy.unlink()  # nothing changed, and a host that keeps restarting the bot would fill its disk with these
        raise


def _migrate(path: Path, version: int) -> None:
    try:
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA secure_delete = ON")  # or what is rewritten here could never be erased
            for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
                _begin_with(db, migration)
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {number}")
                db.commit()
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(f"{path} cannot be written: {error}") from error
    except Exception as error:  # a migration in Python can fail in any way
        raise UnusableDatabaseError(f"{path} cannot be upgraded, and nothing in it is lost: {error!r}") from error


def _begin_with(db: sqlite3.Connection, migration: Path) -> None:
    if migration.suffix == ".py":
        db.execute("BEGIN")
        runpy.run_path(str(migration))["migrate"](db)
    else:
        db.executescript(f"BEGIN; {migration.read_text(encoding='utf-8')}")
