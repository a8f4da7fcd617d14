"""A sheet as plain text, laid out like the stat blocks in published scenarios."""

from collections.abc import Mapping

from bot.formats import labels
from bot.formats.outline import attacks
from bot.rules.backstory import PARTS
from bot.rules.characteristics import STATS, half_and_fifth
from bot.rules.investigator import Investigator, Pool
from bot.rules.skills import DODGE
from bot.rules.weapons import Weapon


def stat_block(sheet: Investigator) -> str:
    combat = [_attack(name, weapon, sheet) for name, weapon in attacks(sheet).items()]
    skills = sorted(sheet.notable_skills.items(), key=lambda skill: skill[0].casefold())
    story = {labels.PARTS[part]: sheet.backstory[part].text for part in PARTS if part in sheet.backstory}
    identity = labels.IDENTITY.format(occupation=sheet.occupation, age=sheet.age)
    blocks = [
        [sheet.name, f"{identity} ({labels.ERAS[sheet.era]})", *_labelled(labels.details(sheet))],
        _numbers(sheet),
        [labels.COMBAT, *combat, f"{labels.DODGE} {_chance(sheet.skills[DODGE])}"],
        [labels.SKILLS, ", ".join(f"{name} {value}%" for name, value in skills)],
        [labels.GEAR, *_labelled(labels.finances(sheet)), *(f"- {line}" for line in sheet.possessions)],
    ]
    if story:
        blocks.append([labels.BACKSTORY, *_labelled(story)])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _numbers(sheet: Investigator) -> list[str]:
    stats = [f"{stat} {sheet.characteristics[stat]}" for stat in STATS]
    rows = [
        stats[:4],
        stats[4:],
        [f"{label} {_pool(sheet, pool)}" for pool, label in labels.SHORT_POOLS.items()],
        [
            f"{labels.SHORT_DAMAGE_BONUS} {labels.damage_bonus(sheet)}",
            f"{labels.BUILD} {sheet.build}",
            f"{labels.MOVE} {sheet.move}",
        ],
    ]
    conditions = ", ".join(labels.CONDITIONS[condition] for condition in sheet.listed_conditions)
    lines = ["  ".join(f"{cell:<9}" for cell in row).rstrip() for row in rows]
    return lines + _labelled({labels.CONDITION: conditions})


def _pool(sheet: Investigator, pool: Pool) -> str:
    value, ceiling = sheet.current(pool), sheet.ceiling(pool)
    return f"{value}/{ceiling}" if pool in ("hit_points", "magic_points") and value < ceiling else str(value)


def _attack(name: str, weapon: Weapon, sheet: Investigator) -> str:
    facts = {
        labels.DAMAGE: labels.damage(weapon),
        labels.RANGE: labels.reach(weapon),
        labels.ATTACKS: "" if weapon.attacks == "1" else weapon.attacks,
        labels.AMMO: weapon.ammo,
        labels.MALFUNCTION: weapon.malfunction,
    }
    told = ", ".join(f"{label.lower()} {fact}" for label, fact in facts.items() if fact not in ("", None))
    return f"{name} {_chance(sheet.skills[weapon.skill])}, {told}"


def _chance(value: int) -> str:
    half, fifth = half_and_fifth(value)
    return f"{value}% ({half}/{fifth})"


def _labelled(texts: Mapping[str, str]) -> list[str]:
    return [f"{label}: {text}".replace("\n", "\n  ") for label, text in texts.items() if text]
