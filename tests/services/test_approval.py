"""No sheet joins a party that asks for approval without its own Keeper's yes."""

import pytest

from bot.creation.actions import Begin
from bot.services import approval, correcting, drafting, shelf, stories
from bot.services.context import Context, Ref
from tests.services.people import ABROAD, SIDE
from tests.support import refused


@pytest.fixture
async def waiting(alice, keeper):
    await keeper.rules(approval=True)
    return await alice.enrols()


@pytest.fixture
async def knocking(alice, keeper):
    """Plays in Side, and has asked to join the main campaign."""
    await keeper.rules(approval=True)
    await alice.at(SIDE).enrols()
    return (await alice.does(shelf.bring, "Ada Marsh")).record


async def test_another_campaigns_keeper_has_no_say(rival, waiting):
    with refused("no-longer-waiting"):
        await rival.does(approval.approve, Ref(waiting.id, waiting.revision))
    with refused("no-longer-waiting"):
        await rival.does(approval.send_back, waiting.id, "No.")
    with refused("nothing-to-review"):
        await rival.does(approval.review, None)
    with refused("not-your-sheet"):
        await rival.reads(waiting)


async def test_turning_approval_off_lets_in_only_that_campaigns_sheets(alice, rival, waiting):
    await rival.rules(approval=True)
    await rival.rules(approval=False)
    assert await alice.reads(waiting) == waiting


async def test_the_keeper_role_counts_only_in_the_main_campaign(alice, keeper):
    ada = await alice.at(SIDE).enrols()
    with refused("not-your-sheet"):
        await keeper.at(SIDE).reads(ada)


async def test_a_sheet_does_not_exist_in_another_server_even_for_its_player(alice, stranger):
    ada = await alice.enrols()
    for reader in (stranger, alice.at(ABROAD)):
        with refused("gone"):
            await reader.reads(ada)


async def test_a_sheet_that_asks_to_join_is_read_only_by_that_keeper(bob, keeper, knocking):
    assert await keeper.reads(knocking) == knocking
    with refused("not-your-sheet"):
        await bob.reads(knocking)


async def test_a_sheet_that_asks_to_join_is_not_yet_that_keepers_to_change(keeper, knocking):
    for service in (stories.of_investigator, shelf.retire):
        with refused("not-your-sheet"):
            await keeper.does(service, knocking.id)


async def test_a_brought_sheet_stays_where_it_is_until_approved(alice, keeper, rival, knocking):
    with refused("awaiting-approval"):
        await alice.does(shelf.bring, "Ada Marsh")
    with refused("in-another-campaign"):
        await alice.does(shelf.switch, "Ada Marsh")
    with refused("no-longer-waiting"):
        await rival.does(approval.approve, Ref(knocking.id, knocking.revision))
    assert await alice.does(Context.active) is None
    await keeper.approves(alice)
    assert (await alice.does(Context.active)).id == knocking.id


async def test_a_waiting_sheet_cannot_be_switched_to(alice, waiting):
    with refused("awaiting-approval"):
        await alice.does(shelf.switch, "Ada Marsh")


async def test_a_waiting_sheet_cannot_be_retired_and_so_called_back(alice, waiting):
    with refused("not-in-play"):
        await alice.does(shelf.retire_own, "Ada Marsh")
    with refused("not-in-play"):
        await alice.does(shelf.retire, waiting.id)


async def test_a_sheet_that_was_sent_back_waits_again(alice, keeper, waiting):
    await keeper.does(approval.send_back, waiting.id, "No.")
    with refused("no-longer-waiting"):
        await keeper.does(approval.pending, waiting.id)
    assert (await alice.does(shelf.switch, "Ada Marsh")).record.status == "pending"


async def test_a_sheet_that_changed_after_the_keeper_read_it_is_shown_again(alice, keeper, waiting):
    await alice.does(correcting.fix, waiting.id, "STR 90")
    again = await keeper.does(approval.approve, Ref(waiting.id, waiting.revision))
    assert again.outdated
    assert [(fix.what, fix.after) for fix in again.fixes] == [("STR", 90)]
    assert await alice.does(Context.active) is None


async def test_a_changed_draft_is_withdrawn(alice, keeper):
    await keeper.rules(approval=True)
    await alice.finishes_a_draft()
    await alice.does(drafting.answer, Begin("Another"))
    with refused("nothing-to-review"):
        await keeper.does(approval.review, None)


async def test_numbers_cannot_be_fixed_once_approved(alice, keeper, waiting):
    await keeper.approves(alice)
    with refused("fix-takes-keeper"):
        await alice.does(correcting.fix, waiting.id, "STR 90")


async def test_redo_does_not_bring_a_sheet_past_approval(alice, keeper):
    await alice.at(SIDE).enrols()
    brought = await alice.does(shelf.bring, "Ada Marsh")
    await alice.undoes(brought.change_id)
    await keeper.rules(approval=True)
    with refused("moved-since"):
        await alice.redoes(brought.change_id)


async def test_redo_does_not_play_a_sheet_that_was_sent_back(alice, keeper, waiting):
    await keeper.does(approval.send_back, waiting.id, "No.")
    await keeper.rules(approval=False)
    played = await alice.does(shelf.switch, "Ada Marsh")
    await alice.undoes(played.change_id)
    await keeper.rules(approval=True)
    with refused("moved-since"):
        await alice.redoes(played.change_id)


async def test_only_the_keeper_redoes_an_approval(alice, keeper, waiting):
    approved = await keeper.approves(alice)
    await keeper.undoes(approved.change_id)
    with refused("undo-takes-keeper"):
        await alice.redoes(approved.change_id)
    await keeper.redoes(approved.change_id)
    assert (await alice.reads(waiting)).status == "active"


async def test_undo_does_not_carry_home_what_was_changed_elsewhere(alice, rival):
    await alice.enrols()
    brought = await alice.at(SIDE).does(shelf.bring, "Ada Marsh")
    await rival.does(correcting.correct, alice.id, "STR", "90")
    with refused("moved-since"):
        await alice.at(SIDE).undoes(brought.change_id)


async def test_the_review_says_that_a_sheet_comes_from_elsewhere(alice, keeper, knocking):
    assert (await keeper.does(approval.review, alice.id)).brought


async def test_turning_a_brought_sheet_away_leaves_it_in_its_own_party(alice, keeper, knocking):
    await keeper.does(approval.send_back, knocking.id, "No.")
    assert (await alice.at(SIDE).does(Context.active)).id == knocking.id
    with refused("not-your-sheet"):
        await keeper.reads(knocking)


async def test_sending_back_a_sheet_leaves_its_players_draft_waiting(alice, keeper, waiting):
    await alice.finishes_a_draft("Other")
    await keeper.does(approval.send_back, waiting.id, "No.")
    assert (await keeper.does(approval.review, None)).record.sheet.name == "Other"


async def test_new_dice_withdraw_a_draft(alice, keeper):
    await keeper.rules(approval=True)
    await alice.finishes_a_draft()
    await keeper.does(approval.deal_again, alice.id)
    with refused("nothing-to-review"):
        await keeper.does(approval.review, None)
