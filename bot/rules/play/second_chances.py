"""Pushing a roll, and spending Luck on one."""

from dataclasses import dataclass, field, replace

from bot.rules.investigator import Investigator
from bot.rules.play.attempts import make_check, strike
from bot.rules.play.checks import LEVEL_NEEDED, Level, highest_roll
from bot.rules.play.events import Attacked, Attempt, Checked, Opposed
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.opposed import decide
from bot.rules.play.sanity import SANITY
from bot.rules.play.targets import LUCK, Target
from bot.rules.skills import SkillList


@dataclass(frozen=True, slots=True)
class SecondChances:
    push: bool = False
    luck: dict[Level, int] = field(default_factory=dict)  # the price of each level within reach

    def __bool__(self) -> bool:
        return self.push or bool(self.luck)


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


def push_roll(ledger: SheetLedger, attempt: Attempt, skills: SkillList) -> None:
    check = attempt.check
    make_check(ledger, Target(check.name, check.value), check.terms, skills, pushed=True)


def buy_success(ledger: SheetLedger, attempt: Attempt, level: Level, price: int, *, earned_tick: bool = False) -> None:
    """A roll that Luck has helped earns no tick, even if it had succeeded without."""
    bought = replace(attempt.check, roll=attempt.check.roll - price, level=level, luck_spent=price)
    match attempt:
        case Attacked():
            strike(ledger, replace(attempt, check=bought))
        case Opposed():
            ledger.note(decide(bought, attempt.rival, attempt.tie, ledger.roll))
        case Checked():
            ledger.note(Checked(bought))
    ledger.set_pool("luck", ledger.sheet.luck - price)
    if earned_tick:
        ledger.untick(bought.name)
