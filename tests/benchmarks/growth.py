"""How much the database grows when the longest list on a sheet keeps changing."""

import contextlib
import sqlite3
from collections import deque
from statistics import median

import orjson

from bot.rules.investigator import MAX_POSSESSIONS
from bot.rules.text import MAX_LINE
from tests.benchmarks import data
from tests.benchmarks.report import mib, ms, table
from tests.benchmarks.rig import casefile_rig
from tests.loopback.verdicts import accepted

CHANGES = 1200


async def gear(plan):
    database, took = data.generate(plan.folder / "gear.db", 1), []
    async with casefile_rig(database) as rig:
        hoarder = rig.player()
        carried = await _fill_pockets(hoarder)
        before = _size(database)
        for number in range(MAX_POSSESSIONS, MAX_POSSESSIONS + CHANGES // 2):
            # The oldest goes, so that every other possession moves up a place.
            dropped = await accepted(hoarder.slash("gear drop", item=carried.popleft()))
            carried.append(_long_item(number))
            added = await accepted(hoarder.slash("gear add", item=carried[-1]))
            took += [dropped.seconds, added.seconds]
        growth = _size(database) - before
    table(
        "Gear changes",
        f"On one sheet with {MAX_POSSESSIONS} possessions of {MAX_LINE} characters. These have no goal.",
        ["Changes", "Database growth, MiB", "Bytes a change", "Median milliseconds"],
        [[f"{CHANGES:,}", mib(growth), f"{growth // CHANGES:,}", ms(median(took))]],
    )


async def _fill_pockets(player):
    exported = await accepted(player.slash("investigator export"))
    for item in orjson.loads(exported.file)["possessions"]:
        await accepted(player.slash("gear drop", item=item))
    carried = deque(map(_long_item, range(MAX_POSSESSIONS)))
    for item in carried:
        await accepted(player.slash("gear add", item=item))
    return carried


def _long_item(number):
    return f"Crate {number} of{' mouldering books and' * MAX_LINE}"[: MAX_LINE - 1] + "s"


def _size(database):
    """As it will be once the write-ahead log is folded in."""
    with contextlib.closing(sqlite3.connect(database)) as db:
        return db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
