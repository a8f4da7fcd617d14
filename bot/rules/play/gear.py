"""Weapons, possessions and cash."""

from dataclasses import replace
from zlib import crc32

from bot.rules.catalog import Catalog
from bot.rules.investigator import MAX_POSSESSIONS, MAX_WEAPONS, Investigator
from bot.rules.money import MAX_CENTS, format_money, parse_money
from bot.rules.names import Names, name_key
from bot.rules.play.events import Armed, Changed, Packed
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.pools import moved, split_sign
from bot.rules.play.setters import learn_skill
from bot.rules.play.targets import find_skill
from bot.rules.refusal import RefusalError
from bot.rules.skills import is_melee
from bot.rules.text import MAX_LABEL, MAX_LINE, required_line
from bot.rules.weapons import Weapon, parse_damage

_LONGEST_HANDLE = 100
_SHOTGUN_RANGES = (10, 20, 50, 100)  # yards, for damage typed as several bands


def find_weapon(text: str, sheet: Investigator, catalog: Catalog) -> tuple[str, Weapon]:
    """One that is carried, or else one from the list, as when it is snatched off a table."""
    catalog = catalog.in_era(sheet.era)
    text = required_line(text, MAX_LABEL)
    carried = Names.of(sheet.weapons)
    if name := carried.exact(text):
        return name, sheet.weapons[name]
    if name := catalog.weapon_names.exact(text):
        return name, catalog.weapons[name]
    skill = catalog.skill_list.names.exact(text)
    by_skill = [name for name, weapon in (sheet.weapons | catalog.weapons).items() if weapon.skill == skill][:5]
    listed_near = catalog.weapon_names.near(text) or by_skill
    near = list(dict.fromkeys(carried.near(text) + listed_near))
    if near:
        raise RefusalError("weapon-near-miss", name=text, near=near)
    raise RefusalError("unknown-weapon", name=text)


def arm(
    ledger: SheetLedger,
    catalog: Catalog,
    name: str,
    *,
    skill: str | None = None,
    damage: str | None = None,
    impales: bool | None = None,
    malfunction: int | None = None,
) -> None:
    """Add a weapon from the list, changed by whatever is given, or one made of a skill and damage."""
    sheet = ledger.sheet
    catalog = catalog.in_era(sheet.era)
    if skill and damage:
        name = required_line(name, MAX_LABEL)
        name = Names.of([*catalog.weapons, *sheet.weapons]).exact(name) or name
        weapon = sheet.weapons.get(name) or catalog.weapons.get(name) or Weapon(skill, ())
    else:
        name, weapon = find_weapon(name, sheet, catalog)
    if skill:
        weapon = replace(weapon, skill=find_skill(skill, catalog.skill_list, sheet))
    if damage:
        weapon = _with_damage(weapon, damage, sheet)
    if impales is not None:
        weapon = replace(weapon, impales=impales)
    if malfunction is not None:
        weapon = replace(weapon, malfunction=malfunction)
    if len(weapons := sheet.weapons | {name: weapon}) > MAX_WEAPONS:
        raise RefusalError("too-many-weapons", limit=MAX_WEAPONS)
    learn_skill(ledger, weapon.skill, catalog.skill_list)
    ledger.update(weapons=weapons)
    ledger.note(Armed(name, weapon, replaces=name in sheet.weapons))


def _with_damage(weapon: Weapon, text: str, sheet: Investigator) -> Weapon:
    takes_bonus = not weapon.skill.startswith("Firearms") or weapon.damage_bonus != "none"
    bands, share = parse_damage(text, sheet.damage_bonus if takes_bonus else "0")
    if share == "none" and is_melee(weapon.skill) and not bands[0].endswith("/2"):
        share = "full"  # melee adds the damage bonus whether or not it was typed
    ranges = weapon.ranges
    if len(bands) == 1 < len(ranges):
        ranges = ranges[-1:]  # a slug flies as far as shot does
    elif 1 < len(bands) != len(ranges):
        ranges = _SHOTGUN_RANGES[: len(bands)]
    return replace(weapon, damage=bands, damage_bonus=share, ranges=ranges)


def pack(ledger: SheetLedger, item: str) -> None:
    if len(ledger.sheet.possessions) >= MAX_POSSESSIONS:
        raise RefusalError("too-many-possessions", limit=MAX_POSSESSIONS)
    item = required_line(item, MAX_LINE)
    ledger.update(possessions=(*ledger.sheet.possessions, item))
    ledger.note(Packed(item, carried=True))


def drop(ledger: SheetLedger, text: str) -> None:
    sheet = ledger.sheet
    item = _find_belonging(required_line(text, MAX_LINE), sheet)
    if item in sheet.weapons:
        ledger.update(weapons={name: weapon for name, weapon in sheet.weapons.items() if name != item})
    else:
        index = sheet.possessions.index(item)
        ledger.update(possessions=sheet.possessions[:index] + sheet.possessions[index + 1 :])
    ledger.note(Packed(item, carried=False))


def handle_of(item: str) -> str:
    """What autocomplete hands back for an item. It holds 100 characters, so a longer one ends in a checksum."""
    if len(item) <= _LONGEST_HANDLE:
        return item
    return f"{item[: _LONGEST_HANDLE - 10]}…{crc32(item.encode()):08x}"


def _find_belonging(text: str, sheet: Investigator) -> str:
    things = list(dict.fromkeys([*sheet.weapons, *sheet.possessions]))
    for thing in things:
        if text in (thing, handle_of(thing)):
            return thing
    wanted = name_key(text)
    alike = [thing for thing in things if wanted in (name_key(thing), name_key(thing[:_LONGEST_HANDLE]))]
    if len(alike) > 1:
        raise RefusalError("several-carried", item=text[:MAX_LABEL])
    if not alike:
        raise RefusalError("not-carried", name=sheet.name, item=text)
    return alike[0]


def change_cash(ledger: SheetLedger, text: str) -> None:
    sign, amount = split_sign(text)
    cents = parse_money(amount, ledger.sheet.money.currency)
    if sign is None:
        raise RefusalError("needs-sign", text=amount)
    money = ledger.sheet.money
    cash = moved(money.cash, sign, cents)
    if cash < 0:
        raise RefusalError("not-enough-cash", name=ledger.sheet.name, cash=format_money(money.cash, money.currency))
    cash = min(cash, MAX_CENTS)
    ledger.note(Changed("cash", money.cash, cash))
    ledger.update(money=replace(money, cash=cash))
    if sign == "=":
        ledger.mark_outright()
