"""Keeping request cards true, with one edit of each in flight however many people tap it."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.chat.core import replies
from bot.chat.core.calls import Interaction, read
from bot.chat.core.exchange import exchange_of
from bot.chat.core.replies import Sent
from bot.chat.requests.card import request_card
from bot.services import requests
from bot.storage import cards
from bot.storage.database import StorageUnavailableError

if TYPE_CHECKING:
    from bot.chat.client import Casefile

log = logging.getLogger(__name__)

_REMEMBERED = 200


class LiveCards:
    def __init__(self, client: "Casefile") -> None:
        self._client = client
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._editors: dict[int, asyncio.Task[None]] = {}
        self._stale: set[int] = set()
        self._latest: OrderedDict[int, Sent] = OrderedDict()

    async def adopt(self, request_id: int, sent: Sent) -> None:
        """Store where a new card is, so that it can be redrawn after a restart too."""
        self._remember(request_id, sent)
        locate = partial(cards.locate, request_id=request_id, channel_id=sent.channel_id, message_id=sent.message_id)
        try:
            await self._client.backend.database.write(locate)
        except StorageUnavailableError as error:
            log.warning("A card's place will be stored at its first tap: %s", error)

    async def answer_tap(self, interaction: Interaction, request_id: int, page: int | None = None) -> None:
        """Redraw the tapped card. If an edit is under way, the tap is only acknowledged, and joins the next one."""
        turn, effects = self._turn(request_id), exchange_of(interaction).effects
        if turn.locked() and page is None:
            await replies.hold(interaction)
            effects.cards.add(request_id)
        else:
            async with turn:
                card = await read(interaction, requests.look_at, request_id, page)
                await replies.send(interaction, request_card(card), self._client.banner)
            effects.cards.discard(request_id)
        if interaction.message and not interaction.message.flags.ephemeral:
            self._remember(request_id, replies.original(interaction, interaction.message.id, private=False))

    def nudge(self, request_ids: Iterable[int]) -> None:
        for request_id in request_ids:
            self._stale.add(request_id)
            if request_id not in self._editors:
                self._editors[request_id] = asyncio.create_task(self._keep_up(request_id))

    def is_drawing(self) -> bool:
        return bool(self._editors)

    def stop(self) -> None:
        for editor in self._editors.values():
            editor.cancel()

    def _turn(self, request_id: int) -> asyncio.Lock:
        return self._turns.setdefault(request_id, asyncio.Lock())

    def _remember(self, request_id: int, sent: Sent) -> None:
        self._latest[request_id] = sent
        self._latest.move_to_end(request_id)
        if len(self._latest) > _REMEMBERED:
            self._latest.popitem(last=False)

    async def _keep_up(self, request_id: int) -> None:
        turn = self._turn(request_id)
        try:
            while request_id in self._stale:
                async with turn:
                    self._stale.discard(request_id)
                    await self._redraw(request_id)
        except Exception:
            log.exception("A card could not be drawn")
        finally:
            del self._editors[request_id]

    async def _redraw(self, request_id: int) -> None:
        try:
            card = await self._client.backend.database.read(partial(requests.card, request_id=request_id))
            if card is None:
                return
            posted, sent = card.posted, self._latest.get(request_id)
            if sent is None and posted.channel_id and posted.message_id:
                sent = Sent(posted.channel_id, posted.message_id)
            if sent:
                await sent.edit(self._client, **replies.as_edit(request_card(card), self._client.banner))
        except (discord.HTTPException, aiohttp.ClientError, OSError, StorageUnavailableError) as error:
            log.warning("A card could not be edited, and will catch up at its next tap: %s", error)
