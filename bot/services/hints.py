"""What autocomplete may offer. It only ever reads the caller's own draft and sheet."""

from collections.abc import Mapping

from bot.creation import placing
from bot.creation.suggestions.profile import ranked_occupations
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS, Stat
from bot.rules.eras import DEFAULT_ERA
from bot.rules.names import Names, name_key
from bot.rules.occupations import Occupation
from bot.rules.play.party import KEY_SKILLS
from bot.rules.play.targets import NOT_SKILLS, target_on
from bot.rules.skills import CREDIT_RATING, MYTHOS
from bot.rules.weapons import Weapon
from bot.services.context import Context


async def values_for(context: Context, stat: Stat, also_typed: Mapping[str, int]) -> tuple[list[int], int | None]:
    """The values still open to a characteristic and, in point buy, the points there are for it."""
    draft = await context.draft()
    if draft is None or draft.method == "rolled":
        return [], None
    stored = draft.answers.characteristics
    if len(stored) == len(STATS) and draft.method == "quick-fire":
        stored = {}  # any change is now a swap, so everything is on offer
    others: dict[Stat, int] = {}
    for other in STATS:
        value = also_typed.get(other, stored.get(other))
        if other != stat and value is not None:
            others[other] = value
    if draft.method == "quick-fire":
        free = placing.still_free(draft.ruleset.quick_fire_array, others.values())
        return list(dict.fromkeys(free)), None
    rules = draft.rules
    left = placing.points_left(others, rules)
    still_unset = len(STATS) - 1 - len(others)
    most = min(rules.point_max, left - still_unset * rules.point_min)
    affordable = range(most, rules.point_min - 1, -1)
    return [value for value in affordable if value % 5 == 0 or value == most], left


async def occupations(context: Context, text: str) -> list[tuple[str, Occupation]]:
    """By fit to the draft, if there is one; what is typed narrows the list."""
    draft = await context.draft()
    era = draft.era if draft else context.era
    catalog = context.catalog.in_era(era)
    if draft:
        ranked = {profile.name: profile.occupation for profile in ranked_occupations(draft)}
    else:
        ranked = _core_first(catalog.occupations, era)
    wanted = name_key(text)
    if not wanted:
        return list(ranked.items())
    names = catalog.occupation_names
    found = set(names.search(text))
    exact = names.exact(text)

    def closeness(name: str) -> tuple[bool, bool]:
        return name == exact, name_key(name).startswith(wanted)

    matches = [name for name in ranked if name in found]
    matches.sort(key=closeness, reverse=True)
    return [(name, ranked[name]) for name in matches]


def _core_first(listed: Mapping[str, Occupation], era: str) -> dict[str, Occupation]:
    names = sorted(listed, key=lambda name: not listed[name].core)
    return {name: listed[name] for name in names if era in listed[name].eras}


async def interests(context: Context, text: str, limit: int) -> dict[str, int]:
    """Skills that the draft could take as interests, with their bases."""
    era = DEFAULT_ERA
    taken = {CREDIT_RATING, MYTHOS}
    stats: dict[Stat, int] = {}
    if draft := await context.draft():
        era = draft.era
        taken.update(draft.answers.skills)
        stats = draft.progress.stats
    skills = context.catalog.in_era(era).skill_list
    advice = context.catalog.advice
    ideas = skills.names.search(text) if text.strip() else [*advice.useful, *advice.hobbies]
    offered = [name for name in ideas if name not in taken and skills.is_in_era(name, era)]
    return {name: skills.base(name, stats) for name in offered[:limit]}


def skill_names(catalog: Catalog, text: str) -> list[str]:
    wanted = name_key(text)
    if not wanted:
        return [*KEY_SKILLS, *NOT_SKILLS]
    other_rolls = [name for name in NOT_SKILLS if name_key(name).startswith(wanted)]
    return other_rolls + catalog.skill_list.names.search(text)


async def own_values(context: Context, text: str, limit: int) -> dict[str, int | None]:
    """What the caller could roll, each with its chance if they have an investigator."""
    record = await context.active()
    wanted = name_key(text)
    if wanted.isdecimal():
        return {wanted: None}
    names = skill_names(context.catalog, text)
    if record is None:
        return dict.fromkeys(names)
    sheet = record.sheet
    likeliest = [name for name in sheet.notable_skills if wanted in name_key(name)]
    if wanted and names and name_key(names[0]).startswith(wanted):
        likeliest.insert(0, names[0])
    in_order = dict.fromkeys([*likeliest, *names])
    rollable = [name for name in in_order if name in sheet.skills or name in NOT_SKILLS]
    skills = context.skills_for(record)
    return {name: target_on(sheet, name, skills).value for name in rollable[:limit]}


async def weapons(context: Context, text: str) -> dict[str, Weapon]:
    """Those carried first, then the era's list."""
    everything: dict[str, Weapon] = {}
    era = context.era
    if record := await context.active():
        everything.update(record.sheet.weapons)
        era = record.sheet.era
    for name, weapon in context.catalog.in_era(era).weapons.items():
        if era in weapon.eras:
            everything.setdefault(name, weapon)
    if not text.strip():
        return everything
    return {name: everything[name] for name in Names.of(everything).search(text)}


async def belongings(context: Context) -> list[str]:
    record = await context.active()
    if record is None:
        return []
    return list(dict.fromkeys([*record.sheet.weapons, *record.sheet.possessions]))


async def era_at_hand(context: Context) -> str:
    draft = await context.draft()
    return draft.era if draft else context.era
