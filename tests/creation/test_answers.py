from dataclasses import replace

import pytest

from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge, TellBackstory
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.creation.storytelling import Retelling
from bot.formats.game_data import built_in_catalog
from bot.locales import ENGLISH
from bot.rules.characteristics import STATS
from tests.support import ARRAY, INTERESTS, SKILLS, after, librarian, new_draft, refused


def values(draft):
    return draft.progress.training.values


def test_the_array_refuses_what_it_does_not_hold():
    with refused("value-not-offered", value=99, free=[40, 50, 50, 50, 60, 60, 70, 80]):
        after(new_draft(), Assign(dict.fromkeys(STATS, 99)))
    with refused("value-taken", value=80, holders=["EDU"], free=[40, 50, 50, 50, 60, 60]):
        after(new_draft(), Assign({"EDU": 80, "INT": 70}), Assign({"STR": 80}))


def test_the_last_way_left_fills_itself_and_two_values_can_swap():
    draft = after(new_draft(), Assign({stat: value for stat, value in ARRAY.items() if value != 50}))
    assert draft.unaged == ARRAY
    assert after(draft, Assign({"STR": 80, "EDU": 40})).unaged == ARRAY | {"STR": 80, "EDU": 40}


def test_point_buy():
    draft = after(new_draft(), Begin(method="point-buy"), Assign(dict.fromkeys(STATS[:7], 57)))
    assert draft.unaged["EDU"] == 61
    assert after(draft, Assign({"STR": 50})).next_step == "characteristics"
    with refused("overspent", over=3):
        after(draft, Assign({"STR": 60}))
    with refused("out-of-range", low=20, high=85):
        after(draft, Assign({"STR": 19}))
    with refused("too-little-left", over=25):
        after(new_draft(method="point-buy"), Assign(dict.fromkeys(STATS[:5], 85)))


def test_rolled_characteristics_come_from_the_sealed_dice():
    draft = new_draft(method="rolled")
    dice = draft.dice.characteristics
    assert (draft.unaged["STR"], draft.unaged["SIZ"]) == (sum(dice["STR"]) * 5, (sum(dice["SIZ"]) + 6) * 5)
    assert [len(dice[stat]) for stat in STATS] == [3, 3, 2, 3, 3, 2, 3, 2]
    with refused("rolled-stay"):
        after(draft, Assign({"STR": 80}))


def test_a_new_age_never_stacks_on_the_old_one():
    assert after(librarian(), SetAge(65), SetAge(65), SetAge(17), SetAge(25)).progress.stats == ARRAY


def test_dodge_follows_the_aged_dex():
    draft = after(librarian(), SetAge(62, {"DEX": 20}), SetSkills(SKILLS), SetInterests(["Swim, Jump, Ride, Climb"]))
    assert draft.sheet().skills["Dodge"] == 20


def test_quick_fire_values_replace_bases_but_never_lower_one():
    draft = after(librarian(), SetSkills(SKILLS, "History +4, Listen +6"))
    assert [values(draft)[skill] for skill in ("Library Use", "History", "Listen", "Language (Own)")] == [
        70,
        64,
        26,
        80,
    ]
    assert draft.progress.training.kept_at_base == ["Language (Own)"]


def test_money_and_the_spread_follow_a_changed_credit_rating():
    poor = after(librarian(), SetSkills(SKILLS.replace("Rating 30", "Rating 9")), SetInterests(INTERESTS))
    comfortable = after(poor, SetSkills("CR 30"))
    assert [(sum(one.progress.training.extra.values()), one.sheet().money.cash) for one in (poor, comfortable)] == [
        (31, 900),
        (10, 6000),
    ]


BAD_SKILLS = {
    "a rating outside the range": (SKILLS.replace("Rating 30", "Rating 40"), "", "bad-credit-rating"),
    "a value twice": (SKILLS.replace("History 60", "History 70"), "", "value-taken"),
    "a lowered base": (SKILLS.replace("Language 40", "Language 1"), "", "value-not-offered"),
    "a required skill left out": (SKILLS.replace("Accounting", "Swim"), "", "no-slot"),
    "the Mythos": (SKILLS.replace("Occult", "Mythos"), "", "no-mythos"),
    "another era": (SKILLS.replace("Occult", "Computer Use"), "", "wrong-era"),
    "no 40 left for the rating": ("Accounting 40, History 40, Occult 40", "", "no-value-for-credit"),
    "too much extra": (SKILLS, "Listen +11", "wrong-extra"),
    "extra on the rating": (SKILLS, "CR +10", "bad-extra"),
    "a raise in place of a value": ("Occult +50", "", "final-values"),
}


@pytest.mark.parametrize(("typed", "extra", "code"), BAD_SKILLS.values(), ids=BAD_SKILLS)
def test_bad_quick_fire_skills(typed, extra, code):
    with refused(code):
        after(librarian(), SetSkills(typed, extra))


def test_a_rating_between_the_nine_values_names_the_choices():
    with refused("bad-credit-rating", choices=["30–39", 40, 50, 60, 70]):
        after(librarian(), ChooseOccupation("doctor"), SetSkills("Credit Rating 45"))


def test_skills_may_come_a_few_at_a_time():
    pieces = [SetSkills(piece) for piece in SKILLS.split(",")]
    assert values(after(librarian(), *pieces)) == values(after(librarian(), SetSkills(SKILLS)))


def test_a_group_in_a_choice_stands_for_one_specialisation():
    criminal = after(librarian(), ChooseOccupation("criminal"))
    assert "Fighting (Axe)" in values(after(criminal, SetSkills("Axe 70, Handgun 60")))
    with refused("no-slot", name="Fighting (Brawl)"):
        after(criminal, SetSkills("Axe 70, Brawl 60"))


def test_slots_rearrange_to_hold_a_skill_that_fits_two():
    assistant = after(librarian(), ChooseOccupation("Laboratory Assistant"))
    typed = "Physics 70, Biology 60, Chemistry 60, Geology 50"
    assert len(after(assistant, SetSkills(typed)).progress.training.occupation_skills) == 4
    with refused("no-slot"):
        after(assistant, SetSkills(f"{typed}, Botany 50"))


def test_an_interest_stops_at_the_cap():
    typed = "Dodge 70, Brawl 60, Intimidate 60, Jump 50, Psychology 50, Spot 50, Swim 40, Climb 40, CR 40"
    for cap, expected in ((99, 99), (75, 80)):
        draft = after(
            librarian(skill_cap=cap), ChooseOccupation("boxer"), SetSkills(typed), SetInterests(["Own Language"])
        )
        assert (values(draft)["Language (Own)"], draft.progress.training.stopped_at_cap) == (
            expected,
            ["Language (Own)"],
        )


def test_interests():
    draft = after(librarian(), SetSkills(SKILLS), SetInterests(INTERESTS))
    assert (values(draft)["Listen"], values(draft)["Dodge"]) == (40, 50)
    assert after(draft, SetInterests([None, "swim"])).answers.interests == ("Listen", "Swim", "Persuade", "Dodge")
    with refused("interest-in-occupation"):
        after(draft, SetInterests(["History"]))
    with refused("listed-twice"):
        after(draft, SetInterests(["Dodge"]))
    with refused("must-wait", steps=["skills"]):
        after(librarian(), SetInterests(INTERESTS))


def pools(typed, occupation="Judge"):
    draft = after(librarian(skill_method="points"), ChooseOccupation(occupation), SetSkills(typed))
    return [tuple(pool) for pool in draft.progress.training.pools]


def test_the_bot_works_out_which_pool_pays():
    assert pools("Law 75, CR 50, Swim 60") == [(120, 320), (40, 140)]
    assert pools("Law 95, History 95, Listen 95, Persuade 90, CR 50") == [(320, 320), (65, 140)]
    assert pools("Swim 30, Climb 90, Jump 80, CR 9", "Boxer") == [(149, 240), (0, 140)]


def test_brawl_through_two_slots_is_one_skill_and_loses_no_points():
    assert pools("Brawl 75, CR 20", "Agency Detective") == [(70, 280), (0, 140)]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Own Language 1, CR 50", "under-base"),
        ("Swim 99, Climb 99, CR 50", "personal-overspent"),
        ("Law 99, History 99, Listen 99, Persuade 99, Psychology 99, CR 50", "points-overspent"),
        ("Law 100", "over-cap"),
        ("CR 49", "bad-credit-rating"),
    ],
)
def test_bad_skill_points(typed, code):
    with refused(code):
        pools(typed)


def test_answers_that_no_longer_fit_are_kept_and_flagged():
    complete = after(librarian(), SetSkills(SKILLS), SetInterests(INTERESTS))
    changed = after(complete, ChooseOccupation("Soldier"))
    assert (changed.answers.skills, list(changed.progress.problems), changed.next_step) == (
        complete.answers.skills,
        ["skills"],
        "skills",
    )
    assert after(changed, ChooseOccupation("Librarian")).sheet() == complete.sheet()
    assert replace(complete, rules=replace(complete.rules, skill_method="points")).next_step == "skills"


def test_in_a_flagged_list_only_a_misfit_whose_value_is_taken_leaves():
    flagged = after(librarian(), SetSkills(SKILLS), ChooseOccupation("Antiquarian"))
    mended = after(flagged, SetSkills("Appraise 40"))
    assert set(flagged.answers.skills) - set(mended.answers.skills) == {"Accounting"}
    assert mended.answers.skills["Appraise"] == 40


def test_a_step_toward_the_budget_keeps_every_other_answer():
    spent = after(librarian(skill_method="points"), SetSkills("Listen 80, Ride 45, Swim 60, Climb 20, Jump 20, CR 9"))
    spent = after(spent, SetSkills("Library Use 99, History 99, Occult 99, Law 49"))
    over = after(spent, Assign({"INT": 40, "STR": 70}))
    closer = after(over, SetSkills("Ride 40"))
    assert closer.answers.skills == spent.answers.skills | {"Ride": 40}
    assert closer.progress.problems["skills"].facts["over"] == over.progress.problems["skills"].facts["over"] - 5
    with refused("over-cap"):
        after(over, SetSkills("Ride 100"))


def test_extra_points_stay_where_they_were_put_when_the_rating_changes():
    placed = after(librarian(), SetSkills(SKILLS, "History +4, Listen +6"))
    assert after(placed, SetSkills("CR 35")).answers.extra == {"History": 4, "Listen": 1}
    assert after(placed, SetSkills("CR 20")).answers.extra == {"History": 14, "Listen": 6}


def test_a_new_age_keeps_the_split():
    chosen = after(librarian(), SetAge(45, {"STR": 2, "CON": 3}))
    assert after(chosen, SetAge(47)).split == {"STR": 2, "CON": 3}
    assert after(chosen, SetAge(62)).split == {"STR": 8, "CON": 12}
    assert after(chosen, SetAge(62, {"STR": 2, "CON": 3}, prefilled=True)).split == {"STR": 8, "CON": 12}
    assert after(chosen, SetAge(30), SetAge(45)).split == chosen.split
    assert after(chosen, SetAge(45, {"STR": 0})).split == {}
    with refused("wrong-split"):
        after(chosen, SetAge(62, {"STR": 2, "CON": 3}))


def test_a_mother_tongue_reaches_the_sheet():
    welsh = after(
        librarian(), SetSkills(SKILLS.replace("Own Language", "Own Language (welsh)")), SetInterests(INTERESTS)
    )
    assert after(welsh, SetSkills("CR 20")).sheet().own_language == "Welsh"


def test_an_odd_spelling_need_be_insisted_on_only_once():
    draft = after(librarian(skill_method="points"), SetSkills("Science (Gemology!) 30, Art (DJ) 20"))
    assert after(draft, SetSkills("science (gemology) 40, art (dj) 25")).answers.skills == {
        "Science (Gemology)": 40,
        "Art/Craft (DJ)": 25,
    }


def test_a_custom_occupation_can_become_the_listed_one():
    own = after(librarian(), ChooseOccupation("Judge", custom=True))
    assert after(own, ChooseOccupation("Judge")).answers.custom_occupation
    assert not after(own, ChooseOccupation("Judge", custom=False)).answers.custom_occupation


def text_of(story, part):
    return built_in_catalog().backstory.text(part, story[part], ENGLISH)


def test_rolled_prompts_follow_the_answers_that_they_mention():
    told = after(librarian(), TellBackstory(Retelling(rows={"person": 1, "possession": 5, "location": 10})))
    story = after(told, ChooseOccupation("Judge"), TellBackstory(Retelling(rows={"person": 3}))).answers.backstory
    assert ("(Judge)" in text_of(story, "location"), "a sibling" in text_of(story, "possession")) == (True, True)


def test_new_words_and_a_row_are_both_kept():
    trait = after(librarian(), TellBackstory(Retelling({"trait": "Hums."}, {"trait": 6}))).answers.backstory["trait"]
    assert (trait.text.startswith("Hums.\n"), "cook" in trait.text) == (True, True)


def test_a_house_rule_binds_the_player():
    with refused("house-rule"):
        after(new_draft(method="rolled"), Begin(method="point-buy"))


def test_a_custom_occupation_takes_any_eight_skills():
    typed = "Swim 70, Ride 60, Jump 60, Climb 50, Law 50, Axe 50, Bow 40, Track 40, CR 40"
    assert "skills" in after(librarian(), ChooseOccupation("Lion Tamer", custom=True), SetSkills(typed)).progress.done


def test_prompts_fill_in_what_the_bot_knows():
    rows = Retelling(rows={"person": 6, "possession": 5, "location": 10})
    story = after(librarian(), SetSkills(SKILLS), TellBackstory(rows)).answers.backstory
    assert "Library Use" in text_of(story, "person")
    assert "your teacher" in text_of(story, "possession")
    assert "Librarian" in text_of(story, "location")


def test_rolling_the_backstory_leaves_written_parts_alone():
    draft = after(librarian(), TellBackstory(Retelling({"trait": "Hums."})), TellBackstory())
    assert (draft.answers.backstory["trait"].text, len(draft.answers.backstory)) == ("Hums.", 7)
