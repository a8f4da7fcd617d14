"""A record of who has erased their data, kept outside the database so that restoring a backup cannot undo it."""

import hashlib
import os
import secrets
from pathlib import Path
from typing import NamedTuple

from bot.storage import backups
from bot.storage.session import Session


class Erasure(NamedTuple):
    """It holds no id, only enough to recognise one."""

    salt: str
    fingerprint: str

    def is_of(self, user_id: int) -> bool:
        return self.fingerprint == _fingerprint(self.salt, user_id)


def new(user_id: int) -> Erasure:
    salt = secrets.token_hex(8)
    return Erasure(salt, _fingerprint(salt, user_id))


def _fingerprint(salt: str, user_id: int) -> str:
    return hashlib.sha256(f"{salt}{user_id}".encode()).hexdigest()


def _file_for(database: Path) -> Path:
    return backups.folder_for(database) / "erasures"


def append_to_file(database: Path, erasure: Erasure) -> None:
    path = _file_for(database)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    with path.open("a", encoding="ascii") as file:
        file.write(f"\n{erasure.salt} {erasure.fingerprint}")  # a line cut short by a crash spoils no other
        file.flush()
        os.fsync(file.fileno())


def on_file(database: Path) -> set[Erasure]:
    path = _file_for(database)
    lines = path.read_text(encoding="ascii", errors="replace").splitlines() if path.exists() else []
    return {Erasure(*line.split()) for line in lines if len(line.split()) == len(Erasure._fields)}


async def applied(db: Session) -> set[Erasure]:
    return set(map(Erasure._make, await db.rows("SELECT salt, fingerprint FROM erasures")))


async def mark_applied(db: Session, erasure: Erasure) -> None:
    await db.write("INSERT INTO erasures VALUES (?, ?)", *erasure)
