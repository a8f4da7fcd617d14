"""The Keeper's commands, for a party of six."""

import contextlib

from bot.rules.backstory import KEEPERS_PICK
from tests.benchmarks import data
from tests.benchmarks.scenarios.common import delete, offering, once_a_round, passing_through, refused, scenario
from tests.loopback.verdicts import accepted

CROWD = 60


@scenario
async def reading_the_party(rig, timed):
    keeper = rig.keeper
    party = await timed.party(keeper.slash("party"))
    await timed.read(keeper.choose(party, "party.open"))
    await timed.party(rig.elsewhere().keeper.slash("party", skill="Listen"), "ranked")
    await timed.party(rig.stranger().slash("party"), "a player")
    await timed.party(rig.elsewhere().keeper.slash("keeper secret", skill="Psychology"))
    await timed.party(rig.elsewhere().keeper.slash("keeper initiative", foes="Ghoul 65, Cultist 50"))
    await timed.party(rig.elsewhere().keeper.slash("keeper hooks"))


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
async def moving_on(rig, timed):
    """Half the party answers, one of them by typing, and the Keeper does not wait for the others."""
    keeper = rig.keeper
    for route in ("card.rest", "card.close"):
        card = await accepted(keeper.slash("keeper request", skill="Dodge"))
        for number in (0, 1):
            await accepted(rig.player(number).click(card, "card.roll"))
        await timed.write(rig.player(2).slash("roll check", skill="Dodge"), "answering a card")
        await timed.write(keeper.click(card, route))


@scenario
async def passing_time(rig, timed):
    for command in ("end-day", "develop"):
        keeper = rig.elsewhere().keeper
        offer = await timed.party(keeper.slash(f"keeper {command}"))
        await timed.write(keeper.click(offer, "downtime.run"), command)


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
        asked = await timed.read(keeper.slash("investigator retire", player=ada), "by the Keeper")
        await timed.write(keeper.click(asked, "shelf.retire"))


@scenario
async def approving(rig, timed):
    keeper, ada = rig.keeper, rig.newcomer
    await timed.write(keeper.slash("keeper rules", approval=True))
    async with passing_through(ada):
        review = await timed.read(keeper.slash("keeper review"))
        await timed.read(keeper.click(review, "review.read"))
        form = await timed.read(keeper.click(review, "review.return"))
        await timed.write(keeper.submit(form, note="Less Dodge, please."))
        await _mend(ada, timed)
        await timed.write(keeper.click(await accepted(keeper.slash("keeper review")), "review.approve"))
    await accepted(keeper.slash("keeper rules", approval=False))


async def _mend(ada, timed):
    sent_back = await refused(ada.slash("roll check", skill="Dodge"))
    await timed.read(ada.click(sent_back, "fix.details"))
    form = await timed.read(ada.click(sent_back, "fix.open"))
    mended = await timed.write(ada.submit(form, values="Dodge 46, Swim 33"))
    await timed.write(ada.click(mended, "fix.send"))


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


@scenario
async def taking_the_party_along(rig, timed):
    server = await rig.new_server()
    async with contextlib.AsyncExitStack() as party:
        for number in range(data.PARTY):
            await party.enter_async_context(passing_through(server.visitor(number)))
        asked = await timed.write(server.keeper.slash("keeper campaign new", name="Dunwich"), "where people play")
        await timed.write(server.keeper.click(asked, "campaign.hand:1"))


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
