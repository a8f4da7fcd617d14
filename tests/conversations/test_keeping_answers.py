"""A player changes their mind, and loses nothing that they gave."""

import pytest

from tests.support import SKILLS


async def test_the_form_offers_the_players_own_list_and_says_what_moved(alice):
    await alice.drafts_ada()
    flagged = await alice.does("occupation", name="Antiquarian")
    form = await alice.taps(flagged, "Set skills")
    assert {"Library Use 70", "History 60", "Spot Hidden 60", "Credit Rating 30"} < set(
        form.prefilled["values"].splitlines()
    )
    assert "Changed to fit" in str(form.form)
    assert "Accounting 40 → unset" in str(form.form)
    await alice.submits(form)
    assert "Accounting 40 → unset" in flagged.text
    assert "Skills: needs another look" not in flagged.text


async def test_a_step_toward_the_budget_says_how_far_is_left(alice):
    await alice.does("investigator new", skills="points")
    await alice.does("assign", str=40, con=50, siz=50, dex=60, app=50, int=70, pow=60, edu=80)
    await alice.does("age", years=17)
    await alice.does("occupation", name="Judge")
    await alice.does("skills", values="Ride 45, Swim 80, Climb 60, CR 50")
    assert "20 over" in (await alice.does("assign", int=60, pow=70)).text
    closer = await alice.does("skills", values="Ride 40")
    assert ("still 15 over" in closer.text, "Swim 80" in closer.text, "Climb 60" in closer.text) == (True, True, True)


async def test_a_tap_insists_on_a_specialisation_even_after_a_restart(world, alice):
    await alice.drafts_ada()
    refusal = await alice.types("skills", values=SKILLS.replace("Occult", "Science (Gemology)"))
    assert "Did you mean: Science (Geology)" in refusal.text
    await world.restart()
    panel = await alice.taps(refusal, "Keep Science (Gemology)")
    assert "50/25/10 Science (Gemology)" in panel.text
    assert not (await alice.submits(await alice.picks(panel, "guide.change", "skills"))).refused


async def test_the_mother_tongue_is_on_the_sheet_and_can_be_rolled(alice):
    await alice.drafts_ada()
    await alice.does("skills", values="Own Language (Welsh) 40")
    assert "Speaks Welsh" in (await alice.does("investigator finish")).text
    assert "Language (Own)" in (await alice.does("roll check", skill="welsh")).text


async def test_changing_only_the_age_in_its_form_keeps_the_split(alice):
    await alice.drafts_ada()
    panel = await alice.does("age", years=45, con=5)
    await alice.submits(await alice.picks(panel, "guide.change", "age"), age="55")
    assert ("Age 55: CON −10" in panel.text, "proportions of your split" in panel.text) == (True, True)


@pytest.mark.parametrize(("label", "keeps_answers"), [("Rename the draft", True), ("Start over", False)])
async def test_a_new_name_on_an_open_draft_asks_first(alice, label, keeps_answers):
    await alice.drafts_ada()
    asked = await alice.does("investigator new", name="Tom Reed")
    assert "Ada Marsh" in (await alice.does("investigator new")).text
    await alice.taps(asked, label)
    assert (asked.message.embeds[0].title, "Librarian" in asked.text) == ("Tom Reed", keeps_answers)
    assert "Librarian" in (await alice.taps(asked, "Back")).text


async def test_a_backstory_form_keeps_both_the_words_and_the_row(alice):
    await alice.makes_ada()
    await alice.submits(await alice.does("backstory", part="trait"), text="Hums.", row=["6"])
    trait = (await alice.sheet())["backstory"]["trait"]
    assert (trait.startswith("Hums."), "cook" in trait) == (True, True)


async def test_prompts_on_a_finished_sheet_follow_a_new_occupation_or_person(alice, keeper):
    await alice.makes_ada()
    for table, pick in (("person", 1), ("possession", 5), ("location", 10), ("person", 3)):
        await alice.does("roll backstory", table=table, pick=pick)
    await keeper.does("keeper edit", player=alice, field="occupation", value="Judge")
    story = (await alice.sheet())["backstory"]
    assert ("a sibling" in story["possession"], "(Judge)" in story["location"]) == (True, True)


@pytest.mark.parametrize("part", ["injuries", "phobias", "tomes", "encounters"])
async def test_a_list_in_the_backstory_grows(alice, keeper, part):
    await alice.makes_ada()
    await alice.does("backstory", part=part, text="First")
    await keeper.does("backstory", part=part, text="Second", player=alice)
    repeated = await alice.does("backstory", part=part, text="first")
    assert ("Nothing changed" in repeated.text, "added to the backstory" in repeated.followups[0][0]) == (True, True)
    assert (await alice.sheet())["backstory"][part] == "First\nSecond"


async def test_replaced_words_are_not_called_added_and_can_be_had_back(alice, keeper):
    await alice.makes_ada()
    await alice.does("backstory", part="trait", text="Hums.")
    rewritten = await keeper.does("backstory", part="trait", text="Whistles.", player=alice)
    assert "changed the backstory" in (await alice.does("sheet")).followups[0][0]
    await keeper.taps(rewritten, "Undo")
    assert (await alice.sheet())["backstory"]["trait"] == "Hums."


async def test_a_form_left_open_does_not_wipe_what_the_keeper_wrote_meanwhile(alice, keeper):
    await alice.makes_ada()
    phobias, details = await alice.does("backstory", part="phobias"), await alice.does("investigator edit")
    await keeper.does("backstory", part="phobias", text="Rats", player=alice)
    await keeper.does("keeper edit", player=alice, field="residence", value="The asylum")
    assert "Rats" in (await alice.submits(phobias, text="Dogs")).text
    reopened = await alice.does("backstory", part="phobias")
    assert reopened.prefilled["text"] == "Dogs"
    await alice.submits(reopened, text="Rats\nDogs")
    await alice.submits(details, pronouns="she/her")
    sheet = await alice.sheet()
    assert (sheet["backstory"]["phobias"], sheet["residence"], sheet["pronouns"]) == (
        "Rats\nDogs",
        "The asylum",
        "she/her",
    )


async def test_a_refused_list_says_that_none_of_it_was_saved(alice):
    await alice.drafts_ada()
    assert "None of that was saved" in (await alice.types("skills", values="Occult 60, History 99")).text


async def test_a_repair_leaves_the_interests_alone(alice):
    await alice.drafts_ada()
    flagged = await alice.does("occupation", name="Antiquarian")
    await alice.submits(await alice.taps(flagged, "Set skills"))
    assert flagged.primary == "Finish and post"
