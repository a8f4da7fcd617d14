"""Puts an export from The Dhole's House in Casefile's shape. Values keep the paths they had in the file."""

import re
from collections import Counter

from bot.formats.dholes_house import (
    BACKSTORY_KEYS,
    CURRENT_KEYS,
    CUSTOM_SKILL,
    DERIVED_KEYS,
    EXACT_WEAPON,
    MONEY_KEYS,
    UNNAMED,
    UNNAMED_LANGUAGE,
)
from bot.formats.reading.fields import Field, excerpt, holds_data
from bot.formats.reading.notes import Notes
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS
from bot.rules.eras import DEFAULT_ERA
from bot.rules.investigator import MAX_POSSESSIONS, MAX_SKILLS, MAX_VALUE, MAX_WEAPONS
from bot.rules.names import Names
from bot.rules.refusal import RefusalError
from bot.rules.skills import BRAWL, OWN_LANGUAGE, SkillList, specialise
from bot.rules.text import MAX_LABEL, MAX_LINE, MAX_NAME
from bot.rules.weapons import MAX_BANDS, UNARMED, BonusShare, parse_damage

_SPARE_ROWS = 50  # an export keeps the empty rows of its form
_SITES_UNARMED = (("1D4",), "full")  # on every sheet that the site makes, though the rules give 1D3
_YARDS = re.compile(r"(\d{1,6}(?: ?/ ?\d{1,6})*) ?(?:y|yds?\.?|yards?)?", re.IGNORECASE)
_WORD = re.compile(r"\w+")


def translate(file: Field, catalog: Catalog, notes: Notes) -> Field:
    details = file["PersonalDetails"]
    numbers = file["Characteristics"]
    story = file["Backstory"]
    cash = file["Cash"]
    file.skip("Combat")
    numbers.skip("LuckMax", "SanityStart", "OccupationSkillPoints", "PersonalInterestSkillPoints")
    if holds_data(details["Portrait"].value):
        notes.add("note-portrait")
    items = file["Possessions"]["item"]
    return file.holding(
        {
            "name": details["Name"],
            "age": details["Age"],
            "occupation": _text(details["Occupation"]),
            "pronouns": _text(details["Gender"]),
            "birthplace": _text(details["Birthplace"]),
            "residence": _text(details["Residence"]),
            "era": _era(file["Header"], catalog, notes),
            "characteristics": {stat: numbers[stat] for stat in STATS},
            "derived": {ours: numbers[theirs] for ours, theirs in DERIVED_KEYS.items()},
            "current": {ours: numbers[theirs] for ours, theirs in CURRENT_KEYS.items()},
            **_skills(file["Skills"], catalog.skill_list, notes),
            "weapons": _weapons(file["Weapons"]["weapon"], catalog, notes),
            "possessions": _possessions(items),
            "money": {ours: _amount(cash[theirs]) for ours, theirs in MONEY_KEYS.items()},
            "backstory": {ours: _text(story[theirs]) for ours, theirs in BACKSTORY_KEYS.items()},
        }
    )


def _text(field: Field) -> Field:
    """A dash is how the site leaves a box empty."""
    return field.holding(None) if field.is_blank else field


def _name(field: Field, limit: int = MAX_LABEL) -> str:
    return "" if field.is_blank or field.value == UNNAMED else field.line(limit)


def _amount(field: Field) -> Field:
    return field.holding(0) if field.value == UNNAMED else field


def _possessions(listing: Field) -> Field:
    items = listing.items(MAX_POSSESSIONS + _SPARE_ROWS)
    return listing.holding([_possession(item) for item in items])


def _possession(item: Field) -> Field:
    return _text(item["description"] if isinstance(item.value, dict) else item)


def _era(header: Field, catalog: Catalog, notes: Notes) -> str:
    setting = _name(header["GameType"], MAX_LINE)
    header.skip_rest()
    for era_id, era in reversed(catalog.eras.items()):  # "Modern, not 1920s" is modern
        if era.dholes_house.keyword in setting.lower():
            return era_id
    if setting:
        notes.add("note-era", setting=excerpt(setting), era=DEFAULT_ERA)
    return DEFAULT_ERA


def _skills(section: Field, known: SkillList, notes: Notes) -> dict[str, object]:
    values: dict[Field, Field] = {}  # keyed by field, so that a skill listed twice reaches the builder twice
    kinds = Names.of([CUSTOM_SKILL, OWN_LANGUAGE, *known.groups])
    occupational = []
    own_language = ""
    unnamed: Counter[str] = Counter()
    for row in section["Skill"].items(MAX_SKILLS + _SPARE_ROWS):
        label = row["name"]
        points = row["value"].value
        name = label.value if label.is_among(known.listed) else _row_name(label, kinds)
        subskill = _name(row["subskill"], MAX_NAME) if row.has("subskill") else ""
        is_occupational = row.has("occupation") and row["occupation"].flag()
        row.skip("half", "fifth")
        if name == OWN_LANGUAGE and (not own_language or not subskill):
            if not own_language and subskill != UNNAMED_LANGUAGE:
                own_language = subskill
        elif subskill:
            name = subskill if name == CUSTOM_SKILL else specialise(name, subskill)
        elif name == CUSTOM_SKILL or name in known.groups:
            if Field(points, name, section).number_or(0, 0, MAX_VALUE) <= known.get(name).base:
                continue
            unnamed[name] += 1
            name = specialise(name, "Unnamed" if unnamed[name] == 1 else f"Unnamed {unnamed[name]}")
            notes.extend("note-unnamed-skills", name)
        values[label.holding(name)] = Field(points, name, section)
        if is_occupational:
            occupational.append(name)
    return {"skills": Field(values, "Skill", section), "trained": occupational, "own_language": own_language}


def _row_name(label: Field, kinds: Names) -> str:
    written = _name(label) or CUSTOM_SKILL
    return kinds.exact(written) or written


def _weapons(listing: Field, catalog: Catalog, notes: Notes) -> Field:
    weapons = []
    for row in listing.items(MAX_WEAPONS + _SPARE_ROWS):
        row.skip("hard", "extreme")
        name = _name(row["name"])
        if not name:
            continue  # an empty row; anything it does hold is reported as unread
        skill = _name(row["skillname"])
        damage = row["damage"]
        exact = row[EXACT_WEAPON]
        bands, share = _damage(damage)
        is_ours = not damage.is_blank and exact["written_as"].value == damage.value  # and not edited since
        if name == UNARMED and _is_default_unarmed(skill, bands, share, catalog, is_ours=is_ours):
            row.skip_rest()  # everyone has this attack already
            exact.skip_rest()
            continue
        malfunction = _count(row["malf"], name, notes)
        weapon = {
            "name": name,
            "skill": skill,
            "chance": row["regular"].whole(),
            "damage": list(bands),
            "damage_bonus": share,
            "ranges": _ranges(row["range"], name, notes),
            "attacks": _text(row["attacks"]),
            "ammo": _count(row["ammo"], name, notes),
            "malfunction": malfunction.holding(100) if malfunction.whole() == 0 else malfunction,  # written 00
            "impales": len(bands) == 1 and _impales(name, skill, catalog),  # shot, which scatters, never does
        }
        if is_ours:
            weapon |= {key: exact[key] for key in ("damage", "damage_bonus", "impales")}
        exact.skip_rest()
        weapons.append(row.holding(weapon))
    return listing.holding(weapons)


def _is_default_unarmed(
    skill: str, bands: tuple[str, ...], share: BonusShare, catalog: Catalog, *, is_ours: bool
) -> bool:
    if skill and catalog.skill_list.names.exact(skill) != BRAWL:
        return False
    if (bands, share) == _SITES_UNARMED:
        return not is_ours
    plain = catalog.weapons[UNARMED]
    return (bands, share) == (plain.damage, plain.damage_bonus)


def _damage(field: Field) -> tuple[tuple[str, ...], BonusShare]:
    written = _name(field, MAX_LINE)
    try:
        return parse_damage(written)
    except RefusalError:
        return (excerpt(written),), "none"  # the builder keeps such a weapon as a possession


def _ranges(field: Field, weapon: str, notes: Notes) -> list[str]:
    written = _name(field, MAX_LINE)
    if (found := _YARDS.fullmatch(written)) and written.count("/") < MAX_BANDS:
        return found[1].split("/")
    if written.lower() not in ("", "touch"):
        notes.extend("note-weapon-details", f"{weapon}: {excerpt(written)}")
    return []


def _count(field: Field, weapon: str, notes: Notes) -> Field:
    if field.whole() is not None:
        return field
    if holds_data(field.value):
        notes.extend("note-weapon-details", f"{weapon}: {excerpt(field.value)}")
    return field.holding(None)


def _impales(name: str, skill: str, catalog: Catalog) -> bool:
    """The site does not say, so go by the listed weapon of that name, or else by all that share the skill."""
    words = set(_WORD.findall(name.lower()))
    alike = [weapon for listed, weapon in catalog.weapons.items() if words.issuperset(_WORD.findall(listed.lower()))]
    if not alike:
        full_name = catalog.skill_list.names.exact(skill)
        alike = [weapon for weapon in catalog.weapons.values() if weapon.skill == full_name and len(weapon.damage) == 1]
    return bool(alike) and all(weapon.impales for weapon in alike)
