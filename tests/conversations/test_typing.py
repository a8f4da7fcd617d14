"""Making an investigator with commands."""

import pytest

from bot.services import drafting
from tests.support import SKILLS

ARRAY = {"str": 40, "con": 50, "siz": 50, "dex": 60, "app": 50, "int": 70, "pow": 60, "edu": 80}
SEALED = [(100, 90), (10, 4), (100, 84), (10, 9), (100, 99), (10, 1), (100, 1), (10, 1), (6, 3), (6, 4), (6, 4)]


async def test_eight_commands_post_a_right_sheet(world, alice):
    world.dice.load(*SEALED)
    posted = await alice.makes_ada()
    assert alice.actions == 8
    assert world.public() == [posted.text]
    for line in ("EDU 84/42/16", "70/35/14 Library Use", "HP 10/10 · Sanity 60 · Luck 55 · MP 12/12"):
        assert line in posted.text
    sheet = await alice.sheet()
    assert sheet["characteristics"] == {
        "STR": 40,
        "CON": 50,
        "SIZ": 50,
        "DEX": 55,
        "APP": 45,
        "INT": 70,
        "POW": 60,
        "EDU": 84,
    }
    assert sheet["derived"] == {
        "max_hit_points": 10,
        "max_magic_points": 12,
        "max_sanity": 99,
        "move": 7,
        "damage_bonus": "0",
        "build": 0,
    }
    assert sheet["money"] == {"cash": 60, "assets": 1500, "spending_level": 10}
    assert [sheet["skills"][name] for name in ("Dodge", "Language (Own)", "Swim")] == [47, 84, 20]
    assert sheet["backstory"]["trait"] not in posted.text


async def test_the_dice_are_shown_and_nothing_rerolls_them(world, alice):
    world.dice.load(*SEALED)
    await alice.does("investigator new")
    await alice.does("assign", **ARRAY)
    rolls = "EDU check: 🎲 90 vs 80, +🎲 4, now 84\nEDU check: 🎲 84 vs 84, no gain\nLuck: 🎲 (3 + 4 + 4) × 5 = 55"
    assert rolls in (await alice.does("age", years=42)).text
    await alice.does("undo")
    await alice.taps(await alice.does("investigator delete"), "Delete")
    await world.restart()
    await alice.does("investigator new")
    await alice.does("age", years=42)
    assert rolls in (await alice.does("assign", **ARRAY)).text


async def test_a_draft_survives_a_restart_and_a_month(world, alice):
    panel = await alice.drafts_ada()
    await world.restart()
    for _ in range(31):  # simcord allows each step five real seconds, and every day has its backup
        await world.env.advance_time(86_400)
    done = await alice.taps(panel, "Finish and post")
    assert "Ada Marsh is ready" in done.text
    assert "70/35/14 Library Use" in world.public()[0]


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("assign", {"str": 70}, "70 is already on INT. Still free: 40."),
        ("age", {"years": 12}, "from 15 to 90"),
        ("age", {"years": 45, "str": 3}, "adds up to 3"),
        ("skills", {"values": "psych 50"}, "Psychoanalysis, Psychology"),
        ("interests", {"first": "History"}, "already one of"),
        ("occupation", {"name": "Hacker"}, "1920s"),
        ("roll backstory", {"pick": 3}, "which table"),
        ("investigator new", {"name": "x" * 81}, "limit here is 80"),
        ("sheet", {}, "still a draft"),
    ],
)
async def test_bad_input_is_explained_privately_and_changes_nothing(alice, command, options, words):
    await alice.drafts_ada()
    before = await alice.does("investigator new")
    answer = await alice.types(command, **options)
    assert answer.refused
    assert words in answer.text
    assert (await alice.does("investigator new")).controls == before.controls


async def test_a_command_that_must_wait_says_for_what(alice):
    assert "/investigator new" in (await alice.types("assign", str=40)).text
    await alice.does("investigator new")
    assert "must wait for your occupation (/occupation)" in (await alice.types("skills", values=SKILLS)).text
    assert "characteristics (/assign), age (/age)" in (await alice.types("investigator finish")).text


async def test_an_unknown_occupation_offers_near_matches_or_a_custom_one(alice):
    await alice.does("investigator new")
    assert "Librarian" in (await alice.taps(await alice.types("occupation", name="libarian"), "Librarian")).text
    unknown = await alice.types("occupation", name="Lion: Tamer")
    assert "Lion: Tamer: any 8 skills" in (await alice.taps(unknown, "Make it a custom occupation")).text


async def test_autocomplete(alice):
    await alice.does("investigator new")
    await alice.does("assign", edu=80)
    assert await alice.suggestions("assign", "str", int=70) == [
        "60 · average strength",
        "50 · average strength",
        "40 · slight",
    ]
    await alice.does("assign", **ARRAY | {"str": 80, "dex": 70, "con": 60, "edu": 40, "int": 50, "pow": 60})
    assert (await alice.suggestions("occupation", "name"))[0].startswith("Athlete")
    [offered, *_] = await alice.actor.autocomplete(alice.channel, "occupation", "name", "doctor")
    assert "Doctor of Medicine" in (await alice.does("occupation", name=offered["name"])).text
    assert await alice.suggestions("interests", "first", "lis") == ["Listen · starts at 20"]


async def test_point_buy_always_shows_the_points_left(alice):
    assert "460 of 460 points left" in (await alice.does("investigator new", method="point-buy")).text
    panel = await alice.does("assign", str=85, siz=30)
    assert "345 of 460 points left" in panel.text
    assert "SIZ under 40 is allowed" in panel.text
    assert (await alice.suggestions("assign", "con"))[0] == "85 · never ill, leaves 260 points"


async def test_finishing_with_unspent_points_asks_first(world, alice):
    await alice.does("investigator new", name="Ada", skills="points")
    await alice.does("assign", **ARRAY)
    await alice.does("age", years=17)
    await alice.does("occupation", name="Judge")
    panel = await alice.does("skills", values="Law 75, Swim 60, CR 50")
    assert "Occupation points: 180 of 300 left\nPersonal points: 100 of 140 left" in panel.text
    asked = await alice.does("investigator finish")
    assert ("280 skill points would be lost" in asked.text, world.public()) == (True, [])
    await alice.taps(asked, "Finish anyway")
    assert (await alice.sheet())["skills"]["Law"] == 75


async def test_backstory_and_undo_go_to_the_draft_while_there_is_one(alice):
    await alice.makes_ada()
    await alice.does("investigator new", name="Second")
    assert "Second" in (await alice.does("backstory", part="trait", text="Hums.")).text
    assert "Hums." in (await alice.does("backstory")).text
    assert "Second" in (await alice.does("undo")).text
    await alice.taps(await alice.does("investigator delete"), "Delete")
    told = await alice.does("backstory", part="trait", text="Whistles.")
    assert (told.private, "Ada Marsh" in told.text, (await alice.sheet())["backstory"]["trait"]) == (
        True,
        True,
        "Whistles.",
    )


async def test_random_is_one_step_and_leaves_a_draft_alone(world, alice):
    panel = await alice.drafts_ada()
    posted = await alice.does("investigator random", occupation="boxer", age=88, method="rolled", era="modern")
    assert not posted.private
    assert "Boxer/Wrestler · age 88 · Modern" in posted.text
    story = (await alice.sheet())["backstory"]
    assert all(story[part] for part in ("description", "person", "trait"))
    assert "Ada Marsh is ready" in (await alice.taps(panel, "Finish and post")).text


@pytest.mark.parametrize("through", ["command", "button", "form"])
async def test_an_unexpected_error_gives_a_reference_that_is_in_the_log(alice, monkeypatch, caplog, through):
    panel = await alice.does("investigator new")
    form = await alice.taps(panel, panel.primary)
    monkeypatch.setattr(drafting, "_save", lambda *_: 1 / 0)
    attempts = {
        "command": lambda: alice.types("age", years=30),
        "button": lambda: alice.taps(panel, "Finish the rest for me"),
        "form": lambda: alice.submits(form),
    }
    apology = await attempts[through]()
    assert apology.private
    assert apology.text.rstrip(".").split()[-1] in caplog.text
    caplog.clear()
    assert (await alice.types("undo")).refused, "the half-done write was rolled back"
