"""Making an investigator from the panel alone."""

import pytest


async def follow(person, panel, until=None):
    """Press the primary button and submit each form as it opens."""
    while panel.controls and panel.primary != until:
        answer = await person.taps(panel, panel.primary)
        answer = await person.submits(answer) if answer.form else answer
        assert answer.message.id == panel.message.id, answer.text


@pytest.mark.parametrize(("method", "actions"), [("quick-fire", 13), ("point-buy", 12), ("rolled", 10)])
async def test_the_main_path_takes_at_most_fifteen_actions_on_one_message(world, alice, method, actions):
    panel = await alice.does("investigator new")
    if method != "quick-fire":
        await alice.picks(panel, "guide.method", method)
    await follow(alice, panel)
    assert alice.actions == actions <= 15
    assert len(world.channel.history(viewer=alice.actor)) == 2
    sheet = await alice.sheet()
    assert sheet["name"] in world.public()[0]
    assert all(sheet["backstory"][part] for part in ("ideology", "person", "location", "possession", "trait"))


async def test_finish_the_rest_takes_three_actions(world, alice):
    panel = await alice.does("investigator new", name="Ada")
    await alice.taps(panel, "Finish the rest for me")
    await alice.taps(panel, "Finish and post")
    assert "Ada" in world.public()[0]


async def test_every_suggestion_can_be_changed_in_its_form(alice):
    panel = await alice.does("investigator new")
    array = {"80": ["STR"], "70": ["CON"], "60": ["DEX", "POW"], "40": ["EDU"]}
    typed = "Brawl 70\nDodge 60\nIntimidate 60\nJump 50\nPsychology 50\nSpot 50\nArt (Juggling) 40\nSwim 40\nCR 35"
    for changes in (
        array,
        {"name": "Kid Mercer", "age": " 45 ", "split": "con 2, dex -3"},
        {"typed": "boxer"},
        {"values": typed, "extra": "Brawl +5"},
        {"picks": [], "typed": "language welsh, ride, climb, law"},
    ):
        assert not (await alice.submits(await alice.taps(panel, panel.primary), **changes)).refused
    await alice.submits(await alice.picks(panel, "guide.change", "trait"), row=["6"])
    await alice.submits(await alice.picks(panel, "guide.change", "location"), text="The gym.")
    await follow(alice, panel)
    sheet = await alice.sheet()
    assert [sheet["characteristics"][stat] for stat in ("STR", "CON", "DEX")] == [80, 68, 57]
    assert [sheet["skills"][name] for name in ("Fighting (Brawl)", "Art/Craft (Juggling)", "Language (Welsh)")] == [
        75,
        40,
        21,
    ]
    assert (sheet["name"], sheet["backstory"]["location"], "cook" in sheet["backstory"]["trait"]) == (
        "Kid Mercer",
        "The gym.",
        True,
    )


async def test_every_occupation_of_the_era_can_be_browsed(alice, catalog):
    panel = await alice.does("investigator new")
    await follow(alice, panel, until="Choose occupation")
    await alice.taps(panel, "Browse all")
    offered = [option["value"] for control in panel.controls for option in control.get("options", [])]
    await alice.taps(panel, "▶")
    offered += [option["value"] for control in panel.controls for option in control.get("options", [])]
    assert sorted(offered) == sorted(name for name, job in catalog.occupations.items() if "1920s" in job.eras)
    await alice.picks(panel, panel.controls[1]["custom_id"], "Zookeeper")
    assert ("Zookeeper" in panel.text, panel.primary) == (True, "Set skills")


async def test_a_form_opened_before_a_restart_and_a_day_still_submits(world, alice):
    panel = await alice.does("investigator new")
    form = await alice.taps(panel, panel.primary)
    await world.restart()
    await world.env.advance_time(86_400)
    await alice.submits(form)
    assert panel.primary == "Set name and age"


async def test_a_stale_click_changes_nothing_and_redraws(alice):
    old = await alice.does("investigator new")
    await alice.does("age", years=33)
    await alice.taps(old, "Finish the rest for me")
    assert "out of date" in old.text
    assert "Age 33" in old.text
    assert old.primary == "Place characteristics"


async def test_two_panels_finish_one_investigator(world, alice):
    first, second = await alice.drafts_ada(), await alice.does("investigator new")
    await alice.taps(first, "Finish and post")
    assert (await alice.taps(second, "Finish and post")).refused
    assert len(world.public()) == 1


async def test_a_refused_form_reopens_with_what_was_typed(alice):
    panel = await alice.does("investigator new")
    await follow(alice, panel, until="Set skills")
    assert (await alice.submits(await alice.taps(panel, "Set skills"), values="Lisen 70")).refused
    assert (await alice.taps(panel, "Set skills")).prefilled["values"] == "Lisen 70"


async def test_a_refused_form_is_kept_when_a_notice_arrives_with_the_refusal(alice, keeper):
    panel = await alice.drafts_ada()
    form = await alice.picks(panel, "guide.change", "skills")
    await keeper.does("keeper rules", skill_cap=60)
    assert (await alice.submits(form, values="Lisen 70")).followups
    assert (await alice.picks(panel, "guide.change", "skills")).prefilled["values"] == "Lisen 70"


async def test_refused_text_does_not_come_back_over_a_later_answer(alice):
    panel = await alice.does("investigator new")
    near_miss = await alice.submits(await alice.picks(panel, "guide.change", "occupation"), typed="Libarian")
    panel = await alice.taps(near_miss, "Librarian")
    assert (await alice.picks(panel, "guide.change", "occupation")).prefilled == {"pick": ["Librarian"], "typed": ""}


async def test_changing_an_earlier_answer_flags_the_later_ones_and_back_restores_them(alice):
    panel = await alice.drafts_ada()
    await alice.submits(await alice.picks(panel, "guide.change", "occupation"), typed="Soldier")
    assert "Skills: needs another look" in panel.text
    assert "Library Use 70" in panel.text
    await alice.taps(panel, "Back")
    assert panel.primary == "Finish and post"


async def test_era_and_skill_method_from_the_panel_and_starting_over(alice):
    panel = await alice.does("investigator new")
    await alice.submits(await alice.picks(panel, "guide.change", "setup"), era=["modern"], skill_method=["points"])
    await follow(alice, panel, until="Roll backstory")
    assert "Personal points: 0 of" in panel.text
    assert "Modern" in panel.text
    await alice.picks(panel, "guide.change", "start-over")
    assert panel.text.startswith("○○○○○ ")
    assert ("Modern" in panel.text, "Started over" in panel.text) == (True, True)


async def test_a_fellow_investigator_is_offered_from_the_real_party(alice, bob):
    await bob.makes_ada("Tom Reed")
    await alice.drafts_ada()
    assert "Tom Reed" in (await alice.does("roll backstory", table="person", pick=9)).text
    panel = await alice.does("investigator new")
    await alice.submits(await alice.picks(panel, "guide.change", "person"), row=["fellow:Tom Reed"])
    assert "Tom Reed, a fellow investigator." in panel.text
