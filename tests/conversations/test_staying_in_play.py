"""Nobody drops out of a party unasked."""

import pytest


@pytest.fixture
async def strict(world, keeper):
    """A second campaign, with approval."""
    room = world.server.create_text_channel("strict")
    await keeper.at(room).does("keeper campaign new", name="Strict")
    await keeper.at(room).does("keeper rules", approval=True, era="modern", skill_cap=60)
    return room


@pytest.mark.parametrize("where", ["channel", "thread"])
async def test_a_new_campaign_offers_to_take_the_table_along(world, alice, bob, keeper, where):
    elsewhere, carol = world.server.create_text_channel("other"), world.join("carol")
    await keeper.does("keeper rules", skill_cap=80)
    await alice.makes_ada()
    await alice.does("hp", change="-3")
    await bob.drafts_ada("Tom Reed")
    await carol.at(elsewhere).makes_ada("Other Table")
    card = await keeper.does("keeper request", skill="Listen")
    place = world.channel if where == "channel" else await world.thread_in(world.channel)
    asked = await keeper.at(place).does("keeper campaign new", name="Masks")
    assert (asked.private, "alice" in asked.text, "bob" in asked.text, "carol" in asked.text) == (
        True,
        True,
        True,
        False,
    )
    await alice.does("sheet")
    await keeper.taps(asked, "Take them along")
    assert "Masks\nHouse rules" in (await alice.does("keeper rules")).text
    assert "cap: 80" in (await alice.does("keeper rules")).text
    assert "Hit points: 10 → 7" in (await alice.does("undo")).text
    assert not (await alice.taps(card, "Roll")).refused
    assert "Took back" in (await bob.does("undo")).text
    assert (await carol.at(elsewhere).sheet())["name"] == "Other Table"


async def test_those_left_behind_are_told_how_to_follow(alice, keeper):
    await alice.makes_ada()
    await keeper.taps(await keeper.does("keeper campaign new", name="Masks"), "Leave them behind")
    assert "/investigator bring fetches one from another (Ada Marsh)" in (await alice.types("sheet")).text
    await alice.does("investigator bring", name="Ada Marsh")
    await alice.does("sheet")


@pytest.mark.parametrize("giving_up", ["end", "unbind"])
async def test_an_appointed_keeper_can_take_their_own_channel_back(world, alice, bob, keeper, giving_up):
    room = world.server.create_text_channel("masks")
    await keeper.does("keeper campaign new", name="Masks", place=room, keeper=bob)
    await alice.at(room).makes_ada()
    asked = await bob.at(room).does(f"keeper campaign {giving_up}")
    await bob.taps(asked, asked.labels[0])
    assert (await alice.at(room).types("sheet")).refused
    assert (await bob.types("keeper campaign bind", name="Masks")).refused, "only its own"
    await bob.at(room).does("keeper campaign bind", name="Masks")
    await alice.at(room).does("sheet")


async def test_a_brought_sheet_stays_in_its_party_until_it_is_approved(alice, keeper, strict):
    await alice.makes_ada()
    assert "stay in Main campaign" in (await alice.at(strict).does("investigator bring", name="Ada Marsh")).text
    review = await keeper.at(strict).does("keeper review")
    for words in ("Brought from another campaign", "1920s era", "cap of 60: Library Use"):
        assert words in review.text
    await keeper.submits(await keeper.taps(review, "Send back"), note="Too old-fashioned.")
    assert "Ada Marsh" in (await keeper.does("party")).text
    assert "Too old-fashioned." in (await alice.does("investigator list")).text
    await alice.at(strict).does("investigator bring", name="Ada Marsh")
    await keeper.taps(await keeper.at(strict).does("keeper review"), "Approve")
    assert ((await alice.types("sheet")).refused, (await alice.at(strict).sheet())["name"]) == (True, "Ada Marsh")


async def test_turning_approval_off_lets_everyone_in(alice, bob, keeper):
    await keeper.does("keeper rules", approval=True)
    await alice.makes_ada()
    await bob.does("investigator random", name="Tom Reed")
    changed = await keeper.does("keeper rules", approval=False)
    assert ("Ada Marsh joins" in changed.text, "Tom Reed joins" in changed.text) == (True, True)
    assert [(await one.sheet())["name"] for one in (alice, bob)] == ["Ada Marsh", "Tom Reed"]
    assert (await alice.types("age", years=30)).refused, "the draft is finished"


@pytest.mark.parametrize("command", ["keeper rules", "keeper deal"])
async def test_both_sides_hear_when_the_keeper_withdraws_a_draft(alice, keeper, command):
    await keeper.does("keeper rules", approval=True)
    await alice.makes_ada()
    options = {"skill_cap": 60} if command == "keeper rules" else {"player": alice}
    assert "sent again" in (await keeper.does(command, **options)).text
    assert "no longer waits for approval" in (await alice.does("investigator new")).followups[0][0]


async def test_a_sheet_that_changed_under_the_button_is_shown_again_first(alice, keeper):
    await keeper.does("keeper rules", approval=True)
    await alice.does("investigator random", name="Tom")
    review = await keeper.does("keeper review")
    await alice.does("investigator edit", name="Cthulhu")
    await keeper.taps(review, "Approve")
    assert ("Not approved" in review.text, "Cthulhu" in review.text) == (True, True)
    assert (await alice.types("sheet")).refused
    await keeper.taps(review, "Approve")
    await alice.does("sheet")


async def test_a_sent_back_sheet_keeps_its_note_and_can_have_its_numbers_fixed(alice, keeper):
    await alice.makes_ada()
    await keeper.does("keeper rules", approval=True)
    await alice.does("investigator random", name="Tom Reed")
    await keeper.submits(await keeper.taps(await keeper.does("keeper review"), "Send back"), note="Less POW.")
    await alice.does("sheet")
    shelf = await alice.does("investigator list")
    assert "Less POW." in shelf.text
    fixed = await alice.submits(await alice.taps(shelf, "Fix the numbers"), values="POW 35, Swim 33")
    assert fixed.private
    await alice.taps(fixed, "Send again")
    review = await keeper.does("keeper review")
    assert ("→ 35" in review.text.partition("Changed by hand")[2], "Sanity 35" in review.text) == (True, True)
    await keeper.taps(review, "Approve")
    assert (await alice.taps(shelf, "Fix the numbers")).refused


async def test_a_sent_back_draft_shows_its_note_until_it_is_sent_again(alice, keeper):
    await keeper.does("keeper rules", approval=True)
    await alice.makes_ada()
    await keeper.submits(await keeper.taps(await keeper.does("keeper review"), "Send back"), note="Older, please.")
    await alice.does("investigator new")
    assert "Older, please." in (await alice.does("age", years=50)).text
    assert "Older, please." not in (await alice.does("investigator finish")).text


async def test_a_keeper_is_asked_before_retiring_a_player_who_is_told_the_way_back(world, alice, keeper):
    await alice.makes_ada()
    asked = await keeper.does("investigator retire", player=alice)
    await alice.does("sheet")
    await keeper.taps(asked, "Retire")
    assert "alice can call them back with /investigator switch" in world.public()[-1]
    assert (await alice.types("sheet")).refused


async def test_a_submitted_draft_takes_no_correction_that_would_be_lost(alice, keeper):
    await keeper.does("keeper rules", approval=True)
    await alice.makes_ada()
    assert "still a draft" in (await keeper.types("keeper edit", player=alice, field="Listen", value="55")).text


async def test_a_correction_points_out_a_sent_back_sheet_that_it_did_not_go_to(alice, keeper):
    await alice.makes_ada()
    await keeper.does("keeper rules", approval=True)
    await alice.does("investigator random", name="Tom Reed")
    await keeper.submits(await keeper.taps(await keeper.does("keeper review"), "Send back"), note="No.")
    assert (
        "To change Tom Reed"
        in (await keeper.does("keeper edit", player=alice, field="STR", value="45")).followups[0][0]
    )
    form = await keeper.taps(await keeper.does("keeper review", player=alice), "Fix the numbers")
    assert "not a number" in (await keeper.submits(form, values="dead 1")).text


async def test_a_campaign_reopens_over_its_own_players_but_not_over_strangers(world, alice, bob, keeper):
    room = world.server.create_text_channel("masks")
    await keeper.does("keeper campaign new", name="Masks", place=room, keeper=bob)
    await alice.at(room).makes_ada()
    await bob.taps(await bob.at(room).does("keeper campaign end"), "End it")
    await alice.at(room).does("investigator bring", name="Ada Marsh")
    asked = await bob.at(room).does("keeper campaign bind", name="Masks")
    assert asked.labels == ["Leave them behind", "Cancel"]
    await world.join("carol").at(room).does("investigator random")
    assert (await bob.taps(asked, "Leave them behind")).refused
