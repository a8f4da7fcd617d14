"""Messages that stay true, and offers that end with their moment."""

import pytest

from bot.services.requests import MAX_OPEN
from tests.support import d100


@pytest.fixture(autouse=True)
async def _party(alice, bob):
    await alice.makes_ada()
    await alice.does("luck", change="=50")
    await bob.makes_ada("Tom Reed")


async def sanity_of(person):
    return (await person.sheet())["current"]["sanity"]


@pytest.mark.parametrize("later", ["at once", "after an hour", "after a restart"])
async def test_a_card_follows_a_luck_spend_and_an_undo(world, alice, keeper, later):
    check, horror = await keeper.does("keeper request", skill="Listen"), await keeper.does("keeper request", loss="2/2")
    await alice.taps(horror, "Roll")
    world.dice.load(*d100(45))
    await alice.taps(check, "Roll")
    if later == "after an hour":
        await world.env.advance_time(3600)
    if later == "after a restart":
        await world.restart()
    await alice.taps(await alice.taps(check, "Push or spend Luck"), "Spend 5 Luck: Regular")
    assert ("40 vs 40: Regular success" in check.text, "Push or spend Luck" in check.labels) == (True, False)
    await keeper.does("undo", player=alice)
    loss = await keeper.does("undo", player=alice)
    if later == "after an hour":  # old by now, and with a roll since
        await keeper.taps(loss, "Undo that")
    assert ("45 vs 40: Failure" in check.text, "60 → 58" in horror.text) == (True, False)
    assert "Waiting for Ada Marsh, Tom Reed" in horror.text


async def test_a_typed_roll_counts_on_the_card_whoever_typed_it(alice, bob, keeper):
    card = await keeper.does("keeper request", loss="1/1")
    await keeper.does("roll sanity", loss="1 / 1", player=alice)
    assert (await alice.taps(card, "Roll")).refused
    await bob.does("roll sanity", loss="1/1")
    assert ([await sanity_of(one) for one in (alice, bob)], card.labels) == ([59, 59], [])


async def test_another_roll_does_not_count(alice, keeper):
    card = await keeper.does("keeper request", loss="1/1")
    await alice.does("roll sanity", loss="0/0")
    await alice.does("roll check", skill="Listen")
    assert "Waiting for Ada Marsh" in card.text


async def test_an_investigator_made_later_is_not_asked(world, keeper):
    card, carol = await keeper.does("keeper request", loss="1/1"), world.join("carol")
    await carol.makes_ada("Late Comer")
    assert (await carol.taps(card, "Roll")).refused
    await keeper.taps(card, "Roll for the rest")
    assert (await sanity_of(carol), "Late Comer" in card.text) == (60, False)


async def test_roll_for_the_rest_is_one_change(alice, bob, keeper):
    card = await keeper.does("keeper request", loss="1/1")
    await keeper.taps(card, "Roll for the rest")
    assert (card.text.count("by the Keeper"), card.labels) == (2, [])
    await keeper.does("undo")
    assert ([await sanity_of(one) for one in (alice, bob)], "Roll" in card.labels) == ([60, 60], True)


@pytest.mark.parametrize("by", ["Close", "keeper end-day", "keeper develop", "newer cards"])
async def test_a_card_closes(keeper, by):
    card = await keeper.does("keeper request", loss="1/1")
    if by == "Close":
        await keeper.taps(card, by)
    elif by == "newer cards":
        for _ in range(MAX_OPEN):
            await keeper.does("keeper request", skill="Listen")
    else:
        asked = await keeper.does(by)
        await keeper.taps(asked, asked.primary)
    assert (card.labels, "Did not roll: Ada Marsh, Tom Reed" in card.text) == ([], True)


async def test_a_card_follows_the_party(alice, bob, keeper):
    card = await keeper.does("keeper request", skill="Listen")
    await alice.does("investigator edit", name="Tom Reed")
    assert "Waiting for Tom Reed (alice), Tom Reed (bob)." in card.text
    await bob.does("hp", change="-20")
    assert "Waiting for Tom Reed." in card.text


@pytest.mark.parametrize("ended_by", ["the next roll", "development"])
async def test_a_push_ends_with_its_moment(world, alice, keeper, ended_by):
    world.dice.load(*d100(45))
    failed = await alice.does("roll check", skill="Listen")
    if ended_by == "development":
        await keeper.taps(await keeper.does("keeper develop"), "Roll development")
    else:
        await alice.does("roll sanity", loss="0/0")
    assert failed.labels == []


async def test_a_button_that_outlived_a_restart_is_refused_and_goes(world, alice):
    world.dice.load(*d100(45))
    failed = await alice.does("roll check", skill="Listen")
    await world.restart()
    await alice.does("roll check", skill="Swim")
    assert (await alice.taps(failed, "Push")).refused
    assert failed.labels == []


async def test_a_challenge_ends_with_the_day(alice, bob, keeper):
    invitation = await alice.does("roll opposed", skill="Stealth", against="Listen", opponent=bob)
    await keeper.taps(await keeper.does("keeper end-day"), "End the day")
    assert invitation.controls == []


async def test_a_roll_on_other_terms_or_in_another_channel_stays_off_the_card(world, alice, keeper):
    card = await keeper.does("keeper request", skill="Listen", penalty=2)
    await alice.does("roll check", skill="Listen", bonus=2)
    await alice.at(world.server.create_text_channel("aside")).does("roll check", skill="Listen", penalty=2)
    assert "Waiting for Ada Marsh" in card.text


async def test_a_challenge_ends_with_a_death(alice, bob):
    invitation = await alice.does("roll opposed", skill="Stealth", against="Listen", opponent=bob)
    await bob.does("hp", change="-20")
    assert invitation.controls == []
