import pytest

from tests.formats.samples import casefile, changed, dholes_house, export, notes_of, read, skill_row

SMALL = {"STR": 11, "CON": 12, "SIZ": 14, "DEX": 13, "APP": 10, "INT": 16, "POW": 13, "EDU": 21}


def old_casefile(**changes):
    usual = {
        "characteristics": SMALL,
        "derived": {"max_hit_points": 13, "max_magic_points": 13, "damage_bonus": "+1D4"},
        "current": {"hit_points": 11, "magic_points": 9, "sanity": 58, "luck": 65},
        "skills": {"Credit Rating": 20},
    }
    return casefile(**usual | changes)


def old_dholes_house():
    numbers = {"HitPts": "11", "HitPtsMax": "13", "MagicPts": "9", "Sanity": "58", "Luck": "65", "DamageBonus": "1d4"}
    return dholes_house(Characteristics=SMALL | numbers, Skills={"Skill": skill_row("Credit Rating", 20)}, Weapons=None)


def pools(sheet):
    return sheet.hit_points, sheet.magic_points, sheet.sanity, sheet.sanity_at_dawn


@pytest.mark.parametrize("sample", [old_casefile, old_dholes_house])
def test_small_characteristics_get_one_note_and_a_sheet_times_five(sample):
    imported = read(sample())
    scaled = imported.as_seventh_edition
    assert notes_of(sample()) == {"note-sixth-edition": {"small": 2, "scaled": 11}}
    assert imported.sheet.characteristics == SMALL
    assert scaled.characteristics == {stat: value * 5 for stat, value in SMALL.items()}
    assert (pools(scaled), scaled.luck) == ((11, 9, 58, 58), 65)
    assert (scaled.skills["Dodge"], scaled.skills["Language (Own)"]) == (32, 105)
    assert scaled.trained == {"Credit Rating"}


def test_stated_skills_are_not_multiplied():
    scaled = read(old_casefile(skills={"Dodge": 26, "Own Language": 90, "Listen": 25})).as_seventh_edition
    assert [scaled.skills[name] for name in ("Dodge", "Language (Own)", "Listen")] == [26, 90, 25]


def test_missing_pools_start_full():
    assert pools(read(old_casefile(current={"luck": 65})).as_seventh_edition) == (13, 13, 65, 65)


@pytest.mark.parametrize("format", ["json", "dholes-house"])
def test_what_a_tool_worked_out_from_the_small_figures_follows_them(format):
    fresh = read(old_casefile(current={"luck": 65}))
    assert read(export(fresh.sheet, format).data).as_seventh_edition == fresh.as_seventh_edition


def test_a_wound_is_not_taken_for_a_small_maximum():
    assert read(changed(old_casefile(), "current.hit_points", 2)).as_seventh_edition.hit_points == 2


def test_notes_that_have_nothing_to_do_with_the_scale_stay():
    notes = notes_of(changed(old_casefile(age=12), "current.luck", 120))
    assert list(notes) == ["note-sixth-edition", "note-age", "note-over-maximum"]
    assert notes["note-over-maximum"] == {"items": ["Luck 120 → 99"]}


@pytest.mark.parametrize("stats", [dict.fromkeys(SMALL, 15) | {"EDU": 60}, dict.fromkeys(SMALL, 0)])
def test_a_frail_or_blank_sheet_is_not_sixth_edition(stats):
    document = casefile(characteristics=stats)
    assert read(document).as_seventh_edition is None
    assert "note-sixth-edition" not in notes_of(document)
