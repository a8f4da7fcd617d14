"""Opposed rolls, between two combatants or against a bare number."""

from typing import Any, Literal

from bot.rules.dice import Roll
from bot.rules.play.attempts import tick
from bot.rules.play.checks import Check
from bot.rules.play.events import Opposed, Tie, Winner
from bot.rules.play.ledger import Ledger
from bot.rules.refusal import RefusalError
from bot.rules.skills import DODGE, SkillList

Defence = Literal["dodges", "fights back", "I fight back"]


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


def record(contest: Opposed, first: Ledger[Any] | None, second: Ledger[Any] | None, skills: SkillList) -> None:
    """Write a contest to each side that is more than a number, as that side saw it."""
    for ledger, seen in ((second, _from_the_other_side(contest)), (first, contest)):
        if ledger:
            ledger.require_alive()
            ledger.note(seen)
            if seen.winner == "first":
                tick(ledger, seen.check, skills)


def _from_the_other_side(contest: Opposed) -> Opposed:
    ties: dict[str, Tie] = {"first": "second", "second": "first", "skill": "skill"}
    winners: dict[str, Winner] = {"first": "second", "second": "first", "nobody": "nobody"}
    roll_off = contest.roll_off and (contest.roll_off[1], contest.roll_off[0])
    return Opposed(contest.rival, contest.check, ties[contest.tie], winners[contest.winner], roll_off)
