from dataclasses import replace
from random import Random

import pytest

from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge
from bot.creation.sealed import deal
from bot.creation.skill_actions import SetSkills
from bot.creation.suggestions.engine import FinishTheRest, SpendTheRest, proposal
from bot.formats.game_data import built_in_catalog
from bot.rules.age import can_afford
from bot.rules.ruleset import CLASSIC
from tests.creation.referee import check_legal
from tests.support import SKILLS, after, librarian, new_draft, refused, seeded

METHODS = ["quick-fire", "point-buy", "rolled"]
CATALOG = built_in_catalog()


def invented(seed, *actions, **rules):
    draft = replace(new_draft(**rules), dice=deal(seeded(seed)))
    return after(draft, *actions, FinishTheRest(), seed=seed)


@pytest.mark.parametrize("name", CATALOG.occupations)
def test_every_occupation_era_method_and_age_band_gives_a_legal_sheet(name):
    rng = Random(name)
    for era in CATALOG.occupations[name].eras:
        for method in METHODS:
            for youngest, oldest in [(15, 19), (20, 39), (40, 49), (50, 59), (60, 69), (70, 79), (80, 90)]:
                seed, age = rng.getrandbits(32), rng.randint(youngest, oldest)
                while method == "rolled" and not can_afford(deal(seeded(seed)).rolled, CLASSIC.age_band(age)):
                    seed += 1
                rules = {
                    "skill_cap": rng.choice([99, 99, 75, 50]),
                    "skill_method": rng.choice([None, "quick-fire", "points"]),
                }
                draft = invented(seed, Begin(method=method, era=era), ChooseOccupation(name), SetAge(age), **rules)
                check_legal(draft)
                assert rules["skill_cap"] == 50 or draft.progress.training.unspent == 0


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(15))
def test_taking_every_form_as_it_opens_gives_a_legal_sheet(method, seed):
    draft = replace(new_draft(method=method, point_total=400 + 9 * seed), dice=deal(seeded(seed)))
    for step in draft.open_steps:
        draft = draft if step == "backstory" else proposal(draft, step)
    check_legal(draft)


@pytest.mark.parametrize("method", METHODS)
def test_a_custom_occupation_is_filled_in_too(method):
    check_legal(invented(1, ChooseOccupation("Lion Tamer", custom=True), method=method))


@pytest.mark.parametrize("method", METHODS[:2])
@pytest.mark.parametrize("seed", range(10))
def test_suggestions_suit_the_job(method, seed):
    professor, boxer = (invented(seed, ChooseOccupation(job), method=method).sheet() for job in ("Professor", "Boxer"))
    assert professor.characteristics["EDU"] >= 70
    assert professor.age >= 38
    assert boxer.characteristics["STR"] >= 70
    assert boxer.age < 35
    assert next(skill for skill in boxer.notable_skills if skill != "Language (Own)") == "Fighting (Brawl)"


def test_two_runs_differ_and_names_fit_the_era():
    sheets = [invented(seed, era="modern").sheet() for seed in range(20)]
    assert len({(one.name, one.occupation) for one in sheets}) == 20
    assert all(one.name.split()[0] in CATALOG.eras["modern"].names.given for one in sheets)


@pytest.mark.parametrize("method", METHODS[:2])
def test_no_answer_is_overwritten(method):
    given = [Begin("Ada"), Assign({"STR": 80, "EDU": 40}), SetAge(71), ChooseOccupation("Professor")]
    answers = invented(3, *given, method=method).answers
    assert (answers.name, answers.age, answers.occupation) == ("Ada", 71, "Professor")
    assert answers.characteristics.items() >= {"STR": 80, "EDU": 40}.items()
    draft = after(
        librarian(skill_method="quick-fire" if method == "quick-fire" else "points"),
        SetSkills("Swim 70, Library Use 40"),
        FinishTheRest(),
    )
    assert draft.answers.skills.items() >= {"Swim": 70, "Library Use": 40}.items()
    check_legal(draft)


def test_a_flagged_answer_stops_the_engine_but_its_form_opens_legal():
    flagged = after(librarian(), SetSkills(SKILLS), ChooseOccupation("Soldier"))
    with refused("only-you-can-change", step="skills"):
        after(flagged, FinishTheRest())
    assert "skills" in proposal(flagged, "skills").progress.done


def test_unspent_points_can_be_spent_on_request():
    thrifty = after(librarian(skill_method="points"), SetSkills(SKILLS.replace("Own Language 40,", "")))
    assert thrifty.progress.training.unspent > 0
    assert after(thrifty, SpendTheRest()).progress.training.unspent == 0
