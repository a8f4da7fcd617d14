"""Correcting any value on a finished sheet, from a field and a value as they were typed."""

from collections.abc import Mapping

from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS, find_stat
from bot.rules.combatant import CONDITIONS, Condition, Pool
from bot.rules.dice import is_dice, parse_dice
from bot.rules.investigator import MAX_SANITY, MAX_VALUE, Detail, Investigator, tidy_detail
from bot.rules.money import parse_money
from bot.rules.names import Names, name_key
from bot.rules.play import setters
from bot.rules.play.events import Changed, Ticked
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.pools import moved, split_sign
from bot.rules.play.setters import AMOUNTS
from bot.rules.play.targets import find_skill
from bot.rules.refusal import RefusalError, within
from bot.rules.skills import MYTHOS
from bot.rules.text import MAX_LABEL, one_line, required_line

POOLS: tuple[Pool, ...] = ("hit_points", "sanity", "luck", "magic_points")
COUNTS = {"age": 1, "sanity_lost_today": 0}  # with the least that each may be
TEXTS = ("name", "occupation", "pronouns", "birthplace", "residence", "portrait")
FIELDS = (*POOLS, *STATS, *COUNTS, *AMOUNTS, *CONDITIONS, *TEXTS)

_SHORT = {"hit_points": ["HP"], "sanity": ["SAN"], "magic_points": ["MP", "magic"]}
_FIELD_NAMES = Names({field: _SHORT.get(field, []) for field in FIELDS})
_DERIVED = {"mov", "move", "build", "db", "damagebonus", "maxhp", "maxhitpoints", "maxmp", "maxsanity", "idea", "know"}
_YES = {"yes", "y", "on", "true", "1"}
_NO = {"no", "n", "off", "false", "0"}
_TICK = {"tick", "ticked", "check", "checked", "✓", "✔", "yes", "on"}
_UNTICK = {"untick", "unticked", "uncheck", "notick", "no", "off"}


def correct(ledger: SheetLedger, field: str, value: str, catalog: Catalog) -> None:
    """`field` and `value` are as the Keeper typed them."""
    skills = catalog.in_era(ledger.sheet.era).skill_list
    field = one_line(field, MAX_LABEL)
    if name_key(field) in _DERIVED:
        raise RefusalError("derived", name=field)
    if name_key(field) in ("tick", "untick"):
        field, value = value, field
    name = find_stat(field) or _FIELD_NAMES.exact(field) or find_skill(field, skills, ledger.sheet)
    if name in POOLS:
        number = _number(ledger, value, ledger.sheet.current(name), name, ledger.sheet.ceiling(name))
        setters.set_pool(ledger, name, number)
    elif name in STATS:
        number = _number(ledger, value, ledger.sheet.characteristics[name], name)
        setters.set_characteristic(ledger, name, number, skills)
    elif name in CONDITIONS:
        _correct_condition(ledger, name, value)
    elif name in AMOUNTS:
        _correct_amount(ledger, name, value)
    elif name == "occupation":
        setters.set_text(ledger, name, required_line(value, MAX_LABEL))
    elif name in TEXTS:
        setters.set_text(ledger, name, tidy_detail(name, value))
    elif name in COUNTS:
        _correct_count(ledger, name, value)
    else:
        setters.learn_skill(ledger, name, skills)
        _correct_skill(ledger, name, value, catalog)
        if tongue := skills.mother_tongue(field):
            setters.set_text(ledger, "own_language", tongue)
    sign, _rest = split_sign(value[:1])
    if sign not in ("+", "-"):
        ledger.mark_outright()


def correct_at_start(ledger: SheetLedger, field: str, value: str, catalog: Catalog) -> None:
    """For a sheet that has not been played, whose Sanity still follows its POW."""
    if _FIELD_NAMES.exact(field) in (*CONDITIONS, *TEXTS):
        raise RefusalError("numbers-only", name=field)
    before = ledger.sheet
    correct(ledger, field, value, catalog)
    power = ledger.sheet.characteristics["POW"]
    if before.sanity == before.characteristics["POW"] != power:
        setters.set_pool(ledger, "sanity", power)


def replace_numbers(ledger: SheetLedger, sheet: Investigator) -> None:
    """Take another reading of the same sheet."""
    before = ledger.sheet
    for stat in STATS:
        ledger.note(Changed(stat, before.characteristics[stat], sheet.characteristics[stat]))
    for pool in POOLS:
        if before.current(pool) != sheet.current(pool):
            ledger.note(Changed(pool, before.current(pool), sheet.current(pool)))
    ledger.sheet = sheet


def edit_details(ledger: SheetLedger, details: Mapping[Detail, str]) -> None:
    for detail, text in details.items():
        setters.set_text(ledger, detail, tidy_detail(detail, text))


def _number(ledger: SheetLedger, text: str, current: int, what: str, highest: int = MAX_VALUE) -> int:
    """From `60`, `+5` or `-1d10`. Dice cannot be aimed, so they stop at the limits."""
    sign, written = split_sign(text)
    written = written.rstrip("% ")
    if not is_dice(written) or split_sign(written)[0]:
        raise RefusalError("not-a-value", text=written)
    amount = parse_dice(written)
    value = moved(current, sign or "=", ledger.throw(amount))
    if amount.has_dice:
        return max(0, min(value, highest))
    return within(value, 0, highest, what=what)


def _correct_count(ledger: SheetLedger, field: str, text: str) -> None:
    before = getattr(ledger.sheet, field)
    value = within(_number(ledger, text, before, field), COUNTS[field], MAX_VALUE, what=field)
    ledger.note(Changed(field, before, value))
    ledger.update(**{field: value})


def _correct_amount(ledger: SheetLedger, field: str, text: str) -> None:
    money = ledger.sheet.money
    sign, written = split_sign(text)
    cents = parse_money(written, money.currency)
    setters.set_amount(ledger, field, moved(getattr(money, field), sign or "=", cents))


def _correct_condition(ledger: SheetLedger, condition: Condition, answer: str) -> None:
    if name_key(answer) not in _YES | _NO:
        raise RefusalError("yes-or-no", what=condition)
    setters.set_condition(ledger, condition, wanted=name_key(answer) in _YES)


def _correct_skill(ledger: SheetLedger, name: str, text: str, catalog: Catalog) -> None:
    if name_key(text) in _UNTICK:
        ledger.untick(name)
    elif name_key(text) not in _TICK:
        highest = MAX_SANITY if name == MYTHOS else MAX_VALUE
        value = _number(ledger, text, ledger.sheet.skills[name], name, highest)
        setters.set_skill(ledger, name, value, catalog.eras[ledger.sheet.era])
    elif not catalog.in_era(ledger.sheet.era).skill_list.get(name).tickable:
        raise RefusalError("never-ticked", name=name)
    elif name not in ledger.sheet.ticks:
        ledger.update(ticks=ledger.sheet.ticks | {name})
        ledger.note(Ticked(name))
