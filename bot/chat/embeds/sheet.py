"""A finished sheet: its public front page, and the pages only its player and the Keeper see."""

from collections.abc import Callable, Iterator
from typing import Literal

from discord import Embed

from bot.chat.embeds import style
from bot.chat.embeds.story import part_options, story_lines
from bot.chat.kit.controls import Control, Row, button, menu
from bot.chat.kit.markup import GAP, PAGE, mention, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.rules.backstory import PARTS
from bot.rules.investigator import Investigator
from bot.rules.money import dollars, standing
from bot.rules.weapons import Weapon
from bot.storage.investigators import Record

Tab = Literal["front", "skills", "backstory", "gear"]
_TABS: dict[Tab, str] = {"front": "Front", "skills": "Skills", "backstory": "Backstory", "gear": "Gear"}


def front(record: Record, *, private: bool, above: str = "") -> Reply:
    return Reply(front_embed(record, above), [_tabs(record, "front", with_front=private)], private)


def front_embed(record: Record, above: str = "") -> Embed:
    sheet = record.sheet
    top = "\n".join(_identity(record))
    skills, *overflow = paginate(style.skill_lines(sheet.notable_skills, sheet.ticks), PAGE - len(top))
    text = f"{top}\n{skills}" + ("\n…and more under **Skills**." if overflow else "")
    embed = style.card(sheet.name, text, colour=style.SLATE if sheet.is_lost else style.BRASS, above=above)
    if sheet.portrait:
        embed.set_thumbnail(url=sheet.portrait)
    return embed


def page(record: Record, tab: Tab, number: int = 0) -> Reply:
    if tab == "front":
        reply = front(record, private=True)
        reply.in_place = True
        return reply
    pages = paginate(_PAGES[tab](record.sheet))
    text, pager = style.turn_to(pages, number, lambda other: to("sheet.turn", record.id, tab, other))
    rows: list[Row] = [pager, _tabs(record, tab, with_front=True)]
    if tab == "backstory":
        rows.append([menu("Write or roll a part…", to("story.open", record.id), part_options(PARTS))])
    return Reply(style.card(record.sheet.name, text, above=_TABS[tab]), rows, in_place=True)


def _tabs(record: Record, current: Tab, *, with_front: bool) -> list[Control]:
    return [
        button(label, to("sheet.tab", record.id, tab), disabled=tab == current)
        for tab, label in _TABS.items()
        if with_front or tab != "front"
    ]


def _identity(record: Record) -> Iterator[str]:
    sheet = record.sheet
    who = [plain(sheet.occupation), f"age {sheet.age}", plain(sheet.pronouns), terms.SETTINGS[sheet.era]]
    yield " · ".join(filter(None, who))
    places = {"Born in": sheet.birthplace, "Lives in": sheet.residence, "Speaks": sheet.own_language}
    if whereabouts := " · ".join(f"{label} {plain(place)}" for label, place in places.items() if place):
        yield whereabouts
    status = "" if record.status == "active" else f" · {terms.STATUSES[record.status]}"
    yield f"Played by {plain(record.player)}{status}"
    if sheet.conditions:
        yield f"⚠️ **{style.conditions(sheet)}**"
    yield style.characteristics_table(sheet.characteristics) + style.vitals(sheet)
    if sheet.sanity_lost_today:
        yield style.sanity_today(sheet.sanity_lost_today, sheet.breaking_point)
    yield style.physique(sheet.move, sheet.damage_bonus, sheet.build)
    yield style.heading("Skills")


def _all_skills(sheet: Investigator) -> Iterator[str]:
    notable = sheet.notable_skills
    yield "**Trained**"
    yield from style.skill_lines(notable, sheet.ticks)
    yield style.heading("Untrained")
    yield from style.skill_lines(
        {name: sheet.skills[name] for name in sorted(sheet.skills) if name not in notable}, sheet.ticks
    )
    yield f"{GAP}\nSanity can rise to {sheet.max_sanity}. ✓ marks a skill that may improve."


def _gear(sheet: Investigator) -> Iterator[str]:
    money = sheet.money
    yield f"**Money** · {terms.WEALTH[standing(sheet.credit_rating)]}"
    yield f"Cash {dollars(money.cash)} · Assets {dollars(money.assets)}\nSpending level {dollars(money.spending_level)}"
    yield style.heading("Weapons")
    yield from (_weapon(name, weapon, sheet) for name, weapon in sheet.weapons.items())
    if not sheet.weapons:
        yield f"Only your fists. Add one with {mention('gear weapon')}."
    yield style.heading("Possessions")
    yield from (f"• {plain(item)}" for item in sheet.possessions)
    if not sheet.possessions:
        yield f"Nothing listed. Add something with {mention('gear add')}."


def _weapon(name: str, weapon: Weapon, sheet: Investigator) -> str:
    return style.rated(name, sheet.skills.get(weapon.skill, 0)) + "\n" + style.weapon_facts(weapon)


_PAGES: dict[Tab, Callable[[Investigator], Iterator[str]]] = {
    "skills": _all_skills,
    "backstory": lambda sheet: story_lines(sheet.backstory),
    "gear": _gear,
}
