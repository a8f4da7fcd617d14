"""How long one interaction takes, with nothing else going on."""

import contextlib
import sqlite3
from collections import Counter

from tests.benchmarks import data
from tests.benchmarks.report import against, beside_floor, ms, table
from tests.benchmarks.rig import casefile_rig, floor_rig
from tests.benchmarks.scenarios import SCENARIOS, SERVERS_A_PASS
from tests.benchmarks.scenarios.keeping import CROWD, at_a_crowded_table
from tests.benchmarks.timing import GOALS, Pair, Stopwatch
from tests.loopback.verdicts import accepted

GROWTH_GOAL, TAIL_GOAL = 1.25, 4
LONG_HISTORY = 5000


async def steps(plan):
    watches, chosen = {size: Stopwatch() for size in plan.sizes}, SCENARIOS
    databases = {size: plan.database(size) for size in plan.sizes}
    for round_number in range(plan.rounds):
        # New processes each round, so that no figure rests on how one of them happened to be laid out in memory.
        async with contextlib.AsyncExitStack() as stack:
            tour = data.scattered_servers(max(plan.sizes), SERVERS_A_PASS * plan.samples, seed=round_number)
            floor = await stack.enter_async_context(floor_rig(plan.folder, [0, *tour]))
            rigs = {
                size: await stack.enter_async_context(casefile_rig(path, [0, *tour]))
                for size, path in databases.items()
            }
            for size, rig in rigs.items():
                chosen = [one for one in chosen if await _rehearse(one, rig, floor, plan.steps_like)]
                await rig.warm_up()
                watches[size].floor, watches[size].round = floor, round_number
            if tour:
                rigs[max(plan.sizes)] = rigs[max(plan.sizes)].touring(tour)
            for scenario in chosen:
                for _ in range(1 if scenario.once else plan.samples):
                    for size, rig in rigs.items():
                        await rig.wake()
                        await scenario.play(rig.elsewhere(), watches[size])
    if not chosen:
        raise SystemExit(f"No section or interaction has {plan.steps_like!r} in its name.")
    _report_steps(watches, plan.steps_like)
    _report_final_replies(watches)
    _report_tails(watches)


async def _rehearse(scenario, rig, floor, wanted):
    """Once untimed, which warms both bots up and shows whether the scenario has a wanted step."""
    rehearsal = Stopwatch(floor)
    await scenario.play(rig, rehearsal)
    return any(wanted in str(step) for step in rehearsal.steps)


def _report_steps(watches, wanted):
    first, last = watches[min(watches)].steps, watches[max(watches)].steps
    worst = {
        step: max(watch.steps[step].ratio for watch in watches.values()) / GOALS[step.kind]
        for step in first
        if GOALS[step.kind] and wanted in str(step)
    }
    rows = []
    for step in sorted(worst, key=worst.get, reverse=True):
        row = [step, f"{step.kind} {GOALS[step.kind]}x"]
        for watch in watches.values():
            row += beside_floor(watch.steps[step].bot.median, watch.steps[step].floor.median, GOALS[step.kind])
        if first is not last:
            row.append(against(last[step].bot.median / first[step].bot.median, GROWTH_GOAL))
        rows.append(row)
    timed, missed = Counter(step.kind for step in worst), Counter(step.kind for step in worst if worst[step] > 1)
    summary = "; ".join(f"{kind}: {missed[kind]} of {count}" for kind, count in timed.items())
    columns = [name for size in watches for name in (f"At {size:,}", "Floor", "Ratio")]
    if first is not last:
        columns.append(f"Large to small ({GROWTH_GOAL}x)")
    table(
        "Every interaction",
        f"Median milliseconds to the first response, furthest from its goal first. Misses: {summary}. "
        "In the smallest database one party plays throughout. In a larger one, each conversation is in a server "
        "that the process has not served before.",
        ["Interaction", "Goal", *columns],
        rows,
    )


def _report_final_replies(watches):
    deferred = [step for step in watches[min(watches)].steps if step.kind == "final reply"]
    rows = [[step, *(ms(watch.steps[step].bot.median) for watch in watches.values())] for step in deferred]
    header = ["Interaction", *(f"At {size:,}" for size in watches)]
    if rows:
        table("Deferred replies", "Median milliseconds to the final reply. These have no goal.", header, rows)


def _report_tails(watches):
    """One step has too few samples for a 99th percentile, so each class is taken as a whole."""
    rows = []
    for size, watch in watches.items():
        for kind in filter(GOALS.get, GOALS):
            pooled = Pair.of(pair for step, pair in watch.steps.items() if step.kind == kind)
            if pooled.bot.rounds:
                medians = beside_floor(pooled.bot.median, pooled.floor.median, GOALS[kind])
                tails = beside_floor(pooled.bot.p99, pooled.floor.p99, TAIL_GOAL if kind == "write" else None)
                rows.append([kind, f"{size:,}", len(pooled.bot.rounds[0]), *medians, *tails])
    header = ["Class", "Investigators", "Samples a round", "Median", "Floor", "Ratio", "p99", "Floor", "Ratio"]
    table("Each class as a whole", f"Milliseconds. A write's p99 has a goal of {TAIL_GOAL}x.", header, rows)


async def history(plan):
    # Two copies of one investigator, so that nothing differs but the history.
    path = data.generate(plan.folder / "history.db", 2, originals=1)
    data.lengthen_history(path, investigator_id=2, entries=LONG_HISTORY)
    short, long = Stopwatch(), Stopwatch()
    async with casefile_rig(path) as rig:
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
            (newest,) = db.execute("SELECT max(id) FROM history").fetchone()
            await rig.warm_up()
            for round_number in range(plan.rounds):
                short.round = long.round = round_number
                for sample in range(plan.samples * 4):
                    db.execute("DELETE FROM history WHERE id > ?", (newest,))
                    await _refill_caches(rig)
                    for number in (0, 1) if sample % 2 else (1, 0):  # going first costs a little
                        await _consult_history(rig.player(number), (short, long)[number])
    medians = {step: (long.steps[step].bot.median, pair.bot.median) for step, pair in short.steps.items()}
    table(
        "A long history",
        f"Median milliseconds. The goal is {GROWTH_GOAL}x. The short history does not fill its page.",
        ["Interaction", f"{LONG_HISTORY:,} entries", f"{data.HISTORY} entries", "Ratio"],
        [[step, *beside_floor(*both, GROWTH_GOAL)] for step, both in medians.items()],
    )


async def _refill_caches(rig):
    """Another program's write empties the page caches of the bot's reader and writer."""
    await accepted(rig.keeper.slash("keeper deal", player=rig.newcomer))
    await accepted(rig.keeper.slash("party"))


async def _consult_history(player, timed):
    await timed.read(player.slash("sheet"))
    await timed.read(player.slash("investigator history"))
    await timed.write(player.slash("roll check", skill="Spot Hidden"))
    await timed.write(player.slash("hp", change="-1"))
    await timed.write(player.slash("undo"))


async def crowd(plan):
    async with floor_rig(plan.folder) as floor, casefile_rig(plan.database(CROWD, party=CROWD)) as rig:
        await at_a_crowded_table(rig, Stopwatch(floor))
        await rig.warm_up()
        timed = Stopwatch(floor)
        for round_number in range(plan.rounds):
            timed.round = round_number
            for _ in range(max(1, plan.samples // 4)):
                await at_a_crowded_table(rig, timed)
    ranked = sorted(timed.steps.items(), key=lambda item: -item[1].ratio)
    table(
        f"A party of {CROWD}",
        "Median milliseconds. The goals are for a party of six, so these have none.",
        ["Interaction", "Casefile", "Floor", "Ratio"],
        [[step, *beside_floor(pair.bot.median, pair.floor.median, None)] for step, pair in ranked],
    )
