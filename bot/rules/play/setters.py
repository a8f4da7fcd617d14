"""Setting one value on a sheet outright. Derived values follow, but no wound or insanity does."""

from dataclasses import replace
from typing import Any

from bot.rules.catalog import Era
from bot.rules.characteristics import Stat
from bot.rules.combatant import Condition, Pool
from bot.rules.investigator import MAX_SKILLS
from bot.rules.money import MAX_CENTS
from bot.rules.play.events import Changed, Renamed
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.sanity import set_mythos
from bot.rules.play.wounds import count_injury, die
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING, MYTHOS, SkillList

AMOUNTS = ("cash", "assets", "spending_level")


def learn_skill(ledger: SheetLedger, name: str, skills: SkillList) -> None:
    """Give the sheet a line for a skill it lacks, at its base."""
    if name not in ledger.sheet.skills:
        if len(ledger.sheet.skills) >= MAX_SKILLS:
            raise RefusalError("too-many-skills", limit=MAX_SKILLS)
        ledger.set_skill(name, skills.base(name, ledger.sheet.characteristics))


def set_pool(ledger: SheetLedger, pool: Pool, value: int) -> None:
    sheet = ledger.sheet
    if pool == "hit_points" and value < sheet.hit_points:
        count_injury(ledger)  # so that it can be treated
    if pool == "sanity" and value != sheet.sanity and not sheet.sanity_lost_today:
        ledger.update(sanity_at_dawn=value)  # the day's fifth is of the true figure
    ledger.set_pool(pool, value)


def set_text(ledger: SheetLedger, field: str, text: str) -> None:
    before = getattr(ledger.sheet, field)
    if text != before:
        ledger.update(**{field: text})
        ledger.note(Renamed(field, "") if field == "portrait" else Renamed(field, text, before))


def set_amount(ledger: SheetLedger, field: str, cents: int) -> None:
    cents = max(0, min(cents, MAX_CENTS))
    ledger.note(Changed(field, getattr(ledger.sheet.money, field), cents))
    amount: dict[str, Any] = {field: cents}
    ledger.update(money=replace(ledger.sheet.money, **amount))


def set_condition(ledger: SheetLedger, condition: Condition, *, wanted: bool) -> None:
    if wanted == ledger.has(condition):
        return
    if not wanted:
        ledger.recover(condition)
        if condition == "dead" and ledger.sheet.hit_points == 0:
            ledger.afflict("unconscious")
    elif condition == "dead":
        die(ledger)
    else:
        ledger.afflict(condition)
    if condition == "dying":
        ledger.update(stabilised=False)


def set_skill(ledger: SheetLedger, name: str, value: int, era: Era) -> None:
    if value == ledger.sheet.skills[name]:
        ledger.note(Changed(name, value, value))
        return
    if name == MYTHOS:
        set_mythos(ledger, value)
        return
    before = ledger.sheet.skills[name]
    ledger.note(Changed(name, before, value))
    ledger.set_skill(name, value)
    if name == CREDIT_RATING:
        # What was earned or spent in play stays earned or spent.
        old, new = era.starting_money(before), era.starting_money(value)
        for field in AMOUNTS:
            if shift := getattr(new, field) - getattr(old, field):
                set_amount(ledger, field, getattr(ledger.sheet.money, field) + shift)


def set_characteristic(ledger: SheetLedger, stat: Stat, value: int, skills: SkillList) -> None:
    before = ledger.sheet
    ledger.note(Changed(stat, before.characteristics[stat], value))
    ledger.update(characteristics=before.characteristics | {stat: value})
    for name in sorted(skills.derived.keys() & before.skills.keys()):
        old = before.skills[name]
        base = skills.base(name, ledger.sheet.characteristics)
        was_at_base = old == skills.base(name, before.characteristics)
        new = base if was_at_base else max(old, base)
        if new != old:
            ledger.note(Changed(name, old, new))
            ledger.update(skills=ledger.sheet.skills | {name: new})
    for pool in ("hit_points", "magic_points"):
        current, ceiling = before.current(pool), ledger.sheet.ceiling(pool)
        was_full = current == before.ceiling(pool)
        if current > ceiling or (was_full and current < ceiling):
            ledger.set_pool(pool, ceiling)
