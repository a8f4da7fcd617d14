import os

import pytest

from tests.loopback.server import loopback_discord
from tests.process.host import Host


@pytest.fixture
async def host(tmp_path):
    if os.name != "posix":
        pytest.skip("these tests stop processes with signals")
    async with loopback_discord() as discord:
        host = Host(tmp_path, discord)
        async with host.running:
            yield host
    for child in host.children:
        print(child.output)  # shown if the test failed


@pytest.fixture
def players(host):
    return host.seat_players()


@pytest.fixture
def ada(players):
    return players[0]
