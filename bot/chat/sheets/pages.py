"""A finished sheet: its public front page, and the pages only its player and the Keeper see."""

from collections.abc import Iterable, Iterator
from functools import partial

from discord import Embed

from bot.chat.core import style, terms
from bot.chat.core.controls import Control, Row, button, menu
from bot.chat.core.markup import GAP, PAGE, paginate, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.sheets.events import event_lines, weapon_line
from bot.chat.sheets.routes import SHEET_TAB, SHEET_TURN, STORY_OPEN, Tab
from bot.chat.sheets.story import part_options, story_lines
from bot.formats.sheet_view import SheetView, SkillView
from bot.locales import N_, Words, _
from bot.rules.backstory import PARTS
from bot.rules.catalog import Catalog
from bot.rules.investigator import Investigator
from bot.services.recording import Change
from bot.storage.investigators import Record

_TABS = Words[Tab]({"front": N_("Front"), "skills": N_("Skills"), "backstory": N_("Backstory"), "gear": N_("Gear")})


def front(record: Record, catalog: Catalog, *, private: bool, above: str = "") -> Reply:
    return Reply(front_embed(record, catalog, above), [_tabs(record, "front", with_front=private)], private)


def front_embed(record: Record, catalog: Catalog, above: str = "") -> Embed:
    sheet = record.sheet
    view = SheetView(sheet, catalog)
    top = "\n".join([*_identity(record, view), *_numbers(sheet), style.heading(_("Skills"))])
    skills, *overflow = paginate(_skill_lines(view.notable_skills), PAGE - len(top))
    text = f"{top}\n{skills}"
    if overflow:
        text += "\n" + _("…and more under **Skills**.")
    embed = style.card(sheet.name, text, colour=style.SLATE if sheet.is_lost else style.BRASS, above=above)
    if sheet.portrait:
        embed.set_thumbnail(url=sheet.portrait)
    return embed


def page(record: Record, catalog: Catalog, tab: Tab, number: int = 0) -> Reply:
    if tab == "front":
        reply = front(record, catalog, private=True)
        reply.in_place = True
        return reply
    lines = _LINES_OF[tab](SheetView(record.sheet, catalog))
    text, pager = style.turn_to(paginate(lines), number, partial(SHEET_TURN, record.id, tab))
    rows: list[Row] = [pager, _tabs(record, tab, with_front=True)]
    if tab == "backstory":
        rows.append([menu(_("Write or roll a part…"), STORY_OPEN(record.id), part_options(PARTS))])
    return Reply(style.card(record.sheet.name, text, above=_TABS[tab]), rows, in_place=True)


def retold(change: Change, catalog: Catalog) -> Reply:
    """The backstory, under what has just changed in it."""
    reply = page(change.record, catalog, "backstory")
    happened = event_lines(change.entry.events, change.record.sheet) or [_("Nothing changed.")]
    reply.text = "\n".join([*happened, beside_draft(change)]).strip()
    reply.rows = [*reply.rows, style.undo_row(change.entry.change_id)]
    return reply


def beside_draft(change: Change) -> str:
    """For a player who might have meant their draft."""
    if not change.beside_draft:
        return ""
    return say(
        "This went to {name}, whom you played last. For your draft, open it with {/investigator new} first.",
        name=style.named(change.record.sheet),
    )


def _tabs(record: Record, current: Tab, *, with_front: bool) -> list[Control]:
    buttons = [button(label, SHEET_TAB(record.id, tab), disabled=tab == current) for tab, label in _TABS.items()]
    return buttons if with_front else buttons[1:]


def _identity(record: Record, view: SheetView) -> Iterator[str]:
    sheet = record.sheet
    yield style.dotted([plain(view.occupation), say("age {age}", age=sheet.age), plain(sheet.pronouns), view.era])
    origins = []
    if sheet.birthplace:
        origins.append(say("Born in {place}", place=plain(sheet.birthplace)))
    if sheet.residence:
        origins.append(say("Lives in {place}", place=plain(sheet.residence)))
    if sheet.own_language:
        origins.append(say("Speaks {language}", language=plain(sheet.own_language)))
    if origins:
        yield style.dotted(origins)
    status = "" if record.status == "active" else terms.STATUSES[record.status]
    yield style.dotted([say("Played by {player}", player=plain(record.player)), status])


def _numbers(sheet: Investigator) -> Iterator[str]:
    if sheet.conditions:
        yield f"⚠️ **{style.conditions(sheet)}**"
    yield style.characteristics_table(sheet.characteristics) + style.vitals(sheet)
    if sheet.sanity_lost_today:
        yield say("Sanity lost: {lost} of {limit} today", lost=sheet.sanity_lost_today, limit=sheet.breaking_point)
    yield style.physique(sheet.move, sheet.damage_bonus, sheet.build)


def _skill_lines(skills: Iterable[SkillView]) -> Iterator[str]:
    for skill in skills:
        line = style.rated(skill.name, skill.value)
        yield f"{line} ✓" if skill.ticked else line


def _all_skills(view: SheetView) -> Iterator[str]:
    yield _("**Trained**")
    yield from _skill_lines(view.notable_skills)
    yield style.heading(_("Untrained"))
    yield from _skill_lines(view.untrained_skills)
    yield GAP + "\n" + say("Sanity can rise to {most}. ✓ marks a skill that may improve.", most=view.sheet.max_sanity)


def _backstory(view: SheetView) -> Iterator[str]:
    return story_lines(view.story)


def _gear(view: SheetView) -> Iterator[str]:
    money = view.money
    yield say("**Money** · {wealth}", wealth=money.wealth)
    yield say("Cash {cash} · Assets {assets}", cash=money.cash, assets=money.assets)
    yield say("Spending level {amount}", amount=money.spending_level)
    yield style.heading(_("Weapons"))
    for weapon in view.weapons:
        yield f"{style.rated(weapon.name, weapon.chance)}\n{weapon_line(weapon.facts)}"
    if not view.sheet.weapons:
        yield say("Only your fists. Add one with {/gear weapon}.")
    yield style.heading(_("Possessions"))
    for item in view.sheet.possessions:
        yield f"• {plain(item)}"
    if not view.sheet.possessions:
        yield say("Nothing listed. Add something with {/gear add}.")


_LINES_OF = {"skills": _all_skills, "backstory": _backstory, "gear": _gear}
