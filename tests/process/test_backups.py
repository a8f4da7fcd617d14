import asyncio
import os
import time

from bot.storage import backups, schema
from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until
from tests.process.host import DAY


async def test_a_backup_is_taken_each_day_and_seven_are_kept(host, ada):
    await host.start(host.set_day(0), "keep_house_constantly()")
    taken = await until(lambda: host.copies("daily-*.db"))
    for day in range(1, 9):
        await accepted(ada.slash("gear cash", change=f"={day}"))
        host.set_day(day)
        taken.extend(await until(lambda: [copy for copy in host.copies("daily-*.db") if copy not in taken]))

    await until(lambda: host.copies("*") == taken[-7:])
    assert [host.sheet(ada, copy).money.cash for copy in taken[-7:]] == [day * 100 for day in range(2, 9)]


async def test_old_one_off_copies_and_the_remains_of_an_interrupted_one_are_cleared_away(host, ada):
    folder = backups.folder_for(host.database)
    folder.mkdir()
    ages = {"before-restore-old.db": 32, "before-restore-recent.db": 28, "daily-2020-01-01.db.partial": 1}
    for name, days in ages.items():
        (folder / name).touch()
        os.utime(folder / name, (time.time() - days * DAY,) * 2)

    await host.start("keep_house_constantly()")

    await until(lambda: not (folder / "before-restore-old.db").exists())
    assert [name for name in ages if (folder / name).exists()] == ["before-restore-recent.db"]


async def test_a_failed_daily_backup_is_logged_and_tried_again(host, ada):
    in_the_way = backups.folder_for(host.database)
    in_the_way.touch()
    child = await host.start("keep_house_constantly()")
    await child.logs("The daily backup failed")

    in_the_way.unlink()

    (copy,) = await until(lambda: host.copies("daily-*.db"))
    assert host.sheet(ada, copy) == host.sheet(ada)


async def test_housekeeping_outlasts_an_error_that_nobody_foresaw(host, ada):
    no_such_day = host.daily(0).with_name("before-drop-2000-19-39.db")
    no_such_day.parent.mkdir()
    no_such_day.touch()
    child = await host.start(host.set_day(0), "keep_house_constantly()")
    await child.logs("Housekeeping failed")

    no_such_day.unlink()
    host.set_day(1)

    await until(host.daily(1).exists)
    assert host.sheet(ada, host.daily(1))


def migration(host, statements):
    (host.folder / "next.sql").write_text(statements)
    return f"add_migration({str(host.folder / 'next.sql')!r})"


async def test_a_copy_is_taken_before_a_migration(host, ada):
    await host.start(migration(host, "CREATE TABLE omens (text TEXT)"))

    (copy,) = host.copies("*")
    assert host.query("PRAGMA user_version", database=copy) == [len(schema.MIGRATIONS)]
    assert host.query("PRAGMA user_version") == [len(schema.MIGRATIONS) + 1]
    assert host.query("SELECT count(*) FROM omens") == [0]
    assert host.sheet(ada, copy).name in (await accepted(ada.slash("sheet"))).text


async def test_a_migration_that_fails_changes_nothing(host, ada):
    failing = migration(host, "DELETE FROM investigators; SELECT * FROM omens")

    assert "no such table" in await host.refusal(preludes=[failing])
    assert host.query("PRAGMA user_version") == [len(schema.MIGRATIONS)]
    assert host.sheet(ada)


async def test_a_backup_taken_while_players_write_is_whole(host, ada):
    await host.start(CASEFILE_ACTIONS_PER_MINUTE=10**6)
    await accepted(ada.slash("gear cash", change="=0"))
    copy, entries = host.folder / "copy.db", host.query("SELECT count(*) FROM history")[0]

    backing_up = asyncio.create_task(host.run("backup", copy))
    while not backing_up.done():
        await accepted(ada.slash("gear cash", change="+0.01"))

    assert str(copy) in await backing_up
    assert host.query("PRAGMA integrity_check", database=copy) == ["ok"]
    assert host.query("SELECT count(*) FROM history", database=copy) == [entries + host.sheet(ada, copy).money.cash]
    assert "exists already" in await host.refusal("backup", copy)


async def test_a_restore_waits_for_the_bot_to_stop_and_keeps_what_it_replaces(host, ada):
    child, copy = await host.start(), host.folder / "copy.db"
    await accepted(ada.slash("gear add", item="Before"))
    await host.run("backup", copy)
    await accepted(ada.slash("gear add", item="After"))

    assert "already running" in await host.refusal("restore", copy)
    await child.kill()  # which leaves the newest writes in the write-ahead log alone
    said = await host.run("restore", copy)

    await host.start()
    listed = (await accepted(ada.slash("gear list"))).text
    assert ("Before" in listed, "After" in listed) == (True, False)
    (kept,) = host.copies("before-restore-*.db")
    assert str(kept) in said
    assert "After" in host.sheet(ada, kept).possessions


async def test_check_finds_damage_that_a_restore_then_mends(host, ada):
    sheet, copy = host.sheet(ada), host.folder / "copy.db"
    await host.run("backup", copy)
    host.database.write_bytes(damaged := host.database.read_bytes()[:10_000])

    checking = await host.launch("check")
    assert await checking.exit_code() == 1
    assert "damaged" in checking.output.splitlines()[-1]
    await host.run("restore", copy)

    assert "is sound, with 6 investigators" in await host.run("check")
    assert host.sheet(ada) == sheet
    assert [kept.read_bytes() for kept in host.copies("before-restore-*.db")] == [damaged]


async def test_a_damaged_copy_is_not_restored(host, ada):
    before, copy = host.database.read_bytes(), host.folder / "copy.db"
    copy.write_bytes(before[:10_000])

    assert "damaged" in await host.refusal("restore", copy)
    assert host.database.read_bytes() == before


async def test_check_needs_no_token_and_neither_logs_in_nor_creates_the_database(host):
    said = await host.run("check", DISCORD_TOKEN=None)

    assert "no bot token" in said
    assert host.discord.logins == 0
    assert not host.database.exists()
