import asyncio

from tests.benchmarks.data import HISTORY
from tests.loopback.verdicts import accepted, is_refusal

A_MINUTE = 1 / (24 * 60)  # of a day


async def test_a_burst_of_a_hundred_commands_from_one_player_passes(host, ada):
    await host.start()

    await asyncio.gather(*(accepted(ada.slash("roll check", skill="Listen")) for _ in range(100)))

    assert host.history_length(ada) == HISTORY + 100


async def test_past_the_limit_one_player_is_refused_until_the_next_minute(host, players):
    ada, other = players[:2]
    await host.start(host.set_day(0), CASEFILE_ACTIONS_PER_MINUTE=10)

    replies = await asyncio.gather(*(ada.slash("roll check", skill="Listen") for _ in range(15)))

    assert sum(map(is_refusal, replies)) == 5
    assert host.history_length(ada) == HISTORY + 10
    await accepted(other.slash("sheet"))
    host.set_day(2 * A_MINUTE)
    await accepted(ada.slash("sheet"))
