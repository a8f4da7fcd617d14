"""A sheet as plain text, laid out like the stat blocks in published scenarios."""

from collections.abc import Mapping

from bot.formats import labels
from bot.formats.sheet_view import SheetView, WeaponView, alphabetical
from bot.locales import _, listed, term
from bot.rules.characteristics import STATS, half_and_fifth
from bot.rules.combatant import Pool
from bot.rules.investigator import Investigator


def stat_block(view: SheetView) -> str:
    attacks = [_attack(weapon) for weapon in view.attacks]
    skills = [f"{skill.name} {skill.value}%" for skill in alphabetical(view.notable_skills)]
    possessions = [f"- {line}" for line in view.sheet.possessions]
    story = _labelled({part.title: part.text for part in view.story})
    blocks = [
        [view.sheet.name, f"{view.identity} ({view.era})", *_labelled(view.details)],
        _numbers(view),
        [_("Combat"), *attacks, f"{view.dodge.name} {_chance(view.dodge.value)}"],
        [_("Skills"), listed(skills)],
        [_("Gear and money"), *_labelled(view.finances), *possessions],
    ]
    if story:
        blocks.append([_("Backstory"), *story])
    return "\n\n".join(map("\n".join, blocks)) + "\n"


def _numbers(view: SheetView) -> list[str]:
    sheet = view.sheet
    stats = [f"{term(stat)} {sheet.characteristics[stat]}" for stat in STATS]
    pools = [f"{label} {_pool(sheet, pool)}" for pool, label in labels.SHORT_POOLS.items()]
    physique = [
        _("DB {damage_bonus}").format(damage_bonus=view.damage_bonus),
        _("Build {build}").format(build=sheet.build),
        _("Move {move}").format(move=sheet.move),
    ]
    lines = [_in_columns(row) for row in (stats[:4], stats[4:], pools, physique)]
    conditions = listed(labels.CONDITIONS[condition] for condition in sheet.listed_conditions)
    return lines + _labelled({_("Condition"): conditions})


def _in_columns(cells: list[str]) -> str:
    return "  ".join(cell.ljust(9) for cell in cells).rstrip()


def _pool(sheet: Investigator, pool: Pool) -> str:
    value, ceiling = sheet.current(pool), sheet.ceiling(pool)
    return f"{value}/{ceiling}" if pool in ("hit_points", "magic_points") and value < ceiling else str(value)


def _attack(weapon: WeaponView) -> str:
    facts = weapon.facts
    told = [f"{weapon.name} {_chance(weapon.chance)}", _("damage {damage}").format(damage=facts.printed_damage)]
    if facts.yards:
        told.append(_("range {range}").format(range=facts.printed_range))
    if facts.attacks != "1":
        told.append(_("attacks {attacks}").format(attacks=facts.attacks))
    if facts.ammo:
        told.append(_("ammo {ammo}").format(ammo=facts.ammo))
    if facts.malfunction:
        told.append(_("malf. {roll}").format(roll=facts.malfunction))
    return listed(told)


def _chance(value: int) -> str:
    half, fifth = half_and_fifth(value)
    return f"{value}% ({half}/{fifth})"


def _labelled(texts: Mapping[str, str]) -> list[str]:
    return [f"{label}: {text}".replace("\n", "\n  ") for label, text in texts.items() if text]
