"""Outlasting a gateway that keeps dropping the connection, without spending the day's logins."""

import asyncio
import logging
import time
from typing import Any

import discord.shard
from discord.gateway import ReconnectWebSocket

log = logging.getLogger(__name__)


class Allowance:
    """Some at once, and after those one for each interval."""

    def __init__(self, what: str, *, at_once: int, interval: float) -> None:
        self.what = what
        self.at_once = at_once
        self.interval = interval
        self._refilled_at = time.monotonic()

    async def spend_one(self) -> None:
        now = time.monotonic()
        self._refilled_at = max(self._refilled_at, now) + self.interval
        wait = self._refilled_at - now - self.at_once * self.interval
        if wait > 0:
            log.warning("Discord keeps dropping the connection. The next %s is in %.0f s", self.what, wait)
            await asyncio.sleep(wait)


# At most 820 a day for all shards together. Discord resets the token at 1,000.
LOGINS = Allowance("login", at_once=100, interval=120)


class PatientShard(discord.shard.Shard):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._resumes = Allowance("attempt to resume", at_once=10, interval=5)
        # Raised when a new connection closes before its greeting. Unless it is listed here, discord.py
        # retries a resume with no pause, and lets a login end the process.
        self._handled_exceptions += (ReconnectWebSocket,)

    async def reidentify(self, exc: ReconnectWebSocket) -> None:
        allowance = self._resumes if exc.resume else LOGINS
        await allowance.spend_one()
        await super().reidentify(exc)

    async def reconnect(self) -> None:
        await LOGINS.spend_one()
        await super().reconnect()


def make_shards_patient() -> None:
    """discord.py has no setting for the class of its shards."""
    discord.shard.Shard = PatientShard  # type: ignore[misc, assignment]
