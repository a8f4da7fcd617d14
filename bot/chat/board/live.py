"""Posting the live board and keeping it current, apart from any player's action."""

import asyncio
import contextlib
import hashlib
import logging
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.chat.board.view import board as draw
from bot.chat.core import terms
from bot.chat.core.calls import Interaction, now, read, write
from bot.chat.core.replies import take_time
from bot.rules.refusal import RefusalError
from bot.services import board as boards
from bot.services.board import Fault
from bot.storage.boards import Board
from bot.storage.database import StorageUnavailableError

if TYPE_CHECKING:
    from bot.chat.client import Casefile

log = logging.getLogger(__name__)

GATHERING = 6  # seconds in which changes join one edit
RETRY = 60
_TOO_MANY_EDITS = 30046
_FAULTS: dict[int, Fault] = {
    10003: "board-deleted",  # the channel
    10008: "board-deleted",
    50001: "board-forbidden",
    50013: "board-forbidden",
    50083: "board-archived",
    160005: "board-archived",  # locked
}


async def post_board(interaction: Interaction, *, numbers: bool) -> None:
    snapshot, previous = await read(interaction, boards.preview)
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise RefusalError("board-needs-the-bot")
    channel, granted = interaction.channel, interaction.app_permissions
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = {terms.PERMISSIONS[name]: getattr(granted, name) for name in ("view_channel", sending, "embed_links")}
    if missing := [name for name, held in needed.items() if not held]:
        raise RefusalError("cannot-post-board", missing=missing)
    await take_time(interaction)
    client, channel_id = interaction.client, interaction.channel_id or 0
    try:
        message = await client.get_partial_messageable(channel_id).send(embeds=draw(snapshot, numbers=numbers))
    except (discord.Forbidden, discord.NotFound) as error:
        raise RefusalError("cannot-post-board", missing=list(needed)) from error
    await write(interaction, boards.adopt, Board(snapshot.campaign.id, channel_id, message.id, numbers))
    await take_down(client, previous)


async def take_down(client: "Casefile", board: Board | None) -> None:
    if board:
        with contextlib.suppress(discord.HTTPException):  # it may be gone already
            await _message(client, board).delete()


def _message(client: "Casefile", board: Board) -> discord.PartialMessage:
    return client.get_partial_messageable(board.channel_id).get_partial_message(board.message_id)


class LiveBoards:
    def __init__(self, client: "Casefile") -> None:
        self._client = client
        self._editors: dict[int, asyncio.Task[None]] = {}
        self._nudged: set[int] = set()

    def nudge(self, campaign_ids: Iterable[int]) -> None:
        for campaign_id in campaign_ids:
            self._nudged.add(campaign_id)
            if campaign_id not in self._editors:
                self._editors[campaign_id] = asyncio.create_task(self._keep_up(campaign_id))

    def stop(self) -> None:
        for editor in self._editors.values():
            editor.cancel()

    async def _keep_up(self, campaign_id: int) -> None:
        try:
            while campaign_id in self._nudged:
                await asyncio.sleep(GATHERING)
                self._nudged.discard(campaign_id)
                try:
                    await self._refresh(campaign_id)
                except (discord.HTTPException, aiohttp.ClientError, OSError, StorageUnavailableError) as error:
                    log.warning("A board could not be edited, and will be tried again: %s", error)
                    self._nudged.add(campaign_id)
                    await asyncio.sleep(RETRY)
        except Exception:
            log.exception("A board could not be drawn")
        finally:
            del self._editors[campaign_id]

    async def _refresh(self, campaign_id: int) -> None:
        backend = self._client.backend
        due = await backend.database.read(partial(boards.due, campaign_id=campaign_id, catalog=backend.catalog))
        if due is None:
            return
        snapshot, board = due
        embeds = draw(snapshot, numbers=board.numbers)
        shown = hashlib.sha256(repr([embed.to_dict() for embed in embeds]).encode()).hexdigest()
        fault = "" if shown == board.shown else await self._edit(board, embeds)
        await backend.database.write(partial(boards.settle, board=board, shown=shown, fault=fault, now=now()))

    async def _edit(self, board: Board, embeds: list[discord.Embed]) -> Fault:
        # Without Embed Links an edit may succeed and show nothing, so ask first.
        channel = self._client.get_channel(board.channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            with contextlib.suppress(discord.ClientException):  # a thread whose channel is not cached
                if channel.guild.me and not channel.permissions_for(channel.guild.me).embed_links:
                    return "board-forbidden"
        try:
            await _message(self._client, board).edit(embeds=embeds, allowed_mentions=discord.AllowedMentions.none())
        except discord.HTTPException as error:
            if error.code in _FAULTS:
                return _FAULTS[error.code]
            if error.status >= 500 or error.status == 429 or error.code == _TOO_MANY_EDITS:
                raise
            return "board-forbidden"
        return ""
