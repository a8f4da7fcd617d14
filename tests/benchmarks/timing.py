"""Timing interactions in turns with the floor, from the gateway's send to the response's arrival."""

import asyncio
import time
from collections import defaultdict
from statistics import median
from typing import NamedTuple

from tests.loopback.verdicts import accepted

GOALS = {"read": 2, "party": 3, "write": 3, "final reply": None}  # times the floor's median
_QUIET = 0.001  # seconds


class Step(NamedTuple):
    name: str
    kind: str
    variant: str = ""

    def __str__(self):
        return f"`{self.name}`" + (f" ({self.variant})" if self.variant else "")


class Samples:
    """Seconds, by round. A figure is the median of the rounds' own figures."""

    def __init__(self):
        self.rounds = defaultdict(list)

    def add(self, round_number, *seconds):
        self.rounds[round_number].extend(seconds)

    @property
    def median(self):
        return median(map(median, self.rounds.values()))

    @property
    def p99(self):
        return median(sorted(samples)[int(0.99 * (len(samples) - 1))] for samples in self.rounds.values())


class Pair:
    def __init__(self):
        self.bot, self.floor = Samples(), Samples()

    @classmethod
    def of(cls, pairs):
        pooled = cls()
        for pair in pairs:
            for round_number in pair.bot.rounds:
                pooled.bot.add(round_number, *pair.bot.rounds[round_number])
                pooled.floor.add(round_number, *pair.floor.rounds[round_number])
        return pooled

    @property
    def ratio(self):
        return self.bot.median / self.floor.median


class Stopwatch:
    """What a scenario sends its interactions through. The floor is sent the very same payload straight after."""

    def __init__(self, floor=None):
        self.steps = defaultdict(Pair)
        self.floor = floor
        self.round = 0

    async def read(self, interaction, variant=""):
        return await self._time(interaction, Step(interaction.name, "read", variant))

    async def party(self, interaction, variant=""):
        return await self._time(interaction, Step(interaction.name, "party", variant))

    async def write(self, interaction, variant=""):
        return await self._time(interaction, Step(interaction.name, "write", variant))

    async def _time(self, interaction, step):
        await _quiet(interaction.discord)
        reply = await accepted(interaction)
        self.steps[step].bot.add(self.round, reply.seconds)
        if reply.deferred:
            self.steps[step._replace(kind="final reply")].bot.add(self.round, reply.edited_at - reply.sent_at)
        if self.floor:
            await _quiet(interaction.discord)
            self.steps[step].floor.add(self.round, (await reply.copy_for(self.floor.discord)).seconds)
        return reply


async def _quiet(discord):
    """A bot still has its receipt to read and follow-ups to send, which must not count against the next turn."""
    await asyncio.sleep(_QUIET)
    for _ in range(100):
        if time.perf_counter() - discord.last_heard > _QUIET:
            return
        await asyncio.sleep(_QUIET)
