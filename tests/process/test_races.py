"""Interactions that arrive together, or twice."""

import asyncio

import pytest

from tests.benchmarks.data import HISTORY
from tests.benchmarks.scenarios.common import offering
from tests.loopback.members import Member
from tests.loopback.verdicts import accepted, is_apology, is_refusal
from tests.loopback.waiting import until

TAPS = 5


async def tap_together(member, reply, route):
    """Returns the taps that were not turned down."""
    taps = await asyncio.gather(*(member.click(reply, route) for _ in range(TAPS)))
    assert not any(map(is_apology, taps))
    return [tap for tap in taps if not is_refusal(tap)]


async def test_simultaneous_changes_to_one_investigator_are_all_kept(host, ada):
    await host.start()
    before, items = host.sheet(ada), [f"Candle {number}" for number in range(30)]

    await asyncio.gather(
        *(accepted(ada.slash("gear add", item=item)) for item in items),
        *(accepted(host.keeper.slash("gear cash", change="+1", player=ada)) for _ in items),
        *(accepted(ada.slash("gear cash", change="+2")) for _ in items),
    )

    assert sorted(host.sheet(ada).possessions) == sorted([*before.possessions, *items])
    assert host.sheet(ada).money.cash == before.money.cash + 300 * len(items)
    assert host.history_length(ada) == HISTORY + 3 * len(items)


async def test_an_interaction_delivered_again_is_applied_and_answered_once(host, ada):
    await host.start()
    before, wound = host.sheet(ada), ada.slash("hp", change="-1")

    await asyncio.gather(wound.send(), wound.send())
    await wound.answered()
    await wound.send()
    await accepted(ada.slash("gear add", item="Bandages"))  # writes are made in order, so any repeat is done by now

    assert host.sheet(ada).hit_points == before.hit_points - 1
    assert wound.attempts == 1


@pytest.mark.parametrize("route", ["roll.push", "roll.luck"])
async def test_a_second_chance_is_taken_once(host, ada, route):
    await host.start()
    await accepted(ada.slash("luck", change="=99"))
    failed = await offering(route, lambda: accepted(ada.slash("roll check", skill="Locksmith")))
    entries = host.history_length(ada)

    assert len(await tap_together(ada, failed, route)) == 1
    assert host.history_length(ada) == entries + 1


async def test_a_day_ends_once(host, ada):
    await host.start()
    for _ in range(3):
        await accepted(ada.slash("hp", change="-1"))
    wounded, offer = host.sheet(ada), await accepted(host.keeper.slash("keeper end-day"))

    assert len(await tap_together(host.keeper, offer, "downtime.run")) == 1
    assert host.sheet(ada).hit_points == wounded.hit_points + 1


async def test_a_draft_is_finished_once(host):
    await host.start()
    newcomer = Member(host.discord)
    panel = await accepted(newcomer.click(await accepted(newcomer.slash("investigator new")), "guide.rest"))

    assert len(await tap_together(newcomer, panel, "guide.finish")) == 1
    assert host.query("SELECT status FROM investigators") == ["active"]


async def test_a_card_that_everyone_taps_at_once_ends_up_whole_though_its_edits_land_backwards(host, players):
    await host.start()
    card = await accepted(host.keeper.slash("keeper request", skill="Listen"))
    taps = [player.click(card, "card.roll") for player in players]
    for tap in taps:
        tap.held_until = asyncio.Event()
        await tap.send()
    await until(lambda: all(tap.attempts for tap in taps))

    for tap in reversed(taps):
        tap.held_until.set()
        await tap.answered()
    await until(lambda: "Waiting for" not in card.text)

    assert all(host.sheet(player).name in card.text for player in players)
    assert card.text.count("🟢") + card.text.count("🔴") == len(players)  # a name alone may be one still to roll
    assert [host.history_length(player) for player in players] == [HISTORY + 1] * len(players)
