import pytest

from bot.formats.game_data import built_in_catalog
from bot.rules import age, characteristics
from bot.rules.age import ImprovementDice
from bot.rules.money import Money, format_money, parse_money, wealth_of
from bot.rules.ruleset import CLASSIC
from tests.support import refused

AVERAGE = dict.fromkeys(characteristics.STATS, 50)
NO_GAIN = [ImprovementDice(1, 10)] * 4
LUCK = [(2, 3, 4), (6, 5, 4)]


def aged(years, split=None, education=NO_GAIN, **stats):
    luck = CLASSIC.luck_rolls(LUCK, years)
    return age.grow_older(AVERAGE | stats, years, CLASSIC.age_band(years), split, education, luck)


@pytest.mark.parametrize(("value", "expected"), [(70, (35, 14)), (1, (0, 0)), (99, (49, 19))])
def test_half_and_fifth(value, expected):
    assert characteristics.half_and_fifth(value) == expected


@pytest.mark.parametrize(
    ("low", "high", "bonus", "build"),
    [
        (2, 64, "-2", -2),
        (65, 84, "-1", -1),
        (85, 124, "0", 0),
        (125, 164, "+1D4", 1),
        (165, 204, "+1D6", 2),
        (205, 284, "+2D6", 3),
        (285, 364, "+3D6", 4),
        (365, 444, "+4D6", 5),
        (445, 524, "+5D6", 6),
        (525, 604, "+6D6", 7),
        (605, 684, "+7D6", 8),
    ],
)
def test_damage_bonus_at_both_ends_of_each_band(low, high, bonus, build):
    for total in (low, high):
        stats = {"STR": 1, "SIZ": total - 1}
        assert (characteristics.damage_bonus(stats), characteristics.build(stats)) == (bonus, build)


MOVES = {
    "all equal": (50, 50, 50, 25, 8),
    "both over SIZ": (51, 51, 50, 25, 9),
    "both under SIZ": (49, 49, 50, 25, 7),
    "one equal, one under": (50, 40, 50, 25, 8),
    "one equal, one over": (50, 60, 50, 25, 8),
    "forty": (50, 50, 50, 40, 7),
    "ninety": (49, 49, 50, 90, 2),
}


@pytest.mark.parametrize(("strength", "dex", "size", "years", "expected"), MOVES.values(), ids=MOVES)
def test_move(strength, dex, size, years, expected):
    assert CLASSIC.move({"STR": strength, "DEX": dex, "SIZ": size}, years) == expected


@pytest.mark.parametrize(
    ("ages", "body", "app", "edu", "checks", "luck"),
    [
        ((15, 19), 5, 50, 45, 0, 75),
        ((20, 39), 0, 50, 50, 1, 45),
        ((40, 49), 5, 45, 50, 2, 45),
        ((50, 59), 10, 40, 50, 3, 45),
        ((60, 69), 20, 35, 50, 4, 45),
        ((70, 79), 40, 30, 50, 4, 45),
        ((80, 90), 80, 25, 50, 4, 45),
    ],
)
def test_only_the_band_of_the_age_applies(ages, body, app, edu, checks, luck):
    for years in ages:
        result = aged(years)
        stats = result.characteristics
        assert 200 - sum(stats[stat] for stat in ("STR", "CON", "DEX", "SIZ")) == body
        assert (stats["APP"], stats["EDU"], len(result.education), result.luck) == (app, edu, checks, luck)


EDUCATION = {
    "a tie gains nothing": (60, [(60, 9)], 60),
    "the second check faces the raised EDU": (60, [(61, 9), (65, 4)], 69),
    "both can succeed": (60, [(61, 3), (64, 4)], 67),
    "stops at 99": (95, [(100, 10)], 99),
}


@pytest.mark.parametrize(("edu", "rolls", "expected"), EDUCATION.values(), ids=EDUCATION)
def test_education_checks(edu, rolls, expected):
    assert age.improve_education(edu, [ImprovementDice(*roll) for roll in rolls])[-1].after == expected


def test_app_stops_at_one():
    assert aged(85, APP=20).characteristics["APP"] == 1


BAD_AGES = {
    "too young": (14, None, {}, "out-of-range"),
    "too old": (91, None, {}, "out-of-range"),
    "CON to zero": (85, {"CON": 50, "STR": 30}, {}, "split-too-deep"),
    "five each at seventeen": (17, {"STR": 5, "SIZ": 5}, {}, "wrong-split"),
    "a teenager's DEX": (17, {"DEX": 5}, {}, "wrong-payer"),
    "nothing owed": (30, {"STR": 5}, {}, "nothing-to-split"),
    "cannot be paid": (85, None, {"STR": 20, "CON": 30, "DEX": 32}, "too-frail"),
}


@pytest.mark.parametrize(("years", "split", "stats", "code"), BAD_AGES.values(), ids=BAD_AGES)
def test_bad_ages(years, split, stats, code):
    with refused(code):
        aged(years, split, **stats)


def test_the_last_affordable_point_leaves_one_in_each():
    stats = aged(85, STR=20, CON=30, DEX=33).characteristics
    assert (stats["STR"], stats["CON"], stats["DEX"]) == (1, 1, 1)


@pytest.mark.parametrize("years", [17, 45, 55, 65])
def test_the_gentle_split_keeps_hit_points_and_damage_bonus_when_it_can(years):
    before = AVERAGE | {"STR": 70, "SIZ": 60, "CON": 80, "DEX": 40}
    stats = aged(years, **before).characteristics
    assert (CLASSIC.max_hit_points(stats), characteristics.damage_bonus(stats)) == (14, "+1D4")


@pytest.mark.parametrize(
    ("rating", "name", "figures"),
    [
        (0, "penniless", (0.5, 0, 0.5)),
        (1, "poor", (1, 10, 2)),
        (9, "poor", (9, 90, 2)),
        (10, "average", (20, 500, 10)),
        (49, "average", (98, 2450, 10)),
        (50, "wealthy", (250, 25_000, 50)),
        (89, "wealthy", (445, 44_500, 50)),
        (90, "rich", (1800, 180_000, 250)),
        (98, "rich", (1960, 196_000, 250)),
        (99, "super rich", (50_000, 5_000_000, 5000)),
    ],
)
def test_money(rating, name, figures):
    assert wealth_of(rating) == name
    assert built_in_catalog().eras["1920s"].starting_money(rating) == Money(*(figure * 100 for figure in figures))
    assert built_in_catalog().eras["modern"].starting_money(rating) == Money(*(figure * 2000 for figure in figures))


@pytest.mark.parametrize(("text", "shown"), [("12", "$12"), ("$1,200.5", "$1,200.50"), (".25", "$0.25"), ("3 $", "$3")])
def test_amounts_as_typed(text, shown):
    assert format_money(parse_money(text, "$"), "$") == shown


@pytest.mark.parametrize("text", ["1,5", "1.234", "ten", ""])
def test_ambiguous_amounts_are_refused(text):
    with refused("bad-money"):
        parse_money(text, "$")


def test_a_gentle_split_goes_down_to_15_before_it_costs_a_hit_point():
    stats = AVERAGE | {"STR": 40, "CON": 50, "SIZ": 50, "DEX": 50}
    older = age.grow_older(stats, 75, CLASSIC.age_band(75), None, [], LUCK).characteristics
    assert (older["CON"], older["DEX"], CLASSIC.max_hit_points(older)) == (50, 15, 10)
