"""Putting a copy back, and noticing when one should be, or has been by hand."""

import logging
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from bot.storage import backups, rotation
from bot.storage.health import UnusableDatabaseError, count_investigators, has_stray_log, is_empty

log = logging.getLogger(__name__)

_COMPANIONS = ("-wal", "-shm", "-journal")


def restore(backup: Path, database: Path) -> Path | None:
    """Put a copy in the database's place, and return where the replaced file went."""
    real = database.resolve()  # a link stays a link, so the database stays on its volume
    incoming = Path(f"{real}.incoming")
    backups.copy(backup, incoming)
    try:
        with closing(sqlite3.connect(incoming)) as db:
            db.execute("PRAGMA journal_mode = WAL")
        kept = _set_aside(database, ("", *_COMPANIONS))
        incoming.replace(real)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(f"Could not restore {database}: {error}") from error
    finally:
        incoming.unlink(missing_ok=True)
    return kept if kept.exists() else None


def set_aside_stray_log(database: Path) -> None:
    """SQLite would write the old file's last changes into the copy that replaced it, and so damage it."""
    if has_stray_log(database):
        kept = _set_aside(database, _COMPANIONS)
        log.warning("%s was replaced by hand. The log of the file it replaced is now %s-wal", database, kept)


def refuse_stray_log(database: Path) -> None:
    """For commands that only read, and so may not move it."""
    if has_stray_log(database):
        raise UnusableDatabaseError(
            f"{database} was replaced by hand, and the -wal file beside it belongs to the file it replaced. "
            "Start the bot, which sets that aside."
        )


def refuse_if_lost(database: Path) -> None:
    """Backups with no database mean an accident more often than a wish to start again."""
    folder = backups.folder_for(database)
    copies = [*rotation.dailies(folder), *folder.glob("before-*.db")]
    if copies and is_empty(database):
        raise UnusableDatabaseError(
            f"{database} is missing or empty, but it has backups. To get the sheets back, run "
            f"`casefile restore {_best_of(copies)}`. To start afresh, move or delete {folder}."
        )


def _best_of(copies: list[Path]) -> Path:
    """The newest that holds investigators. A file that a restore replaced is the last resort: it was not wanted."""
    newest_first = sorted(copies, key=_preference, reverse=True)
    for copy in newest_first:
        with suppress(UnusableDatabaseError):
            if count_investigators(copy):
                return copy
    return newest_first[0]


def _preference(copy: Path) -> tuple[bool, float, str]:
    return not copy.name.startswith("before-restore"), copy.stat().st_mtime, copy.name


def _set_aside(database: Path, suffixes: Iterable[str]) -> Path:
    """Byte for byte, because the file may be too damaged for SQLite to copy."""
    kept = backups.one_off_path(database, "restore")
    real = database.resolve()
    for suffix in suffixes:
        part = Path(f"{real}{suffix}")
        if part.exists():
            moved = shutil.move(part, f"{kept}{suffix}")  # the folder may be on another disk
            Path(moved).touch()  # its 30 days start now
    return kept
