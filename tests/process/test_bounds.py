"""No table can fill the host's disk or memory, or keep another waiting."""

import asyncio

from bot.chat.files.printing import MAX_FOR_A_SERVER
from bot.rules import names
from bot.services.expiry import CARD_DAYS, NOTICE_DAYS
from tests.loopback.verdicts import accepted, is_refusal, is_refusal_for
from tests.loopback.waiting import until

WAITING = ("requests", "challenges", "questions", "notices")


async def test_a_pile_of_pdfs_is_bounded_and_holds_up_no_other_server(host):
    greedy, other = host.seat_players(2, party=1)
    allowed = host.folder / "allowed"
    allowed.mkdir()
    child = await host.start(f"hold_pdfs_until_named_in({str(allowed)!r})")
    await accepted(greedy.slash("investigator edit", name="Greedy"))
    await accepted(other.slash("investigator edit", name="Other"))
    exported = await accepted(other.slash("investigator export"))

    pile = await asyncio.gather(*(greedy.slash("investigator export", format="pdf") for _ in range(40)))
    await until(lambda: sum(is_refusal_for(one, "printer-busy") for one in pile) == len(pile) - MAX_FOR_A_SERVER)
    (allowed / "Other").touch()
    assert (await accepted(other.slash("investigator export", format="pdf"))).file
    await accepted(other.slash("investigator import", file=exported.file))
    await child.logs("Drawing Greedy")
    assert child.output.count("Drawing Greedy") == 1

    (allowed / "Greedy").touch()
    await until(lambda: sum(bool(one.message["attachments"]) for one in pile) == MAX_FOR_A_SERVER)
    assert (await accepted(greedy.slash("investigator export", format="pdf"))).file


async def test_a_gear_change_stores_the_item_and_not_the_list(host, ada):
    await host.start()
    items = [f"Volume {number} ".ljust(200, "x") for number in range(30)]

    for item in items:
        await accepted(ada.slash("gear add", item=item))
    await accepted(ada.slash("gear drop", item=items[0]))
    await accepted(ada.slash("undo"))

    [largest] = host.query("SELECT max(length(patch)) FROM history")
    assert len(items[0]) < largest < 2 * len(items[0])
    assert list(host.sheet(ada).possessions[-len(items) :]) == items


async def test_whatever_waits_for_a_tap_or_a_reader_expires(host, players):
    ada, bea, cal, *_ = players
    await host.start(host.set_day(0), "keep_house_constantly()")
    card = await accepted(host.keeper.slash("keeper request", skill="Listen"))
    await accepted(cal.click(card, "card.roll"))
    challenge = await accepted(ada.slash("roll opposed", skill="Listen", against="Stealth", opponent=bea))
    question = await accepted(host.keeper.slash("keeper campaign new", name="Masks"))
    await accepted(host.keeper.slash("backstory", part="trait", text="Wary", player=players[-1]))

    def kept():
        return [table for table in WAITING if host.query(f"SELECT 1 FROM {table}")]

    for day in (CARD_DAYS - 2, CARD_DAYS - 1):  # the second copy shows that the first day's round is over
        host.set_day(day)
        await until(host.daily(day).exists)
    assert kept() == list(WAITING)

    host.set_day(CARD_DAYS + 1)
    await until(lambda: kept() == ["notices"])
    assert is_refusal_for(await bea.click(card, "card.roll"), "card-closed")
    assert is_refusal_for(await bea.click(challenge, "roll.accept"), "moment-passed")
    assert is_refusal_for(await host.keeper.click(question, "campaign.hand"), "question-closed")
    assert "Listen" in (await accepted(cal.slash("investigator history"))).text

    host.set_day(NOTICE_DAYS + 1)
    await until(lambda: kept() == [])


async def test_a_card_that_a_crowd_taps_twice_over_ends_whole(host):
    crowd = host.seat_players(60, party=60)
    await host.start()
    card = await accepted(host.keeper.slash("keeper request", skill="Listen"))

    taps = await asyncio.gather(*(player.click(card, "card.roll") for player in crowd * 2))

    await until(lambda: "Waiting for" not in card.text)
    await until(lambda: sum(len(tap.showing("already")) for tap in taps) == len(crowd))
    assert not is_refusal(card)
    assert host.query("SELECT count(*) FROM history WHERE request_id NOT NULL") == [len(crowd)]
    assert host.query("SELECT count(DISTINCT investigator_id) FROM history WHERE request_id NOT NULL") == [len(crowd)]


def test_long_input_is_not_kept_in_the_cache_of_names():
    names._cached_key.cache_clear()

    assert names.name_key("Spot Hidden" * 500) == "spothidden" * 500
    assert names._cached_key.cache_info().currsize == 0
    assert names.name_key("Spot Hidden") == "spothidden"
    assert names._cached_key.cache_info().currsize == 1
