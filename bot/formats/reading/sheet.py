"""Builds an investigator from a file in Casefile's shape, filling in what it leaves out."""

from dataclasses import replace

from bot.formats.labels import POOLS
from bot.formats.reading.fields import Field, excerpt
from bot.formats.reading.notes import Notes
from bot.formats.reading.skills import SheetSkills
from bot.formats.reading.weapons import read_weapons
from bot.rules.backstory import PARTS, ROWS, Part, Passage, Told
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS
from bot.rules.combatant import CONDITIONS, Pool
from bot.rules.dice import MAX_NUMBER
from bot.rules.eras import DEFAULT_ERA
from bot.rules.investigator import MAX_POSSESSIONS, MAX_SKILLS, MAX_VALUE, Investigator
from bot.rules.money import MAX_CENTS, Money, format_money, parse_money
from bot.rules.prompts import Tables
from bot.rules.refusal import RefusalError
from bot.rules.ruleset import CLASSIC, RULESETS
from bot.rules.skills import CREDIT_RATING
from bot.rules.text import MAX_LABEL, MAX_LINE, MAX_NAME

# Stand-ins for what cannot be worked out from the rest of a file.
_USUAL_AGE = 30
_USUAL_LUCK = 50
_NO_OCCUPATION = "Investigator"


def build_sheet(file: Field, catalog: Catalog, notes: Notes, scale: int = 1) -> Investigator:
    name = file["name"].required_line(MAX_NAME)
    era = file["era"].choice(list(catalog.eras), DEFAULT_ERA)
    ruleset = RULESETS[file["ruleset"].choice(list(RULESETS), CLASSIC.id)]
    stated = file["characteristics"]
    stats = {stat: stated[stat].required_number(0, MAX_VALUE) * scale for stat in STATS}

    skills = SheetSkills(catalog.in_era(era).skill_list, era, stats, notes)
    listed_skills = file["skills"]
    skills.read(listed_skills)
    weapons, unusable = read_weapons(file["weapons"], skills, list(catalog.eras), notes)
    listed_skills.check_count(len(skills.values), MAX_SKILLS)

    current = file["current"]
    state = file["state"]
    sheet = Investigator(
        name=name,
        age=_or_assume(file["age"], _USUAL_AGE, notes).required_number(1, MAX_VALUE),
        occupation=_or_assume(file["occupation"], _NO_OCCUPATION, notes).required_line(MAX_LABEL),
        era=era,
        ruleset_id=ruleset.id,
        characteristics=stats,
        skills=skills.values,
        trained=skills.among(file["trained"]) | skills.off_base(),
        hit_points=current["hit_points"].number_or(ruleset.max_hit_points(stats), 0, MAX_VALUE),
        magic_points=current["magic_points"].number_or(ruleset.max_magic_points(stats), 0, MAX_VALUE),
        sanity=current["sanity"].number_or(stats["POW"], 0, MAX_VALUE),
        luck=_or_assume(current["luck"], _USUAL_LUCK, notes).required_number(0, MAX_VALUE),
        sanity_at_dawn=0,  # follows from Sanity, once that is within its ceiling
        money=_money(file["money"], catalog.eras[era].starting_money(skills.values[CREDIT_RATING]), notes),
        sanity_lost_today=state["sanity_lost_today"].number_or(0, 0, MAX_NUMBER),
        conditions=frozenset(item.choice(CONDITIONS) for item in file["conditions"].items(len(CONDITIONS))),
        stabilised=state["stabilised"].flag(),
        first_aid_left=state["first_aid_left"].number_or(1, 0, MAX_NUMBER),
        medicine_left=state["medicine_left"].number_or(1, 0, MAX_NUMBER),
        shaken_by_mythos=state["shaken_by_mythos"].flag(),
        ticks=skills.among(file["ticks"]),
        weapons=weapons,
        possessions=_possessions(file["possessions"], unusable),
        backstory=_backstory(file["backstory"], file["backstory_rows"], catalog.backstory),
        pronouns=file["pronouns"].line(MAX_LABEL),
        birthplace=file["birthplace"].line(MAX_NAME),
        residence=file["residence"].line(MAX_NAME),
        own_language=file["own_language"].line(MAX_NAME),
        portrait=file["portrait"].link(),
    )
    sanity = _capped(sheet, "sanity", notes)
    return replace(
        sheet,
        hit_points=_capped(sheet, "hit_points", notes),
        magic_points=_capped(sheet, "magic_points", notes),
        luck=_capped(sheet, "luck", notes),
        sanity=sanity,
        sanity_at_dawn=state["sanity_at_dawn"].number_or(sanity, 0, MAX_VALUE),
    )


def _or_assume(field: Field, stand_in: int | str, notes: Notes) -> Field:
    is_given = bool(field.line(MAX_LABEL)) if isinstance(stand_in, str) else not field.is_blank
    if is_given:
        return field
    notes.extend("note-assumed", f"{field.path} → {stand_in}")
    return field.holding(stand_in)


def _capped(sheet: Investigator, pool: Pool, notes: Notes) -> int:
    value, ceiling = sheet.current(pool), sheet.ceiling(pool)
    if value > ceiling:
        notes.extend("note-over-maximum", f"{POOLS[pool]} {value} → {ceiling}")
    return min(value, ceiling)


def _money(section: Field, usual: Money, notes: Notes) -> Money:
    return Money(
        cash=_cents(section["cash"], usual.cash, usual.currency, notes),
        assets=_cents(section["assets"], usual.assets, usual.currency, notes),
        spending_level=_cents(section["spending_level"], usual.spending_level, usual.currency, notes),
        currency=usual.currency,
    )


def _cents(field: Field, usual: int, currency: str, notes: Notes) -> int:
    if field.is_blank:
        return usual
    whole = field.whole()
    amount = field.value if whole is None else whole
    if isinstance(amount, str):
        try:
            return parse_money(amount, currency)
        except RefusalError:  # people write "a farm in Vermont" here, which is no reason to turn the sheet away
            notes.extend("note-money-unreadable", f"{field.path} {excerpt(amount)} → {format_money(usual, currency)}")
            return usual
    if type(amount) in (int, float) and 0 <= amount * 100 <= MAX_CENTS:
        return int(round(amount * 100, 0))
    raise RefusalError(
        "file-bad-money", field=field.path, value=excerpt(amount), high=format_money(MAX_CENTS, currency)
    )


def _possessions(listing: Field, unusable_weapons: list[str]) -> tuple[str, ...]:
    written = [item.line(MAX_LINE) for item in listing.items(MAX_POSSESSIONS)]
    lines = [line for line in written if line] + unusable_weapons
    listing.check_count(len(lines), MAX_POSSESSIONS)
    return tuple(lines)


def _backstory(texts: Field, rows: Field, tables: Tables) -> dict[Part, Told]:
    story = {}
    for part in PARTS:
        passage = Passage(texts[part].passage(), rows[part].number(1, ROWS))
        if passage.text:
            story[part] = tables.recognise(part, passage)
    return story
