"""Dice that have been seen make one investigator, and cannot be swapped for others."""

import pytest

from bot.creation.actions import Begin
from bot.services import approval, correcting, drafting, shelf
from tests.services.people import SIDE
from tests.support import refused


@pytest.fixture
async def submitted_dice(alice, keeper):
    await keeper.rules(approval=True)
    return await alice.finishes_a_draft()


async def test_finishing_spends_them(alice):
    seen = await alice.finishes_a_draft()
    assert await alice.dice_of_next_draft() != seen


async def test_approval_spends_them(alice, keeper, submitted_dice):
    await keeper.approves(alice)
    assert await alice.dice_of_next_draft() != submitted_dice


async def test_turning_approval_off_spends_them(alice, keeper, submitted_dice):
    await keeper.rules(approval=False)
    assert await alice.dice_of_next_draft() != submitted_dice


async def test_approving_another_sheet_does_not_spend_them(alice, keeper):
    await keeper.rules(approval=True)
    await alice.enrols("Other")
    seen = await alice.finishes_a_draft()
    await keeper.approves(alice)
    assert await alice.dice_of_next_draft() == seen


async def test_a_submitted_draft_cannot_be_switched_to(alice, submitted_dice):
    with refused("still-a-draft"):
        await alice.does(shelf.switch, "Ada Marsh")


async def test_a_submitted_draft_cannot_be_brought_to_another_campaign(alice, submitted_dice):
    with refused("still-a-draft"):
        await alice.at(SIDE).does(shelf.bring, "Ada Marsh")


async def test_a_submitted_draft_cannot_have_its_numbers_fixed(alice, submitted_dice):
    waiting = await alice.does(shelf.find, "Ada Marsh")
    with refused("still-a-draft"):
        await alice.does(correcting.to_fix, waiting.id)


async def test_a_submitted_draft_is_changed_only_through_the_guide(alice, submitted_dice):
    waiting = await alice.does(shelf.find, "Ada Marsh")
    with refused("still-a-draft"):
        await alice.does(shelf.edit, {"name": "Another"}, waiting.id)


async def test_they_outlast_being_sent_back(alice, keeper, submitted_dice):
    waiting = await alice.does(shelf.find, "Ada Marsh")
    await keeper.does(approval.send_back, waiting.id, "No.")
    assert await alice.dice_of_next_draft() == submitted_dice


async def test_they_outlast_a_deleted_draft(alice):
    started = await alice.does(drafting.begin, Begin(method="rolled"))
    await alice.does(drafting.discard, started.ref)
    assert await alice.dice_of_next_draft() == started.draft.dice
