"""An evening's rolls."""

import pytest

from tests.support import d100


@pytest.fixture(autouse=True)
async def _ada(alice):
    await alice.makes_ada()
    await alice.does("luck", change="=50")


async def test_a_check_shows_every_die_and_ticks(world, alice):
    world.dice.load(*d100(37, 10))
    rolled = await alice.does("roll check", skill="spot", penalty=1)
    assert not rolled.private
    assert "37 vs 60: Regular success\n🎲 30 / 10 + 7 · 1 penalty die" in rolled.text
    assert "Spot Hidden ✓" in (await alice.does("sheet")).text
    assert (await alice.suggestions("roll check", "skill", "lis"))[0] == "Listen · 40"


async def test_a_bare_number_needs_no_investigator(world, bob):
    world.dice.load(*d100(40))
    assert (
        "40 vs 55: Failure\n🎲 40 + 0 · Hard needs 27"
        in (await bob.does("roll check", skill="55%", difficulty="hard")).text
    )


async def test_only_the_roller_may_push_and_only_once(world, alice, bob, keeper):
    world.dice.load(*d100(45))
    rolled = await alice.does("roll check", skill="Listen")
    assert rolled.labels == ["Push", "Spend 5 Luck: Regular", "Spend 25 Luck: Hard", "Spend 37 Luck: Extreme"]
    assert [(await other.taps(rolled, "Push")).refused for other in (bob, keeper)] == [True, True]
    await world.restart()
    world.dice.load(*d100(80))
    await alice.taps(rolled, "Push")
    assert ("80 vs 40: Failure" in rolled.text, rolled.labels) == (True, [])


async def test_spending_luck(world, alice, keeper):
    world.dice.load(*d100(45), *d100(45), *d100(45))
    first = await alice.does("roll check", skill="Listen")
    await alice.taps(first, "Spend 37 Luck: Extreme")
    assert "8 vs 40: Extreme success" in first.text
    assert "Luck: 50 → 13" in first.text
    second = await alice.does("roll check", skill="Listen")
    await alice.does("luck", change="=4")
    assert (await alice.taps(second, "Spend 5 Luck: Regular")).refused
    await alice.does("luck", change="=50")
    await keeper.does("keeper rules", luck_spending=False)
    assert (await alice.taps(second, "Spend 5 Luck: Regular")).refused
    assert (await alice.does("roll check", skill="Listen")).labels == ["Push"]


async def test_a_sanity_roll_follows_through(world, alice, keeper):
    world.dice.load(*d100(61), (6, 5), *d100(20), (10, 3), (10, 7), (10, 2))
    rolled = await alice.does("roll sanity", loss="1/1D6")
    for words in (
        "61 vs 60: Failure",
        "Sanity: 60 → 55",
        "INT 20 vs 70",
        "Temporary insanity for 🎲 3 hours",
        "flees, 2 rounds",
    ):
        assert words in rolled.text
    assert rolled.labels == ["Undo"]
    assert "Indefinite insanity" in (await alice.does("sanity", change="-7")).text
    assert "Indefinite insanity" in (await keeper.does("party")).text
    assert "Cthulhu Mythos: 0 → 5" in (await keeper.does("keeper mythos", player=alice)).text


async def test_dying_death_and_a_replacement_in_one_tap(world, alice, bob):
    blow = await alice.does("hp", change="-10")
    assert "Dying" in (await alice.does("sheet")).text
    assert (await bob.taps(blow, "Next round: roll CON")).refused
    world.dice.load(*d100(10), *d100(90))
    holding = await alice.taps(blow, "Next round: roll CON")
    assert "Next round: roll CON" not in blow.labels
    death = await alice.taps(holding, "Next round: roll CON")
    assert (await alice.sheet())["conditions"] == ["major wound", "dead"]
    assert (await alice.types("roll check", skill="Listen")).refused
    assert (await bob.taps(death, "Random replacement")).refused
    assert (await alice.taps(death, "Make a new investigator")).primary == "Place characteristics"
    assert not (await alice.taps(death, "Random replacement")).private
    assert death.labels == ["Undo"]
    assert (await alice.sheet())["conditions"] == []


async def test_first_aid_and_medicine(world, alice):
    await alice.does("hp", change="-10")
    assert (await alice.does("hp", change="First Aid")).labels == ["Next hour: roll CON", "Undo"]
    assert "Dying (stable)" in (await alice.does("sheet")).text
    world.dice.load((3, 3))
    await alice.does("hp", change="medicine")
    sheet = await alice.sheet()
    assert (sheet["current"]["hit_points"], sheet["conditions"]) == (4, ["major wound"])


async def test_gear_and_an_attack(world, alice):
    await alice.does("gear weapon", name=".38 revolver")
    await alice.does("gear add", item="A lantern")
    assert "Cash: $60 → $57.50" in (await alice.does("gear cash", change="-$2.50")).text
    assert (await alice.types("gear cash", change="-100")).refused
    assert (await alice.suggestions("roll attack", "weapon"))[:2] == [".38 Revolver · 1D10", "Unarmed · 1D3+DB"]
    world.dice.load(*d100(3), (10, 4))
    assert "Damage 14 · maximum 10 + impaling 1D10 🎲 4" in (await alice.does("roll attack", weapon="38 revolver")).text
    await alice.does("gear drop", item="a lantern")
    gear = await alice.does("gear list")
    assert (".38 Revolver" in gear.text, "lantern" in gear.text) == (True, False)


async def test_plain_dice(world, alice):
    world.dice.load((8, 5))
    assert "1D8+DB 🎲 5 = 5" in (await alice.does("roll dice", expression="1d8+db")).text
    assert "100 dice" in (await alice.types("roll dice", expression="1000d6")).text


async def test_opposed_rolls(world, alice, bob, keeper):
    world.dice.load(*d100(35), *d100(60))
    assert "The opponent wins on higher skill" in (await alice.does("roll opposed", skill="Listen", against="70")).text
    await bob.makes_ada("Tom Reed")
    invitation = await alice.does("roll opposed", skill="Stealth", against="spot", opponent=bob)
    assert "60" not in invitation.text
    assert (await alice.taps(invitation, "Roll")).refused
    world.dice.load(*d100(35), *d100(10))
    await bob.taps(invitation, "Roll")
    assert "Tom Reed wins" in invitation.text
    assert ["✓" in (await one.does("sheet")).text for one in (alice, bob)] == [False, True]
    ghoul = await keeper.does("roll opposed", skill="60", against="Dodge", opponent=alice, melee="dodges")
    world.dice.load(*d100(50), *d100(40))
    assert "Ada Marsh wins the tie" in (await alice.taps(ghoul, "Roll")).text


async def test_a_request_card_fills_in_once_for_each(world, alice, bob, keeper):
    await bob.makes_ada("Tom Reed")
    card = await keeper.does("keeper request", loss="1/1d4")
    world.dice.load(*d100(20), *d100(90), (4, 3))
    await alice.taps(card, "Roll")
    assert "Waiting for Tom Reed" in card.text
    assert (await alice.taps(card, "Roll")).refused
    await world.restart()
    await bob.taps(card, "Roll")
    assert [(await one.sheet())["current"]["sanity"] for one in (alice, bob)] == [59, 57]
    assert "Waiting" not in card.text


async def test_a_roll_on_a_card_can_be_pushed(world, alice, keeper):
    card = await keeper.does("keeper request", skill="listen")
    world.dice.load(*d100(45), *d100(30))
    await alice.taps(card, "Roll")
    offer = await alice.taps(card, "Push or spend Luck")
    pushed = await alice.taps(offer, "Push")
    assert (offer.private, pushed.private, "30 vs 40" in pushed.text) == (True, False, True)
    assert (offer.labels, "30 vs 40: Regular success" in card.text) == ([], True)


async def test_a_secret_roll_leaves_no_trace(world, alice, keeper):
    before = await alice.sheet(), (await alice.does("investigator history")).text, world.public()
    world.dice.load(*d100(5))
    assert "5 vs 60: Extreme success" in (await keeper.does("keeper secret", skill="Spot Hidden")).text
    assert (await alice.sheet(), (await alice.does("investigator history")).text, world.public()) == before


async def test_initiative(keeper):
    order = await keeper.does("keeper initiative", foes="Ghoul 65, Cultist 40", guns="cultist")
    assert " 1 Cultist · gun ready\n 2 Ghoul\n 3 Ada Marsh" in " " + order.text.partition("\n")[2].lstrip()


@pytest.mark.parametrize(
    ("command", "label"), [("keeper end-day", "End the day"), ("keeper develop", "Roll development")]
)
async def test_downtime_applies_once(world, alice, keeper, command, label):
    await alice.does("hp", change="-3")
    first, second = await keeper.does(command), await keeper.does(command)
    await keeper.taps(first, label)
    once = await alice.sheet()
    assert "Ada Marsh" in world.public()[-1]
    assert (await keeper.taps(second, label)).refused
    assert await alice.sheet() == once


async def test_undo(world, alice, keeper):
    before = await alice.sheet()
    world.dice.load(*d100(5))
    await alice.does("hp", change="-4")
    ticked = await alice.does("roll check", skill="Listen")
    assert not (await alice.does("undo")).private
    assert "Listen ✓" in (await alice.does("sheet")).text
    world.dice.load(*d100(5))
    await alice.does("roll sanity", loss="1/1d6")
    assert "Ask the Keeper" in (await alice.types("undo")).text
    assert not (await keeper.does("undo", player=alice)).private
    await keeper.taps(ticked, "Undo")
    assert await alice.sheet() == before


async def test_history_pages_back_to_the_start(alice):
    for _ in range(10):
        await alice.does("magic", change="-1")
    history = await alice.does("investigator history")
    assert "Magic points: 3 → 2" in history.text
    await alice.taps(history, "Older")
    assert ("Made with the guide" in history.text, history.labels) == (True, [])


@pytest.mark.parametrize("command", ["hp", "sanity"])
async def test_a_manual_change_that_threw_dice_takes_the_keeper_to_undo(alice, command):
    await alice.does(command, change="-5")
    assert "Ask the Keeper" in (await alice.types("undo")).text


async def test_a_card_shows_a_bought_roll_and_reopens_after_an_undo(world, alice, bob, keeper):
    await bob.makes_ada("Tom Reed")
    card = await keeper.does("keeper request", skill="Listen")
    world.dice.load(*d100(45), *d100(90))
    await alice.taps(card, "Roll")
    await alice.taps(await alice.taps(card, "Push or spend Luck"), "Spend 5 Luck: Regular")
    await bob.taps(card, "Roll")
    assert "40 vs 40: Regular success" in card.text
    card = await keeper.does("keeper request", skill="Sanity 1/1d4")
    for player in (alice, bob):
        await player.taps(card, "Roll")
    await keeper.does("undo", player=alice)
    assert not (await alice.taps(card, "Roll")).refused
