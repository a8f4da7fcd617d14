"""Sending a rush, and what it costs a player in another server."""

import asyncio
from statistics import median
from typing import NamedTuple

from tests.benchmarks.report import ms
from tests.loopback.verdicts import accepted

DEADLINE = 3  # seconds that Discord allows for the first response
_SETTLING = 0.2
_BETWEEN_LOOKS = 0.01


class Rush(NamedTuple):
    """Times are in seconds, and run to the whole reply: deferring does not shorten them."""

    total: float
    worst_read: float
    worst_write: float
    late: int
    peak_memory: int

    @classmethod
    def over(cls, rounds):
        """The median round's times, but every late reply and the highest peak."""
        totals, reads, writes, late, peaks = zip(*rounds, strict=True)
        return cls(median(totals), median(reads), median(writes), sum(late), max(peaks))

    @property
    def cells(self):
        return [ms(self.worst_read), ms(self.worst_write), f"**{self.late} MISS**" if self.late else 0]


COLUMNS = ["Bystander's worst `/sheet`", "Worst write", "Late replies"]


def finished_at(reply):
    return reply.edited_at or reply.answered_at


def whole_wait(reply):
    return finished_at(reply) - reply.sent_at


async def settle():
    """A bot still has receipts to read after a rush, and edits to send."""
    await asyncio.sleep(_SETTLING)


async def watch(rig, bystander, interactions, exchange=accepted, outcome=None):
    """Send them all at once. The bystander starts right behind them, and keeps on until `outcome` returns too."""

    async def memory():
        return rig.child.memory

    async def rush():
        await asyncio.gather(*sending)
        if outcome:
            await outcome()

    await settle()
    sending = [asyncio.create_task(exchange(one)) for one in interactions]
    rushing = asyncio.create_task(rush())

    _, reads, writes, used = await asyncio.gather(
        rushing,
        _during(rushing, lambda: accepted(bystander.slash("sheet"))),
        _during(rushing, lambda: accepted(bystander.slash("roll check", skill="Spot Hidden"))),
        _during(rushing, memory),
    )
    return Rush(
        total=max(map(finished_at, interactions)) - min(one.sent_at for one in interactions),
        worst_read=max(map(whole_wait, reads)),
        worst_write=max(map(whole_wait, writes)),
        late=sum(one.seconds > DEADLINE for one in (*interactions, *reads, *writes)),
        peak_memory=max(used),
    )


async def _during(rushing, look):
    seen = [await look()]
    while not rushing.done():
        await asyncio.sleep(_BETWEEN_LOOKS)
        seen.append(await look())
    return seen
