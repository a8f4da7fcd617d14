"""What a Keeper has approved stays as approved, whichever old button is tapped."""

from bot.creation.actions import Begin
from bot.services import approval, correcting, drafting, handover, privacy, shelf
from bot.storage.questions import Handover
from tests.services.people import MAIN, SIDE
from tests.support import refused


async def fixed_after_being_sent_back(alice, keeper):
    await keeper.rules(approval=True)
    record = await alice.enrols()
    await keeper.does(approval.send_back, record.id, "No")
    return (await alice.does(correcting.fix, record.id, "STR 99")).entry.change_id


async def test_a_player_cannot_undo_a_fix_that_was_approved(alice, keeper):
    fix = await fixed_after_being_sent_back(alice, keeper)
    await alice.does(shelf.switch, "Ada Marsh")
    await keeper.approves(alice)
    with refused("undo-predates-approval"):
        await alice.undoes(fix)
    assert (await keeper.undoes(fix)).changes[0].record.sheet.characteristics["STR"] == 40


async def test_a_player_cannot_redo_a_fix_that_the_keeper_never_saw(alice, keeper):
    fix = await fixed_after_being_sent_back(alice, keeper)
    await alice.undoes(fix)
    await alice.does(shelf.switch, "Ada Marsh")
    await keeper.approves(alice)
    with refused("undo-predates-approval"):
        await alice.redoes(fix)


async def test_undoing_a_bring_carries_no_change_past_approval(alice, keeper, rival):
    await keeper.rules(approval=True)
    await alice.at(SIDE).enrols()
    edit = (await rival.does(correcting.correct, alice.id, "STR", "99")).entry.change_id
    await rival.undoes(edit)
    await alice.does(shelf.bring, "Ada Marsh")
    await keeper.approves(alice)
    brought = await alice.at(SIDE).does(shelf.bring, "Ada Marsh")
    await rival.redoes(edit)
    with refused("moved-since"):
        await alice.at(SIDE).undoes(brought.change_id)


async def test_redoing_a_bring_needs_the_approval_of_where_it_leads(alice, keeper, manager):
    await alice.at(SIDE).enrols()
    brought = await alice.does(shelf.bring, "Ada Marsh")
    await alice.undoes(brought.change_id)
    await keeper.rules(approval=True)
    with refused("moved-since"):
        await alice.at(SIDE).redoes(brought.change_id)


async def test_a_sheet_that_asks_to_come_back_is_not_yet_its_former_keepers(alice, keeper):
    await alice.enrols()
    loss = await keeper.loses_luck(alice)
    await alice.at(SIDE).does(shelf.bring, "Ada Marsh")
    await keeper.rules(approval=True)
    await alice.does(shelf.bring, "Ada Marsh")
    with refused("nothing-to-take"):
        await keeper.undoes(loss)


async def test_a_download_holds_no_dice_of_a_draft_that_waits(alice, keeper):
    await keeper.rules(approval=True)
    dice = await alice.finishes_a_draft()
    assert (await alice.does(privacy.gather))["investigators"][0]["origin"].dice is None
    await keeper.approves(alice)
    assert (await alice.does(privacy.gather))["investigators"][0]["origin"].dice == dice


async def test_the_dice_of_a_deleted_draft_are_taken_along(alice, bob, keeper):
    await bob.enrols()
    started = await alice.does(drafting.begin, Begin(method="rolled"))
    await alice.does(drafting.discard, started.ref)
    asked = await keeper.does(handover.propose, Handover("new", *MAIN, "New", keeper.id, "keeper"))
    await keeper.does(handover.confirm, asked.question_id, take_along=True)
    assert await alice.dice_of_next_draft() == started.draft.dice
