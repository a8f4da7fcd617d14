"""Taking buttons off earlier messages once their moment has passed.

Only recent messages are remembered. An older one loses a spent button when someone taps it.
"""

import logging
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import aiohttp
import discord

from bot.chat.core.controls import Control, Row
from bot.chat.core.replies import Rows, Sent
from bot.chat.core.routes import offer_of
from bot.services.context import Offer

log = logging.getLogger(__name__)

_REMEMBERED = 500


class _Watched(NamedTuple):
    sent: Sent
    rows: Sequence[Row]
    offers: set[Offer]


class SpentButtons:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._messages: OrderedDict[int, _Watched] = OrderedDict()
        self._showing: dict[Offer, set[int]] = {}

    def watch(self, sent: Sent, rows: Sequence[Row]) -> None:
        self._forget(sent.message_id)
        controls = chain.from_iterable(rows)
        offers = set(filter(None, map(_offer_of, controls)))
        if not offers:
            return
        self._messages[sent.message_id] = _Watched(sent, rows, offers)
        for offer in offers:
            self._showing.setdefault(offer, set()).add(sent.message_id)
        if len(self._messages) > _REMEMBERED:
            self._forget(next(iter(self._messages)))

    def watch_tapped(self, message: discord.Message) -> None:
        if message.id not in self._messages:
            rows = [row.to_dict()["components"] for row in message.components]  # type: ignore[typeddict-item]
            self.watch(Sent(message.channel.id, message.id, message.flags.ephemeral), rows)  # type: ignore[arg-type]

    async def remove(self, spent: Iterable[Offer]) -> None:
        spent = set(spent)
        for message_id in {message_id for offer in spent for message_id in self._showing.get(offer, ())}:
            if watched := self._messages.get(message_id):
                await self._strip(watched, spent)

    async def _strip(self, watched: _Watched, spent: set[Offer]) -> None:
        rows = [_without(spent, row) for row in watched.rows]
        self.watch(watched.sent, rows)
        try:
            await watched.sent.edit(self._client, view=Rows(rows))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.debug("A spent button stays, and will refuse a tap: %s", error)

    def _forget(self, message_id: int) -> None:
        watched = self._messages.pop(message_id, None)
        for offer in watched.offers if watched else ():
            self._showing[offer].discard(message_id)
            if not self._showing[offer]:
                del self._showing[offer]


def _without(spent: set[Offer], row: Row) -> Row:
    return [control for control in row if _offer_of(control) not in spent]


def _offer_of(control: Control) -> Offer | None:
    return offer_of(control.get("custom_id", ""))
