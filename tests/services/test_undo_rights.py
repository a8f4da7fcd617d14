"""Whose changes Undo and Redo may reach, and from where."""

import pytest

from bot.creation.actions import Begin
from bot.rules.play.checks import PLAIN, Level
from bot.services import by_hand, drafting, house_rules, rolls, shelf, undoing
from bot.storage import changes
from tests.services.people import SIDE
from tests.support import d100, refused


async def latest_change(context):
    return (await changes.latest_by(context.db, context.campaign.id, context.caller.user_id)).id


async def renames_a_draft(person):
    await person.does(drafting.begin, Begin("First"))
    await person.does(drafting.answer, Begin("Second"))
    return await person.does(latest_change)


async def name_on_draft(person):
    return (await person.does(drafting.show)).draft.answers.name


async def test_a_player_cannot_undo_what_the_keeper_did(alice, keeper):
    await alice.enrols()
    change_id = await keeper.loses_luck(alice)
    with refused("undo-takes-keeper"):
        await alice.undoes(change_id)


@pytest.mark.parametrize(
    "throw", [(by_hand.adjust, "luck", "-1d6", None), (rolls.sanity_roll, "1/1", None)], ids=["luck", "sanity"]
)
async def test_a_player_cannot_undo_dice(alice, throw):
    await alice.enrols()
    thrown = await alice.does(*throw)
    with refused("undo-takes-keeper"):
        await alice.undoes(thrown.entry.change_id)


async def test_a_player_cannot_undo_a_tick(alice, dice):
    await alice.enrols()
    dice.load(*d100(20))
    ticked = await alice.does(rolls.check, "Listen", PLAIN)
    with refused("undo-takes-keeper"):
        await alice.undoes(ticked.entry.change_id)


async def test_undo_takes_the_callers_own_change_in_this_campaign(alice, bob):
    await alice.enrols()
    await bob.enrols()
    own = await alice.loses_luck()
    await bob.loses_luck()
    await alice.at(SIDE).enrols()
    await renames_a_draft(alice.at(SIDE))
    assert (await alice.does(undoing.undo, None)).change_id == own


async def test_undo_for_one_player_leaves_the_others_changes(alice, bob, keeper):
    await alice.enrols()
    await bob.enrols()
    hers = await alice.loses_luck()
    await bob.loses_luck()
    with refused("nothing-to-take"):
        await keeper.does(undoing.turn, hers, bob.id, redo=False)
    assert (await keeper.does(undoing.undo, alice.id)).change_id == hers


async def test_a_sheet_that_has_left_is_out_of_reach(alice, keeper):
    await alice.enrols()
    change_id = await alice.loses_luck()
    await alice.at(SIDE).does(shelf.bring, "Ada Marsh")
    for person in (alice, keeper):
        with refused("nothing-to-take"):
            await person.undoes(change_id)


async def test_a_former_keeper_cannot_shelve_a_sheet_that_has_left(alice, keeper):
    await alice.enrols("First")
    retired = await alice.does(shelf.retire_own, None)
    await alice.undoes(retired.change_id)
    await alice.at(SIDE).does(shelf.bring, "First")
    with refused("nothing-to-take"):
        await keeper.redoes(retired.change_id)


async def test_asking_to_join_does_not_open_the_past_to_the_new_keeper(alice, keeper):
    await keeper.rules(approval=True)
    await alice.at(SIDE).enrols()
    change_id = await alice.at(SIDE).loses_luck()
    await alice.does(shelf.bring, "Ada Marsh")
    with refused("nothing-to-take"):
        await keeper.undoes(change_id)


async def test_a_move_is_out_of_reach_from_a_campaign_that_had_no_part_in_it(alice):
    await alice.enrols()
    retired = await alice.does(shelf.retire_own, None)
    with refused("nothing-to-take"):
        await alice.at(SIDE).undoes(retired.change_id)


async def test_house_rules_are_undone_only_by_their_own_keeper(alice, keeper, rival, stranger):
    change_id = (await keeper.rules(approval=True)).change_id
    with refused("keeper-only"):
        await alice.undoes(change_id)
    for outsider in (rival, stranger):
        with refused("nothing-to-take"):
            await outsider.undoes(change_id)
    assert (await keeper.does(house_rules.current)).campaign.rules.approval


async def test_a_drafts_step_is_nobody_elses_to_undo(alice, bob, keeper):
    await renames_a_draft(bob)
    change_id = await renames_a_draft(alice)
    for person in (bob, keeper):
        with refused("nothing-to-take"):
            await person.undoes(change_id)
    assert [await name_on_draft(person) for person in (alice, bob)] == ["Second", "Second"]


async def test_each_draft_has_its_own_steps(alice, bob):
    await alice.does(drafting.begin, Begin("Hers"))
    await alice.does(drafting.answer, Begin("Renamed"))
    for other in (bob, alice.at(SIDE)):
        await renames_a_draft(other)
    await alice.does(drafting.back)
    assert await name_on_draft(alice) == "Hers"


async def test_a_change_is_undone_once(alice, keeper):
    await alice.enrols()
    to_a_sheet = await alice.loses_luck()
    to_the_rules = (await keeper.rules(skill_cap=60)).change_id
    for change_id in (to_a_sheet, to_the_rules):
        await keeper.undoes(change_id)
        with refused("nothing-to-take"):
            await keeper.undoes(change_id)


async def test_undo_never_gives_a_player_two_in_play(alice):
    await alice.enrols("First")
    retired = await alice.does(shelf.retire_own, None)
    await alice.enrols("Second")
    with refused("moved-since"):
        await alice.undoes(retired.change_id)


@pytest.fixture
async def bought(alice, dice):
    """A failed roll, turned into a success with Luck."""
    await alice.enrols()
    dice.load(*d100(45))
    failed = await alice.does(rolls.check, "Listen", PLAIN)
    return (await alice.does(rolls.spend_luck, failed.entry.id, Level.REGULAR)).entry


async def test_a_roll_is_not_both_pushed_and_bought(alice, bought):
    await alice.undoes(bought.change_id)
    await alice.does(rolls.push, bought.follows)
    with refused("built-upon"):
        await alice.redoes(bought.change_id)


async def test_undo_does_not_offer_a_push_once_play_has_moved_on(alice, bought):
    await alice.does(rolls.check, "Occult", PLAIN)
    await alice.undoes(bought.change_id)
    with refused("moment-passed"):
        await alice.does(rolls.push, bought.follows)
