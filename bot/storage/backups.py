"""Copies made with SQLite's backup API, which is safe while the bot runs."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.storage.health import UnusableDatabaseError, read_only

DAILY_KEPT = 7


def folder_for(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def copy(source: Path, target: Path, cancelled: Callable[[], bool] = bool) -> None:
    """The target appears only once it is whole and has passed a full check."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with read_only(source) as original, closing(sqlite3.connect(partial)) as duplicate:
            # One snapshot throughout: without it, every write by the bot would restart the copy.
            original.execute("BEGIN")
            original.execute("SELECT 1 FROM sqlite_schema").fetchall()
            original.backup(duplicate, pages=2048, progress=lambda *_: _stop_if(cancelled()))
            duplicate.execute("PRAGMA journal_mode = DELETE")  # a copy is one file
            duplicate.set_progress_handler(cancelled, 100_000)
            if duplicate.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the database is damaged")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(f"Could not copy {source} to {target}: {error}") from error
    finally:
        partial.unlink(missing_ok=True)


def _stop_if(cancelled: bool) -> None:
    if cancelled:
        raise InterruptedError("the bot is stopping")


def take_daily(database: Path, today: date, cancelled: Callable[[], bool] = bool) -> None:
    folder = folder_for(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    for interrupted in folder.glob("*.partial"):  # left by a kill, and as large as the database
        interrupted.unlink()
    if not (target := folder / f"daily-{today}.db").exists():
        copy(database, target, cancelled)
    for old in sorted(folder.glob("daily-*.db"))[:-DAILY_KEPT]:
        old.unlink()
    # Erased data must not linger in the one-off copies either.
    for extra in folder.glob("before-*"):
        if datetime.fromtimestamp(extra.stat().st_mtime, UTC).date() < today - timedelta(days=30):
            extra.unlink()


def before_migration(database: Path, version: int) -> None:
    copy(database, _one_off(database, f"migration-from-{version}"))


def restore(backup: Path, database: Path) -> Path | None:
    """Put a copy in the database's place, and return where the replaced file went."""
    incoming = database.with_name(f"{database.name}.incoming")
    copy(backup, incoming)
    with closing(sqlite3.connect(incoming)) as db:
        db.execute("PRAGMA journal_mode = WAL")
    kept = _one_off(database, "restore") if database.exists() else None
    for suffix in ("", "-wal", "-shm"):
        part = Path(f"{database}{suffix}")
        if kept and part.exists():
            # Moved byte for byte, with its log: it may be too damaged for SQLite to copy.
            part.replace(f"{kept}{suffix}").touch()
        part.unlink(missing_ok=True)
    incoming.replace(database)
    return kept


def _one_off(database: Path, reason: str) -> Path:
    folder_for(database).mkdir(mode=0o700, exist_ok=True)
    return folder_for(database) / f"before-{reason}-{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}.db"
