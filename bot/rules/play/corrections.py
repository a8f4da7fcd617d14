"""Setting any value on a finished sheet, with everything that follows from it."""

from collections.abc import Mapping
from dataclasses import replace

from bot.rules.backstory import Backstory, changed_parts
from bot.rules.characteristics import STATS, Stat, find_stat
from bot.rules.investigator import CONDITIONS, MAX_SANITY, MAX_SKILLS, MAX_VALUE, Condition, Detail, Pool
from bot.rules.money import MAX_CENTS, money_for, parse_money
from bot.rules.names import Names, name_key
from bot.rules.play.events import Changed, Renamed, Rewritten
from bot.rules.play.ledger import Ledger
from bot.rules.play.pools import change_pool, moved, split_sign
from bot.rules.play.sanity import set_mythos
from bot.rules.play.targets import find_skill
from bot.rules.play.wounds import die
from bot.rules.refusal import RefusalError, within
from bot.rules.skills import CREDIT_RATING, MYTHOS, SkillList
from bot.rules.text import MAX_LABEL, link, one_line, required_line

POOLS: tuple[Pool, ...] = ("hit_points", "sanity", "luck", "magic_points")
AMOUNTS = ("cash", "assets", "spending_level")
TEXTS = ("name", "occupation", "pronouns", "birthplace", "residence", "portrait")
FIELDS = (*POOLS, *STATS, "age", *AMOUNTS, *CONDITIONS, *TEXTS)

_SHORT = {"hit_points": ["HP"], "sanity": ["SAN"], "magic_points": ["MP", "magic"]}
_FIELD_NAMES = Names({field: _SHORT.get(field, []) for field in FIELDS})
_DERIVED = {"mov", "move", "build", "db", "damagebonus", "maxhp", "maxhitpoints", "maxmp", "maxsanity", "idea", "know"}
_YES, _NO = {"yes", "y", "on", "true", "1"}, {"no", "n", "off", "false", "0"}


def correct(ledger: Ledger, field: str, value: str, skills: SkillList) -> None:
    field = one_line(field, MAX_LABEL)
    if name_key(field) in _DERIVED:
        raise RefusalError("derived", name=field)
    name = find_stat(field) or _FIELD_NAMES.exact(field) or find_skill(field, skills, ledger.sheet)
    if name in POOLS:
        current = ledger.sheet.current(name)
        change_pool(ledger, name, _number(value, current, name, ledger.sheet.ceiling(name)) - current)
    elif name in STATS:
        _set_characteristic(ledger, name, _number(value, ledger.sheet.characteristics[name], name), skills)
    elif name in CONDITIONS:
        _set_condition(ledger, name, value)
    elif name in AMOUNTS:
        sign, amount = split_sign(value)
        cents = moved(getattr(ledger.sheet.money, name), sign or "=", parse_money(amount))
        _set_amount(ledger, name, max(0, min(cents, MAX_CENTS)))
    elif name in TEXTS:
        _set_text(ledger, name, value)
    elif name == "age":
        age = within(_number(value, ledger.sheet.age, "age"), 1, MAX_VALUE, what="age")
        ledger.note(Changed("age", ledger.sheet.age, age))
        ledger.update(age=age)
    else:
        learn_skill(ledger, name, skills)
        highest = MAX_SANITY if name == MYTHOS else MAX_VALUE
        _set_skill(ledger, name, _number(value, ledger.sheet.skills[name], name, highest))


def edit_details(ledger: Ledger, details: Mapping[Detail, str]) -> None:
    for detail, text in details.items():
        _set_text(ledger, detail, text)


def retell(ledger: Ledger, story: Backstory) -> None:
    for part in changed_parts(ledger.sheet.backstory, story):
        ledger.note(Rewritten(part))
    ledger.update(backstory=dict(story))


def learn_skill(ledger: Ledger, name: str, skills: SkillList) -> None:
    """Give the sheet a line for a skill it lacks, at its base."""
    if name not in ledger.sheet.skills:
        if len(ledger.sheet.skills) >= MAX_SKILLS:
            raise RefusalError("too-many-skills", limit=MAX_SKILLS)
        ledger.set_skill(name, skills.base(name, ledger.sheet.characteristics))


def _number(text: str, current: int, what: str, highest: int = MAX_VALUE) -> int:
    sign, digits = split_sign(text)
    digits = digits.rstrip("% ")
    if not digits.isdecimal():
        raise RefusalError("not-a-number", text=digits)
    return within(moved(current, sign or "=", int(digits)), 0, highest, what=what)


def _set_text(ledger: Ledger, field: str, text: str) -> None:
    match field:
        case "name":
            text = required_line(text)
        case "occupation":
            text = required_line(text, MAX_LABEL)
        case "pronouns":
            text = one_line(text, MAX_LABEL)
        case "portrait":
            text = link(text)
        case _:
            text = one_line(text)
    if text != getattr(ledger.sheet, field):
        ledger.update(**{field: text})
        ledger.note(Renamed(field, "" if field == "portrait" else text))


def _set_amount(ledger: Ledger, field: str, cents: int) -> None:
    ledger.note(Changed(field, getattr(ledger.sheet.money, field), cents))
    ledger.update(money=replace(ledger.sheet.money, **{field: cents}))


def _set_condition(ledger: Ledger, condition: Condition, answer: str) -> None:
    if name_key(answer) in _NO:
        ledger.recover(condition)
        if condition == "dead" and ledger.sheet.hit_points == 0:
            ledger.afflict("unconscious")
    elif name_key(answer) not in _YES:
        raise RefusalError("yes-or-no", what=condition)
    elif condition == "dead":
        die(ledger)
    else:
        ledger.afflict(condition)
    if condition == "dying":
        ledger.update(stabilised=False)


def _set_skill(ledger: Ledger, name: str, value: int) -> None:
    if name == MYTHOS:
        set_mythos(ledger, value)
        return
    before = ledger.sheet.skills[name]
    ledger.note(Changed(name, before, value))
    ledger.set_skill(name, value)
    if name == CREDIT_RATING:
        # What was earned or spent in play stays earned or spent.
        old, new = money_for(before, ledger.sheet.era), money_for(value, ledger.sheet.era)
        for field in AMOUNTS:
            if shift := getattr(new, field) - getattr(old, field):
                _set_amount(ledger, field, max(0, min(getattr(ledger.sheet.money, field) + shift, MAX_CENTS)))


def _set_characteristic(ledger: Ledger, stat: Stat, value: int, skills: SkillList) -> None:
    before = ledger.sheet
    ledger.note(Changed(stat, before.characteristics[stat], value))
    ledger.update(characteristics=before.characteristics | {stat: value})
    for name in sorted(skills.derived.keys() & before.skills.keys()):
        old, base = before.skills[name], skills.base(name, ledger.sheet.characteristics)
        new = base if old == skills.base(name, before.characteristics) else max(old, base)
        if new != old:
            ledger.note(Changed(name, old, new))
            ledger.update(skills=ledger.sheet.skills | {name: new})
    for pool in ("hit_points", "magic_points"):
        current, ceiling = before.current(pool), ledger.sheet.ceiling(pool)
        if current != ceiling and (current > ceiling or current == before.ceiling(pool)):
            ledger.set_pool(pool, ceiling)
