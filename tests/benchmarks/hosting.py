"""What a host waits for: start-up, and the commands for looking after the database."""

import shutil
import time
from collections import defaultdict
from statistics import median

from bot.storage import backups
from tests.benchmarks.data import A_FULL_SHARD
from tests.benchmarks.load import MEMORY_GOAL
from tests.benchmarks.report import beside_floor, mib, ms, table
from tests.benchmarks.rig import casefile_rig, floor_rig
from tests.benchmarks.timing import Pair
from tests.loopback.processes import casefile, launched
from tests.loopback.verdicts import accepted

START_UP_GOAL = 3


async def start_up(plan):
    rows = []
    for size, servers in [*((size, 1) for size in plan.sizes), (max(plan.sizes), A_FULL_SHARD)]:
        took, used, database = Pair(), Pair(), plan.database(size)
        for round_number in range(plan.rounds):
            async with casefile_rig(database, range(servers)) as rig:
                first = await accepted(rig.player().slash("sheet"))
                took.bot.add(round_number, first.answered_at - rig.child.started_at)
                used.bot.add(round_number, rig.child.memory)
            async with floor_rig(plan.folder, range(servers)) as floor:
                first = await first.copy_for(floor.discord)
                took.floor.add(round_number, first.answered_at - floor.child.started_at)
                used.floor.add(round_number, floor.child.memory)
        times = beside_floor(took.bot.median, took.floor.median, START_UP_GOAL)
        rows.append(
            [f"{size:,}", f"{servers:,}", *times, *beside_floor(used.bot.median, used.floor.median, MEMORY_GOAL, mib)]
        )
    table(
        "Start-up",
        f"From starting the process to the first answered `/sheet` (goal {START_UP_GOAL}x), "
        f"and resident memory at that moment (goal {MEMORY_GOAL}x).",
        ["Investigators", "Servers", "Milliseconds", "Floor", "Ratio", "MiB", "Floor", "Ratio"],
        rows,
    )


async def command_line(plan):
    rows, copy = [], plan.folder / "copy.db"
    for size in plan.sizes:
        took, database = defaultdict(list), plan.database(size)
        for _ in range(plan.slow_rounds):
            for command in (["check"], ["backup", copy], ["restore", copy]):
                async with launched(casefile(*command), None, plan.folder, CASEFILE_DATABASE=database) as child:
                    assert await child.exit_code() == 0
                    took[command[0]].append(time.perf_counter() - child.started_at)
            copy.unlink()
            shutil.rmtree(backups.folder_for(database))
        rows.append([f"{size:,}", mib(database.stat().st_size), *(ms(median(times)) for times in took.values())])
    header = ["Investigators", "File, MiB", "`casefile check`", "`casefile backup`", "`casefile restore`"]
    table("The command line", f"Median milliseconds of {plan.slow_rounds} round(s).", header, rows)
