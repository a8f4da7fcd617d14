"""A well-used database of stored format 1 must open, play on and undo, and its buttons must work.

Version 0.1.0 made it, played through simcord with seeded dice. `format_1.sql` is a dump of the result.
`format_1.json` holds the ids, the controls left on messages, and what that version then exported: every sheet,
two sheets after each undo, and the drafts once finished. Neither file may ever be edited or made again.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.config import Config
from tests.conversations.harness import text_of, watched
from tests.released.revival import RevivedWorld
from tests.support import d100

HERE = Path(__file__).parent
MANIFEST = json.loads((HERE / "format_1.json").read_text(encoding="utf-8"))
INVESTIGATORS = MANIFEST["investigators"]
RELEASED = {one["export"]["name"]: one["export"] for one in INVESTIGATORS}


@pytest.fixture
async def just_started(tmp_path, caplog):
    database = tmp_path / "casefile.db"
    with closing(sqlite3.connect(database)) as db:
        db.executescript((HERE / "format_1.sql").read_text(encoding="utf-8"))
    world = RevivedWorld(Config(database=database, actions_per_minute=10_000), MANIFEST)
    async with watched(world, caplog):
        yield world


@pytest.fixture
async def world(just_started):
    """The bot finds its board gone and lets it go. Otherwise a slow test would wait, in real time, for each edit."""
    await just_started.person("admin", "table").does("investigator new")
    await just_started.env.advance_time(10)
    return just_started


def as_released(now, released):
    """An export may gain keys, so leave out those that the release did not have."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: as_released(value, released[key]) for key, value in now.items() if key in released}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(as_released, now, released))
    return now


def assert_holds(export, released):
    assert as_released(export, released) == released
    assert export["skills"].keys() == released.get("skills", export["skills"]).keys()


def everything_in(answer):
    if answer.form:
        return json.dumps(answer.form, ensure_ascii=False)
    followups = [text for text, _ in answer.followups]
    return "\n".join([answer.text, json.dumps(answer.controls, ensure_ascii=False), *followups])


async def use(world, control):
    answer = await world.use(control)
    assert not answer.refused, answer.text
    return answer


async def export_of(person, name):
    return json.loads(await (await person.does("investigator export", name=name)).file())


async def draft_of(person):
    return (await person.does("investigator new")).text


async def whole_history(person):
    page = await person.does("investigator history")
    pages = [everything_in(page)]
    while "Older" in page.labels:
        page = await person.taps(page, "Older")
        assert not page.refused, page.text
        pages.append(everything_in(page))
    return "\n".join(pages)


async def test_every_sheet_exports_as_it_did(world):
    for one in INVESTIGATORS:
        owner = world.person(one["player"], one["channel"])
        assert_holds(await export_of(owner, one["export"]["name"]), one["export"])


async def test_everyone_still_plays_the_same_investigator(world):
    for one in INVESTIGATORS:
        if one["status"] == "active" and one["channel"] != "old":
            sheet = await world.person(one["player"], one["channel"]).does("sheet")
            assert one["export"]["name"] in sheet.text
    for waiting in ("player 12", "player 13", "drafter 6"):
        assert (await world.person(waiting, "side").types("roll check", skill="Listen")).refused


@pytest.mark.parametrize("name", ["Spare Hand", "Old Soldier"])
async def test_the_shelved_and_the_retired_can_be_played_again(world, name):
    player = world.person("player 1", "table")
    await player.does("investigator switch", name=name)
    assert_holds(await player.sheet(), RELEASED[name])
    assert name in await whole_history(player)


async def test_every_history_pages_to_its_start(world):
    remembered = {
        "Ada Marsh-Whitby": ["Magnifying glass", "Wrong hat", "Sword cane", "किताब", "Coil of rope"],
        "Basil Crane": ["Medicine", "Cthulhu Mythos", "Archivist", "Lore (Dreams)", "Storm lantern"],
        "Greta Holm": ["Occult", "Fowling piece", "Harpoon", "Swim", "Climb", "Brass compass"],
    }
    for one in INVESTIGATORS:
        if one["status"] == "active" and one["channel"] != "old":
            name = one["export"]["name"]
            history = await whole_history(world.person(one["player"], one["channel"]))
            assert [word for word in [name, *remembered.get(name, [])] if word not in history] == []
            assert "erased keeper" not in history


async def test_a_player_undoes_all_their_own_changes(world):
    player = world.person("player 1", "table")
    for released in MANIFEST["undos"]["player 1"]:
        await player.does("undo")
        assert_holds(await player.sheet(), released)


async def test_the_keeper_undoes_corrections_wounds_and_downtime(world):
    player, keeper = world.person("player 2", "table"), world.person("keeper", "table")
    for released in MANIFEST["undos"]["player 2"]:
        await keeper.does("undo", player=player)
        assert_holds(await player.sheet(), released)


async def test_dice_once_seen_still_take_the_keeper_to_undo(world):
    player = world.person("player 1", "annex")
    before = await player.sheet()
    assert (await player.types("undo")).refused
    await world.person("keeper", "annex").does("undo", player=player)
    assert (await player.sheet())["current"]["sanity"] >= before["current"]["sanity"] + 20


async def test_new_changes_are_undone_before_old_ones_across_a_restart(world):
    player = world.person("player 1", "table")
    await player.does("gear add", item="Candle")
    await player.does("hp", change="-1")
    await world.restart()
    sheet = await player.sheet()
    assert (sheet["current"]["hit_points"], sheet["possessions"]) == (7, ["किताब", "Magnifying glass", "Candle"])
    await player.does("undo")
    await player.does("undo")
    assert_holds(await player.sheet(), RELEASED["Ada Marsh-Whitby"])
    await player.does("undo")
    assert_holds(await player.sheet(), MANIFEST["undos"]["player 1"][0])


async def test_old_skills_and_weapons_roll(world):
    player = world.person("player 1", "table")
    world.dice.load(*d100(30))
    await player.does("roll check", skill="Library Use")
    assert (await player.sheet())["ticks"] == ["Library Use"]
    world.dice.load(*d100(15), (6, 4))
    assert "Sword cane" in (await player.does("roll attack", weapon="Sword cane")).text


async def test_the_days_lost_sanity_still_counts(world):
    player = world.person("player 1", "table")
    for _ in range(3):
        await player.does("sanity", change="-3")
    assert (await player.sheet())["conditions"] == []
    await player.does("sanity", change="-1")
    assert (await player.sheet())["conditions"] == ["indefinite insanity"]


async def test_medicine_saves_the_stabilised(world):
    player = world.person("player 4", "table")
    await player.does("hp", change="medicine")
    assert "dying" not in (await player.sheet())["conditions"]


async def test_the_board_is_still_kept_current(just_started):
    world, place = just_started, MANIFEST["board"]
    await world.post(place["channel"], world.env.backend.reserve_id(place["message"]))
    await world.person("player 1", "table").does("hp", change="-1")
    await world.env.advance_time(10)
    board = text_of(world.message(place["channel"], place["message"]))
    assert "Ada Marsh-Whitby" in board
    assert "7/10" in board


async def test_keepers_keep_their_own_campaigns(world):
    keeps = {"table": ["keeper", "deputy"], "side": ["side keeper"], "annex": ["keeper"]}
    for channel, keepers in keeps.items():
        allowed = []
        for name in ("keeper", "deputy", "side keeper", "erased keeper", "player 2"):
            answer = await world.person(name, channel).types("sheet", player=world.person("player 1", channel))
            if not answer.refused:
                allowed.append(name)
        assert allowed == keepers


async def test_an_ended_campaign_reopens_with_its_party(world):
    player = world.person("player 1", "old")
    assert (await player.sheet())["name"] == "Ada Marsh-Whitby"
    admin = world.person("admin", "spare")
    asked = await admin.does("keeper campaign bind", name="Old Tale")  # where people played was not stored
    await admin.taps(asked, "Leave them behind")
    assert (await world.person("player 1", "spare").sheet())["name"] == "Left Behind"


async def test_house_rules_hold(world):
    wing = (await world.person("keeper", "annex").does("keeper rules")).text
    assert {"480", "25", "90", "1920"} <= set(re.findall(r"\d+", wing))
    assert "75" in (await world.person("side keeper", "side").does("keeper rules")).text
    newcomer = world.person("player 3", "side")
    await newcomer.does("investigator random", name="New Face")
    assert (await export_of(newcomer, "New Face"))["era"] == "modern"
    assert (await newcomer.types("roll check", skill="Listen")).refused, "approval comes first"
    world.dice.load(*d100(2))
    rolled = await world.person("player 11", "side").does("roll check", skill="Cthulhu Mythos")
    assert not [label for label in rolled.labels if "Luck" in label]
    buyer = world.person("player 11", "annex")
    await buyer.does("investigator random", age=25)
    assert sum((await buyer.sheet())["characteristics"].values()) >= 480


async def test_the_keeper_can_still_see_how_each_sheet_was_made(world):
    keepers = {"table": "keeper", "side": "side keeper"}
    for one in INVESTIGATORS:
        if one["status"] in ("active", "pending") and one["channel"] in keepers:
            keeper = world.person(keepers[one["channel"]], one["channel"])
            review = await keeper.does("keeper review", player=world.person(one["player"], one["channel"]))
            assert one["export"]["name"] in review.text


async def test_waiting_notices_arrive_once(world):
    waiting = [
        ("player 4", "table", ["Dmitri Orlov"]),
        ("player 11", "side", ["Pia Welcome"]),
        ("player 12", "side", ["Rex Refused", "Too many guns."]),
        ("drafter 7", "side", ["Ugo Again Jr", "Give him a sister."]),
        ("drafter 8", "annex", ["rule"]),
        ("side keeper", "side", ["Vera Import", "1920s", "Library Use", "review"]),
        ("keeper", "annex", ["deleted", "archived", "Embed Links", "dice"]),
    ]
    for name, channel, words in waiting:
        reader = world.person(name, channel)
        first = everything_in(await reader.does("keeper campaign list"))
        second = everything_in(await reader.does("keeper campaign list"))
        assert [word for word in words if word not in first] == []
        assert words[0] not in second


@pytest.mark.parametrize(
    ("drafter", "channel", "latest_answer", "earlier_answer"),
    [
        ("drafter 1", "table", "Journalist", "Kit Fresh"),
        ("drafter 2", "table", "age 57", "Lena Halfway"),
        ("drafter 3", "table", "Swim", "Library Use"),
        ("drafter 4", "table", "Nora Ready", "Lion Tamer"),
        ("drafter 5", "table", "Locksmith", "Occult"),
        ("drafter 6", "side", "Waiting Jr", "Tess Waiting"),
        ("drafter 7", "side", "Again Jr", "Ugo Again"),
        ("drafter 8", "annex", "age 36", "Wim Ruled"),
    ],
)
async def test_a_draft_reopens_and_steps_back(world, drafter, channel, latest_answer, earlier_answer):
    person = world.person(drafter, channel)
    assert latest_answer.lower() in (await draft_of(person)).lower()
    await person.does("undo")
    panel = await draft_of(person)
    assert latest_answer.lower() not in panel.lower()
    assert earlier_answer in panel


@pytest.mark.parametrize(("drafter", "control"), [("drafter 3", "finish anyway"), ("drafter 4", "finish")])
async def test_a_whole_draft_finishes_as_it_would_have(world, drafter, control):
    await use(world, control)
    assert_holds(await world.person(drafter, "table").sheet(), MANIFEST["drafts"][drafter])


@pytest.mark.parametrize("drafter", ["drafter 2", "drafter 5"])
async def test_half_a_draft_finishes_with_its_answers_and_its_sealed_dice(world, drafter):
    person = world.person(drafter, "table")
    await use(world, f"rest of {drafter}")
    await person.does("investigator finish")
    assert_holds(await person.sheet(), MANIFEST["drafts"][drafter])


@pytest.mark.parametrize(
    ("control", "drafter", "name"),
    [("finish the rest", "drafter 1", "Kit Fresh"), ("spend the rest", "drafter 3", "Milo Points")],
)
async def test_a_button_fills_in_what_a_draft_lacks(world, control, drafter, name):
    person = world.person(drafter, "table")
    await use(world, control)
    await person.does("investigator finish")
    assert (await person.sheet())["name"] == name


async def test_drafts_under_house_rules_finish(world):
    sent_back, keeper = world.person("drafter 7", "side"), world.person("side keeper", "side")
    await sent_back.does("investigator finish")
    await keeper.taps(await keeper.does("keeper review", player=sent_back), "Approve")
    assert (await sent_back.sheet())["name"] == "Ugo Again Jr"
    overruled = world.person("drafter 8", "annex")
    panel = await overruled.does("assign", str=60)
    await overruled.taps(panel, "Finish the rest for me")
    await overruled.does("investigator finish")
    sheet = await overruled.sheet()
    assert (sheet["name"], sheet["age"], sheet["characteristics"]["INT"]) == ("Wim Ruled", 36, 70)


async def test_controls_that_only_show_something(world):
    shows = {
        "gear tab": "Sword cane",
        "backstory page": "A long account",
        "older history": "Salem",
        "party page": "Iris Quill",
        "open sheet": "Basil Crane",
        "hooks page": "A long account",
        "help topic": "/keeper",
        "card page": "Passenger 1 of",
        "card offers": "Push",
        "read submitted sheet": "Tess Waiting Jr",
        "open step": "STR",
        "change a step": "Kit Fresh",
        "browse": "Antiquarian",
        "back to the guide": "Lena Halfway",
        "ask to erase": "Erase",
    }
    for control, words in shows.items():
        assert words in everything_in(await use(world, control)), control


@pytest.mark.parametrize(
    ("control", "words"),
    [
        ("choose method", "Rolled"),
        ("pick occupation", "Antiquarian"),
        ("near match", "Librarian"),
        ("custom occupation", "Libraryan"),
    ],
)
async def test_a_control_answers_a_draft(world, control, words):
    drafter = world.person(MANIFEST["controls"][control]["by"], "table")
    await use(world, control)
    assert words in await draft_of(drafter)


async def test_back_and_roll_backstory(world):
    await use(world, "back")
    assert "Journalist" not in await draft_of(world.person("drafter 1", "table"))
    await use(world, "roll backstory")
    drafter = world.person("drafter 5", "table")
    await drafter.does("investigator finish")
    assert (await drafter.sheet())["backstory"]["ideology"]


async def test_push(world):
    assert (await world.use("push", by="player 7")).refused
    world.dice.load(*d100(20))
    await use(world, "push")
    assert (await world.person("player 6", "table").sheet())["ticks"] == ["Art/Craft (Photography)"]
    assert (await world.use("spend luck")).refused


async def test_spend_luck(world):
    await use(world, "spend luck")
    sheet = await world.person("player 6", "table").sheet()
    assert sheet["current"]["luck"] == RELEASED[sheet["name"]]["current"]["luck"] - 5


async def test_the_dying_roll_for_the_next_round(world):
    world.dice.load(*d100(90))
    await use(world, "next round")
    assert "dead" in (await world.person("player 3", "table").sheet())["conditions"]


async def test_the_dead_are_replaced_at_random(world):
    await use(world, "replace at random")
    assert (await world.person("player 5", "table").sheet())["conditions"] == []


async def test_the_dead_are_replaced_by_hand(world):
    await use(world, "replace by hand")
    assert "Judge" in (await world.person("player 5", "table").does("occupation", name="Judge")).text


async def test_a_half_answered_card_takes_the_other_half(world):
    assert (await world.use("card roll", by="player 7")).refused
    world.dice.load(*d100(20))
    card = await use(world, "card roll")
    assert "Greta Holm" in card.text
    assert "Spot Hidden" in (await world.person("player 9", "table").sheet())["ticks"]


async def test_a_sanity_card_still_costs_what_it_said(world):
    player = world.person("player 10", "annex")
    before = (await player.sheet())["current"]["sanity"]
    world.dice.load(*d100(2))
    await use(world, "sanity card roll")
    assert (await player.sheet())["current"]["sanity"] == before - 20


async def test_open_challenges_can_be_accepted(world):
    assert (await world.use("accept challenge", by="player 8")).refused
    world.dice.load(*d100(95), *d100(10))
    await use(world, "accept challenge")
    assert "Listen" in (await world.person("player 9", "table").sheet())["ticks"]
    world.dice.load(*d100(95, 90), *d100(10))
    await use(world, "accept keeper's challenge")
    assert "Dodge" in (await world.person("player 8", "table").sheet())["ticks"]


async def test_the_day_ends_and_skills_develop(world):
    await use(world, "end day")
    assert (await world.person("player 1", "table").sheet())["current"]["magic_points"] == 12
    assert (await world.use("end day")).refused
    await use(world, "develop")
    assert RELEASED["Iris Quill"]["ticks"] == ["History"]
    assert (await world.person("player 9", "table").sheet())["ticks"] == []


async def test_a_submitted_draft_is_approved(world):
    assert (await world.use("approve", by="drafter 6")).refused
    await use(world, "approve")
    assert_holds(await world.person("drafter 6", "side").sheet(), RELEASED["Tess Waiting Jr"])


async def test_a_submitted_draft_is_sent_back(world):
    await world.person("side keeper", "side").submits(await use(world, "send back"), note="Younger, please.")
    reopened = everything_in(await world.person("drafter 6", "side").does("investigator new"))
    assert "Tess Waiting Jr" in reopened
    assert "Younger, please." in reopened


async def test_backstory_menus_write_to_the_sheet(world):
    player = world.person("player 9", "table")
    await player.submits(await use(world, "write a part"), text="Moths.")
    await world.person("keeper", "table").submits(await use(world, "name a person"), text="The harbour master.")
    backstory = (await player.sheet())["backstory"]
    assert (backstory["phobias"], backstory["person"]) == ("Moths.", "The harbour master.")


async def test_files_are_handed_over(world):
    assert (await (await use(world, "print party")).file()).startswith(b"%PDF")
    assert b"Hugo Stern" in await (await use(world, "download")).file()


async def test_confirmations_still_decide(world):
    player = world.person("player 1", "table")
    await use(world, "cancel")
    assert "Spare Hand" in (await player.does("investigator list")).text
    await use(world, "delete")
    assert "Spare Hand" not in (await player.does("investigator list")).text
    await use(world, "discard draft")
    assert "Kit Fresh" not in await draft_of(world.person("drafter 1", "table"))
    await use(world, "erase")
    assert (await world.person("player 8", "table").types("sheet")).refused
    await use(world, "end campaign")
    assert (await world.person("player 1", "side").sheet())["name"] == "Ada Marsh-Whitby"
