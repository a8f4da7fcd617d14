"""A flagged answer's form opens with the player's own answer, changed as little as will do."""

from dataclasses import replace
from random import Random

import pytest

from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.creation.suggestions.engine import FinishTheRest, SpendTheRest, proposal
from bot.rules.refusal import RefusalError
from tests.creation.referee import check_legal
from tests.support import ARRAY, INTERESTS, SKILLS, after, librarian, new_draft


def moved(before, after):
    return {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}


def test_an_overspend_comes_off_one_skill():
    boxer = after(
        librarian(method="point-buy"), SetAge(38), ChooseOccupation("Boxer"), SetSkills("CR 20"), SpendTheRest()
    )
    older = after(boxer, SetAge(41, {"STR": 5}))
    [(skill, value)] = moved(boxer.answers.skills, proposal(older, "skills").answers.skills).items()
    assert boxer.answers.skills[skill] - value == older.progress.problems["skills"].facts["over"] == 10


def test_a_new_occupation_keeps_every_skill_that_it_has_room_for():
    flagged = after(librarian(), SetSkills(SKILLS), ChooseOccupation("Antiquarian"))
    changes = moved(flagged.answers.skills, proposal(flagged, "skills").answers.skills)
    assert {skill for skill, value in changes.items() if value is None} == {
        "Psychology",
        "Accounting",
        "Language (Own)",
    }
    assert changes.keys().isdisjoint({"Library Use", "History", "Spot Hidden", "Language (Latin)", "Credit Rating"})


def test_quick_fire_skills_carry_over_to_points_with_their_interests():
    flagged = after(librarian(), SetSkills(SKILLS), SetInterests(INTERESTS), Begin(skill_method="points"))
    skills = proposal(flagged, "skills").answers.skills
    assert (skills["Library Use"], skills["Listen"], skills["Language (Own)"]) == (70, 40, 80)


def test_bought_characteristics_keep_their_order_in_the_array():
    bought = {"STR": 35, "CON": 55, "SIZ": 50, "DEX": 65, "APP": 45, "INT": 72, "POW": 53, "EDU": 85}
    flagged = after(new_draft(), Begin(method="point-buy"), Assign(bought), Begin(method="quick-fire"))
    placed = {"STR": 40, "CON": 60, "SIZ": 50, "DEX": 60, "APP": 50, "INT": 70, "POW": 50, "EDU": 80}
    assert proposal(flagged, "characteristics").unaged == placed


def test_a_smaller_budget_comes_off_one_characteristic():
    draft = librarian(method="point-buy")
    poorer = replace(draft, rules=replace(draft.rules, point_total=440))
    assert moved(ARRAY, proposal(poorer, "characteristics").unaged) == {"EDU": 60}


@pytest.mark.parametrize("seed", range(40))
def test_any_change_of_mind_can_be_repaired_into_a_legal_sheet(catalog, seed):
    rng, methods = Random(seed), ["quick-fire", "point-buy", "rolled"]
    draft = after(new_draft(seed), Begin(method=rng.choice(methods), era="modern"), FinishTheRest(), seed=seed)
    for _ in range(8):
        change = rng.choice(
            [
                ChooseOccupation(rng.choice(list(catalog.occupations))),
                SetAge(rng.randint(15, 79)),
                Begin(method=rng.choice(methods), era=rng.choice(["1920s", "modern"])),
                Begin(skill_method=rng.choice(["quick-fire", "points"])),
            ]
        )
        try:
            draft = after(draft, change)
        except RefusalError:
            continue
        draft = replace(draft, rules=replace(draft.rules, skill_cap=rng.choice([99, 75, 60])))
        while draft.next_step:
            step = draft.next_step
            draft = proposal(draft, step)
            assert step in draft.progress.done
        check_legal(draft)
