"""Transactions, on aiosqlite: one writer whose jobs share commits, and readers that never wait for it."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite

from bot.storage.schema import prepare
from bot.storage.session import Session
from bot.storage.turns import Turns

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[Session], Awaitable[T]]

_READERS = 3
_MAX_BATCH = 32
_LOCK_WAIT = 750  # milliseconds, for another program to let go
_SCRUB_TRIES, _SCRUB_PAUSE, _SCRUB_RETRY = 10, 0.05, 30
_QUICK_TO_REWRITE = 32 * 2**20  # bytes; every write waits meanwhile, and the new file is built in memory
_EVERY_CONNECTION = "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -512;"  # KiB; the system caches the rest
# A file that was copied into place by hand is not in WAL mode yet.
_WRITER = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
_READER = "PRAGMA query_only = ON; BEGIN;"  # a transaction takes its snapshot at its first read


class StorageUnavailableError(Exception):
    """The disk is full, or another program holds the database. Nothing was saved."""


class CommitInDoubtError(StorageUnavailableError):
    """The disk failed after the change was written, so it may be there after all."""


class _Waiting(NamedTuple):
    job: Job[Any]
    done: asyncio.Future[Any]


class _Outcome(NamedTuple):
    result: Any = None
    failure: Exception | None = None


async def _connect(path: Path, set_up: str) -> aiosqlite.Connection:
    """Its first write begins a transaction. Reads before that are safe, since nothing else writes."""
    connection = await aiosqlite.connect(
        path, timeout=_LOCK_WAIT / 1000, isolation_level="IMMEDIATE", cached_statements=256
    )
    try:
        await connection.executescript(_EVERY_CONNECTION + set_up)
    except BaseException:
        await connection.close()
        raise
    return connection


class Database:
    _writer: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections = contextlib.AsyncExitStack()
        self._readers: asyncio.Queue[aiosqlite.Connection] = asyncio.Queue()
        self._renewals: set[asyncio.Task[None]] = set()
        self._opening: asyncio.Task[None] | None = None
        self._writers_turn = asyncio.Lock()
        self._waiting = Turns[_Waiting]()
        self._flusher: asyncio.Task[None] | None = None
        self._scrubber: asyncio.Task[None] | None = None
        self._may_hold_scraps = False

    async def open(self) -> None:
        await asyncio.to_thread(prepare, self.path)
        self._opening = asyncio.create_task(self._open_connections())
        await asyncio.shield(self._opening)  # a thread abandoned half started could never be stopped

    async def _open_connections(self) -> None:
        self._writer = await _connect(self.path, _WRITER)
        self._connections.push_async_callback(self._writer.close)
        for _ in range(_READERS):
            reader = await _connect(self.path, _READER)
            self._connections.push_async_callback(reader.close)
            self._readers.put_nowait(reader)

    async def close(self) -> None:
        if self._scrubber:
            self._scrubber.cancel()
        for work in (self._opening, self._flusher, self._scrubber, *self._renewals):
            if work:
                await asyncio.wait([work])
        await self._connections.aclose()

    async def read(self, job: Job[T]) -> T:
        """The job sees only what was committed before its first statement."""
        reader = await self._readers.get()
        try:
            with _naming_outages():
                return await job(Session(reader))
        finally:
            renewal = asyncio.create_task(self._renew(reader))  # the reply need not wait for it
            self._renewals.add(renewal)
            renewal.add_done_callback(self._renewals.discard)

    async def _renew(self, reader: aiosqlite.Connection) -> None:
        try:
            await reader.executescript("BEGIN")  # ends the last snapshot too, in the same trip
        finally:
            self._readers.put_nowait(reader)

    async def read_at_length(self, job: Job[T]) -> T:
        """For a read with no bound on its size, which must not keep a reader from other players."""
        with _naming_outages():
            reader = await _connect(self.path, _READER)
            try:
                return await job(Session(reader))
            finally:
                await reader.close()

    async def write(self, job: Job[T], server_id: int = 0) -> T:
        """Returns once the job's changes are on disk. If it raises, they are not made.

        Servers take turns, so a rush in one holds up no other.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.join(server_id, _Waiting(job, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await done

    async def scrub(self) -> None:
        """Empty the write-ahead log, which may still hold pages of what was just erased."""
        self._may_hold_scraps = True
        await self._empty_log_patiently()

    async def clear_scraps(self) -> None:
        """Rewrite the file, if anything has been erased from it.

        SQLite zeroes a deleted row, but not the old copies that it left behind when it moved that row between pages.
        """
        if not self._may_hold_scraps or await self.read(_size) > _QUICK_TO_REWRITE:
            return
        async with self._writers_turn:
            with _naming_outages():
                await self._writer.executescript("VACUUM")
            self._may_hold_scraps = False
        await self._empty_log_patiently()

    async def _empty_log_patiently(self) -> None:
        for _ in range(_SCRUB_TRIES):
            if await self._empty_log():
                return
            await asyncio.sleep(_SCRUB_PAUSE)
        log.warning("The write-ahead log cannot be emptied just now. The erasure stands, and it will be tried again")
        if self._scrubber is None or self._scrubber.done():
            self._scrubber = asyncio.create_task(self._scrub_later())

    async def _scrub_later(self) -> None:
        is_empty = False
        while not is_empty:
            await asyncio.sleep(_SCRUB_RETRY)
            is_empty = await self._empty_log()
        log.info("The write-ahead log is empty now")

    async def _empty_log(self) -> bool:
        async with self._writers_turn:
            await self._writer.executescript("PRAGMA busy_timeout = 0")  # players' writes must not wait on a backup
            try:
                [(blocked, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError:
                return False
            finally:
                await self._writer.executescript(f"PRAGMA busy_timeout = {_LOCK_WAIT}")
        return not blocked

    async def _flush(self) -> None:
        """Jobs that arrive during one commit share the next, and so its wait for the disk."""
        while batch := self._waiting.take(_MAX_BATCH):
            try:
                async with self._writers_turn:
                    outcomes = await self._commit_together([waiting.job for waiting in batch])
            except Exception as error:
                outcomes = [_Outcome(failure=error)] * len(batch)
            for waiting, outcome in zip(batch, outcomes, strict=True):
                if waiting.done.cancelled():
                    continue
                if outcome.failure:
                    waiting.done.set_exception(outcome.failure)
                else:
                    waiting.done.set_result(outcome.result)

    async def _commit_together(self, jobs: list[Job[Any]]) -> list[_Outcome]:
        with _naming_outages():
            try:
                if len(jobs) == 1:  # it needs no savepoint: its failure rolls back the whole transaction
                    outcomes = [_Outcome(await jobs[0](Session(self._writer)))]
                else:
                    await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                    outcomes = [await self._attempt(job) for job in jobs]
                await self._commit()
            finally:
                if self._writer.in_transaction:
                    await self._writer.rollback()
        return outcomes

    async def _attempt(self, job: Job[Any]) -> _Outcome:
        """The commit releases every savepoint, and a rollback goes to the latest of its name."""
        await self._writer.execute_fetchall("SAVEPOINT job")
        try:
            return _Outcome(await job(Session(self._writer)))
        except Exception as error:
            if _is_outage(error):
                raise  # SQLite may have abandoned the whole transaction
            await self._writer.execute_fetchall("ROLLBACK TO job")
            return _Outcome(failure=error)

    async def _commit(self) -> None:
        try:
            await self._writer.commit()
        except sqlite3.OperationalError as error:
            # A log that could not be written holds no commit. After any later failure, it may.
            if error.sqlite_errorname.startswith("SQLITE_IOERR") and error.sqlite_errorname != "SQLITE_IOERR_WRITE":
                raise CommitInDoubtError(str(error)) from error
            raise


async def _size(db: Session) -> int:
    [size] = await db.column("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return int(size)


def _is_outage(error: Exception) -> bool:
    """As opposed to a mistake in our own SQL, which SQLite reports with the same class."""
    return isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode != sqlite3.SQLITE_ERROR


@contextlib.contextmanager
def _naming_outages() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if _is_outage(error):
            raise StorageUnavailableError(str(error)) from error
        raise
