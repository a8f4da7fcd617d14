"""The queue for PDFs, which take a process each. Servers take turns, so none waits behind another's pile."""

import asyncio
from collections import Counter
from collections.abc import Callable
from weakref import WeakValueDictionary

from bot.chat.core.calls import Interaction
from bot.chat.core.replies import take_time
from bot.formats.exporting import ExportedFile
from bot.rules.refusal import RefusalError

AT_ONCE = 2  # a rush of exports must not exhaust a small host's memory
MAX_FOR_A_SERVER = 12
MAX_IN_ALL = 200


class Printer:
    def __init__(self) -> None:
        self._presses = asyncio.Semaphore(AT_ONCE)
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._queued: Counter[int | None] = Counter()

    async def print(self, interaction: Interaction, draw: Callable[[], ExportedFile]) -> ExportedFile:
        server_id = interaction.guild_id
        if self._queued[server_id] >= MAX_FOR_A_SERVER or self._queued.total() >= MAX_IN_ALL:
            raise RefusalError("printer-busy")
        turn = self._turns.setdefault(server_id, asyncio.Lock())
        self._queued[server_id] += 1
        try:
            await take_time(interaction)
            async with turn, self._presses:
                return await asyncio.to_thread(draw)
        finally:
            self._queued -= Counter([server_id])  # which drops a count of 0
