"""What the bot does on its own: daily backups, expiry, and forgetting servers it has left."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, Any

import discord

from bot.chat.kit.serving import now
from bot.services import expiry, privacy
from bot.storage import backups, erasures, retention
from bot.storage.database import Database, StorageUnavailableError
from bot.storage.health import UnusableDatabaseError

if TYPE_CHECKING:
    from bot.chat.client import Casefile

log = logging.getLogger(__name__)

FIRST_ROUND = 5 * 60  # seconds: start-up stays quick, and a crash loop never rotates good backups away
BETWEEN_ROUNDS = 6 * 60 * 60


async def keep_house(client: "Casefile") -> None:
    await asyncio.sleep(FIRST_ROUND)
    database = client.desk.database
    while True:
        try:
            await asyncio.to_thread(
                backups.take_daily, database.path, discord.utils.utcnow().date(), client.is_stopping
            )
        except (UnusableDatabaseError, OSError) as error:
            log.error("The daily backup failed: %s", error)
        try:
            await database.write(partial(expiry.expire, now=now()))
        except StorageUnavailableError as error:
            log.warning("Could not tidy the database: %s", error)
        await reconcile_servers(client)
        await asyncio.sleep(BETWEEN_ROUNDS)


async def square_erasures(database: Database) -> None:
    """Erase again what a restored backup has brought back, and file any erasure that is not on file yet."""
    on_file = await asyncio.to_thread(erasures.on_file, database.path)
    applied = await database.read(erasures.applied)
    for erasure in applied - on_file:
        await asyncio.to_thread(erasures.append_to_file, database.path, erasure)
    if missed := on_file - applied:
        count = await database.write(partial(privacy.erase_again, missed=missed))
        log.info("Erased again the data of %d member(s), who had erased it since this database was copied", count)
    if applied or missed:
        await database.scrub()  # a stop may have cut an earlier one short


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
    member_of, database = {guild.id for guild in client.guilds}, client.desk.database
    try:
        overdue = await database.write(partial(expiry.reconcile_servers, member_of=member_of, now=now()))
        for absence in overdue:
            while await database.write(partial(retention.purge_some, absence=absence)):
                pass  # in short steps, so that players' writes get in between
        if overdue:
            await database.scrub()
            log.info("Purged %d server(s) that removed the bot %d days ago", len(overdue), expiry.GRACE_DAYS)
    except StorageUnavailableError as error:
        log.warning("Could not check for removed servers: %s", error)
