"""A server that installed the commands without the bot. Discord never lists it, nor sends its roles and channels."""

import pytest

from tests.loopback import payloads
from tests.loopback.members import Member
from tests.loopback.payloads import IN_THE_CATEGORY, SERVER_ID
from tests.loopback.verdicts import accepted, is_refusal_for
from tests.loopback.waiting import until

HOUSEKEEPING = ("skip_discords_pauses()", "keep_house_constantly()")


@pytest.fixture
def manager(host):
    host.discord.gateway.servers.clear()
    return Member(host.discord, manages_server=True)


def campaign_of(host, investigator):
    query = "SELECT c.name FROM investigators i JOIN campaigns c ON c.id = i.campaign_id WHERE i.name = ?"
    return host.query(query, investigator)


async def test_commands_buttons_forms_and_suggestions_work(host, manager):
    await host.start()
    player = Member(host.discord)

    panel = await accepted(player.click(await accepted(player.slash("investigator new")), "guide.rest"))
    await accepted(player.click(panel, "guide.finish"))
    await accepted(player.submit(await player.slash("investigator edit"), name="Ada Marsh"))
    await accepted(player.autocomplete("roll check", "skill", "lis"))
    await accepted(manager.slash("keeper appoint", member=manager))
    card = await accepted(manager.slash("keeper request", skill="Listen"))
    await accepted(player.click(card, "card.roll"))

    await until(lambda: "Waiting for" not in card.text)
    assert "Ada Marsh" in card.text


async def test_it_says_what_it_lacks(host, manager):
    await host.start()

    assert is_refusal_for(await host.keeper.slash("keeper request", skill="Listen"), "appointed-keeper-only")
    await accepted(manager.slash("keeper appoint", member=host.keeper))
    assert is_refusal_for(await host.keeper.slash("keeper board"), "board-needs-the-bot")


async def test_a_thread_follows_its_channel(host, manager):
    await host.start()
    await accepted(manager.slash("keeper campaign new", name="Masks", place=payloads.channel(SERVER_ID, 1)))

    await accepted(Member(host.discord).in_thread_of(1).slash("investigator random", name="Ada"))

    assert campaign_of(host, "Ada") == ["Masks"]


async def test_a_thread_follows_its_category_once_that_is_known_and_is_refused_until_then(host, manager):
    await host.start()
    await accepted(manager.slash("keeper campaign new", name="Masks", place=payloads.category(SERVER_ID)))
    early, late = Member(host.discord), Member(host.discord).in_thread_of(IN_THE_CATEGORY)

    assert is_refusal_for(await late.slash("investigator random", name="Bea"), "thread-of-unknown-campaign")
    await accepted(early.in_channel(IN_THE_CATEGORY).slash("investigator random", name="Ada"))
    await accepted(late.slash("investigator random", name="Bea"))

    assert campaign_of(host, "Ada") == campaign_of(host, "Bea") == ["Masks"]


async def test_a_thread_gives_no_say_over_a_channel_that_follows_its_category(host, manager):
    await host.start()
    outsider = Member(host.discord).in_thread_of(IN_THE_CATEGORY)
    await accepted(manager.slash("keeper appoint", member=outsider))
    await accepted(manager.slash("keeper campaign new", name="Masks", place=payloads.category(SERVER_ID)))
    await accepted(Member(host.discord).in_channel(IN_THE_CATEGORY).slash("investigator random"))

    assert is_refusal_for(await outsider.slash("keeper campaign new", name="Mine"), "not-your-channel")


async def test_another_place_can_be_named_from_a_thread(host, manager):
    await host.start()
    await accepted(manager.slash("keeper campaign new", name="Masks", place=payloads.channel(SERVER_ID, 1)))

    await accepted(
        manager.in_thread_of(1).slash("keeper campaign bind", name="Masks", place=payloads.channel(SERVER_ID))
    )

    assert host.query("SELECT count(*) FROM places") == [2]


async def test_a_thread_follows_its_channel_into_another_category(host, manager, monkeypatch):
    await host.start()
    await accepted(manager.slash("keeper campaign new", name="Masks", place=payloads.category(SERVER_ID)))
    await accepted(Member(host.discord).in_channel(1).slash("investigator random"))

    monkeypatch.setattr(payloads, "IN_THE_CATEGORY", 1)
    await accepted(Member(host.discord).in_channel(1).slash("investigator random", name="Ada"))
    await accepted(Member(host.discord).in_thread_of(1).slash("investigator random", name="Bea"))

    assert campaign_of(host, "Ada") == campaign_of(host, "Bea") == ["Masks"]


async def test_its_data_stays_until_it_has_gone_a_year_without_a_read_or_a_write(host):
    players = reader, writer, idle, removed = host.seat_players(4, party=1)
    host.discord.gateway.servers.clear()
    child = await host.start(host.set_day(0), *HOUSEKEEPING)

    def with_data():
        return [player for player in players if host.sheet(player)]

    def last_used(player):
        return host.query("SELECT used_at FROM servers WHERE id = ?", player.server_id)[0]

    async def read(player):
        before = last_used(player)
        await accepted(player.slash("sheet"))
        await until(lambda: last_used(player) != before)  # it is recorded after the reply

    await until(lambda: host.query("SELECT count(removed_at) FROM servers") == [len(players)])
    await read(reader)
    await read(idle)
    await accepted(writer.slash("gear add", item="A lantern"))
    host.set_day(31)
    await child.logs("Purged")
    assert with_data() == [reader, writer, idle]
    assert host.sheet(removed) is None

    host.set_day(364)
    await read(reader)
    await accepted(writer.slash("gear add", item="A rope"))
    await until(host.daily(364).exists)
    assert with_data() == [reader, writer, idle]

    host.set_day(366)
    await child.logs("Purged", times=2)
    assert with_data() == [reader, writer]
