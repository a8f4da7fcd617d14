"""A database that is lost, replaced by hand, or reached through a link."""

import asyncio
import re
import shutil
from pathlib import Path

import pytest

from bot.storage import backups
from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until


def deleted(host):
    host.database.unlink()


def truncated(host):
    host.database.write_bytes(b"")


def replaced_by_a_blank_database(host):
    host.database.unlink()
    host.execute("VACUUM")


def suggested_copy(said):
    return re.search(r"`casefile restore (.+?)`", said)[1]


@pytest.mark.parametrize("lose", [deleted, truncated, replaced_by_a_blank_database])
async def test_a_lost_database_is_refused_and_the_suggested_restore_brings_it_back(host, ada, lose):
    name = host.sheet(ada).name
    host.back_up_on(-2, -1)
    lose(host)

    said = await host.refusal()
    assert "missing or empty" in said
    assert host.discord.logins == 0
    checking = await host.launch("check")
    assert await checking.exit_code() == 1
    assert checking.output.endswith(said)

    assert suggested_copy(said) == str(host.daily(-1))
    await host.run("restore", suggested_copy(said))
    await host.start()
    assert name in (await accepted(ada.slash("sheet"))).text


async def test_the_suggested_copy_is_one_that_holds_investigators(host, players):
    host.back_up_on(-3)
    host.execute("DELETE FROM investigators")
    host.back_up_on(-2, -1)
    host.daily(-1).write_bytes(b"not a database")
    host.database.unlink()

    assert suggested_copy(await host.refusal()) == str(host.daily(-3))


async def test_the_suggested_way_to_start_afresh_works_after_a_kill(host, ada):
    host.back_up_on(-1)
    child = await host.start()
    await accepted(ada.slash("gear add", item="A brass lantern"))
    await child.kill()
    host.database.unlink()

    folder = re.search(r"move or delete (.+)\.$", await host.refusal())[1]
    shutil.move(folder, host.folder / "elsewhere")

    await host.start()
    await accepted(ada.slash("investigator random", name="Ada Marsh"))
    assert host.query("SELECT name FROM investigators") == ["Ada Marsh"]


async def test_the_list_of_erasures_is_not_a_backup(host):
    backups.folder_for(host.database).mkdir()
    (backups.folder_for(host.database) / "erasures").touch()

    await host.start()

    assert host.query("SELECT count(*) FROM investigators") == [0]


async def test_a_backup_copied_into_place_by_hand_serves_a_busy_table(host, players):
    host.back_up_on(-1)
    shutil.copyfile(host.daily(-1), host.database)

    await host.start()

    assert host.query("PRAGMA journal_mode") == ["wal"]
    for _ in range(10):
        writes = [accepted(player.slash("gear cash", change="+1")) for player in players]
        reads = [accepted(player.slash("sheet")) for player in players]
        await asyncio.gather(*writes, *reads)


async def test_a_backup_copied_into_place_after_a_kill_is_not_mixed_with_the_old_log(host, ada):
    host.back_up_on(-1)
    backed_up = host.sheet(ada)
    child = await host.start()
    await accepted(ada.slash("gear add", item="A brass lantern"))
    await child.kill()
    old_log = (host.folder / "casefile.db-wal").read_bytes()
    shutil.copyfile(host.daily(-1), host.database)

    assert "replaced by hand" in await host.refusal("backup", host.folder / "copy.db")
    await host.start()

    assert host.sheet(ada) == backed_up
    assert host.query("PRAGMA integrity_check") == ["ok"]
    assert [kept.read_bytes() for kept in host.copies("before-restore-*-wal")] == [old_log]


@pytest.fixture
def real(host, players):
    """The database is a link to this file, on a volume."""
    volume = host.folder / "volume"
    volume.mkdir()
    real = host.database.replace(volume / "real.db")
    host.database.symlink_to(real)
    return real


async def test_a_restore_through_a_link_leaves_everything_on_the_volume(host, ada, real):
    child = await host.start("keep_house_constantly()")
    (copy,) = await until(lambda: list(real.parent.glob("real.db.backups/daily-*.db")))
    await accepted(ada.slash("gear add", item="A brass lantern"))
    await child.kill()

    await host.run("restore", copy)

    assert host.database.readlink() == real
    assert list(host.folder.glob("casefile.db*")) == [host.database]
    assert "A brass lantern" not in host.sheet(ada).possessions
    (kept,) = host.copies("before-restore-*.db")
    assert "A brass lantern" in host.sheet(ada, kept).possessions


async def test_backups_that_are_already_beside_a_link_are_still_found(host, ada, real):
    beside_the_link = host.folder / "casefile.db.backups"
    beside_the_link.mkdir()
    host.back_up_on(-1)
    real.unlink()

    copy = Path(suggested_copy(await host.refusal()))
    await host.run("restore", copy)

    assert copy.parent == beside_the_link
    assert host.sheet(ada, real) == host.sheet(ada, copy)


async def test_a_link_to_a_volume_that_is_not_mounted_is_refused(host, real):
    shutil.rmtree(real.parent)

    assert "mounted" in await host.refusal()
    assert not real.parent.exists()
