"""Sheets, files, help, privacy and autocomplete."""

import orjson

from bot.rules.text import MAX_PASSAGE
from bot.services.by_hand import HISTORY_PAGE
from tests.benchmarks import surface
from tests.benchmarks.scenarios.common import delete, once_a_round, passing_through, scenario
from tests.benchmarks.scenarios.creating import CHARACTERISTICS
from tests.loopback.verdicts import accepted

LONGEST_PASSAGE = ("The tide came in, and did not go out again. " * 100)[:MAX_PASSAGE]
# A stranger has no draft, no second campaign and maybe no gear, so these would have nothing of theirs to suggest.
_NEED_PREPARING = (
    "assign",
    "occupation",
    "interests",
    "gear drop",
    "investigator bring",
    "keeper campaign bind",
    "keeper campaign end",
)


@scenario
async def reading_a_sheet(rig, timed):
    ada = rig.player()
    sheet = await timed.read(ada.slash("sheet"))
    for tab in ("skills", "gear", "backstory"):
        await timed.read(ada.click(sheet, f"sheet.tab:{tab}"), tab)
    await timed.read(rig.stranger().slash("backstory"), "reading")
    await timed.read(rig.stranger().slash("investigator list"))
    await timed.read(rig.stranger().slash("investigator history"))
    for _ in range(HISTORY_PAGE):
        await accepted(ada.slash("roll check", skill="Listen"))
    history = await timed.read(ada.slash("investigator history"), "a full page")
    await timed.read(ada.click(history, "shelf.history"))
    await timed.read(rig.stranger().slash("investigator export"), "JSON")
    await timed.read(rig.stranger().slash("investigator export", format="text"), "text")


@scenario
async def rewriting(rig, timed):
    ada = rig.newcomer
    async with passing_through(ada):
        await timed.write(ada.slash("investigator edit", residence="Arkham"))
        form = await timed.read(ada.slash("investigator edit"), "the form")
        await timed.write(ada.submit(form, residence="Kingsport"))
        story = await timed.write(ada.slash("backstory", part="person", text="Her brother, lost at sea."))
        form = await timed.read(ada.choose(story, "story.open", "person"))
        await timed.write(ada.submit(form, text="Her brother, back from the sea."))
        story = await accepted(ada.slash("backstory", part="person", text=LONGEST_PASSAGE))
        await timed.read(ada.click(story, "sheet.turn"))
        await timed.write(ada.slash("investigator retire"))
        await timed.write(ada.slash("investigator switch", name="Visitor"))


@scenario
async def importing(rig, timed):
    ada = rig.newcomer
    exported = await accepted(rig.stranger().slash("investigator export"))
    await timed.read(ada.slash("investigator import", file=exported.file))
    await delete(ada)
    imported = await accepted(ada.slash("investigator import", file=_on_the_old_scale(exported.file)))
    await timed.write(ada.click(imported, "shelf.convert"))
    await delete(ada)


def _on_the_old_scale(exported):
    sheet = orjson.loads(exported)
    sheet["characteristics"] = {stat.upper(): value // 5 for stat, value in CHARACTERISTICS.items()}
    return orjson.dumps(sheet)


@scenario
async def asking(rig, timed):
    ada = rig.player()
    guide = await timed.read(ada.slash("help"))
    await timed.read(ada.choose(guide, "help.topic"))
    await timed.read(ada.slash("help", topic="Librarian"), "an occupation")
    notice = await timed.read(ada.slash("privacy"))
    asked = await timed.read(ada.click(notice, "privacy.ask"))
    await timed.read(ada.click(asked, "cancel"))


@scenario
async def autocompleting(rig, timed):
    """Each option with nothing typed, then with the first letters of its top suggestion."""
    ada, elsewhere = rig.player(2), rig.player(2).in_channel(2)
    await rig.keeper.in_channel(2).slash("keeper campaign new", name="Innsmouth")  # refused after the first time
    async with passing_through(elsewhere):
        await accepted(ada.slash("gear add", item="A brass lantern"))
        await accepted(ada.slash("investigator new"))
        await accepted(ada.slash("assign", **CHARACTERISTICS))
        for command, option in surface.autocompletes():
            typist = ada if command in _NEED_PREPARING else rig.stranger()
            offered = await timed.read(typist.autocomplete(command, option, ""))
            top = offered.choices[0]
            start = top["name"] if str(top["value"]).startswith("#") else str(top["value"])
            await timed.read(typist.autocomplete(command, option, start[:2]), "typing")
        await delete(ada)
        await accepted(ada.slash("gear drop", item="A brass lantern"))


@once_a_round
async def printing(rig, timed):
    await timed.read(rig.player().slash("investigator export", format="pdf"), "PDF")


@once_a_round
async def leaving(rig, timed):
    ada = rig.newcomer
    await accepted(ada.slash("investigator random"))
    notice = await accepted(ada.slash("privacy"))
    await timed.read(ada.click(notice, "privacy.download"))
    asked = await accepted(ada.click(notice, "privacy.ask"))
    await timed.write(ada.click(asked, "privacy.erase"))
