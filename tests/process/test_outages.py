"""The disk, the database or Discord fails for a while."""

import asyncio
import contextlib
import sqlite3

import pytest

from tests.loopback.verdicts import accepted, is_refusal_for
from tests.loopback.waiting import until

resource = pytest.importorskip("resource")
needs_prlimit = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit a running process")


@contextlib.contextmanager
def full_disk(host, child, room=0):
    """No file of the child's may be written past `room` bytes."""
    pid, size = child.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, size, (room, resource.getrlimit(size)[1]))
    yield
    if child.process.returncode is None:
        resource.prlimit(pid, size, before)


@contextlib.contextmanager
def locked_database(host, child):
    with contextlib.closing(sqlite3.connect(host.database, isolation_level=None)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize("fault", [pytest.param(full_disk, marks=needs_prlimit), locked_database])
async def test_players_are_told_that_nothing_was_saved_and_the_bot_recovers_by_itself(host, players, fault):
    child = await host.start()
    before = [host.sheet(player) for player in players]

    with fault(host, child):
        replies = await asyncio.gather(*(player.slash("hp", change="-1") for player in players))
        assert all(is_refusal_for(reply, "not-saved") for reply in replies)
        await accepted(players[0].slash("sheet"))
    assert [host.sheet(player) for player in players] == before

    await asyncio.gather(*(accepted(player.slash("hp", change="-1")) for player in players))
    assert [host.sheet(player).hit_points for player in players] == [sheet.hit_points - 1 for sheet in before]
    assert host.query("PRAGMA integrity_check") == ["ok"]


@needs_prlimit
async def test_erasing_on_a_nearly_full_disk_is_not_followed_by_an_apology(host):
    last = host.seat_players(60)[-1]
    child = await host.start()
    asked = await accepted(last.click(await accepted(last.slash("privacy")), "privacy.ask"))

    # Room for the write-ahead log, but not to move its pages to the far end of the database.
    with full_disk(host, child, room=host.database.stat().st_size // 2):
        erased = await accepted(last.click(asked, "privacy.erase"))
        assert await child.stop() == 0

    assert host.sheet(last) is None
    assert erased.follow_ups == []


async def test_a_reply_that_fails_after_the_commit_leaves_the_change_for_the_next_command_to_show(host, ada):
    await host.start()
    lost = ada.slash("gear add", item="A brass lantern")
    lost.expired = True

    await lost.send()
    await until(lambda: lost.attempts)

    assert (await accepted(ada.slash("gear list"))).text.count("A brass lantern") == 1
    assert lost.response is None


async def test_a_dropped_gateway_connection_resumes_with_nothing_lost_or_repeated(host, ada):
    await host.start()
    await accepted(ada.slash("gear add", item="Before"))

    host.discord.gateway.drop()
    await accepted(ada.slash("gear add", item="During"))  # Discord replays it once the bot is back

    listed = (await accepted(ada.slash("gear list"))).text
    assert (listed.count("Before"), listed.count("During")) == (1, 1)
    assert (host.discord.gateway.sessions, host.discord.gateway.resumes) == (1, 1)


async def test_a_session_that_discord_ends_is_replaced_and_old_buttons_still_work(host, ada):
    await host.start("skip_discords_pauses()")
    await accepted(ada.slash("gear add", item="A brass lantern"))
    sheet = await accepted(ada.slash("sheet"))

    await host.discord.gateway.end_session()
    await until(host.discord.gateway.connected.is_set)

    assert "A brass lantern" in (await accepted(ada.click(sheet, "sheet.tab:gear"))).text
    assert host.discord.gateway.sessions == 2
