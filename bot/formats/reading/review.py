"""Where an imported sheet differs from the rules. None of it is refused: it is for the Keeper to judge."""

from bot.formats.native import derived_values
from bot.formats.reading.fields import Field, excerpt
from bot.formats.reading.notes import Notes
from bot.locales import term
from bot.rules.age import MAX_AGE, MIN_AGE
from bot.rules.catalog import Catalog
from bot.rules.investigator import Investigator
from bot.rules.occupations import CUSTOM, Occupation
from bot.rules.skills import MYTHOS
from bot.rules.weapons import UNARMED

_HUMAN_LIMIT = 99
_UNLIMITED = ("SIZ", "POW")
_LUCKIEST_TOTAL = 600  # far above the 460 of the other methods, and very rarely rolled
_QUICK_FIRE_POINTS = 540  # its nine values and four interests, were every base 0


def review(sheet: Investigator, stated_derived: Field, catalog: Catalog, notes: Notes) -> None:
    catalog = catalog.in_era(sheet.era)
    _compare_derived(sheet, stated_derived, notes)
    if not MIN_AGE <= sheet.age <= MAX_AGE:
        notes.add("note-age", age=sheet.age, low=MIN_AGE, high=MAX_AGE)
    for stat, value in sheet.characteristics.items():
        if value == 0 or (value > _HUMAN_LIMIT and stat not in _UNLIMITED):
            notes.extend("note-characteristics", f"{term(stat)} {value}")
    total = sum(sheet.characteristics.values())
    if total > _LUCKIEST_TOTAL:
        notes.add("note-characteristics-total", total=total)
    if not sheet.conditions and not (sheet.hit_points and sheet.sanity):
        notes.add("note-at-zero")
    occupation = _review_occupation(sheet, catalog, notes)
    _review_skills(sheet, occupation, catalog, notes)
    usual = catalog.weapons[UNARMED].damage_formula
    unarmed = sheet.weapons.get(UNARMED)
    if unarmed and unarmed.damage_formula != usual:
        notes.add("note-unarmed", damage=excerpt(unarmed.damage_formula), usual=usual)


def _compare_derived(sheet: Investigator, stated: Field, notes: Notes) -> None:
    for key, computed in derived_values(sheet).items():
        field = stated[key]
        if not field.is_blank and _spelling(field) != _spelling(field.holding(computed)):
            notes.extend("note-derived", f"{field.path} {excerpt(field.value)} → {computed}")


def _spelling(field: Field) -> int | str:
    """One form for `07` and 7, for `1d4` and `+1D4`, and for `None` and 0."""
    if (number := field.whole()) is not None:
        return number
    written = excerpt(field.value).upper().replace(" ", "").removeprefix("+").removeprefix("1")
    return 0 if written == "NONE" else written


def _review_occupation(sheet: Investigator, catalog: Catalog, notes: Notes) -> Occupation:
    name = catalog.occupation_names.exact(sheet.occupation)
    if not name:
        notes.add("note-custom-occupation", occupation=sheet.occupation)
        return CUSTOM
    low, high = catalog.occupations[name].credit_rating
    if not low <= sheet.credit_rating <= high:
        notes.add("note-credit-rating", rating=sheet.credit_rating, occupation=name, low=low, high=high)
    return catalog.occupations[name]


def _review_skills(sheet: Investigator, occupation: Occupation, catalog: Catalog, notes: Notes) -> None:
    known = catalog.skill_list
    spent = 0
    for name in sorted(sheet.trained):
        value = sheet.skills[name]
        base = known.base(name, sheet.characteristics)
        spent += max(0, value - base)
        if value < base:
            notes.extend("note-skills-under-base", f"{term(name)} {value} < {base}")
        most_at_creation = 0 if name == MYTHOS else _HUMAN_LIMIT
        if value > max(base, most_at_creation):
            notes.extend("note-skills-from-play", f"{term(name)} {value}")
        if name not in known.listed and not known.group_of(name):
            notes.extend("note-custom-skills", name)
        elif not known.is_in_era(name, sheet.era):
            notes.extend("note-skills-of-another-era", term(name))
    budget = occupation.skill_points(sheet.characteristics) + sheet.characteristics["INT"] * 2
    if spent > max(budget, _QUICK_FIRE_POINTS):
        notes.add("note-skill-points", spent=spent, budget=budget)
