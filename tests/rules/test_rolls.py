from dataclasses import replace

import pytest

from bot.rules.play import attempts, opposed
from bot.rules.play.checks import PLAIN, Level, Terms, grade, roll_check
from bot.rules.play.events import DamageDealt
from bot.rules.play.initiative import fight_order
from bot.rules.play.ledger import Ledger
from bot.rules.play.second_chances import SecondChances, buy_success, push_roll, second_chances
from bot.rules.play.targets import find_target
from tests.support import Dice, d100, play, refused, sheet

GRADES = [
    (1, 0, "regular", Level.CRITICAL),
    (12, 60, "regular", Level.EXTREME),
    (13, 60, "regular", Level.HARD),
    (30, 60, "regular", Level.HARD),
    (31, 60, "regular", Level.REGULAR),
    (60, 60, "regular", Level.REGULAR),
    (61, 60, "regular", Level.FAILURE),
    (95, 49, "regular", Level.FAILURE),
    (96, 49, "regular", Level.FUMBLE),
    (99, 50, "regular", Level.FAILURE),
    (96, 80, "hard", Level.FUMBLE),
    (96, 100, "hard", Level.REGULAR),
    (100, 100, "regular", Level.FUMBLE),
]


@pytest.mark.parametrize(("roll", "value", "difficulty", "level"), GRADES)
def test_grades(roll, value, difficulty, level):
    assert grade(roll, value, difficulty) is level


EXTRA_DICE = {
    "00 and 30 with a bonus": (Terms(bonus=1), d100(100, 30), 30),
    "00 and 30 with a penalty": (Terms(penalty=1), d100(100, 30), 100),
    "00 is low unless the units are 0": (Terms(bonus=1), d100(4, 30), 4),
    "they cancel": (Terms(bonus=2, penalty=2), d100(57), 57),
    "two penalty dice": (Terms(penalty=2), d100(17, 80, 40), 87),
}


@pytest.mark.parametrize(("terms", "dice", "kept"), EXTRA_DICE.values(), ids=EXTRA_DICE)
def test_bonus_and_penalty_dice(terms, dice, kept):
    assert roll_check("", 50, Dice(*dice), terms).roll == kept


def checked(skills, name, dice, terms=PLAIN, start=None):
    start = start or sheet({"Fighting (Brawl)": 50})
    return play(start, attempts.make_check, find_target(name, start, skills), terms, skills, dice=dice)


TICKS = {
    "a success": ("Listen", d100(40), PLAIN, {"Listen"}),
    "a failure": ("Listen", d100(41), PLAIN, set()),
    "with a bonus die": ("Listen", d100(10, 20), Terms(bonus=1), set()),
    "with a penalty die": ("Listen", d100(10, 20), Terms(penalty=1), {"Listen"}),
    "short of the difficulty": ("Listen", d100(30), Terms(difficulty="hard"), set()),
    "Credit Rating": ("credit", d100(5), PLAIN, set()),
    "a characteristic": ("strength", d100(5), PLAIN, set()),
    "a language never studied": ("Language (Welsh)", d100(1), PLAIN, {"Language (Welsh)"}),
}


@pytest.mark.parametrize(("name", "dice", "terms", "ticks"), TICKS.values(), ids=TICKS)
def test_ticks(skills, name, dice, terms, ticks):
    result = checked(skills, name, dice, terms).sheet
    assert result.ticks == ticks
    assert result.ticks <= result.skills.keys()


CHANCES = {
    "a failed skill": ("Listen", 45, True, {Level.REGULAR: 5, Level.HARD: 25, Level.EXTREME: 37}),
    "Brawl 55 against 50": ("Brawl", 55, False, {Level.REGULAR: 5, Level.HARD: 30, Level.EXTREME: 45}),
    "Luck may reach 0": ("Listen", 90, True, {Level.REGULAR: 50}),
    "out of reach": ("Listen", 91, True, {}),
    "a success may be bettered, never to a critical": ("Listen", 10, False, {Level.EXTREME: 2}),
    "Idea": ("idea", 95, True, {Level.REGULAR: 25}),
    "a fumble": ("Listen", 96, False, {}),
    "Luck": ("Luck", 55, False, {}),
    "Sanity": ("san", 65, False, {}),
}


@pytest.mark.parametrize(("name", "roll", "push", "luck"), CHANCES.values(), ids=CHANCES)
def test_second_chances(skills, name, roll, push, luck):
    ledger = checked(skills, name, d100(roll))
    assert second_chances(ledger.events[0], ledger.sheet, skills, luck_allowed=True) == SecondChances(push, luck)


def test_push_or_spend_but_not_both(skills):
    failed = checked(skills, "Listen", d100(45)).events[0]
    pushed = play(sheet(), push_roll, failed, skills, dice=d100(44))
    bought = play(sheet(), buy_success, failed, Level.REGULAR, 5)
    assert (bought.sheet.luck, bought.sheet.ticks, bought.events[0].check.passed) == (45, set(), True)
    for ledger in (pushed, bought):
        assert not second_chances(ledger.events[0], ledger.sheet, skills, luck_allowed=True)


def test_a_pushed_success_ticks(skills):
    failed = checked(skills, "Listen", d100(45)).events[0]
    assert play(sheet(), push_roll, failed, skills, dice=d100(5)).sheet.ticks == {"Listen"}


@pytest.mark.parametrize("typed", ["French", "language (french)"])
def test_a_mother_tongue_named_on_the_sheet_is_the_own_language(skills, typed):
    assert find_target(typed, sheet(own_language="French"), skills) == ("Language (Own)", 80)


def test_sanity_takes_no_bonus_dice(skills):
    with refused("plain-sanity"):
        checked(skills, "Sanity", [], Terms(bonus=1))


CONTESTS = {
    "the better level": ((40, 15), (90, 50), "skill", [], "first"),
    "then the higher skill": ((40, 35), (90, 50), "skill", [], "second"),
    "then the lower of a fresh roll": (
        (60, 35),
        (60, 50),
        "skill",
        [(100, 9), (100, 9), (100, 70), (100, 20)],
        "second",
    ),
    "both fail": ((40, 50), (40, 100), "skill", [], "nobody"),
    "a tie goes to a dodger": ((90, 50), (40, 35), "second", [], "second"),
    "and to the attacker against one who fights back": ((40, 35), (90, 50), "first", [], "first"),
}


@pytest.mark.parametrize(("mine", "theirs", "tie", "dice", "winner"), CONTESTS.values(), ids=CONTESTS)
def test_opposed_rolls(skills, mine, theirs, tie, dice, winner):
    first, second = (roll_check("Listen", value, Dice(*d100(roll))) for value, roll in (mine, theirs))
    contest = opposed.decide(first, second, tie, Dice(*dice))
    assert contest.winner == winner
    first, second = Ledger(sheet(), Dice()), Ledger(sheet(), Dice())
    opposed.record(contest, first, second, skills)
    assert (bool(first.sheet.ticks), bool(second.sheet.ticks)) == (winner == "first", winner == "second")


def test_luck_is_offered_in_a_contest_only_where_it_could_win(skills):
    first, second = (roll_check("Listen", value, Dice(*d100(roll))) for value, roll in ((40, 45), (90, 50)))
    lost = opposed.decide(first, second, "skill", Dice())
    assert second_chances(lost, sheet(), skills, luck_allowed=True).luck == {Level.HARD: 25, Level.EXTREME: 37}


ATTACKS = {
    "melee adds the bonus": ("Small Club", 80, None, [*d100(20), (6, 3), (4, 2)], 5),
    "never below zero": ("Unarmed", 1, None, [*d100(20), (3, 1)], 0),
    "half rounds down": ("Bow", 80, None, [*d100(10), (6, 3), (4, 3)], 4),
    "a gun adds none": (".38 Revolver", 80, None, [*d100(20), (10, 7)], 7),
    "an Extreme blow is the maximum": ("Small Club", 80, None, d100(5), 10),
    "an impale adds a roll": ("Medium Knife", 80, None, [*d100(5), (4, 1)], 13),
    "a critical impales too": (".45 Automatic", 80, None, [*d100(1), (10, 4)], 18),
    "a shotgun at range": ("12-gauge Shotgun (2 barrels)", 50, 11, [*d100(20), (6, 1), (6, 2)], 3),
    "a miss": ("Unarmed", 50, None, d100(26), None),
}


@pytest.mark.parametrize(("name", "strength", "yards", "dice", "damage"), ATTACKS.values(), ids=ATTACKS)
def test_attacks(catalog, name, strength, yards, dice, damage):
    ledger = play(
        sheet(STR=strength), attempts.attack, name, catalog.weapons[name], PLAIN, yards, catalog.skill_list, dice=dice
    )
    assert next((event.total for event in ledger.events if isinstance(event, DamageDealt)), None) == damage


def test_a_malfunction_does_not_fire_tick_or_take_luck(catalog, skills):
    gun = replace(catalog.weapons[".38 Revolver"], malfunction=90)
    ledger = play(sheet({"Firearms (Handgun)": 95}), attempts.attack, "Gun", gun, PLAIN, None, skills, dice=d100(90))
    [attack] = ledger.events
    assert attack.jammed
    assert not second_chances(attack, ledger.sheet, skills, luck_allowed=True)


def test_luck_turns_a_miss_into_damage(catalog, skills):
    miss = play(sheet(), attempts.attack, "Unarmed", catalog.weapons["Unarmed"], PLAIN, None, skills, dice=d100(30))
    assert play(sheet(), buy_success, miss.events[0], Level.REGULAR, 5, dice=[(3, 2)]).events[1].total == 2


def test_fight_order():
    order = fight_order([sheet()], "Ghoul DEX 65; Cultist 2 55, 20 Zombie", "ada")
    assert [(one.name, one.speed) for one in order] == [
        ("Ada Marsh", 110),
        ("Ghoul", 65),
        ("Cultist 2", 55),
        ("Zombie", 20),
    ]


@pytest.mark.parametrize("foes", ["Ghoul 1, Ghoul 2", "Ghoul #3", "2 ghouls"])
def test_a_numbered_foe_is_not_given_its_number_as_dex(foes):
    with refused("foe-without-dex"):
        fight_order([], foes, "")


def test_foes_of_one_name_are_numbered_and_a_very_slow_one_can_be_insisted_on():
    order = fight_order([], "Ghoul 65, Ghoul 60, Slug DEX 2", "")
    assert [(one.name, one.dex) for one in order] == [("Ghoul 1", 65), ("Ghoul 2", 60), ("Slug", 2)]


RANGES = {
    "within its base range": (15, d100(60), [(10, 4)], 4),
    "Hard to twice that": (30, d100(41), [], None),
    "Extreme to four times, where it does not impale": (60, d100(9), [(10, 4)], 4),
    "but for a critical": (60, d100(1), [(10, 4)], 14),
}


@pytest.mark.parametrize(("yards", "check", "dice", "damage"), RANGES.values(), ids=RANGES)
def test_range_sets_the_difficulty(catalog, skills, yards, check, dice, damage):
    gun, shooter = catalog.weapons[".38 Revolver"], sheet({"Firearms (Handgun)": 60})
    ledger = play(shooter, attempts.attack, "Gun", gun, PLAIN, yards, skills, dice=[*check, *dice])
    assert next((event.total for event in ledger.events if isinstance(event, DamageDealt)), None) == damage


@pytest.mark.parametrize(("name", "yards", "reach"), [(".25 Derringer", 13, 12), ("Unarmed", 50, 3)])
def test_nothing_hits_beyond_its_reach(catalog, skills, name, yards, reach):
    with refused("out-of-reach", reach=reach):
        play(sheet(), attempts.attack, name, catalog.weapons[name], PLAIN, yards, skills)


TIES = [
    ("Dodge", "", "dodges", "first"),
    ("Dodge", "", None, "first"),
    ("Fighting (Brawl)", "Dodge", None, "second"),
    ("Fighting (Brawl)", "", "dodges", "second"),
    ("Fighting (Brawl)", "", "fights back", "first"),
    ("Fighting (Brawl)", "", "I fight back", "second"),
    ("Stealth", "Listen", None, "skill"),
]


@pytest.mark.parametrize(("skill", "against", "defence", "tie"), TIES)
def test_a_tie_goes_to_whoever_dodges_or_else_attacks(skill, against, defence, tie):
    assert opposed.who_takes_a_tie(skill, against, defence) == tie


def test_a_sheets_own_skill_comes_before_an_alias(skills):
    assert find_target("knife", sheet({"Fighting (Knife)": 70}), skills) == ("Fighting (Knife)", 70)
    assert find_target("knife", sheet(), skills).name == "Fighting (Brawl)"
