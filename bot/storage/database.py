"""Transactions. A job is a plain function of a connection, so no other job can interleave with it.

Jobs touch a few indexed rows, which takes less time than a hop to another thread, so they run on the
event loop. Whatever waits for the disk, above all a commit, goes to aiosqlite's thread.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

import aiosqlite

from bot.storage.schema import prepare

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[Connection], T]
_Outcome = tuple[Any, Exception | None]

_LOCK_TRIES, _LOCK_PAUSE = 20, 0.05  # a second in all; Discord allows three for a reply
_MAX_BATCH = 64


class StorageUnavailableError(Exception):
    """The disk is full, or another program holds the database. Nothing was saved."""


def _connect(path: Path, *, writes: bool) -> Connection:
    db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False, cached_statements=256)
    pragmas = ["synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"] if writes else ["query_only = ON"]
    for pragma in (*pragmas, "temp_store = MEMORY", "cache_size = -1024"):  # KiB; the system caches the rest
        db.execute(f"PRAGMA {pragma}")
    return db


class Database:
    """One writer, and a reader that never waits for it."""

    _reader: Connection
    _writer: Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._disk = aiosqlite.Connection(lambda: self._writer, iter_chunk_size=64)
        self._opening: asyncio.Future[Any] | None = None
        self._writers_turn = asyncio.Lock()
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def open(self) -> None:
        prepare(self.path)
        self._writer, self._reader = _connect(self.path, writes=True), _connect(self.path, writes=False)
        self._opening = asyncio.ensure_future(self._disk)
        await asyncio.shield(self._opening)  # a thread abandoned half started could never be stopped

    async def close(self) -> None:
        if self._opening is None:
            return
        await asyncio.wait([work for work in (self._opening, self._flusher) if work])
        self._reader.close()
        await self._disk.close()

    def read(self, job: Job[T]) -> T:
        return _read(job, self._reader)

    async def read_at_length(self, job: Job[T]) -> T:
        """For a read with no bound on its size."""

        def apart() -> T:
            with closing(_connect(self.path, writes=False)) as db:
                return _read(job, db)

        return await asyncio.to_thread(apart)

    async def write(self, job: Job[T]) -> T:
        """Returns once the job's changes are on disk. If it raises, they are not made."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await future

    async def scrub(self) -> None:
        """Empty the write-ahead log, which may still hold pages of what was just erased."""
        for _ in range(_LOCK_TRIES):
            with suppress(sqlite3.OperationalError):
                async with self._writers_turn:
                    [(blocked, _, _)] = await self._disk.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                if not blocked:
                    return
            await asyncio.sleep(_LOCK_PAUSE)
        log.warning("The write-ahead log could not be emptied. The erasure stands, and later writes overwrite the log")

    async def _flush(self) -> None:
        """Jobs that arrive during one commit share the next, and so its wait for the disk."""
        while batch := self._waiting[:_MAX_BATCH]:
            del self._waiting[: len(batch)]
            try:
                async with self._writers_turn:
                    outcomes = await self._commit_together([job for job, _ in batch])
            except Exception as error:
                outcomes = [(None, error)] * len(batch)
            for (_, future), (result, failure) in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if failure:
                    future.set_exception(failure)
                else:
                    future.set_result(result)

    async def _commit_together(self, jobs: list[Job[Any]]) -> Sequence[_Outcome]:
        with _transaction(self._writer):
            await self._begin()
            # A job that is alone needs no savepoint: its failure rolls back the whole transaction.
            outcomes = [_attempt(job, self._writer) for job in jobs] if jobs[1:] else [(jobs[0](self._writer), None)]
            await self._disk.commit()
        return outcomes

    async def _begin(self) -> None:
        """SQLite's own wait for a lock would hold up the event loop."""
        for tries_left in reversed(range(_LOCK_TRIES)):
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError:
                if not tries_left:
                    raise
            await asyncio.sleep(_LOCK_PAUSE)


def _is_outage(error: Exception) -> bool:
    """As opposed to a mistake in our own SQL, which SQLite reports with the same class."""
    return isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode != sqlite3.SQLITE_ERROR


@contextmanager
def _transaction(db: Connection) -> Iterator[None]:
    """Rolls back whatever was not committed."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if _is_outage(error):
            raise StorageUnavailableError(str(error)) from error
        raise
    finally:
        db.rollback()


def _read(job: Job[T], db: Connection) -> T:
    with _transaction(db):
        db.execute("BEGIN")
        return job(db)


def _attempt(job: Job[Any], db: Connection) -> _Outcome:
    db.execute("SAVEPOINT job")
    outcome: _Outcome
    try:
        outcome = job(db), None
    except Exception as error:
        if _is_outage(error):
            raise  # SQLite may have abandoned the whole transaction
        db.execute("ROLLBACK TO job")
        outcome = None, error
    db.execute("RELEASE job")
    return outcome
