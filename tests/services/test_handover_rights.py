"""Who may move a channel, and what moves with it."""

import pytest

from bot.creation.actions import Begin
from bot.rules.play.checks import PLAIN
from bot.services import campaign_admin, contests, drafting, handover, inbox, requests, shelf
from bot.services.contests import Stakes
from bot.services.context import Context
from bot.storage.members import Member
from bot.storage.questions import Handover
from tests.services.people import ABROAD, MAIN, SIDE, SPARE
from tests.support import refused

SPARE_TO_SIDE = Handover("bind", *SPARE, "Side")


async def campaign_at(context):
    return context.campaign.name


@pytest.fixture
async def given_up(rival):
    await rival.does(handover.propose, Handover("unbind", *SIDE))
    return Handover("bind", *SIDE, "Side")


async def test_a_keeper_cannot_take_another_campaigns_channel(rival, keeper):
    with refused("not-your-channel"):
        await rival.does(handover.propose, SPARE_TO_SIDE)
    with refused("not-your-channel"):
        await rival.does(handover.propose, Handover("new", *SPARE, "More", rival.id, "rival"))
    with refused("not-your-channel"):
        await keeper.does(handover.propose, Handover("unbind", *SIDE))


async def test_a_keeper_cannot_add_their_channel_to_anothers_campaign(keeper):
    with refused("campaign-keeper-only"):
        await keeper.does(handover.propose, SPARE_TO_SIDE)


async def test_a_campaign_is_unknown_in_another_server(manager):
    with refused("unknown-campaign"):
        await manager.at(ABROAD).does(campaign_admin.end, "Side")


async def test_a_campaign_is_ended_only_by_its_own_keeper(keeper, rival):
    await keeper.does(campaign_admin.appoint, Member(keeper.id, "keeper"))
    with refused("campaign-keeper-only"):
        await keeper.does(campaign_admin.end, "Side")
    assert (await rival.does(campaign_admin.end, "Side"))[0].name == "Side"


async def test_a_keeper_is_dismissed_from_one_campaign_only(keeper, rival):
    with refused("not-appointed"):
        await keeper.does(campaign_admin.dismiss, rival.id)


async def test_dismissing_one_keeper_leaves_the_others(bob, rival):
    await rival.does(campaign_admin.appoint, Member(bob.id, "bob"))
    await rival.does(campaign_admin.dismiss, bob.id)
    assert (await rival.rules(approval=True)).change_id


async def test_a_keeper_takes_back_a_channel_that_they_gave_up(rival, given_up):
    await rival.does(handover.propose, given_up)
    assert await rival.does(campaign_at) == "Side"


async def test_a_channel_that_was_given_up_is_no_players_to_bind(bob, given_up):
    with refused("campaign-keeper-only"):
        await bob.does(handover.propose, given_up)


async def test_a_channel_is_not_taken_back_once_others_play_there(alice, rival, given_up):
    await alice.at(SIDE).enrols()
    with refused("not-your-channel"):
        await rival.does(handover.propose, given_up)


async def test_only_the_campaign_that_gave_a_channel_up_takes_it_back(bob, manager, given_up):
    await manager.does(handover.propose, Handover("new", *SPARE, "Third", bob.id, "bob"))
    with refused("not-your-channel"):
        await bob.does(handover.propose, Handover("bind", *SIDE, "Third"))


async def test_a_channel_is_not_taken_back_once_its_category_is_anothers(bob, manager, rival, given_up):
    category_id = 99
    await manager.does(handover.propose, Handover("new", category_id, None, "Third", bob.id, "bob"))
    with refused("not-your-channel"):
        await rival.at(MAIN).does(handover.propose, Handover("bind", SIDE.id, category_id, "Side"))


@pytest.mark.parametrize("removal", [(handover.propose, Handover("unbind", *SIDE)), (campaign_admin.end, "Side")])
async def test_a_channel_that_a_manager_took_away_is_not_taken_back(manager, rival, removal):
    await manager.does(*removal)
    with refused("not-your-channel"):
        await rival.does(handover.propose, Handover("bind", *SIDE, "Side"))


async def test_taking_a_channel_back_takes_no_players_along(alice, keeper, rival, given_up):
    await alice.enrols()
    await alice.backend.database.write(lambda db: db.write("DELETE FROM player_places"))  # as after an upgrade
    asked = await rival.does(handover.propose, given_up)
    with refused("not-your-channel"):
        await rival.does(handover.confirm, asked.question_id, take_along=True)


async def test_the_right_is_checked_again_on_confirming(alice, manager, rival):
    await alice.at(SIDE).enrols()
    asked = await rival.does(handover.propose, Handover("unbind", *SIDE))
    await manager.at(SIDE).does(campaign_admin.dismiss, rival.id)
    with refused("not-your-channel"):
        await rival.does(handover.confirm, asked.question_id, take_along=False)


async def test_a_question_is_answered_only_by_who_was_asked_and_where(alice, keeper, manager):
    await alice.enrols()
    asked = await manager.does(handover.propose, Handover("bind", *MAIN, "Side"))
    for person in (keeper, manager.at(SIDE)):
        with refused("question-closed"):
            await person.does(handover.confirm, asked.question_id, take_along=True)


async def move_spare_to_side(manager):
    asked = await manager.does(handover.propose, SPARE_TO_SIDE)
    await manager.does(handover.confirm, asked.question_id, take_along=True)


async def test_only_those_who_play_in_the_channel_are_taken_along(alice, bob, manager, rival):
    hers, his = await alice.at(SPARE).enrols(), await bob.enrols()
    await bob.does(drafting.begin, Begin("His draft"))
    await move_spare_to_side(manager)
    assert (await rival.reads(hers)).id == hers.id
    with refused("not-your-sheet"):
        await rival.reads(his)
    assert await bob.does(Context.draft)


async def test_a_players_sheets_elsewhere_are_not_taken_along(alice, manager):
    abroad = await alice.at(ABROAD).enrols()
    await alice.at(SPARE).enrols()
    await move_spare_to_side(manager)
    assert await alice.at(ABROAD).does(Context.active) == abroad


async def test_what_waits_for_those_left_behind_stays_with_them(alice, bob, keeper, manager):
    await alice.at(SPARE).enrols()
    await bob.enrols()
    card = await keeper.does(requests.request, "Listen", None, PLAIN, "")
    invited = await keeper.does(contests.challenge, Stakes("50", "Listen", PLAIN, PLAIN, None), bob.id)
    await bob.does(inbox.report_unshown, "hp")
    await move_spare_to_side(manager)
    assert await bob.does(requests.look_at, card.posted.id, None)
    assert await bob.does(contests.accept, invited.id)
    assert await bob.does(inbox.waiting)


async def test_a_challenge_does_not_reach_a_sheet_that_was_taken_along(alice, bob, manager):
    await alice.at(SPARE).enrols()
    await bob.enrols()
    invited = await alice.at(SPARE).does(contests.challenge, Stakes("Listen", "Listen", PLAIN, PLAIN, None), bob.id)
    await move_spare_to_side(manager)
    with refused("left-the-contest"):
        await bob.does(contests.accept, invited.id)


async def test_a_waiting_sheet_that_is_taken_along_still_waits(alice, keeper, manager, rival):
    for kept_by in (keeper, rival):
        await kept_by.rules(approval=True)
    waiting = await alice.at(SPARE).enrols()
    await move_spare_to_side(manager)
    assert (await rival.reads(waiting)).status == "pending"


async def test_anothers_request_to_join_is_not_taken_along(alice, bob, keeper, manager):
    await alice.at(SPARE).enrols()
    await keeper.rules(approval=True)
    await bob.at(SIDE).enrols()
    knocking = (await bob.does(shelf.bring, "Ada Marsh")).record
    await move_spare_to_side(manager)
    assert await keeper.reads(knocking) == knocking


async def test_playing_in_a_channel_for_its_last_campaign_does_not_block_taking_it_back(alice, rival):
    await alice.at(SIDE).enrols()
    asked = await rival.does(handover.propose, Handover("unbind", *SIDE))
    await rival.does(handover.confirm, asked.question_id, take_along=False)
    assert (await rival.does(handover.propose, Handover("bind", *SIDE, "Side"))).taker.name == "Side"


async def test_only_a_bound_place_is_unbound(keeper):
    with refused("not-bound"):
        await keeper.does(handover.propose, Handover("unbind", *SPARE))


async def test_a_campaign_lists_only_its_own_places(keeper):
    assert [summary.places for summary in await keeper.does(campaign_admin.summaries)] == [[], [SIDE.id]]
