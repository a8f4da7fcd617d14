"""A variant of the rules, and a being that is no investigator, each made without touching the rest."""

from dataclasses import dataclass, replace

import pytest

from bot.creation.actions import SetAge
from bot.creation.suggestions.engine import FinishTheRest
from bot.rules.age import AgeBand
from bot.rules.combatant import Combatant
from bot.rules.play import attempts, downtime, opposed, wounds
from bot.rules.play.checks import PLAIN, roll_check
from bot.rules.play.ledger import Ledger
from bot.rules.play.targets import target_on
from bot.rules.ruleset import RULESETS, Hit, Ruleset
from bot.rules.weapons import Weapon
from bot.storage.investigators import SHEETS
from tests.formats.samples import export, read
from tests.support import Dice, after, new_draft, play, sheet


class Sturdy(Ruleset):
    id = "sturdy"
    steps = tuple(step for step in Ruleset.steps if step != "backstory")
    quick_fire_array = (90, 80, 70, 60, 60, 50, 50, 40)
    age_bands = (AgeBand(15, 0, (), app_loss=0, edu_loss=0, edu_checks=0, move_loss=0, luck_rolls=1),)
    a_days_rest_heals = 2

    def max_hit_points(self, stats):
        return (stats["CON"] + stats["SIZ"]) // 5

    def luck_rolls(self, sealed, years):
        return [(*sealed[0][:2], 6)]

    def luck_recovered(self, luck, d100, roll):
        return roll(10) + 5

    def judge_hit(self, damage, max_hit_points, *, has_major_wound):
        is_heavy = 2 * damage >= max_hit_points
        return Hit(is_heavy, kills=damage >= max_hit_points, leaves_major_wound=False, is_fatal_at_zero=is_heavy)


@pytest.fixture
def hero(monkeypatch):
    monkeypatch.setitem(RULESETS, Sturdy.id, Sturdy())
    return sheet(ruleset_id=Sturdy.id, hit_points=24)


def test_a_ruleset_decides_how_a_sheet_is_made(hero):
    draft = replace(new_draft(), ruleset=hero.ruleset)
    made = after(draft, SetAge(85), FinishTheRest())
    finished, stats = made.sheet(), made.progress.stats
    assert (made.next_step, finished.backstory, finished.ruleset_id) == (None, {}, "sturdy")
    assert sorted(stats.values(), reverse=True) == list(Sturdy.quick_fire_array)
    assert finished.hit_points == finished.max_hit_points == (stats["CON"] + stats["SIZ"]) // 5
    assert finished.luck == (sum(draft.dice.luck[0][:2]) + 6) * 5
    assert finished.move >= 7


@pytest.mark.parametrize(
    ("left", "damage", "dice", "conditions"),
    [
        (24, 12, [(10, 1), (10, 1)], set()),
        (24, 24, [], {"dead"}),
        (10, 11, [], {"unconscious"}),
        (10, 12, [], {"unconscious", "dying"}),
    ],
)
def test_a_ruleset_decides_what_a_hit_does(hero, left, damage, dice, conditions):
    assert play(replace(hero, hit_points=left), wounds.wound, damage, dice=dice).sheet.conditions == conditions


def test_a_ruleset_decides_healing_and_luck(hero):
    assert play(replace(hero, hit_points=10), downtime.end_day).sheet.hit_points == 12
    assert play(hero, downtime.develop, dice=[(100, 1), (10, 3)]).sheet.luck == 58


def test_a_sheet_keeps_its_ruleset_in_storage_and_in_its_export(hero):
    assert SHEETS.load(SHEETS.dump(hero)) == hero
    assert read(export(hero, "json").data).sheet.max_hit_points == 24


@dataclass(frozen=True, kw_only=True)
class Hound(Combatant):
    @property
    def max_hit_points(self):
        return 8

    @property
    def damage_bonus(self):
        return "+1D6"


HOUND = Hound(name="Hound", characteristics={"CON": 50}, skills={"Fighting (Brawl)": 50}, hit_points=8)


def test_any_combatant_can_be_hurt():
    hurt = play(HOUND, wounds.wound, 4, dice=[(10, 9), (10, 9)]).sheet
    assert (hurt.hit_points, hurt.conditions) == (4, {"major wound", "unconscious"})


def test_any_combatant_can_attack(skills):
    bite = Weapon("Fighting (Brawl)", ("1D4",), "full")
    bitten = play(HOUND, attempts.attack, "Bite", bite, PLAIN, None, skills, dice=[(10, 4), (10, 1), (4, 2), (6, 5)])
    assert (bitten.events[-1].total, bitten.sheet) == (7, HOUND)


def test_an_investigator_can_oppose_any_combatant(skills):
    dice = Dice((10, 1), (10, 5), (10, 9), (10, 1))
    ada, hound = Ledger(sheet(), dice), Ledger(HOUND, dice)
    checks = [roll_check(*target_on(side.sheet, "Fighting (Brawl)", skills), dice) for side in (ada, hound)]
    opposed.record(opposed.decide(*checks, "skill", dice), ada, hound, skills)
    assert (ada.sheet.ticks, hound.events[0].winner) == ({"Fighting (Brawl)"}, "second")
