"""What the bot does on its own: daily backups, and forgetting servers it has left."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, Any

import discord

from bot.chat.kit.serving import now
from bot.services import privacy
from bot.storage import backups, retention
from bot.storage.database import StorageUnavailableError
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
        await reconcile_servers(client)
        await asyncio.sleep(BETWEEN_ROUNDS)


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
        overdue = await database.write(partial(privacy.reconcile_servers, member_of=member_of, now=now()))
        for server_id in overdue:  # one at a time, so that players' writes get in between
            await database.write(partial(retention.purge, server_id=server_id))
        if overdue:
            await database.scrub()
            log.info("Purged %d server(s) that removed the bot %d days ago", len(overdue), privacy.GRACE_DAYS)
    except StorageUnavailableError as error:
        log.warning("Could not check for removed servers: %s", error)
