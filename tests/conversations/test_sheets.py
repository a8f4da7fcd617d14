"""Sheets, the party, the shelf, files, help and privacy."""

import io
import json

import pytest
from pypdf import PdfReader

from bot.formats.importing import MAX_FILE_BYTES
from bot.rules.backstory import PARTS

NASTY = "@everyone **x** [a](https://e.com) `_` <@1> # h"


async def read_all(person, answer):
    pages = [answer.text]
    while "▶" in answer.labels:
        await person.taps(answer, "▶")
        pages.append(answer.text)
    return pages


async def test_the_other_pages_open_privately_even_after_a_restart(world, alice, bob, keeper):
    posted = await alice.makes_ada()
    front = posted.text
    await world.restart()
    for reader in (alice, keeper):
        page = await reader.taps(posted, "Skills")
        assert page.private
        assert page.text.index("Library Use") < page.text.index("Untrained") < page.text.index("Swim")
        assert "Cash $60" in (await reader.taps(page, "Gear")).text
    assert (await bob.taps(posted, "Backstory")).refused
    assert world.public() == [front]


async def test_a_long_backstory_is_paged_and_nothing_is_cut(alice, keeper):
    posted = await alice.makes_ada()
    for number, part in enumerate(PARTS):
        await alice.does("backstory", part=part, text=f"*{number:02}* " * 800)
    for pages in (
        await read_all(alice, await alice.taps(posted, "Backstory")),
        await read_all(keeper, await keeper.does("keeper hooks")),
    ):
        assert ["".join(pages).count(f"*{number:02}*") for number in range(len(PARTS))] == [800] * len(PARTS)


async def test_what_a_player_writes_stays_text(world, alice, keeper):
    await alice.drafts_ada(NASTY)
    await alice.does("occupation", name=NASTY, custom=True)
    answers = [
        await alice.does("investigator finish"),
        await alice.does("gear add", item=NASTY),
        await alice.does("backstory", part="trait", text=NASTY),
        await alice.does("investigator list"),
        await alice.does("investigator history"),
        await alice.types("roll check", skill=NASTY),
        await keeper.does("party"),
        await keeper.does("keeper hooks"),
        await keeper.does("keeper request", skill="Listen", reason=NASTY),
        await keeper.does("keeper initiative"),
    ]
    for answer in answers:
        marked_up = answer.message.content
        for embed in answer.message.embeds:
            marked_up += "".join([embed.title or "", embed.description, *(field.value for field in embed.fields)])
        assert NASTY in answer.text
        assert not any(live in marked_up for live in ("**x**", "[a]", "<@1>", "s://", "`_`"))


async def test_the_keeper_reads_the_party_side_by_side(alice, bob, keeper):
    await alice.makes_ada()
    await alice.does("luck", change="=55")
    await bob.does("investigator random", name="Tom Reed", occupation="Librarian")
    party = await keeper.does("party")
    assert party.private
    assert "Ada       10/10  60   55  12" in party.text
    assert "Ada        55   7   60  40  50" in party.text
    assert "70 Library Use" in party.text
    assert "Medicine" in party.text.partition("Nobody has trained")[2]
    assert all(len(row) <= 30 for row in party.message.embeds[0].description.split("```")[1].splitlines())
    sheet = await keeper.picks(party, "party.open", party.control("party.open")["options"][0]["value"])
    assert (sheet.private, "Ada Marsh" in sheet.text) == (True, True)
    assert "60/30/12 Ada Marsh" in (await keeper.does("party", skill="spot")).text
    assert (await keeper.does("sheet", player=alice)).private
    assert not (await keeper.does("party", share=True)).private


async def test_players_see_only_names_and_occupations(world, alice, bob):
    await alice.makes_ada()
    for outsider in (bob, world.admin):
        roster = await outsider.does("party", share=True)
        assert "Ada Marsh\nLibrarian · alice" in roster.text
        assert "/keeper appoint" in roster.text
        assert "10/10" not in roster.text


async def test_a_party_of_sixty_with_the_longest_names(world, keeper):
    players = [world.join(f"player {number}") for number in range(60)]
    for number, player in enumerate(players):
        await player.does("investigator random", name=f"{number:02}" + "_" * 78)
    names = [f"{number:02}__" for number in range(60)]
    card = await keeper.does("keeper request", loss="5/1d10")
    for player in players:
        await player.taps(card, "Roll")
    while "◀" in card.labels:
        await keeper.taps(card, "◀")
    seen = ["".join(await read_all(keeper, card))]
    develop = await keeper.taps(await keeper.does("keeper develop"), "Roll development")
    reports = [develop, await keeper.does("keeper secret", skill="Listen"), await keeper.does("party", skill="Law")]
    reports += [await keeper.does("keeper initiative"), await players[0].does("party")]
    seen += [report.text + "".join(text for text, _ in report.followups) for report in reports]
    for paged in (await keeper.does("party"), await keeper.does("keeper hooks")):
        seen.append("".join(await read_all(keeper, paged)))
    assert all(name in text for text in seen for name in names)
    await keeper.does("keeper board", numbers=True)


async def test_the_shelf(alice):
    await alice.makes_ada()
    await alice.does("investigator random", name="Tom Reed")
    assert "Ada Marsh\nLibrarian · on the shelf" in (await alice.does("investigator list")).text
    assert "Did you mean: Ada Marsh" in (await alice.types("investigator switch", name="ada")).text
    await alice.does("investigator switch", name="ada marsh")
    await alice.does("investigator retire")
    assert (await alice.types("sheet")).refused
    await alice.does("investigator switch", name="Ada Marsh")
    await alice.taps(await alice.does("investigator delete", name="Tom Reed"), "Keep")
    await alice.taps(await alice.does("investigator delete", name="Tom Reed"), "Delete")
    assert await alice.suggestions("investigator switch", "name") == ["Ada Marsh · active"]


async def test_details_by_option_and_by_form(alice):
    await alice.makes_ada()
    await alice.does("investigator edit", pronouns="she/her", portrait="https://example.com/ada.png")
    assert (await alice.types("investigator edit", portrait="ada.png")).refused
    await alice.submits(await alice.does("investigator edit"), birthplace="Salem")
    sheet = await alice.does("sheet")
    assert "she/her" in sheet.text
    assert "Born in Salem" in sheet.text
    assert sheet.message.embeds[0].thumbnail.url == "https://example.com/ada.png"


@pytest.mark.parametrize("kind", ["json", "dholes-house"])
async def test_an_export_imports_as_a_second_investigator(alice, bob, keeper, kind):
    await alice.makes_ada()
    await bob.does("investigator random")
    exported = await alice.does("investigator export", format=kind)
    imported = await bob.does("investigator import", file=("ada.json", await exported.file()))
    assert (exported.private, imported.private, imported.followups[0][1]) == (True, True, False)
    assert (await bob.sheet())["skills"] == (await alice.sheet())["skills"]
    assert len(await bob.suggestions("investigator switch", "name")) == 2
    assert "Imported" in (await keeper.does("keeper review", player=bob)).text


async def test_an_import_lists_what_differs_and_refuses_what_is_impossible(world, alice):
    await alice.makes_ada()
    sheet = await alice.sheet()
    odd = await alice.does("investigator import", file=("a.json", json.dumps(sheet | {"familiar": "cat"}).encode()))
    assert "familiar" in odd.text
    sheet["characteristics"]["STR"] = -5
    impossible = await alice.types("investigator import", file=("a.json", json.dumps(sheet).encode()))
    assert (impossible.refused, "STR" in impossible.text) == (True, True)
    huge = await alice.types("investigator import", file=("a.json", b" " * (MAX_FILE_BYTES + 1)))
    assert (huge.refused, huge.result.deferred) == (True, False)


async def test_pdfs(alice, bob, keeper):
    await alice.makes_ada()
    await bob.does("investigator random")
    own = await alice.does("investigator export", format="pdf")
    party = await keeper.taps(await keeper.does("party"), "Print all")
    assert [len(PdfReader(io.BytesIO(await one.file())).pages) for one in (own, party)] == [2, 4]


async def test_help(alice):
    page = await alice.does("help")
    for option in page.control("help.topic")["options"]:
        assert option["label"] in (await alice.picks(page, "help.topic", option["value"])).text
    assert "Credit Rating 9–35" in (await alice.does("help", topic="librarian")).text
    assert "a horse" in (await alice.does("help", topic="strength")).text
    assert "Librarian" in (await alice.types("help", topic="libarian")).text


async def test_privacy_downloads_and_erases_everything(world, alice, bob):
    await alice.makes_ada("Zebulon Quux")
    await alice.does("hp", change="-1")
    await alice.does("investigator new", name="Draft Quux")
    await world.elsewhere(alice.actor.user).does("investigator random", name="Other Quux")
    await bob.makes_ada()
    notice = await alice.does("privacy")
    data = json.loads(await (await alice.taps(notice, "Download my data")).file())
    assert [len(one["history"]) for one in data["investigators"]] in ([2, 1], [1, 2])
    assert "Draft Quux" in str(data["drafts"])
    await alice.taps(notice, "Erase my data")
    await alice.taps(notice, "Erase everything")
    assert not any(
        b"Quux" in file.read_bytes() for file in world.config.database.parent.glob("casefile.db*") if file.is_file()
    )
    assert (await bob.sheet())["name"] == "Ada Marsh"
