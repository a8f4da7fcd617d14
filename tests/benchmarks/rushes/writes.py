"""A thousand players, in parties of six, all writing at once."""

import itertools
import math
from collections import defaultdict

from tests.benchmarks import bystander, data
from tests.benchmarks.bystander import Rush
from tests.benchmarks.report import beside_floor, table
from tests.benchmarks.rig import casefile_rig, floor_rig
from tests.benchmarks.rushes import NOTE

GOAL = 2.5
PLAYERS = 1000
_SERVERS = math.ceil(PLAYERS / data.PARTY)
_FEWEST_INVESTIGATORS = (_SERVERS + 1) * data.PARTY  # with the bystander's party
_MOST_ROUNDS = 5  # in a small database, each round costs the same players a hit point


def _roll(server, seat, turn):
    return server.player(seat).slash("roll check", skill="Spot Hidden")


def _wound(server, seat, turn):
    return server.player(seat).slash("hp", change="-1")


def _start_a_draft(server, seat, turn):
    return server.visitor(turn * data.PARTY + seat).slash("investigator new", name="Understudy")


async def run(plan):
    rounds = range(1, min(plan.rounds, _MOST_ROUNDS) + 1)
    turns = [(0, _roll), *itertools.product(rounds, (_roll, _wound, _start_a_draft))]
    size, rows = max(*plan.sizes, _FEWEST_INVESTIGATORS), []
    for name, pairs in (await _time(plan, size, turns)).items():
        bot, floor = map(Rush.over, zip(*pairs, strict=True))
        rows.append([f"`{name}`", f"{size:,}", *beside_floor(bot.total, floor.total, GOAL), *bot.cells])
    table(
        f"{PLAYERS:,} players writing at once",
        f"Median milliseconds from the first send to the last reply. The goal is {GOAL}x. "
        f"Each rush is of players whom the process has not served yet, while the database has any left. {NOTE}",
        ["Interaction", "Investigators", "Casefile", "Floor", "Ratio", *bystander.COLUMNS],
        rows,
    )


async def _time(plan, size, turns):
    timed, servers = defaultdict(list), data.scattered_servers(size, _SERVERS * len(turns))
    async with floor_rig(plan.folder, [0, *servers]) as floor, casefile_rig(plan.database(size), [0, *servers]) as rig:
        floor.discord.commands = rig.discord.commands  # it syncs none of its own
        await rig.warm_up()
        tour = rig.touring(itertools.cycle(servers))
        for turn, write in turns:
            parties = [tour.elsewhere() for _ in range(_SERVERS)]
            sent = [write(server, seat, turn) for server in parties for seat in range(data.PARTY)][:PLAYERS]
            of_bot = await bystander.watch(rig, rig.player(), sent)
            of_floor = await bystander.watch(floor, floor.player(), [one.copy_for(floor.discord) for one in sent])
            if turn:  # the first only opens connections
                timed[sent[0].name].append((of_bot, of_floor))
    return timed
