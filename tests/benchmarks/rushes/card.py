"""A whole server tapping one request card, against the same players rolling by command."""

import contextlib
import sqlite3
from collections import Counter

from bot.chat.core.markup import plain
from tests.benchmarks import bystander, data
from tests.benchmarks.bystander import Rush
from tests.benchmarks.report import against, mib, ms, table
from tests.benchmarks.rig import casefile_rig
from tests.benchmarks.rushes import NOTE
from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until

GOAL, BYSTANDER_GOAL = 3, 2  # times the plain rolls' total
CROWDS = (240, 400)


async def run(plan):
    rows = []
    for crowd in CROWDS:
        database = plan.database(crowd + 1, party=crowd)  # the bystander is alone in the next server
        rolls, taps = [], []
        async with casefile_rig(database, (0, 1)) as rig:
            await rig.warm_up()
            await roll_plainly(rig, crowd)  # only opens connections
            for _ in range(plan.rounds):
                rolls.append(await roll_plainly(rig, crowd))
                taps.append(await tap_one_card(rig, crowd, database))
        rows += _rows(crowd, Rush.over(rolls), Rush.over(taps))
    table(
        "One request card",
        "Median milliseconds from the first send to the last reply, or the card's last edit. Every card ended up "
        f"with every result. Both ratios are to the plain rolls' total, with goals of {GOAL}x and {BYSTANDER_GOAL}x. "
        f"{NOTE}",
        ["Rush", "Total", *bystander.COLUMNS, "Ratio of the total", "Of the bystander's wait", "Peak MiB"],
        rows,
    )


def _rows(crowd, rolls, taps):
    worst_wait = max(taps.worst_read, taps.worst_write)
    ratios = against(taps.total / rolls.total, GOAL), against(worst_wait / rolls.total, BYSTANDER_GOAL)
    return [
        [f"{crowd} plain rolls", ms(rolls.total), *rolls.cells, "", "", ""],
        [f"{crowd} taps", ms(taps.total), *taps.cells, *ratios, mib(taps.peak_memory)],
    ]


async def roll_plainly(rig, crowd):
    rolls = [rig.player(number, crowd).slash("roll check", skill="Listen") for number in range(crowd)]
    return await bystander.watch(rig, rig.player(crowd, crowd), rolls)


async def tap_one_card(rig, crowd, database):
    card = await accepted(rig.keeper.slash("keeper request", skill="Listen"))
    taps = [rig.player(number, crowd).click(card, "card.roll") for number in range(crowd)]

    def is_complete():
        return not card.controls("card.roll")

    rush = await bystander.watch(rig, rig.player(crowd, crowd), taps, outcome=lambda: until(is_complete))
    await bystander.settle()
    assert is_complete(), "A stale edit landed on the finished card"
    shown = await _every_page(rig.keeper, card)
    for name, count in _names(database).items():
        assert shown.count(f"**{plain(name)}**") == count, f"The card does not show {name} {count} time(s)"
    return rush


async def _every_page(keeper, card):
    """The card rests on its last page."""
    pages = [card.text]
    while earlier := [one for one in card.controls("card.turn") if one["label"] == "◀"]:
        await accepted(keeper.click(card, f"card.turn:{earlier[0]['custom_id'].partition(':')[2]}"))
        pages.append(card.text)
    return "\n".join(pages)


def _names(database):
    with contextlib.closing(sqlite3.connect(database)) as db:
        rows = db.execute("SELECT name FROM investigators WHERE campaign_id = ?", (data.server_id(0),))
        return Counter(name for (name,) in rows)
