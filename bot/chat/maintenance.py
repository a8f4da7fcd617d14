"""What the bot does on its own: daily backups, expiry, and forgetting servers it has left."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, Any

import discord

from bot.chat.core.calls import now
from bot.services import expiry, privacy
from bot.storage import backups, erasures, retention
from bot.storage.database import Database, StorageUnavailableError
from bot.storage.health import UnusableDatabaseError

if TYPE_CHECKING:
    from bot.chat.client import Casefile

log = logging.getLogger(__name__)

FIRST_ROUND = 5 * 60  # seconds: start-up stays quick, and a crash loop never rotates good backups away
BETWEEN_ROUNDS = 6 * 60 * 60


async def run_chores(client: "Casefile") -> None:
    await asyncio.sleep(FIRST_ROUND)
    while True:
        for chore in (_square_erasures, _tidy, _back_up, reconcile_servers):
            try:
                await chore(client)
            except Exception:  # it must stop neither the other chores nor tomorrow's backup
                log.exception("Housekeeping failed, and will be tried again")
        await asyncio.sleep(BETWEEN_ROUNDS)


async def _back_up(client: "Casefile") -> None:
    today = discord.utils.utcnow().date()
    try:
        await asyncio.to_thread(backups.take_daily, client.backend.database.path, today, client.is_stopping)
    except (UnusableDatabaseError, OSError) as error:
        log.error("The daily backup failed: %s", error)


async def _tidy(client: "Casefile") -> None:
    database = client.backend.database
    try:
        await database.write(partial(expiry.expire, now=now()))
        await database.clear_scraps()
    except StorageUnavailableError as error:
        log.warning("Could not tidy the database: %s", error)


async def finish_erasures(client: "Casefile") -> None:
    """Before anyone is served. A stop may have cut a scrub short, too."""
    await _square_erasures(client)
    if await client.backend.database.read(erasures.applied):
        await client.backend.database.scrub()


async def _square_erasures(client: "Casefile") -> None:
    """Erase again what a restored backup has brought back, and file any erasure that is not on file yet."""
    try:
        await _square(client.backend.database)
    except (StorageUnavailableError, OSError) as error:
        log.error("Could not check the record of erasures, which will be tried again: %s", error)


async def _square(database: Database) -> None:
    on_file = await asyncio.to_thread(erasures.on_file, database.path)  # first, so that a new one never looks missed
    applied = await database.read(erasures.applied)
    if missed := on_file - applied:
        count = await database.write(partial(privacy.erase_again, missed=missed))
        log.info("Erased again the data of %d member(s), who had erased it since this database was copied", count)
        await database.scrub()
    for erasure in applied - on_file:
        await asyncio.to_thread(erasures.append_to_file, database.path, erasure)


def notice_missed_removals(client: "Casefile") -> None:
    """A new gateway session lists the bot's servers, but discord.py keeps those that it no longer lists."""
    parsers = client._connection.parsers
    begin_session = parsers["READY"]

    def leave_unlisted_servers(ready: dict[str, Any]) -> None:
        listed = {int(guild["id"]) for guild in ready["guilds"]}  # a server in an outage is listed too
        for guild in client.guilds:
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})
        begin_session(ready)

    parsers["READY"] = leave_unlisted_servers


async def reconcile_servers(client: "Casefile") -> None:
    """Only with every shard connected is a missing server one that the bot has really left."""
    if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
        return
    member_of, database = {guild.id for guild in client.guilds}, client.backend.database
    try:
        overdue = await database.write(partial(expiry.reconcile_servers, member_of=member_of, now=now()))
        for absence in overdue:
            while await database.write(partial(retention.purge_some, absence=absence)):
                pass  # in short steps, so that players' writes get in between
        if overdue:
            await database.scrub()
            log.info("Purged %d server(s) that the bot is not in, and that no longer use it", len(overdue))
    except StorageUnavailableError as error:
        log.warning("Could not check for removed servers: %s", error)
