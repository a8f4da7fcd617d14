from dataclasses import fields, replace

import orjson
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.formats.game_data import built_in_catalog
from bot.rules import text
from bot.rules.backstory import PARTS, Passage
from bot.rules.characteristics import STATS
from bot.rules.combatant import CONDITIONS
from bot.rules.eras import USUAL_ERAS
from bot.rules.investigator import MAX_VALUE, Investigator
from bot.rules.money import MAX_CENTS, Money
from bot.rules.ruleset import RULESETS
from bot.rules.weapons import Weapon
from tests.formats.samples import casefile, export, read

CATALOG = built_in_catalog()
UNLISTED = ["Art/Craft (DJ)", "Language (日本語)", "Science (Biolgy)", "Fighting (Cane)", "Dream Lore", "Computer Use"]
UNLISTED += ["Fighting (Knife)", "Firearms (Shotgun)", "Hide"]  # aliases of listed skills
QUICKLY = settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))

values = st.integers(0, MAX_VALUE)
cents = st.integers(0, MAX_CENTS)
words = st.text(max_size=text.MAX_LABEL) | st.sampled_from(["-", "None", "007", "null"])
lines = words.map(text.one_line)
names = lines.filter(bool)
passages = st.builds(Passage, words.map(text.passage).filter(bool), st.none() | st.integers(1, 10))


def weapons(skills):
    return st.builds(
        Weapon,
        skill=st.sampled_from(skills),
        damage=st.lists(st.sampled_from(["1D6", "2d6+4", "3", "1D4×2"]), min_size=1, max_size=4).map(tuple),
        damage_bonus=st.sampled_from(["full", "half", "none"]),
        ranges=st.lists(values, max_size=4).map(tuple),
        attacks=names,
        ammo=st.none() | values,
        malfunction=st.none() | st.integers(1, 100),
        impales=st.booleans(),
        eras=st.sampled_from([USUAL_ERAS, ("modern",)]),
    )


@st.composite
def sheets(draw):
    era, stats = draw(st.sampled_from(USUAL_ERAS)), draw(st.fixed_dictionaries(dict.fromkeys(STATS, values)))
    bases = CATALOG.skill_list.bases(era, stats)
    raised = draw(st.dictionaries(st.sampled_from([*UNLISTED, *bases]), values, max_size=12))
    skills = bases | raised
    parts = {
        "name": names,
        "age": st.integers(1, MAX_VALUE),
        "occupation": names,
        "sanity_at_dawn": values,
        "sanity_lost_today": values,
        "money": st.builds(Money, cents, cents, cents),
        "conditions": st.frozensets(st.sampled_from(CONDITIONS)),
        "stabilised": st.booleans(),
        "first_aid_left": st.integers(0, 9),
        "medicine_left": st.integers(0, 9),
        "shaken_by_mythos": st.booleans(),
        "ticks": st.frozensets(st.sampled_from(list(skills)), max_size=4),
        "weapons": st.dictionaries(names, weapons(list(skills)), max_size=3),
        "possessions": st.lists(names, max_size=3).map(tuple),
        "ruleset_id": st.sampled_from(list(RULESETS)),
        "backstory": st.dictionaries(st.sampled_from(PARTS), passages, max_size=4),
        "portrait": st.sampled_from(["", "https://example.com/a.png?size=2"]),
        **dict.fromkeys(("pronouns", "birthplace", "residence", "own_language"), lines),
    }
    pools = dict.fromkeys(("hit_points", "magic_points", "sanity", "luck"), 0)
    whole = {"era": era, "characteristics": stats, "skills": skills, "trained": frozenset(raised)}
    whole |= pools | draw(st.fixed_dictionaries(parts))
    assert whole.keys() == {field.name for field in fields(Investigator)}, "a new field needs a place in the export"
    sheet = Investigator(**whole)
    return replace(sheet, **{pool: draw(st.integers(0, sheet.ceiling(pool))) for pool in pools})


@QUICKLY
@given(sheets())
def test_json_imports_back_to_the_same_sheet(sheet):
    imported = read(export(sheet, "json").data)
    assert imported.sheet == sheet
    assert not {"note-unread", "note-derived", "note-assumed"} & {note.code for note in imported.notes}


def test_json_has_the_published_keys():
    sample = casefile()
    written = orjson.loads(export(read(sample).sheet, "json").data)
    for key, value in sample.items():
        assert value.items() <= written[key].items() if isinstance(value, dict) else written[key] == value
    assert written["skills"]["Spot Hidden"] == 25
