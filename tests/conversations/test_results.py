"""Results that are right, with the figure that decided them, and advice that works."""

import json

import pytest

from tests.support import d100


@pytest.fixture(autouse=True)
async def _ada(alice):
    await alice.makes_ada()
    await alice.does("luck", change="=50")


async def test_luck_on_a_success_is_one_button_and_costs_the_tick(world, alice):
    world.dice.load(*d100(30))
    rolled = await alice.does("roll check", skill="Listen")
    assert rolled.labels == ["Spend Luck…", "Undo"]
    prices = await alice.taps(rolled, "Spend Luck…")
    assert (prices.private, "gives up the tick" in prices.text) == (True, True)
    assert "Listen loses its tick" in (await alice.taps(prices, "Spend 10 Luck: Hard")).text
    assert ((await alice.sheet())["ticks"], prices.labels, "Spend Luck…" in rolled.labels) == ([], [], False)


async def test_luck_leaves_a_tick_that_an_earlier_roll_earned(world, alice):
    world.dice.load(*d100(30), *d100(30))
    await alice.does("roll check", skill="Listen")
    again = await alice.does("roll check", skill="Listen")
    await alice.taps(await alice.taps(again, "Spend Luck…"), "Spend 10 Luck: Hard")
    assert (await alice.sheet())["ticks"] == ["Listen"]


async def test_magic_past_zero_asks_and_then_costs_hit_points_once(alice):
    asked, again = [await alice.types("magic", change="-15") for _ in range(2)]
    assert (asked.private, (await alice.sheet())["current"]["magic_points"]) == (True, 12)
    await alice.taps(asked, "Pay 3 in hit points")
    assert (await alice.taps(again, "Pay 3 in hit points")).refused
    current = (await alice.sheet())["current"]
    assert (current["magic_points"], current["hit_points"]) == (0, 7)


async def test_a_loss_with_a_phones_dash_costs_the_same(world, alice):
    world.dice.load(*d100(90), (6, 3))
    assert "Sanity: 60 → 57" in (await alice.does("roll sanity", loss="–1/–1d6")).text


async def test_the_days_losses_are_counted_where_they_can_be_seen(world, alice):
    for _ in range(2):
        await alice.does("sanity", change="-4")
    assert "11 of 12 today" in (await alice.does("sanity", change="-3")).text
    assert "11 of 12 today" in (await alice.does("sheet")).text
    last = await alice.does("sanity", change="-1")
    assert ("12 of 12 today" in last.text, "Indefinite insanity" in last.text) == (True, True)


@pytest.mark.parametrize(
    ("damage", "words"), [(10, "More than 10 would kill"), (11, "11 in one hit is more than the maximum of 10")]
)
async def test_a_huge_blow_shows_its_size(alice, damage, words):
    assert words in (await alice.does("hp", change=f"-{damage}")).text


@pytest.mark.parametrize(
    ("strength", "weapon", "dice", "working"),
    [
        (99, "Bow", [(6, 3), (4, 3)], "Damage 4 · 1D6 🎲 3 + 1 (half of damage bonus +1D4 🎲 3)"),
        (20, "Small Club", [(6, 3)], "Damage 2 · 1D6 🎲 3 − 1 (damage bonus −1)"),
        (5, "Unarmed", [(3, 1)], "Damage 0 · 1D3 🎲 1 − 2 (damage bonus −2), and never under 0"),
    ],
)
async def test_damage_adds_up_on_screen(world, alice, keeper, strength, weapon, dice, working):
    await keeper.does("keeper edit", player=alice, field="STR", value=str(strength))
    world.dice.load(*d100(14), *dice)
    assert working in (await alice.does("roll attack", weapon=weapon)).text


async def test_stable_is_said_of_dying_alone(alice, keeper):
    await keeper.does("keeper edit", player=alice, field="indefinite insanity", value="yes")
    await alice.does("hp", change="-10")
    await alice.does("hp", change="first aid")
    assert "Major wound, Dying (stable), Indefinite insanity\n" in (await alice.does("sheet")).text


async def test_a_dodger_takes_the_tie_and_is_named_for_the_tick(world, alice):
    world.dice.load(*d100(40), *d100(50))
    contest = await alice.does("roll opposed", skill="Dodge", against="60", melee="dodges")
    assert ("Ada Marsh wins the tie" in contest.text, "Ada Marsh's Dodge may improve" in contest.text) == (True, True)


async def test_an_opponent_may_take_bonus_dice_or_decline(world, alice, bob):
    await bob.makes_ada("Tom Reed")
    declined = await alice.does("roll opposed", skill="Stealth", against="Listen", opponent=bob)
    await bob.taps(declined, "Decline")
    assert ("bob called off" in declined.text, declined.controls) == (True, [])
    invitation = await alice.does("roll opposed", skill="Stealth", against="Listen", opponent=bob)
    world.dice.load(*d100(5), *d100(90, 30))
    await bob.picks(invitation, "roll.accept-with", "1")
    assert ("1 bonus die" in invitation.text, "Ada Marsh's Stealth may improve" in invitation.text) == (True, True)


async def test_gear_and_money_never_reach_the_channel(world, alice, keeper):
    before = world.public()
    await alice.does("gear add", item="Hidden derringer")
    armed = await alice.does("gear weapon", name="Sword cane", skill="Sword", damage="1d6")
    await alice.does("gear cash", change="-5")
    await keeper.does("gear drop", item="Hidden derringer", player=alice)
    await keeper.does("undo")
    await alice.does("undo")
    assert (world.public(), "Fighting (Sword) · 1D6+DB" in armed.text) == (before, True)
    assert "Cash" not in (await keeper.does("keeper edit", player=alice, field="Credit Rating", value="50")).text


async def test_two_long_items_that_start_alike_are_offered_apart(alice):
    items = ["x" * 100 + " red", "x" * 100 + " blue"]
    for item in items:
        await alice.does("gear add", item=item)
    red, blue = await alice.actor.autocomplete(alice.channel, "gear drop", "item", "")
    assert red["name"] != blue["name"]
    await alice.does("gear drop", item=blue["value"])
    assert (await alice.sheet())["possessions"] == items[:1]


async def test_a_sixth_edition_sheet_is_offered_times_five(alice):
    old = {"format": "casefile-investigator", "name": "Old Hand", "current": {"hit_points": 11, "luck": 50}}
    old["characteristics"] = {"STR": 10, "CON": 11, "SIZ": 12, "DEX": 13, "APP": 14, "INT": 15, "POW": 12, "EDU": 16}
    imported = await alice.does("investigator import", file=("old.json", json.dumps(old).encode()))
    assert "6th edition" in imported.text
    await alice.taps(imported, "Multiply by 5")
    sheet = await alice.sheet()
    assert (sheet["characteristics"]["EDU"], sheet["current"]["hit_points"], sheet["skills"]["Dodge"]) == (80, 11, 32)


ADVICE = {
    "a word for care": ("hp", {"change": "hospital"}, "week", "hp", {"change": "week"}),
    "a loss for a roll": ("sanity", {"change": "1/1d6"}, "/roll sanity", "roll sanity", {"loss": "1/1D6"}),
    "no sign": ("luck", {"change": "1d6"}, "-1d6", "luck", {"change": "-1d6"}),
    "somebody's bonus": ("hp", {"change": "-1d3+db"}, "Type the dice", "hp", {"change": "-1d3+1d4"}),
    "words for cash": ("gear cash", {"change": "lots"}, "not an amount", "gear cash", {"change": "+12"}),
    "too far": (
        "roll attack",
        {"weapon": ".25 Derringer", "yards": 5000},
        "12 yards",
        "roll attack",
        {"weapon": ".25 Derringer", "yards": 12},
    ),
}


@pytest.mark.parametrize(("command", "options", "words", "advised", "mended"), ADVICE.values(), ids=ADVICE)
async def test_advice_works(alice, command, options, words, advised, mended):
    refusal = await alice.types(command, **options)
    assert (refusal.refused, words in refusal.text) == (True, True)
    await alice.does(advised, **mended)


async def test_the_party_is_not_labelled_by_titles_and_the_dead_are_not_ready(world, alice, bob, keeper):
    await bob.makes_ada("Father Brown")
    await alice.does("investigator edit", name="Miss Marsh")
    table = (await keeper.does("party")).message.embeds[0].description.split("```")[1]
    assert [row.split()[0] for row in table.splitlines()[2:4]] == ["Brown", "Marsh"]
    await bob.does("hp", change="-20")
    await keeper.does("keeper board")
    [board] = [text for text in world.public() if "keeps itself current" in text]
    assert board.index("Ready") < board.index("Miss Marsh") < board.index("Lost") < board.index("Father Brown")


async def test_namesakes_are_told_apart_in_the_party_and_the_fight(bob, keeper):
    await bob.makes_ada()
    party = (await keeper.does("party")).text
    assert ("2 Ada Marsh · Librarian · bob" in party, "2.Ada" in party, "Listen · 1.Ada" in party) == (True, True, True)
    assert "Ada Marsh (bob)" in (await keeper.does("keeper initiative")).text


async def test_plain_dice_say_what_the_damage_bonus_was(world, alice, keeper):
    await keeper.does("keeper edit", player=alice, field="STR", value="5")
    world.dice.load((4, 3))
    assert "1D4+DB/2 🎲 3 = 2\nDB is −2." in (await alice.does("roll dice", expression="1d4+db/2")).text
