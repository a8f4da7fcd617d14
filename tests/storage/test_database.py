import asyncio
import sqlite3

import pytest

from bot.storage import campaigns
from bot.storage.database import Database


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "casefile.db")
    await database.open()
    yield database
    await database.close()


def adding(server_id, then="SELECT 1"):
    async def job(db):
        await campaigns.add(db, campaigns.Campaign(server_id, server_id))
        await db.rows(then)

    return job


async def test_a_job_that_fails_undoes_only_itself_in_a_shared_commit(database):
    jobs = [adding(1), adding(2, then="SELECT nonsense"), adding(3)]
    outcomes = await asyncio.gather(*map(database.write, jobs), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), sqlite3.OperationalError, type(None)]
    assert await database.read(lambda db: db.column("SELECT id FROM servers")) == [1, 3]


async def test_scrubbing_waits_for_a_reader_to_let_go(database):
    await database.write(adding(1))
    reader = sqlite3.connect(database.path, isolation_level=None)
    reader.execute("BEGIN")
    reader.execute("SELECT * FROM servers").fetchall()
    asyncio.get_running_loop().call_later(0.01, reader.close)
    await database.scrub()
    assert database.path.with_name("casefile.db-wal").stat().st_size == 0


@pytest.mark.parametrize(
    ("setting", "value"), [("synchronous", 2), ("journal_mode", "wal"), ("foreign_keys", 1), ("secure_delete", 1)]
)
async def test_the_writer_is_set_up_to_lose_nothing_and_to_erase_for_good(database, setting, value):
    """2 is FULL, with which a commit waits for the disk. A kill cannot show that: only a power cut would."""
    assert await database.write(lambda db: db.column(f"PRAGMA {setting}")) == [value]


async def test_a_job_that_fails_alone_leaves_nothing_for_the_next_commit(database):
    with pytest.raises(sqlite3.OperationalError):
        await database.write(adding(1, then="SELECT nonsense"))
    await database.write(adding(2))
    assert await database.read(lambda db: db.column("SELECT id FROM servers")) == [2]


async def test_a_read_sees_one_moment_and_the_next_read_a_later_one(database):
    async def around_a_write(db):
        [before] = await db.column("SELECT count(*) FROM servers")
        await database.write(adding(before + 1))
        return before, *await db.column("SELECT count(*) FROM servers")

    for count in range(5):  # more than there are readers
        assert await database.read(around_a_write) == (count, count)


async def test_a_rush_in_one_server_does_not_keep_another_waiting_behind_it(database):
    order = []

    def noting(name):
        async def job(db):
            order.append(name)

        return job

    rush = [database.write(noting(number), server_id=1) for number in range(200)]
    await asyncio.gather(*rush, database.write(noting("bystander"), server_id=2))
    assert order == [0, "bystander", *range(1, 200)]
