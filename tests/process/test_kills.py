"""SIGKILL in the middle of writes. CASEFILE_KILLS=200 runs it at length."""

import asyncio
import os
import random

from tests.benchmarks.data import HISTORY
from tests.loopback.verdicts import accepted, is_refusal
from tests.loopback.waiting import until

KILLS = int(os.environ.get("CASEFILE_KILLS", "3"))
DOLLAR = 100
MOST_WRITES = 10_000


async def keep_earning(player, sent):
    for _ in range(MOST_WRITES):
        sent.append(player.slash("gear cash", change="+1"))
        await accepted(sent[-1])


async def kill_while_writing(child, players):
    """Returns what each player sent. The last of each may or may not have been saved."""
    sent = {player: [] for player in players}
    writing = [asyncio.create_task(keep_earning(player, sent[player])) for player in players]
    await until(lambda: all(len(theirs) > 1 for theirs in sent.values()))
    await asyncio.sleep(random.uniform(0, 0.4))  # long enough to meet a checkpoint now and then
    assert not any(task.done() for task in writing)
    await child.kill()
    for task in writing:
        task.cancel()
    await asyncio.gather(*writing, return_exceptions=True)
    return sent


async def test_no_acknowledged_write_is_lost_and_none_is_half_made(host, players):
    opening_cash = {player: host.sheet(player).money.cash for player in players}
    earned, acknowledged = dict.fromkeys(players, 0), 0
    child = await host.start(CASEFILE_ACTIONS_PER_MINUTE=MOST_WRITES)
    for _ in range(KILLS):
        sent = await kill_while_writing(child, players)
        child = await host.start(CASEFILE_ACTIONS_PER_MINUTE=MOST_WRITES)  # it must recover the file by itself

        assert host.query("PRAGMA integrity_check") == ["ok"]
        for player in players:
            told = sum(bool(one.response) and not is_refusal(one) for one in sent[player])
            saved = (host.sheet(player).money.cash - opening_cash[player]) // DOLLAR - earned[player]
            assert told <= saved <= len(sent[player])
            earned[player] += saved
            acknowledged += told
            assert host.history_length(player) == HISTORY + earned[player]
    print(f"{KILLS} kills, {acknowledged} writes acknowledged, {sum(earned.values())} saved")
