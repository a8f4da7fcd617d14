"""Rolls, and keeping a sheet current."""

from tests.benchmarks.scenarios.common import delete, offering, passing_through, scenario
from tests.loopback.verdicts import accepted


@scenario
async def rolling(rig, timed):
    await timed.write(rig.player().slash("roll check", skill="Spot Hidden"))
    await timed.write(rig.stranger().slash("roll attack", weapon="Unarmed"))
    await timed.write(rig.stranger().slash("roll opposed", skill="Stealth", against="50"))
    await timed.write(rig.stranger().slash("roll dice", expression="2d6+db"))


@scenario
async def challenging(rig, timed):
    ada = rig.player()

    def challenge(rival):
        return ada.slash("roll opposed", skill="Stealth", against="Listen", opponent=rival)

    willing, wary, unwilling = map(rig.player, (1, 2, 3))
    await timed.write(willing.click(await timed.write(challenge(willing), "a player"), "roll.accept"))
    await timed.write(wary.choose(await accepted(challenge(wary)), "roll.accept-with", "1"))
    await timed.write(unwilling.click(await accepted(challenge(unwilling)), "roll.decline"))


@scenario
async def second_chances(rig, timed):
    ada = rig.player()
    await accepted(ada.slash("luck", change="=99"))
    for route in ("roll.push", "roll.luck"):
        failed = await offering(route, lambda: accepted(ada.slash("roll check", skill="Locksmith")))
        await timed.write(ada.click(failed, route))
    await accepted(ada.slash("luck", change="=99"))
    passed = await offering("roll.prices", lambda: accepted(ada.slash("roll check", skill="EDU")))
    await timed.read(ada.click(passed, "roll.prices"))


@scenario
async def keeping_count(rig, timed):
    for pool in ("hp", "sanity", "luck", "magic"):
        ada = rig.stranger()
        await timed.write(ada.slash(pool, change="-1"))
        await timed.write(ada.slash("undo"))


@scenario
async def taking_it_back(rig, timed):
    ada = rig.player()
    hurt = await accepted(ada.slash("hp", change="-1"))
    undone = await timed.write(ada.click(hurt, "change.undo"))
    redone = await timed.write(ada.click(undone, "change.redo"))
    await accepted(ada.click(redone, "change.undo"))


@scenario
async def packing(rig, timed):
    ada, other = rig.player(), rig.stranger()
    await timed.write(ada.slash("gear weapon", name="Harpoon", skill="Throw", damage="1d8+db"))
    await timed.write(other.slash("gear add", item="A brass lantern"))
    await timed.write(rig.stranger().slash("gear cash", change="+2.50"))
    await timed.read(rig.stranger().slash("gear list"))
    await timed.write(ada.slash("gear drop", item="Harpoon"))
    await timed.write(other.slash("gear drop", item="A brass lantern"))


@scenario
async def casting_beyond_their_means(rig, timed):
    ada = rig.newcomer
    async with passing_through(ada):
        await accepted(ada.slash("magic", change="=1"))
        overdrawn = await timed.read(ada.slash("magic", change="-3"), "beyond their means")
        await timed.write(ada.click(overdrawn, "magic.overdraw"))
        await timed.write(ada.slash("hp", change="first aid"), "first aid")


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
