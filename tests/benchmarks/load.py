"""The bot under lasting load: while it draws a PDF, and over a long run."""

import asyncio
import math
from statistics import median

from tests.benchmarks import data
from tests.benchmarks.report import beside_floor, mib, ms, table
from tests.benchmarks.rig import casefile_rig, floor_rig
from tests.benchmarks.timing import Stopwatch
from tests.loopback.verdicts import accepted

MEMORY_GOAL = 1.6
PLAYERS = 1000
_SERVERS = math.ceil(PLAYERS / data.PARTY)
_FLAT = 1.05  # the most that memory may grow between a tenth of the way through and the end
_AT_ONCE = 20
_CHECKPOINTS = 10
_MOST_SAMPLES = 10_000


async def pdf(plan):
    idle, busy = Stopwatch(), Stopwatch()
    async with casefile_rig(plan.database(min(plan.sizes))) as rig:
        await rig.warm_up()

        async def carry_on(timed):
            await timed.read(rig.player().slash("sheet"))
            await timed.write(rig.player().slash("roll check", skill="Spot Hidden"))

        for round_number in range(plan.rounds):
            idle.round = busy.round = round_number
            for _ in range(2):
                printing = await rig.keeper.click(await accepted(rig.keeper.slash("party")), "party.print")
                for _ in range(_MOST_SAMPLES):
                    await carry_on(busy)
                    if printing.edited_at:
                        break
                assert printing.file.startswith(b"%PDF")
            for _ in next(iter(busy.steps.values())).bot.rounds[round_number]:
                await carry_on(idle)
    rows = [
        [step, ms(pair.bot.median), ms(idle.steps[step].bot.median), ms(pair.bot.p99), ms(idle.steps[step].bot.p99)]
        for step, pair in busy.steps.items()
    ]
    header = ["Interaction", "Median", "With no PDF", "p99", "With no PDF"]
    table("While the party's PDF is being drawn", "Milliseconds.", header, rows)


async def memory(plan):
    size, servers = max(*plan.sizes, PLAYERS), range(_SERVERS)
    async with floor_rig(plan.folder, servers) as floor, casefile_rig(plan.database(size), servers) as rig:
        floor.discord.commands = rig.discord.commands  # it syncs none of its own
        used, floor_used = await asyncio.gather(_soak(rig, plan.soak), _soak(floor, plan.soak))
    rows = [
        [f"{plan.soak * number // _CHECKPOINTS:,}", *beside_floor(used[number], floor_used[number], MEMORY_GOAL, mib)]
        for number in (0, 1, _CHECKPOINTS // 2, _CHECKPOINTS)
    ]
    growth = median(used[-3:]) / used[1]
    table(
        "Memory",
        f"Resident MiB with {size:,} investigators and {PLAYERS:,} players, in one run. The goal is {MEMORY_GOAL}x, "
        f"and flat: after the first tenth it changed by {growth - 1:+.1%}{' (**MISS**)' * (growth > _FLAT)}.",
        ["Interactions", "Casefile", "Floor", "Ratio"],
        rows,
    )


async def _soak(rig, interactions):
    """Resident memory at the start and after each tenth."""
    used = [rig.child.memory]

    async def play(visits):
        for number in visits:
            for interaction in _a_visit(rig.player(number % PLAYERS), rig.in_server(number % _SERVERS).keeper, number):
                await accepted(interaction)

    a_tenth = interactions // _CHECKPOINTS // len(_a_visit(rig.player(), rig.keeper, 0))
    for tenth in range(_CHECKPOINTS):
        visits = iter(range(tenth * a_tenth, (tenth + 1) * a_tenth))
        await asyncio.gather(*(play(visits) for _ in range(_AT_ONCE)))
        used.append(rig.child.memory)
    return used


def _a_visit(player, keeper, number):
    return [
        player.slash("sheet"),
        player.autocomplete("roll check", "skill", "li"),
        player.slash("roll check", skill="Listen"),
        player.slash("hp", change="-1"),
        player.slash("hp", change="+1"),
        player.slash("investigator edit"),  # a form that is never sent
        player.slash("investigator new", name=f"Understudy {number}"),
        player.autocomplete("occupation", "name", "do"),
        player.slash("investigator history"),
        keeper.slash("party"),
    ]
