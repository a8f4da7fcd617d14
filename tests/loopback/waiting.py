"""Every wait has an end, and one far enough off that only a hang reaches it."""

import asyncio

PATIENCE = 60  # seconds


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (outcome := condition()):  # noqa: ASYNC110 - files and other processes have no event to wait on
            await asyncio.sleep(0.005)
    return outcome
