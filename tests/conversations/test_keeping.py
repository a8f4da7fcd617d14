"""Campaigns, house rules, approval, the board, hooks and corrections."""

import discord
import pytest

from tests.conversations.harness import text_of


async def test_campaigns_have_their_own_keepers_parties_and_rules(world, alice, bob, keeper):
    category = world.server.create_category("Masks")
    room = world.server.create_text_channel("masks", category=category)
    assert (await bob.types("keeper campaign new", name="Mine")).refused
    await world.admin.does("keeper campaign new", name="Masks", place=category, keeper=bob)
    await bob.at(room).does("keeper rules", era="modern")
    thread = await world.thread_in(room)
    await alice.makes_ada()
    assert "Modern" in (await alice.at(thread).does("investigator random", name="Tom Reed")).text
    assert [(await one.sheet())["name"] for one in (alice, alice.at(room))] == ["Ada Marsh", "Tom Reed"]
    assert "Tom Reed" in (await bob.at(room).does("sheet", player=alice)).text
    assert (await bob.types("sheet", player=alice)).refused
    assert (await keeper.at(room).types("sheet", player=alice)).refused
    assert "Masks" in (await alice.does("keeper campaign list")).text


@pytest.mark.parametrize("ending", ["ended", "deleted"])
async def test_no_investigator_is_lost_with_a_campaign(world, alice, keeper, ending):
    room = world.server.create_text_channel("masks")
    await keeper.at(room).does("keeper campaign new", name="Masks")
    await alice.at(room).makes_ada()
    if ending == "ended":
        await keeper.at(room).does("keeper board")
        await keeper.taps(await keeper.at(room).does("keeper campaign end"), "End it")
        assert not any("keeps itself current" in text for text in world.public(room))
    else:
        await world.env.bot.get_channel(room.id).delete()
        await world.env.settle()
    assert "no channel" in (await keeper.does("keeper campaign list")).text
    assert await alice.suggestions("investigator bring", "name") == ["Ada Marsh · Masks"]
    await alice.does("investigator bring", name="Ada Marsh")
    assert "Made with the guide" in (await alice.does("investigator history")).text


async def test_binding_and_unbinding(world, alice, keeper):
    first, second = (world.server.create_text_channel(name) for name in ("one", "two"))
    await keeper.does("keeper campaign new", name="Masks", place=first)
    await alice.at(first).makes_ada()
    await keeper.does("keeper campaign bind", name="masks", place=second)
    await alice.at(second).does("sheet")
    await keeper.at(second).does("keeper campaign unbind")
    assert (await alice.at(second).types("sheet")).refused


async def test_a_manager_appoints_in_public_and_only_then_sees_sheets(world, alice):
    await alice.makes_ada()
    assert (await world.admin.types("sheet", player=alice)).refused
    assert not (await world.admin.does("keeper appoint", member=world.admin)).private
    await world.admin.does("sheet", player=alice)


async def test_a_rule_change_flags_the_drafts_it_affects_and_no_finished_sheet(world, alice, bob, keeper):
    carol = world.join("carol")
    await bob.makes_ada()
    finished = await bob.sheet()
    await alice.drafts_ada()
    await carol.does("investigator new")
    changed = await keeper.does("keeper rules", skill_cap=60)
    assert ("alice" in changed.text, "carol" in changed.text) == (True, False)
    panel = await alice.does("investigator new")
    assert "60/30/12 Library Use" in panel.text
    assert "house rule" in panel.followups[0][0]
    assert not (await alice.does("investigator new")).followups
    await keeper.does("keeper rules", method="point-buy", point_total=400)
    assert "Characteristics: needs another look" in (await alice.does("investigator new")).text
    assert await bob.sheet() == finished
    assert "400 points" in (await alice.does("keeper rules")).text
    assert "Method: each player's choice" in (await keeper.does("keeper rules", method="any")).text
    assert (await keeper.types("keeper rules", point_total=900)).refused


async def test_a_sheet_is_sent_back_with_the_same_dice_and_then_approved(world, alice, keeper):
    await keeper.does("keeper rules", approval=True)
    waiting = await alice.makes_ada()
    assert (waiting.private, len(world.public())) == (True, 1)
    review = await keeper.does("keeper review")
    assert "come in for approval" in review.followups[0][0]
    await keeper.submits(await keeper.taps(review, "Send back"), note="Too *bookish*.")
    reopened = await alice.does("investigator new")
    assert "Too *bookish*." in reopened.followups[0][0]
    assert reopened.message.embeds[0].description == waiting.message.embeds[0].description
    await alice.taps(reopened, "Send to the Keeper")
    await keeper.taps(await keeper.does("keeper review"), "Approve")
    assert "Ada Marsh" in world.public()[-1]
    assert "approved" in (await alice.does("sheet")).followups[0][0]
    assert (await alice.types("age", years=30)).refused


async def test_a_sheet_changed_after_it_was_sent_cannot_be_approved(alice, keeper):
    await keeper.does("keeper rules", approval=True)
    await alice.makes_ada()
    review = await keeper.does("keeper review")
    assert "no longer waits" in (await alice.does("age", years=30)).text
    assert (await keeper.taps(review, "Approve")).refused


async def test_random_sheets_wait_for_approval_too(alice, keeper):
    await keeper.does("keeper rules", approval=True)
    assert (await alice.does("investigator random", name="Tom")).private
    assert (await alice.types("investigator switch", name="Tom")).refused
    review = await keeper.does("keeper review")
    assert "Made at random" in review.text
    await keeper.submits(await keeper.taps(review, "Send back"), note="No.")
    await alice.does("investigator switch", name="Tom")
    assert (await alice.types("roll check", skill="Listen")).refused


async def test_the_keeper_sees_changes_made_after_the_dice_and_can_deal_again(alice, keeper):
    await alice.drafts_ada()
    await alice.does("age", years=55)
    await alice.does("undo")
    review = await keeper.does("keeper review", player=alice)
    assert "age 42, EDU 80 → age 55, EDU 80 → age 42, EDU 80" in review.text
    assert "1 deal of dice" in review.text
    await keeper.does("keeper deal", player=alice)
    await alice.does("investigator finish")
    again = await keeper.does("keeper review", player=alice)
    assert "2 deals" in again.text
    assert again.text.partition("EDU check")[2] != review.text.partition("EDU check")[2]


def board_edits(world):
    return sum(
        request.method == "PATCH" and request.path.startswith("/channels/") for request in world.env.http_requests
    )


async def test_the_board_follows_the_table_in_coalesced_edits(world, alice, keeper):
    await keeper.does("keeper board")
    await alice.does("investigator new")
    await alice.does("age", years=30)
    await world.env.advance_time(10)
    assert ("alice · characteristics" in world.public()[0], board_edits(world)) == (True, 1)
    await alice.makes_ada()
    await alice.does("hp", change="-10")
    await world.restart()
    await world.env.advance_time(10)
    assert "Ada Marsh" in world.public()[0]
    assert "dying" in world.public()[0]
    assert "Sanity" not in world.public()[0]
    await alice.does("luck", change="-1")
    await world.env.advance_time(10)
    assert board_edits(world) == 2, "nothing on it changed"
    await keeper.does("keeper board", numbers=True)
    assert ["HP 0/10" in text for text in world.public() if "keeps itself current" in text] == [True]


@pytest.mark.parametrize(("code", "advice"), [(10008, "was deleted"), (50083, "archived"), (50013, "Embed Links")])
async def test_a_broken_board_never_fails_a_player_and_the_keeper_hears_once(world, alice, keeper, code, advice):
    await keeper.does("keeper board")
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=code, times=None)
    heard = []
    for name in ("One", "Two"):
        await alice.does("investigator random", name=name)
        await world.env.advance_time(10)
        heard += (await keeper.does("party")).followups
    assert [(advice in text, private) for text, private in heard] == [(True, True)]


async def test_a_board_edit_that_discord_drops_is_tried_again(world, alice, keeper):
    await keeper.does("keeper board")
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=30046)
    await alice.does("investigator random", name="Tom Reed")
    await world.env.advance_time(90)
    assert "Tom Reed" in text_of(world.channel.history(viewer=alice.actor)[0])


async def test_the_board_names_the_permission_it_lacks(world, keeper):
    overwrites = {world.server.default_role: discord.PermissionOverwrite(embed_links=False)}
    answer = await keeper.at(world.server.create_text_channel("bare", overwrites=overwrites)).types("keeper board")
    assert (answer.refused, "Embed Links" in answer.text) == (True, True)


async def test_a_character_the_keeper_picks_waits_in_the_hooks(alice, keeper):
    await alice.makes_ada()
    await alice.does("roll backstory", table="person", pick=10)
    hooks = await keeper.does("keeper hooks")
    assert (hooks.private, "yours to name" in hooks.text) == (True, True)
    form = await keeper.picks(hooks, "hooks.name", hooks.control("hooks.name")["options"][0]["value"])
    await keeper.submits(form, text="The harbour master.")
    assert "yours to name" not in (await keeper.does("keeper hooks")).text
    assert "added to the backstory" in (await alice.does("sheet")).followups[0][0]
    assert (await alice.sheet())["backstory"]["person"] == "The harbour master."


async def test_a_correction_is_public_and_kept_in_the_history(alice, keeper):
    await alice.makes_ada()
    edit = await keeper.does("keeper edit", player=alice, field="STR", value="99")
    assert (edit.private, "STR: 40 → 99" in edit.text) == (False, True)
    assert (await alice.sheet())["derived"]["damage_bonus"] == "+1D4"
    assert "Keeper (Keeper)\nSTR: 40 → 99" in (await alice.does("investigator history")).text
    assert (await alice.types("undo")).refused
    for field in await keeper.suggestions("keeper edit", "field"):
        answer = await keeper.types("keeper edit", player=alice, field=field, value="0" if field != "Age" else "30")
        assert "no skill called" not in answer.text


async def test_a_sheet_from_elsewhere_that_breaks_house_rules_is_pointed_out(alice, keeper):
    await alice.makes_ada()
    file = await (await alice.does("investigator export")).file()
    await keeper.does("keeper rules", era="modern", skill_cap=60)
    imported = await alice.does("investigator import", file=("ada.json", file))
    for answer in (imported, await keeper.does("party")):
        notice, private = answer.followups[-1]
        assert (private, "1920s era" in notice, "cap of 60: Library Use." in notice) == (True, True, True)


async def test_erasing_data_is_no_quiet_reroll(alice, keeper):
    await alice.does("investigator new", method="rolled")
    notice = await alice.does("privacy")
    await alice.taps(await alice.taps(notice, "Erase my data"), "Erase everything")
    assert "erased their data" in (await keeper.does("party")).followups[0][0]


async def test_a_sheet_that_was_sent_back_can_be_renamed(alice, keeper):
    await keeper.does("keeper rules", approval=True)
    await alice.does("investigator random", name="Tom")
    await keeper.submits(await keeper.taps(await keeper.does("keeper review"), "Send back"), note="A surname?")
    await alice.does("investigator edit", name="Tom Reed")
    await alice.does("investigator switch", name="Tom Reed")
    assert "Tom Reed" in (await keeper.does("keeper review")).text
