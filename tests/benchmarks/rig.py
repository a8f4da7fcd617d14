"""A running bot with its own loopback server, and the people at its tables."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tests.benchmarks import data
from tests.loopback.members import Member
from tests.loopback.processes import FLOOR, Child, casefile, connected
from tests.loopback.server import Discord, loopback_discord
from tests.loopback.verdicts import accepted

_NO_RATE_LIMIT = 10**9
_WRITES_TO_FILL_THE_LOG = 400
_VISITORS_A_SERVER = 10_000
_STAYING_HOME = itertools.repeat(0)
_unused_servers = itertools.count(10**6)


@dataclass(frozen=True)
class Rig:
    discord: Discord
    child: Child
    server: int = 0
    tour: Iterator[int] = _STAYING_HOME

    @property
    def server_id(self):
        return data.server_id(self.server)

    def player(self, number=0, party=data.PARTY):
        """Counted from this server's first player, and on into the next servers."""
        number += self.server * party
        return Member(self.discord, data.server_id(number // party), data.player_id(number))

    def visitor(self, number):
        """Has no investigator, and is in no other server."""
        return Member(self.discord, self.server_id, data.player_id(-1 - number - self.server * _VISITORS_A_SERVER))

    @property
    def newcomer(self):
        return self.visitor(0)

    @property
    def keeper(self):
        return replace(self.visitor(_VISITORS_A_SERVER - 1), is_keeper=True)

    def in_server(self, number):
        return replace(self, server=number)

    def touring(self, servers):
        return replace(self, tour=iter(servers))

    def elsewhere(self):
        """The next server of the tour. With no tour, it is always server 0."""
        return self.in_server(next(self.tour))

    def stranger(self):
        return self.elsewhere().player()

    async def new_server(self):
        moved = self.in_server(next(_unused_servers))
        await self.discord.gateway.join(moved.server_id)
        return moved

    async def warm_up(self):
        """Past the work that follows start-up, and with the write-ahead log at the size it keeps from then on."""
        await self.child.logs("Ready")
        for _ in range(_WRITES_TO_FILL_THE_LOG):
            await self._write()

    async def wake(self):
        """The floor works between every two turns. A bot that sat out the other's scenario has cold CPU caches."""
        await self._write()
        await accepted(self.player().slash("gear list"))

    async def _write(self):
        await accepted(self.player().slash("gear cash", change="+1"))


def casefile_rig(database, servers=(0,)):
    settings = {"CASEFILE_DATABASE": database, "CASEFILE_ACTIONS_PER_MINUTE": _NO_RATE_LIMIT}
    return _rig(casefile(), database.parent, servers, settings)


def floor_rig(folder, servers=(0,)):
    return _rig(FLOOR, folder, servers, {})


@contextlib.asynccontextmanager
async def _rig(command, folder, servers, settings):
    async with (
        loopback_discord(map(data.server_id, servers)) as discord,
        connected(command, discord, folder, **settings) as child,
    ):
        yield Rig(discord, child)
        if command is not FLOOR:
            assert await child.stop() == 0
            assert " ERROR " not in child.output
