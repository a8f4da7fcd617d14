"""Checks and attacks, by any combatant."""

from dataclasses import replace

from bot.rules.dice import parse_dice
from bot.rules.investigator import MAX_SKILLS, Investigator
from bot.rules.play.checks import LEVEL_NEEDED, Check, Level, Terms, roll_check
from bot.rules.play.events import Attacked, Checked, DamageDealt, Ticked
from bot.rules.play.ledger import Ledger, Who
from bot.rules.play.ranges import difficulty_at
from bot.rules.play.sanity import SANITY
from bot.rules.play.targets import NOT_SKILLS, Target, target_on
from bot.rules.refusal import RefusalError
from bot.rules.skills import SkillList
from bot.rules.weapons import Weapon


def make_check(ledger: Ledger[Who], target: Target, terms: Terms, skills: SkillList, *, pushed: bool = False) -> None:
    ledger.require_alive()
    if target.name == SANITY and (terms.extra_dice or terms.difficulty != "regular"):
        raise RefusalError("plain-sanity")
    check = roll_check(*target, ledger.roll, terms, pushed=pushed)
    ledger.note(Checked(check))
    tick(ledger, check, skills)


def tick(ledger: Ledger[Who], check: Check, skills: SkillList) -> None:
    """Mark a skill that has earned a chance to improve. Only an investigator's can."""
    sheet = ledger.sheet
    if not isinstance(sheet, Investigator):
        return
    earned = check.passed and check.terms.extra_dice <= 0 and not check.luck_spent
    is_skill = check.name and check.name not in NOT_SKILLS and skills.get(check.name).tickable
    if not (earned and is_skill) or check.name in sheet.ticks:
        return
    if check.name not in sheet.skills:
        if len(sheet.skills) >= MAX_SKILLS:
            return
        ledger.update(skills=sheet.skills | {check.name: check.value}, trained=sheet.trained | {check.name})
    ledger.update(ticks=sheet.ticks | {check.name})
    ledger.note(Ticked(check.name))


def attack(ledger: Ledger[Who], name: str, weapon: Weapon, terms: Terms, yards: int | None, skills: SkillList) -> None:
    ledger.require_alive()
    damage = weapon.damage_at(yards)
    for_range = "regular" if yards is None else difficulty_at(yards, weapon, ledger.sheet)
    terms = replace(terms, difficulty=max(terms.difficulty, for_range, key=LEVEL_NEEDED.__getitem__))
    check = roll_check(*target_on(ledger.sheet, weapon.skill, skills), ledger.roll, terms)
    jammed = weapon.malfunction is not None and check.roll >= weapon.malfunction
    bonus = "" if ledger.sheet.damage_bonus == "0" else ledger.sheet.damage_bonus
    blow = Attacked(
        check=check,
        weapon=name,
        damage=damage,
        bonus_share=weapon.damage_bonus,
        bonus=bonus,
        impales=weapon.impales,
        jammed=jammed,
        yards=yards,
        very_far=for_range == "extreme",
    )
    strike(ledger, blow)
    if not jammed:
        tick(ledger, check, skills)


def strike(ledger: Ledger[Who], blow: Attacked) -> None:
    """Note an attack, and roll its damage if it hit."""
    ledger.note(blow)
    if blow.jammed or not blow.check.passed:
        return
    damage = parse_dice(blow.damage)
    bonus = parse_dice(blow.bonus) if blow.bonus and blow.bonus_share != "none" else None
    halved = blow.bonus_share == "half"
    divisor = 2 if halved else 1
    if blow.check.level >= (Level.CRITICAL if blow.very_far else Level.EXTREME):
        maximum = damage.maximum + (bonus.maximum // divisor if bonus else 0)
        throws = [damage.throw(ledger.roll)] if blow.impales else []
        ledger.note(DamageDealt(max(0, maximum + sum(throw.total for throw in throws)), maximum, tuple(throws)))
        return
    rolled = damage.throw(ledger.roll)
    extra = bonus.throw(ledger.roll) if bonus else None
    total = rolled.total + (extra.total // divisor if extra else 0)
    ledger.note(DamageDealt(max(0, total), None, (rolled,), extra, halved))
