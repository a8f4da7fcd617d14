"""The Keeper's commands, for a party of six."""

from bot.rules.backstory import KEEPERS_PICK
from tests.benchmarks import data
from tests.benchmarks.scenarios.common import delete, offering, once_a_round, passing_through, scenario
from tests.loopback.verdicts import accepted

CROWD = 60


@scenario
async def reading_the_party(rig, timed):
    keeper = rig.keeper
    party = await timed.party(keeper.slash("party"))
    await timed.read(keeper.choose(party, "party.open"))
    await timed.party(keeper.slash("party", skill="Listen"), "ranked")
    await timed.party(rig.player().slash("party"), "a player")
    await timed.party(keeper.slash("keeper secret", skill="Psychology"))
    await timed.party(keeper.slash("keeper initiative", foes="Ghoul 65, Cultist 50"))
    await timed.party(keeper.slash("keeper hooks"))


@scenario
async def rolling_together(rig, timed):
    keeper, players = rig.keeper, [rig.player(number) for number in range(data.PARTY)]
    card = await timed.write(keeper.slash("keeper request", skill="Listen"))
    for player in players:
        await timed.write(player.click(card, "card.roll"))

    async def roll_alone():
        card = await accepted(keeper.slash("keeper request", skill="Locksmith"))
        return await accepted(players[0].click(card, "card.roll"))

    await timed.party(players[0].click(await offering("card.more", roll_alone), "card.more"))


@scenario
async def passing_time(rig, timed):
    for command in ("end-day", "develop"):
        offer = await timed.party(rig.keeper.slash(f"keeper {command}"))
        await timed.write(rig.keeper.click(offer, "downtime.run"), command)


@scenario
async def stepping_in(rig, timed):
    keeper, ada = rig.keeper, rig.newcomer
    await timed.read(keeper.slash("keeper rules"), "reading")
    await timed.write(keeper.slash("keeper appoint", member=ada))
    await timed.write(keeper.slash("keeper dismiss", member=ada))
    await timed.write(keeper.slash("keeper deal", player=ada))
    async with passing_through(ada):
        await timed.write(keeper.slash("keeper edit", player=ada, field="Listen", value="+1"))
        await accepted(ada.slash("roll backstory", table="person", pick=KEEPERS_PICK))
        await timed.read(keeper.choose(await accepted(keeper.slash("keeper hooks")), "hooks.name"))


@scenario
async def approving(rig, timed):
    keeper, ada = rig.keeper, rig.newcomer
    await timed.write(keeper.slash("keeper rules", approval=True))
    async with passing_through(ada):
        review = await timed.read(keeper.slash("keeper review"))
        await timed.read(keeper.click(review, "review.read"))
        form = await timed.read(keeper.click(review, "review.return"))
        await timed.write(keeper.submit(form, note="Less Dodge, please."))
        await accepted(ada.slash("investigator switch", name="Visitor"))
        await timed.write(keeper.click(await accepted(keeper.slash("keeper review")), "review.approve"))
    await accepted(keeper.slash("keeper rules", approval=False))


@scenario
async def running_campaigns(rig, timed):
    """Campaigns are never deleted, so each time this is in a new server."""
    server = await rig.new_server()
    keeper, ada = server.keeper.in_channel(1), server.newcomer
    await timed.write(keeper.slash("keeper campaign new", name="Dunwich"))
    await timed.read(keeper.slash("keeper campaign list"))
    await accepted(ada.slash("investigator random", name="Visitor"))
    await timed.write(ada.in_channel(1).slash("investigator bring", name="Visitor"))
    await timed.party(keeper.slash("keeper board"))
    await timed.write(ada.in_channel(1).slash("hp", change="-1"), "with a live board")
    await delete(ada.in_channel(1))
    await timed.write(keeper.slash("keeper campaign unbind"))
    await timed.write(keeper.slash("keeper campaign bind", name="Dunwich"))
    asked = await timed.read(keeper.slash("keeper campaign end"))
    await timed.write(keeper.click(asked, "campaign.end"))


@once_a_round
async def printing_the_party(rig, timed):
    await timed.party(rig.keeper.click(await accepted(rig.keeper.slash("party")), "party.print"))


async def at_a_crowded_table(rig, timed):
    """Only a party this large has pages to turn. It needs a database of its own, so it is not in the list."""
    keeper = rig.keeper
    await reading_the_party(rig, timed)
    await timed.party(keeper.click(await accepted(keeper.slash("party")), "party.turn"))
    await timed.party(keeper.click(await accepted(keeper.slash("keeper hooks")), "hooks.turn"))
    card = await timed.write(keeper.slash("keeper request", skill="Listen"))
    for number in range(CROWD):
        await timed.write(rig.player(number, CROWD).click(card, "card.roll"))
    await timed.party(keeper.click(card, "card.turn"))
    await passing_time(rig, timed)
