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
    known = {str(name): value for name, value in stored.items()} | dict(also_typed)
    others = {other: known[other] for other in STATS if other in known and other != stat}
    if draft.method == "quick-fire":
        return list(dict.fromkeys(placing.still_free(draft.ruleset.quick_fire_array, others.values()))), None
    rules, left = draft.rules, placing.points_left(others, draft.rules)
    most = min(rules.point_max, left - (len(STATS) - 1 - len(others)) * rules.point_min)
    return [value for value in range(most, rules.point_min - 1, -1) if value % 5 == 0 or value == most], left


async def occupations(context: Context, text: str) -> list[tuple[str, Occupation]]:
    """By fit to the draft, if there is one; what is typed narrows the list."""
    catalog, draft = context.catalog, await context.draft()
    if draft:
        ranked = {one.name: one.occupation for one in ranked_occupations(draft)}
    else:
        era = context.campaign.rules.era or DEFAULT_ERA
        everyone = sorted(catalog.in_era(era).occupations.items(), key=lambda item: not item[1].core)
        ranked = {name: occupation for name, occupation in everyone if era in occupation.eras}
    if not (wanted := name_key(text)):
        return list(ranked.items())
    found, exact = set(catalog.occupation_names.search(text)), catalog.occupation_names.exact(text)
    matches = [(name, occupation) for name, occupation in ranked.items() if name in found]
    return sorted(matches, key=lambda match: (match[0] != exact, not name_key(match[0]).startswith(wanted)))


async def interests(context: Context, text: str, limit: int) -> dict[str, int]:
    draft, catalog = await context.draft(), context.catalog
    era = draft.era if draft else DEFAULT_ERA
    skills = catalog.in_era(era).skill_list
    taken = {CREDIT_RATING, MYTHOS, *(draft.answers.skills if draft else ())}
    ideas = skills.names.search(text) if text.strip() else [*catalog.advice.useful, *catalog.advice.hobbies]
    offered = [name for name in ideas if name not in taken and skills.is_in_era(name, era)][:limit]
    return {name: skills.base(name, draft.progress.stats if draft else {}) for name in offered}


def skill_names(catalog: Catalog, text: str) -> list[str]:
    if not (wanted := name_key(text)):
        return [*KEY_SKILLS, *NOT_SKILLS]
    return [name for name in NOT_SKILLS if name_key(name).startswith(wanted)] + catalog.skill_list.names.search(text)


async def own_values(context: Context, text: str, limit: int) -> dict[str, int | None]:
    record, skills, wanted = await context.active(), context.catalog.skill_list, name_key(text)
    if wanted.isdecimal():
        return {wanted: None}
    names = skill_names(context.catalog, text)
    if record is None:
        return dict.fromkeys(names)
    sheet = record.sheet
    own = [name for name in sheet.notable_skills if wanted in name_key(name)]
    closest = [name for name in names[:1] if wanted and name_key(name).startswith(wanted)]
    names = [name for name in dict.fromkeys([*closest, *own, *names]) if name in sheet.skills or name in NOT_SKILLS]
    return {name: target_on(sheet, name, skills).value for name in names[:limit]}


async def weapons(context: Context, text: str) -> dict[str, Weapon]:
    """Those carried first, then the era's list."""
    record = await context.active()
    carried = record.sheet.weapons if record else {}
    era = record.sheet.era if record else context.campaign.rules.era or DEFAULT_ERA
    listed = context.catalog.in_era(era).weapons
    everything = {name: weapon for name, weapon in listed.items() if era in weapon.eras}
    everything = carried | everything | carried
    return {name: everything[name] for name in Names.of(everything).search(text)} if text.strip() else everything


async def belongings(context: Context) -> list[str]:
    record = await context.active()
    return list(dict.fromkeys([*record.sheet.weapons, *record.sheet.possessions])) if record else []
