"""Checks, attacks and opposed rolls made from a sheet, and the second chances that may follow."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.rules.dice import Roll, parse_dice
from bot.rules.investigator import MAX_SKILLS, Investigator
from bot.rules.play.checks import LEVEL_NEEDED, Check, Level, Terms, highest_roll, roll_check
from bot.rules.play.events import Attacked, Attempt, Checked, DamageDealt, Opposed, Ticked, Tie
from bot.rules.play.ledger import Ledger
from bot.rules.play.ranges import difficulty_at
from bot.rules.play.sanity import SANITY
from bot.rules.play.targets import LUCK, NOT_SKILLS, Target, target_on
from bot.rules.refusal import RefusalError
from bot.rules.skills import DODGE, SkillList
from bot.rules.weapons import Weapon

Defence = Literal["dodges", "fights back", "I fight back"]


@dataclass(frozen=True, slots=True)
class SecondChances:
    push: bool = False
    luck: dict[Level, int] = field(default_factory=dict)  # the price of each level within reach

    def __bool__(self) -> bool:
        return self.push or bool(self.luck)


def make_check(ledger: Ledger, target: Target, terms: Terms, skills: SkillList, *, pushed: bool = False) -> None:
    ledger.require_alive()
    if target.name == SANITY and (terms.extra_dice or terms.difficulty != "regular"):
        raise RefusalError("plain-sanity")
    check = roll_check(*target, ledger.roll, terms, pushed=pushed)
    ledger.note(Checked(check))
    tick(ledger, check, skills)


def tick(ledger: Ledger, check: Check, skills: SkillList) -> None:
    sheet = ledger.sheet
    earned = check.passed and check.terms.extra_dice <= 0 and not check.luck_spent
    is_skill = check.name and check.name not in NOT_SKILLS and skills.get(check.name).tickable
    if not (earned and is_skill) or check.name in sheet.ticks:
        return
    if check.name not in sheet.skills:
        if len(sheet.skills) >= MAX_SKILLS:
            return
        ledger.set_skill(check.name, check.value)
    ledger.update(ticks=sheet.ticks | {check.name})
    ledger.note(Ticked(check.name))


def attack(ledger: Ledger, name: str, weapon: Weapon, terms: Terms, yards: int | None, skills: SkillList) -> None:
    ledger.require_alive()
    damage = weapon.damage_at(yards)
    for_range = "regular" if yards is None else difficulty_at(yards, weapon, ledger.sheet)
    terms = replace(terms, difficulty=max(terms.difficulty, for_range, key=LEVEL_NEEDED.__getitem__))
    check = roll_check(*target_on(ledger.sheet, weapon.skill, skills), ledger.roll, terms)
    jammed = weapon.malfunction is not None and check.roll >= weapon.malfunction
    bonus = "" if ledger.sheet.damage_bonus == "0" else ledger.sheet.damage_bonus
    very_far = for_range == "extreme"
    _strike(ledger, Attacked(check, name, damage, weapon.damage_bonus, bonus, weapon.impales, jammed, yards, very_far))
    if not jammed:
        tick(ledger, check, skills)


def _strike(ledger: Ledger, blow: Attacked) -> None:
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


def who_takes_a_tie(skill: str, against: str, defence: Defence | None) -> Tie:
    """In melee a tie goes to whoever dodges, and otherwise to the attacker. The roller attacks unless they say."""
    dodgers = (skill == DODGE, against == DODGE)
    if all(dodgers):
        return "skill"
    if any(dodgers) and defence not in (None, "dodges"):
        raise RefusalError("dodge-or-fight-back")
    if skill == DODGE or defence == "fights back":
        return "first"
    if against == DODGE or defence:
        return "second"
    return "skill"


def decide(first: Check, second: Check, tie: Tie, roll: Roll) -> Opposed:
    if not (first.passed or second.passed):
        return Opposed(first, second, tie, "nobody")
    if first.level != second.level:
        return Opposed(first, second, tie, "first" if first.level > second.level else "second")
    if tie != "skill":
        return Opposed(first, second, tie, tie)
    if first.value != second.value:
        return Opposed(first, second, tie, "first" if first.value > second.value else "second")
    mine = theirs = 0
    while mine == theirs:
        mine, theirs = roll(100), roll(100)
    return Opposed(first, second, tie, "first" if mine < theirs else "second", (mine, theirs))


def record_opposed(ledger: Ledger, contest: Opposed, skills: SkillList) -> None:
    """Note a contest in which this sheet is the first side."""
    ledger.require_alive()
    ledger.note(contest)
    if contest.winner == "first":
        tick(ledger, contest.check, skills)


def other_side(contest: Opposed) -> Opposed:
    swap: dict[str, Tie] = {"first": "second", "second": "first", "skill": "skill"}
    winner = contest.winner if contest.winner == "nobody" else "second" if contest.winner == "first" else "first"
    roll_off = contest.roll_off and (contest.roll_off[1], contest.roll_off[0])
    return Opposed(contest.rival, contest.check, swap[contest.tie], winner, roll_off)


def second_chances(attempt: Attempt, sheet: Investigator, skills: SkillList, *, luck_allowed: bool) -> SecondChances:
    check = attempt.check
    spent = check.pushed or check.luck_spent or check.level is Level.FUMBLE
    if spent or check.name in ("", LUCK, SANITY) or sheet.is_dead:
        return SecondChances()
    match attempt:
        case Attacked(jammed=jammed) if jammed or check.passed:
            return SecondChances()  # the damage of a hit is already rolled
        case Opposed(winner="first"):
            return SecondChances()
        case Opposed(rival=rival, tie=tie):
            loses_ties = tie == "second" or (tie == "skill" and check.value < rival.value)
            least = max(Level.REGULAR, rival.level + loses_ties)
        case _:
            least = LEVEL_NEEDED[check.terms.difficulty]
    levels = [level for level in LEVEL_NEEDED.values() if level >= least and level > check.level]
    goals = {level: goal for level in levels if (goal := highest_roll(check.value, level)) >= 1}
    prices = {level: check.roll - goal for level, goal in goals.items() if check.roll - goal <= sheet.luck}
    push = isinstance(attempt, Checked) and not check.passed and skills.get(check.name).pushable
    return SecondChances(push, prices if luck_allowed else {})


def push(ledger: Ledger, attempt: Attempt, skills: SkillList) -> None:
    check = attempt.check
    make_check(ledger, Target(check.name, check.value), check.terms, skills, pushed=True)


def spend_luck(ledger: Ledger, attempt: Attempt, level: Level, price: int, *, earned_tick: bool = False) -> None:
    """A roll that Luck has helped earns no tick, even if it had succeeded without."""
    bought = replace(attempt.check, roll=attempt.check.roll - price, level=level, luck_spent=price)
    match attempt:
        case Attacked():
            _strike(ledger, replace(attempt, check=bought))
        case Opposed():
            ledger.note(decide(bought, attempt.rival, attempt.tie, ledger.roll))
        case Checked():
            ledger.note(Checked(bought))
    ledger.set_pool("luck", ledger.sheet.luck - price)
    if earned_tick:
        ledger.untick(bought.name)
