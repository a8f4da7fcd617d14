"""The end of a game day, and the development phase."""

from bot.rules.dice import parse_dice
from bot.rules.investigator import MAX_LUCK, MAX_VALUE
from bot.rules.play.events import Changed, Practised, Rested
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.sanity import change_sanity
from bot.rules.play.wounds import heal

_ALWAYS_IMPROVES = 96
_MASTERY = 90


def end_day(ledger: SheetLedger) -> None:
    sheet = ledger.sheet
    ledger.note(Rested("days_ended"))
    if sheet.sanity_lost_today:
        ledger.note(Changed("sanity_lost_today", sheet.sanity_lost_today, 0))
    ledger.update(sanity_at_dawn=sheet.sanity, sanity_lost_today=0)
    ledger.recover("temporary insanity")
    if sheet.magic_points < sheet.max_magic_points:
        ledger.set_pool("magic_points", sheet.max_magic_points)
    if sheet.is_hurt and not (ledger.has("major wound") or ledger.has("dying")):
        heal(ledger, sheet.ruleset.a_days_rest_heals)
    if ledger.sheet.is_hurt:
        ledger.update(first_aid_left=0)  # it helps only in the first hour


def develop(ledger: SheetLedger) -> None:
    ledger.note(Rested("development_phases"))
    for skill in sorted(ledger.sheet.ticks):
        _practise(ledger, skill)
    ledger.update(ticks=frozenset())
    _recover_luck(ledger)


def _practise(ledger: SheetLedger, skill: str) -> None:
    before = after = ledger.sheet.skills[skill]
    d100 = ledger.roll(100)
    if d100 > before or d100 >= _ALWAYS_IMPROVES:
        after = min(before + ledger.roll(10), MAX_VALUE)
    ledger.note(Practised(skill, d100, before, after))
    if after != before:
        ledger.set_skill(skill, after)
    if before < _MASTERY <= after:
        change_sanity(ledger, ledger.throw(parse_dice("2D6")))


def _recover_luck(ledger: SheetLedger) -> None:
    before = ledger.sheet.luck
    d100 = ledger.roll(100)
    gain = ledger.sheet.ruleset.luck_recovered(before, d100, ledger.roll)
    after = min(before + gain, MAX_LUCK)
    ledger.note(Practised("luck", d100, before, after))
    ledger.update(luck=after)
