"""Transactions. A job is a plain function of a connection; a write runs whole on aiosqlite's thread, in one hop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

import aiosqlite

from bot.storage.schema import prepare

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[Connection], T]

_LOCK_PATIENCE = 1.0  # seconds; Discord allows three for a reply
_READ_PATIENCE = 0.05  # a reader is almost never locked out, and may be holding up the event loop
_MAX_BATCH = 64


class StorageUnavailableError(Exception):
    """The disk is full, or another program holds the database. Nothing was saved."""


class _Worker(aiosqlite.Connection):
    async def run(self, job: Job[T]) -> T:
        result: T = await self._execute(job, self._conn)  # type: ignore[no-untyped-call]
        return result


def _connect(path: Path, *, writes: bool) -> Connection:
    db = sqlite3.connect(
        path, timeout=_LOCK_PATIENCE if writes else _READ_PATIENCE, isolation_level=None, cached_statements=256
    )
    pragmas = ["synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"] if writes else ["query_only = ON"]
    for pragma in pragmas:
        db.execute(f"PRAGMA {pragma}")
    return db


class Database:
    """One writer, and readers that never wait for it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Worker(partial(_connect, path, writes=True), iter_chunk_size=64)
        self._reader = _Worker(partial(_connect, path, writes=False), iter_chunk_size=64)
        self._quick_reader: Connection | None = None
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None
        self._opening: asyncio.Task[None] | None = None

    async def open(self) -> None:
        prepare(self.path)
        self._opening = asyncio.create_task(self._connect_both())
        await asyncio.shield(self._opening)  # a connection abandoned half open could never be closed

    async def _connect_both(self) -> None:
        await self._writer
        await self._reader
        self._quick_reader = _connect(self.path, writes=False)

    async def close(self) -> None:
        if under_way := [work for work in (self._opening, self._flusher) if work]:
            await asyncio.wait(under_way)
        if self._quick_reader:
            self._quick_reader.close()
        await self._reader.close()
        await self._writer.close()

    def read(self, job: Job[T]) -> T:
        """On the caller's thread: a few indexed rows take less time than a hop to another."""
        assert self._quick_reader, "the database is not open"
        return _read(job, self._quick_reader)

    async def read_at_length(self, job: Job[T]) -> T:
        return await self._reader.run(partial(_read, job))

    async def write(self, job: Job[T]) -> T:
        """Returns once the job's changes are on disk. If it raises, they are not made."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await future

    async def scrub(self) -> None:
        """Empty the write-ahead log, which may still hold pages of what was just erased."""
        try:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError as error:  # the erasure itself stands, and later writes overwrite the log
            log.warning("The write-ahead log could not be emptied: %s", error)

    async def _flush(self) -> None:
        """Jobs that arrive during one commit share the next, and so its wait for the disk."""
        while batch := self._waiting[:_MAX_BATCH]:
            del self._waiting[: len(batch)]
            try:
                outcomes = await self._writer.run(partial(_commit_together, [job for job, _ in batch]))
            except Exception as error:
                outcomes = [(None, error)] * len(batch)
            for (_, future), (result, failure) in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if failure:
                    future.set_exception(failure)
                else:
                    future.set_result(result)


def _read(job: Job[T], db: Connection) -> T:
    try:
        db.execute("BEGIN")
        return job(db)
    except sqlite3.OperationalError as error:
        raise StorageUnavailableError(str(error)) from error
    finally:
        db.rollback()


def _commit_together(jobs: list[Job[Any]], db: Connection) -> list[tuple[Any, Exception | None]]:
    try:
        db.execute("BEGIN IMMEDIATE")
        outcomes = [_attempt(job, db) for job in jobs]
        db.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise StorageUnavailableError(str(error)) from error
    finally:
        db.rollback()
    return outcomes


def _attempt(job: Job[Any], db: Connection) -> tuple[Any, Exception | None]:
    db.execute("SAVEPOINT job")
    outcome: tuple[Any, Exception | None]
    try:
        outcome = job(db), None
    except sqlite3.OperationalError:
        raise  # SQLite may have abandoned the whole transaction
    except Exception as error:
        db.execute("ROLLBACK TO job")
        outcome = None, error
    db.execute("RELEASE job")
    return outcome
