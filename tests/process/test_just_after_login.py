"""Discord lists the bot's servers first, and sends each one's roles and channels later."""

from tests.loopback import payloads
from tests.loopback.members import Member
from tests.loopback.payloads import IN_THE_CATEGORY, SERVER_ID
from tests.loopback.verdicts import accepted


async def answered_once_described(host, interaction):
    await interaction  # deferred, since the bot is waiting
    assert interaction.deferred
    await host.discord.gateway.describe(SERVER_ID)
    return await interaction.finished()


async def test_a_keeper_is_not_refused(host, ada):
    host.discord.gateway.unavailable.add(SERVER_ID)
    await host.start()

    hooks = await answered_once_described(host, host.keeper.slash("keeper hooks"))

    assert host.sheet(ada).name in hooks.text


async def test_a_write_in_a_thread_lands_in_the_campaign_of_its_category(host):
    first = await host.start()
    await accepted(host.keeper.slash("keeper campaign new", name="Masks", place=payloads.category(SERVER_ID)))
    await first.stop()
    host.discord.gateway.unavailable.add(SERVER_ID)
    await host.start()

    player = Member(host.discord).in_thread_of(IN_THE_CATEGORY)
    await answered_once_described(host, player.slash("investigator random"))

    assert host.query("SELECT c.name FROM investigators JOIN campaigns c ON c.id = campaign_id") == ["Masks"]
