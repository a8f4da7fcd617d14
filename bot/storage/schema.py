"""Bringing a database file up to date, or refusing it untouched."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.storage import backups
from bot.storage.health import APPLICATION_ID, UnusableDatabaseError, inspect

MIGRATIONS = sorted((files("bot.storage") / "migrations").iterdir(), key=lambda file: file.name)


def version_of(path: Path, *, thorough: bool = False) -> int:
    version = inspect(path, thorough=thorough)
    if version > len(MIGRATIONS):
        raise UnusableDatabaseError(f"{path} was written by a newer Casefile. Upgrade Casefile to open it.")
    return version


def prepare(path: Path) -> None:
    version = version_of(path) if path.exists() else 0
    if version == len(MIGRATIONS):
        return
    if version:
        backups.before_migration(path, version)
    try:
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
                stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}"
                db.executescript(f"BEGIN; {migration.read_text(encoding='utf-8')}; {stamp}; COMMIT")
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(f"{path} cannot be written: {error}") from error
