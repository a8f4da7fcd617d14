"""The checks that keep sheets safe on a host: a recent SQLite, a lasting disk, and one process to a database."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path

import filelock

from bot.config import Config, ConfigError

_RAILWAY = ("RAILWAY_ENVIRONMENT", "RAILWAY_ENVIRONMENT_NAME", "RAILWAY_PROJECT_ID", "RAILWAY_SERVICE_ID")
_WIPED_FILE_SYSTEMS = {"tmpfs", "ramfs", "overlay", "devtmpfs"}
_MOUNTS = Path("/proc/self/mounts")
_OR_THROWAWAY = "To try the bot and lose every sheet at each restart, set CASEFILE_THROWAWAY=true."


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < (3, 35):  # the first with RETURNING
        raise ConfigError(
            f"Casefile needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Upgrade the system's SQLite, or use a Python that brings its own."
        )


def require_lasting_disk(config: Config, environment: Mapping[str, str] = os.environ) -> None:
    if config.throwaway:
        return
    database = config.database.resolve()
    if any(name in environment for name in _RAILWAY):
        volume = environment.get("RAILWAY_VOLUME_MOUNT_PATH")
        if not (volume and database.is_relative_to(Path(volume).resolve())):
            raise ConfigError(
                f"Railway wipes {database} at each deploy. Attach a volume to this service, "
                f"and leave CASEFILE_DATABASE unset or point it inside the volume. {_OR_THROWAWAY}"
            )
    elif "DYNO" in environment and not is_on_volume(database, _MOUNTS.read_text() if _MOUNTS.exists() else ""):
        raise ConfigError(
            f"This host wipes {database} at each restart. On Dokku, mount a volume (dokku storage:mount) and set "
            f"CASEFILE_DATABASE to a file on it. Heroku has no volumes, so use another host. {_OR_THROWAWAY}"
        )


def is_on_volume(path: Path, mounts: str) -> bool:
    """Whether the innermost mount that holds the path is a real disk of its own."""
    kinds = {Path(line.split()[1].replace("\\040", " ")): line.split()[2] for line in mounts.splitlines()}
    mount = next((folder for folder in path.parents if folder in kinds), None)
    # Heroku mounts the dyno's own scratch disk at /app and /tmp.
    return mount is not None and str(mount) not in ("/", "/app", "/tmp") and kinds[mount] not in _WIPED_FILE_SYSTEMS


def make_room_for_database(config: Config) -> None:
    """Only the default folder is created. A named one that is missing usually means a missing mount."""
    folder = config.database.resolve().parent
    if "database" not in config.model_fields_set and not config.database.is_symlink():
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ConfigError(f"{folder} cannot be created ({error.strerror}). Set CASEFILE_DATABASE.") from None
    elif not folder.is_dir():
        raise ConfigError(f"The database's folder, {folder}, does not exist. Create it, or check that it is mounted.")
    if config.database.is_dir():
        raise ConfigError(
            f"{config.database} is a folder. Name a file in it, such as {config.database / 'casefile.db'}."
        )


@contextlib.contextmanager
def sole_use(database: Path) -> Iterator[None]:
    lock = filelock.FileLock(f"{database.resolve()}.lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise ConfigError(f"Casefile is already running on {database}. Stop that one first.") from None
    except OSError as error:
        raise ConfigError(f"{database.resolve().parent} cannot be written to ({error.strerror}).") from None
    try:
        yield
    finally:
        lock.release()
