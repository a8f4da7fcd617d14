"""Backups go on, and the copy that matters stays, on a small disk and after a sudden loss."""

import os
import time

import pytest

from bot.storage import backups
from tests.loopback.waiting import until
from tests.process.host import DAY

CONSTANTLY = "keep_house_constantly()"


async def live_through(host, days):
    for day in days:
        host.set_day(day)
        await until(host.daily(day).exists)


def investigators_in(host, copy):
    return host.query("SELECT count(*) FROM investigators", database=copy)[0]


def room_for(host, copies, reported=True):
    size = int(host.database.stat().st_size * copies)
    return f"limit_the_backups_to({size}, {str(backups.folder_for(host.database))!r}, {reported})"


def old_one_off(host):
    copy = backups.folder_for(host.database) / "before-restore-old.db"
    copy.touch()
    os.utime(copy, (time.time() - 40 * DAY,) * 2)
    return copy


@pytest.mark.parametrize("left", [0, 3])
async def test_the_last_copy_from_before_a_sudden_drop_is_held_for_thirty_days(host, players, left):
    host.back_up_on(-2, -1)
    host.execute(f"DELETE FROM investigators WHERE id > {left}")
    assert "Half or more" in await host.run("check")

    child = await host.start(host.set_day(0), CONSTANTLY)
    await child.logs(f"is held until {host.date_on(30)}")
    await live_through(host, [*range(1, 10), 29])

    (held,) = host.copies("before-*")
    assert investigators_in(host, held) == 6
    assert f"casefile restore {held}" in await host.run("check")
    await live_through(host, [30])
    assert [investigators_in(host, copy) for copy in host.copies()] == [left] * 7


async def test_a_smaller_loss_leaves_the_backups_in_a_week(host, players):
    host.back_up_on(-1)
    host.execute("DELETE FROM investigators WHERE id > 4")

    child = await host.start(host.set_day(0), CONSTANTLY)
    await live_through(host, range(7))

    assert [investigators_in(host, copy) for copy in host.copies()] == [4] * 7
    assert "Half or more" not in child.output


async def test_a_database_emptied_under_the_running_bot_is_not_backed_up(host, players):
    child = await host.start(host.set_day(0), CONSTANTLY)
    await until(host.daily(0).exists)

    host.database.write_bytes(b"")
    host.set_day(1)
    await child.logs("The daily backup failed")

    assert host.copies() == [host.daily(0)]


@pytest.mark.parametrize(
    ("room", "reported", "kept"),
    [(7.5, True, 7), (7.5, False, 7), (3.5, True, 3)],
    ids=["room for seven", "a quota of seven", "room for three"],
)
async def test_backups_and_their_expiry_go_on_when_the_disk_is_small(host, players, room, reported, kept):
    host.back_up_on(*range(-kept, 0))
    erasures = backups.folder_for(host.database) / "erasures"
    erasures.touch()
    os.utime(erasures, (0, 0))
    expired = old_one_off(host)

    await host.start(host.set_day(0), CONSTANTLY, room_for(host, room, reported))
    await live_through(host, range(3))

    assert host.copies() == [host.daily(day) for day in range(3 - kept, 3)]
    assert not expired.exists()
    assert erasures.exists()


async def test_the_only_good_copy_is_not_given_up_to_make_room(host, players):
    host.back_up_on(-2, -1)
    host.daily(-1).write_bytes(host.daily(-1).read_bytes()[:10_000])
    expired = old_one_off(host)

    child = await host.start(host.set_day(0), CONSTANTLY, room_for(host, 1.5))
    await child.logs("The daily backup failed", times=3)

    assert investigators_in(host, host.daily(-2)) == 6
    assert not expired.exists()


async def test_a_damaged_copy_makes_way_rather_than_an_older_good_one(host, players):
    host.back_up_on(-2, -1)
    host.daily(-1).write_bytes(b"\xff" * host.daily(-1).stat().st_size)

    await host.start(host.set_day(0), CONSTANTLY, room_for(host, 2.5))
    await live_through(host, [0])

    assert host.copies() == [host.daily(-2), host.daily(0)]


async def test_the_copy_from_before_a_drop_is_not_given_up_to_make_room(host, players):
    host.back_up_on(-1)
    host.execute("DELETE FROM investigators")

    await host.start(host.set_day(0), CONSTANTLY, room_for(host, 3.5))
    await live_through(host, range(5))

    assert [investigators_in(host, copy) for copy in host.copies()] == [6, 0, 0]


async def failed_check(host):
    checking = await host.launch("check")
    assert await checking.exit_code() == 1
    return checking.output.splitlines()[-1]


async def test_check_fails_while_the_newest_sound_copy_is_stale(host, players):
    host.back_up_on(-4)
    assert f"{host.daily(-4)}, is stale" in await failed_check(host)

    host.back_up_on(-1)
    assert f"the newest is {host.daily(-1)}" in await host.run("check")

    host.daily(-1).write_bytes(b"")
    assert f"{host.daily(-4)}, is stale" in await failed_check(host)


async def test_check_fails_once_a_database_has_been_played_on_for_days_with_no_backup(host, players):
    assert "Backups: none yet" in await host.run("check")

    host.execute(f"UPDATE history SET at = at - {4 * DAY}")

    assert "no sound daily copy" in await failed_check(host)
