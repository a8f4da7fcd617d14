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
    """What a player may still do about a roll. False if there is nothing."""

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
    push = isinstance(attempt, Checked) and not check.passed and skills.get(check.name).pushable
    if not luck_allowed:
        return SecondChances(push)
    return SecondChances(push, _luck_prices(attempt, sheet.luck))


def _luck_prices(attempt: Attempt, luck: int) -> dict[Level, int]:
    check = attempt.check
    least = _least_that_helps(attempt)
    prices = {}
    for level in LEVEL_NEEDED.values():
        if level < least or level <= check.level:
            continue
        goal = highest_roll(check.value, level)
        price = check.roll - goal
        if goal >= 1 and price <= luck:
            prices[level] = price
    return prices


def _least_that_helps(attempt: Attempt) -> int:
    """The lowest level that would pass the check, or hold its own against the rival."""
    check = attempt.check
    if not isinstance(attempt, Opposed):
        return LEVEL_NEEDED[check.terms.difficulty]
    rival = attempt.rival
    loses_ties = attempt.tie == "second" or (attempt.tie == "skill" and check.value < rival.value)
    needed = rival.level + 1 if loses_ties else rival.level
    return max(Level.REGULAR, needed)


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
