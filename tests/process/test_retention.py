"""A server's data goes 30 days after the bot is removed from it, and in no other case."""

import pytest

from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until

PAUSELESS = "skip_discords_pauses()"


@pytest.fixture
def players(host):
    """One in each of four servers."""
    return host.seat_players(4, party=1)


def marked_as_removed(host):
    return set(host.query("SELECT id FROM servers WHERE removed_at IS NOT NULL"))


def with_data(host, players):
    return [player for player in players if host.sheet(player)]


async def test_while_the_bot_runs(host, players):
    removed, removed_later, returned, unreachable = players
    gateway = host.discord.gateway
    child = await host.start(host.set_day(0), PAUSELESS, "keep_house_constantly()")
    await child.logs("Ready")
    await gateway.begin_outage(unreachable.server_id)
    await gateway.remove(removed.server_id)
    await gateway.remove(returned.server_id)
    await until(lambda: marked_as_removed(host) == {removed.server_id, returned.server_id})
    host.set_day(0.01)
    await gateway.remove(removed_later.server_id)
    await gateway.join(returned.server_id)
    await until(lambda: marked_as_removed(host) == {removed.server_id, removed_later.server_id})

    host.set_day(30)
    await child.logs("Purged")

    assert with_data(host, players) == [removed_later, returned, unreachable]
    assert host.query("SELECT count(*) FROM history WHERE actor_id = ?", removed.id) == [0]
    assert host.query("SELECT count(*) FROM seats WHERE user_id = ?", removed.id) == [0]
    await accepted(returned.slash("sheet"))


async def test_across_restarts(host, players):
    stayed, removed, returned, unreachable = players
    gateway = host.discord.gateway
    gateway.servers -= {removed.server_id, returned.server_id}
    gateway.unavailable.add(unreachable.server_id)
    first = await host.start(host.set_day(0), PAUSELESS)
    assert await until(lambda: marked_as_removed(host)) == {removed.server_id, returned.server_id}
    await first.stop()

    gateway.servers.add(returned.server_id)
    second = await host.start(host.set_day(31), PAUSELESS)
    await second.logs("Purged")

    assert with_data(host, players) == [stayed, returned, unreachable]
    assert marked_as_removed(host) == set()


async def test_a_removal_between_two_gateway_sessions_is_noticed(host, players):
    _, removed, _, unreachable = players
    gateway = host.discord.gateway
    child = await host.start(PAUSELESS)
    await child.logs("Ready")

    gateway.servers.remove(removed.server_id)
    gateway.unavailable.add(unreachable.server_id)
    await gateway.end_session()
    await child.logs("Ready", times=2)

    assert await until(lambda: marked_as_removed(host)) == {removed.server_id}
