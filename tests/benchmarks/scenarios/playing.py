"""Rolls, and keeping a sheet current."""

from tests.benchmarks.scenarios.common import delete, offering, passing_through, scenario
from tests.loopback.verdicts import accepted


@scenario
async def rolling(rig, timed):
    ada, rival = rig.player(0), rig.player(1)
    await timed.write(ada.slash("roll check", skill="Spot Hidden"))
    await timed.write(ada.slash("roll attack", weapon="Unarmed"))
    await timed.write(ada.slash("roll opposed", skill="Stealth", against="50"))
    await timed.read(ada.slash("roll dice", expression="2d6+db"))
    invited = await timed.write(
        ada.slash("roll opposed", skill="Stealth", against="Listen", opponent=rival), "a player"
    )
    await timed.write(rival.click(invited, "roll.accept"))


@scenario
async def second_chances(rig, timed):
    ada = rig.player()
    await accepted(ada.slash("luck", change="=99"))
    for route in ("roll.push", "roll.luck"):
        failed = await offering(route, lambda: accepted(ada.slash("roll check", skill="Locksmith")))
        await timed.write(ada.click(failed, route))


@scenario
async def keeping_count(rig, timed):
    ada = rig.player()
    for pool in ("hp", "sanity", "luck", "magic"):
        await timed.write(ada.slash(pool, change="-1"))
        await timed.write(ada.slash("undo"))


@scenario
async def packing(rig, timed):
    ada = rig.player()
    await timed.write(ada.slash("gear weapon", name="Harpoon", skill="Throw", damage="1d8+db"))
    await timed.write(ada.slash("gear add", item="A brass lantern"))
    await timed.write(ada.slash("gear cash", change="+2.50"))
    await timed.read(ada.slash("gear list"))
    for item in ("Harpoon", "A brass lantern"):
        await timed.write(ada.slash("gear drop", item=item))


@scenario
async def going_under(rig, timed):
    ada = rig.newcomer
    async with passing_through(ada):
        await timed.write(ada.slash("roll sanity", loss="1/1d3"))
        await timed.write(rig.keeper.slash("keeper mythos", player=ada))
        dying = await timed.write(ada.slash("hp", change="=0"), "dying")
        await timed.write(ada.click(dying, "roll.cling"))


@scenario
async def being_replaced(rig, timed):
    ada = rig.newcomer
    async with passing_through(ada):
        dead = await accepted(ada.slash("hp", change="-100"))
        await timed.write(ada.click(dead, "lost.new"))
        await delete(ada)
        await timed.write(ada.click(dead, "lost.random"))
        await delete(ada)
