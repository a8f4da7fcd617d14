"""What a check can be rolled against: a skill, a characteristic, Luck, Idea, Know or a number."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bot.rules.characteristics import STATS, Stat, find_stat
from bot.rules.combatant import Combatant, Pool
from bot.rules.investigator import MAX_VALUE, Investigator
from bot.rules.names import Names, name_key
from bot.rules.play.sanity import SANITY
from bot.rules.refusal import RefusalError, within
from bot.rules.skills import OWN_LANGUAGE, SkillList, specialisation_of, unknown_skill
from bot.rules.text import MAX_LABEL, one_line

LUCK = "Luck"
_BORROWED: dict[str, Stat] = {"Idea": "INT", "Know": "EDU"}
_POOLS: dict[str, Pool] = {LUCK: "luck", SANITY: "sanity"}
_OTHERS = Names({LUCK: [], SANITY: ["SAN"], "Idea": [], "Know": ["Knowledge"]})
NOT_SKILLS = (*STATS, LUCK, *_BORROWED, SANITY)


class Target(NamedTuple):
    """What is rolled against, and the chance."""

    name: str  # empty for a bare number
    value: int


def bare_number(text: str) -> Target | None:
    """The target for `60` or `60%`; None for anything else."""
    found = re.fullmatch(r"\s*(\d{1,9})\s*%?\s*", text)
    if not found:
        return None
    return Target("", within(int(found[1]), 0, MAX_VALUE, what="number"))


def find_name(text: str, skills: SkillList, *sheets: Investigator) -> str:
    """The proper name of something rollable. A sheet may know skills that the list does not."""
    text = one_line(text, MAX_LABEL)
    return find_stat(text) or _OTHERS.exact(text) or find_skill(text, skills, *sheets)


def find_skill(text: str, skills: SkillList, *sheets: Investigator) -> str:
    if _is_mother_tongue(text, sheets):
        return OWN_LANGUAGE
    listed = skills.names.exact(text)
    if listed in skills.listed and name_key(text) in (name_key(listed), name_key(specialisation_of(listed))):
        return listed
    # A sheet's own Fighting (Knife) comes before "knife" as another word for Brawl.
    unlisted = {name for sheet in sheets for name in sheet.skills.keys() - skills.listed.keys()}
    own = Names({name: [specialisation_of(name) or name] for name in sorted(unlisted)})
    if name := own.exact(text):
        return name
    try:
        name = skills.find(text, unlisted)
    except RefusalError as refusal:
        if near := own.near(text):
            raise unknown_skill(text, near) from refusal
        raise
    return own.exact(name) or name


def _is_mother_tongue(text: str, sheets: Iterable[Investigator]) -> bool:
    """Only if it is the same one on every sheet."""
    tongues = {sheet.own_language for sheet in sheets}
    if len(tongues) != 1 or "" in tongues:
        return False
    [tongue] = tongues
    return name_key(text) in (name_key(tongue), name_key(f"Language {tongue}"))


def target_on(sheet: Combatant, name: str, skills: SkillList) -> Target:
    """What this combatant rolls against, for a name that `find_name` gave."""
    if name in STATS:
        return Target(name, sheet.characteristics[name])
    if name in _BORROWED:
        return Target(name, sheet.characteristics[_BORROWED[name]])
    if name in _POOLS:
        return Target(name, sheet.current(_POOLS[name]))
    if name in sheet.skills:
        return Target(name, sheet.skills[name])
    return Target(name, skills.base(name, sheet.characteristics))


def find_target(text: str, sheet: Investigator, skills: SkillList) -> Target:
    return bare_number(text) or target_on(sheet, find_name(text, skills, sheet), skills)
