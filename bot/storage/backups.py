"""Copies made with SQLite's backup API, which is safe while the bot runs."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from bot.storage import rotation
from bot.storage.health import UnusableDatabaseError, read_only, size_of

log = logging.getLogger(__name__)


def folder_for(database: Path) -> Path:
    """Beside the real file, since a link may be on a disk that is wiped. A folder already beside the link stays."""
    beside_its_name = Path(f"{database}.backups")
    if database.is_symlink() and not beside_its_name.is_dir():
        return Path(f"{database.resolve()}.backups")
    return beside_its_name


def copy(source: Path, target: Path, cancelled: Callable[[], bool] = bool) -> None:
    """The target appears only once it is whole and has passed a full check."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with read_only(source) as original, closing(sqlite3.connect(partial)) as duplicate:
            # One snapshot throughout: without it, every write by the bot would restart the copy.
            original.execute("BEGIN")
            if not original.execute("SELECT 1 FROM sqlite_schema").fetchall():
                raise sqlite3.DatabaseError("the database is empty")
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
    for interrupted in folder.glob("*.db.partial"):  # left by a kill, and as large as the database
        interrupted.unlink()
    target = folder / f"daily-{today}.db"
    if not target.exists():
        rotation.make_room(folder, today, size_of(database))
        copy(database, target, cancelled)
    rotation.expire_one_offs(folder, today)
    for held in rotation.held_copies(folder):
        log.warning("%s", held.explain())


def before_migration(database: Path, version: int) -> Path:
    target = one_off_path(database, f"migration-from-{version}")
    copy(database, target)
    return target


def one_off_path(database: Path, reason: str) -> Path:
    folder = folder_for(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"before-{reason}-{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}.db"
