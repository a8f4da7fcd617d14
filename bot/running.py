"""Running the bot until it is told to stop."""

import asyncio
import contextlib
import logging
import os
import signal
import sys

import aiohttp
import discord

from bot.app import create_bot
from bot.chat.client import Casefile
from bot.config import Config, ConfigError
from bot.hosting import require_lasting_disk, sole_use
from bot.reconnecting import make_shards_patient
from bot.storage import restoring, schema

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

_LAST_WAIT = 4.0  # seconds; hosts allow as few as five before they kill


def run(config: Config) -> None:
    token = config.token.get_secret_value()
    if not token:
        raise ConfigError(
            "No bot token. Set DISCORD_TOKEN, or put it in config.toml. docs/setup.md shows how to get one."
        )
    if not (token.isascii() and token.isprintable()):
        raise ConfigError("The bot token has characters that no token has. Copy it again from the Developer Portal.")
    require_lasting_disk(config)
    _start_logging(config)
    make_shards_patient()
    client = create_bot(config)
    # Storage is checked before connecting: a crash loop of logins would get the token reset.
    with sole_use(config.database):
        restoring.set_aside_stray_log(config.database)
        restoring.refuse_if_lost(config.database)
        schema.prepare(config.database)
        run_loop(_serve(client, token))


def _start_logging(config: Config) -> None:
    logging.basicConfig(
        stream=sys.stdout,  # hosts mark all of stderr as errors
        level=config.log_level.upper(),
        format="%(asctime)s %(levelname)s %(name)s: %(message)s",
    )
    for chatty in ("discord", "aiosqlite"):  # their debug lines hold players' sheets and interaction tokens
        logging.getLogger(chatty).setLevel(max(logging.WARNING, logging.getLogger().level))


async def _serve(client: Casefile, token: str) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
            loop.add_signal_handler(number, stop.set)
    async with client:
        connection, stopped = asyncio.create_task(client.start(token)), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([connection, stopped], return_when=asyncio.FIRST_COMPLETED)
            if connection.done():
                _explain_exit(connection)
            log.info("Stopping")
        finally:
            loop.call_later(_LAST_WAIT, os._exit, 0)  # all is on disk; never hang on a dead socket
            connection.cancel()  # first, or a start-up still under way would go on to use what is being closed
            await client.close()


def _explain_exit(connection: "asyncio.Task[None]") -> None:
    try:
        connection.result()
    except discord.LoginFailure:
        raise ConfigError(
            "Discord rejected the bot token. Reset it in the Developer Portal and copy it again."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise ConfigError(
            f"Discord's certificate could not be verified: {error.certificate_error}. Check this machine's clock, "
            "and its CA certificates (on macOS, run Python's Install Certificates.command)."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise ConfigError(
            f"Discord cannot be reached ({type(error).__name__}). Check this machine's connection."
        ) from None
    except (discord.HTTPException, discord.ConnectionClosed) as error:
        raise ConfigError(f"Discord refused the bot: {' '.join(str(error).split())[:300]}") from None
