"""Undo takes back the right thing, and that alone."""

import pytest

from tests.support import d100


@pytest.fixture(autouse=True)
async def _ada(alice):
    await alice.makes_ada()
    await alice.does("luck", change="=50")


async def current(person, pool):
    return (await person.sheet())["current"][pool]


async def test_a_forgotten_draft_takes_neither_the_undo_nor_the_edit(alice):
    await alice.does("investigator new", name="Spare")
    await alice.does("age", years=30)
    await alice.does("hp", change="-3")
    assert "Hit points: 10 → 7" in (await alice.does("undo")).text
    assert await current(alice, "hit_points") == 10
    renamed = await alice.does("investigator edit", name="Ada Gray")
    assert ("Ada Marsh → Ada Gray" in renamed.text, "For your draft" in renamed.text) == (True, True)
    await alice.does("undo")
    assert "Age 30 → unset" in (await alice.does("undo")).text


async def test_details_go_to_the_draft_that_is_being_worked_on(alice):
    await alice.does("investigator new", name="Spare")
    panel = await alice.does("investigator edit", name="Tom Reed", pronouns="he/him")
    assert ("Spare → Tom Reed" in panel.text, "For Ada Marsh" in panel.text) == (True, True)
    await alice.taps(panel, "Finish the rest for me")
    assert "he/him" in (await alice.does("investigator finish")).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("luck", {"change": "=50"}),
        ("magic", {"change": "+3"}),
        ("investigator edit", {"name": "Ada Marsh"}),
        ("investigator switch", {"name": "Ada Marsh"}),
        ("investigator new", {}),
    ],
)
async def test_after_something_that_it_cannot_take_back_undo_asks(alice, command, options):
    await alice.does("hp", change="-3")
    await alice.does(command, **options)
    asked = await alice.does("undo")
    assert ("Hit points: 10 → 7" in asked.text, await current(alice, "hit_points")) == (True, 7)
    await alice.taps(asked, "Undo that")
    assert (await current(alice, "hit_points"), asked.labels) == (10, [])


async def test_after_a_roll_undo_asks_about_an_old_change(world, alice):
    await alice.does("hp", change="-3")
    await world.env.advance_time(3600)
    await alice.does("roll check", skill="Listen")
    assert (await alice.does("undo")).labels == ["Undo that"]
    assert await current(alice, "hit_points") == 7


@pytest.mark.parametrize("naming", [True, False])
async def test_a_keepers_undo_takes_the_wound_and_not_a_later_tick(world, alice, keeper, naming):
    await keeper.does("hp", change="-3", player=alice)
    world.dice.load(*d100(30))
    await alice.does("roll check", skill="Listen")
    await keeper.does("undo", **({"player": alice} if naming else {}))
    sheet = await alice.sheet()
    assert (sheet["current"]["hit_points"], sheet["ticks"]) == (10, ["Listen"])


async def test_a_button_takes_back_its_own_change_around_later_ones(world, alice):
    first = await alice.does("hp", change="-3")
    rope = await alice.does("gear add", item="Rope")
    await alice.does("hp", change="-2")
    await alice.does("gear add", item="Lamp")
    before = await alice.sheet()
    await world.restart()
    for reply in (first, rope):
        await alice.taps(reply, "Undo")
    sheet = await alice.sheet()
    assert (sheet["current"]["hit_points"], sheet["possessions"]) == (8, ["Lamp"])
    for reply in (rope, first):
        await alice.taps(reply, "Redo")
    assert await alice.sheet() == before


async def test_a_change_that_later_ones_depend_on_is_not_taken_out_from_under_them(alice):
    first = await alice.does("hp", change="-4")
    await alice.does("hp", change="-4")
    await alice.does("hp", change="-2")
    assert "later change" in (await alice.taps(first, "Undo")).text
    await alice.does("undo")
    await alice.taps(first, "Undo")
    assert await current(alice, "hit_points") == 6


async def test_the_end_of_a_day_is_named_and_undone_for_everyone_or_for_one(world, alice, bob, keeper):
    await bob.makes_ada("Tom Reed")
    for player in (alice, bob):
        await player.does("sanity", change="-2")
    before = [await player.sheet() for player in (alice, bob)]
    await keeper.taps(await keeper.does("keeper end-day"), "End the day")
    assert "The day ends.\nSanity lost today: 2 → 0" in (await alice.does("investigator history")).text
    everyone = await keeper.does("undo")
    assert (everyone.text.count("The day ends"), [await one.sheet() for one in (alice, bob)]) == (2, before)
    await keeper.taps(everyone, "Redo")
    await keeper.does("undo", player=bob)
    assert [(await one.sheet())["state"]["sanity_lost_today"] for one in (alice, bob)] == [0, 2]


async def test_luck_spent_by_mistake_comes_back_with_the_offer(world, alice):
    world.dice.load(*d100(45))
    rolled = await alice.does("roll check", skill="Listen")
    await alice.taps(rolled, "Spend 37 Luck: Extreme")
    await alice.taps(rolled, "Undo")
    await alice.taps(rolled, "Spend 5 Luck: Regular")
    assert await current(alice, "luck") == 45


async def test_an_undo_by_command_takes_the_button_off_the_old_reply(alice):
    wound = await alice.does("hp", change="-3")
    undone = await alice.does("undo")
    assert (wound.labels, undone.labels) == ([], ["Redo"])


async def test_a_draft_answer_can_be_given_again_until_another_is(alice):
    await alice.does("investigator new")
    panel = await alice.does("age", years=30)
    await alice.taps(panel, "Back")
    assert "Age 30" in (await alice.taps(panel, "Redo")).text
    await alice.taps(panel, "Back")
    assert "Redo" not in (await alice.does("age", years=33)).labels


async def test_house_rules_are_undone_one_change_at_a_time(keeper):
    capped = await keeper.does("keeper rules", skill_cap=70)
    assert "70 (was none)" in capped.text
    await keeper.does("keeper rules", era="modern")
    await keeper.taps(capped, "Undo")
    assert ("cap: none" in capped.text, "Era: Modern" in capped.text) == (True, True)


async def test_two_of_one_name_can_be_told_apart(alice):
    joined = await alice.does("investigator random", name="Ada Marsh", occupation="Judge")
    assert "Ada Marsh (Librarian, #1) goes to the shelf" in joined.text
    assert await alice.suggestions("investigator switch", "name") == [
        "Ada Marsh #2 · Judge, active",
        "Ada Marsh #1 · Librarian, on the shelf",
    ]
    assert "#1 (Librarian)" in (await alice.types("investigator switch", name="ada marsh")).text
    assert "Librarian, #1" in (await alice.does("investigator delete", name="#1")).text
    assert "now plays Ada Marsh (Librarian, #1)" in (await alice.does("investigator switch", name="Ada Marsh #1")).text


@pytest.mark.parametrize("how", ["random", "finish", "import", "approve", "bring"])
async def test_a_newcomer_says_who_goes_to_the_shelf_and_undo_brings_them_back(world, alice, keeper, how):
    if how == "finish":
        await alice.makes_ada("Tom Reed")
    elif how == "import":
        file = (await (await alice.does("investigator export")).file()).replace(b"Ada Marsh", b"Tom Reed")
        await alice.does("investigator import", file=("tom.json", file))
    elif how == "bring":
        room = world.server.create_text_channel("other")
        await keeper.at(room).does("keeper campaign new", name="Other")
        await alice.at(room).does("investigator random", name="Tom Reed")
        await alice.does("investigator bring", name="Tom Reed")
    else:
        await keeper.does("keeper rules", approval=how == "approve")
        await alice.does("investigator random", name="Tom Reed")
    if how == "approve":
        await keeper.taps(await keeper.does("keeper review"), "Approve")
    assert "Ada Marsh goes to the shelf" in world.public()[-1]
    await (keeper if how == "approve" else alice).does("undo")
    assert (await alice.sheet())["name"] == "Ada Marsh"


async def test_a_dead_import_does_not_take_the_place_of_the_living(alice):
    file = (await (await alice.does("investigator export")).file()).replace(b"Ada Marsh", b"Tom Reed")
    dead = file.replace(b'"conditions": []', b'"conditions": ["dead"]')
    imported = await alice.does("investigator import", file=("tom.json", dead))
    assert "Ada Marsh stays in play" in imported.followups[0][0]
    assert (await alice.sheet())["name"] == "Ada Marsh"


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll check", {"skill": "Listen"}),
        ("roll check", {"skill": "55"}),
        ("roll dice", {"expression": "7"}),
        ("magic", {"change": "-20"}),
    ],
)
async def test_after_a_roll_or_a_question_that_changed_nothing_undo_asks(world, alice, command, options):
    await alice.does("hp", change="-1")
    world.dice.load(*(d100(90) if command == "roll check" else ()))
    await alice.does(command, **options)
    assert ((await alice.does("undo")).labels, await current(alice, "hit_points")) == (["Undo that"], 9)


async def test_a_value_that_has_been_set_since_is_not_shifted(alice, keeper):
    loss, spent = await alice.does("sanity", change="-4"), await alice.does("luck", change="-5")
    await keeper.does("keeper edit", player=alice, field="Sanity", value="50")
    await alice.does("luck", change="=30")
    assert "56 → 50" in (await alice.taps(loss, "Undo")).text
    await alice.taps(await alice.taps(spent, "Undo"), "Undo the later one")
    await alice.taps(spent, "Undo")
    assert (await current(alice, "sanity"), await current(alice, "luck")) == (50, 50)


async def test_yesterdays_loss_does_not_come_off_todays_count(alice, keeper):
    yesterday = await alice.does("sanity", change="-4")
    await keeper.taps(await keeper.does("keeper end-day"), "End the day")
    await alice.does("sanity", change="-3")
    await alice.taps(yesterday, "Undo")
    sheet = await alice.sheet()
    assert (sheet["current"]["sanity"], sheet["state"]["sanity_lost_today"]) == (57, 3)


async def test_a_redo_cannot_slip_past_an_insanity(alice):
    loss = await alice.does("sanity", change="-4")
    await alice.taps(loss, "Undo")
    for _ in range(2):
        await alice.does("sanity", change="-4")
    assert (await alice.taps(loss, "Redo")).refused


async def test_an_old_undo_leaves_a_tick_that_was_earned_again(world, alice, keeper):
    world.dice.load(*d100(5))
    first = await alice.does("roll check", skill="Listen")
    await keeper.taps(await keeper.does("keeper develop"), "Roll development")
    world.dice.load(*d100(5))
    await alice.does("roll check", skill="Listen")
    assert (await keeper.taps(first, "Undo")).refused


async def test_an_undone_wound_takes_its_first_aid_with_it(alice):
    first = await alice.does("hp", change="-3")
    await alice.does("hp", change="-2")
    await alice.taps(first, "Undo")
    assert [(await alice.types("hp", change="first aid")).refused for _ in range(2)] == [False, True]


async def test_a_player_can_have_back_words_that_a_roll_replaced(alice):
    await alice.does("backstory", part="trait", text="Hums.")
    await alice.does("roll backstory", table="trait")
    await alice.does("undo")
    assert (await alice.sheet())["backstory"]["trait"] == "Hums."
