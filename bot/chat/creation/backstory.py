"""Backstory commands, which go to the draft or the finished sheet: whichever the player has at hand."""

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.core.calls import Interaction, catalog_of, id_of, read, write
from bot.chat.core.controls import Form
from bot.chat.core.groups import roll, top_level
from bot.chat.core.handling import answers
from bot.chat.core.options import FOR_PLAYER
from bot.chat.core.replies import Reply
from bot.chat.creation import panel
from bot.chat.creation.routes import FORM_STORY
from bot.chat.sheets import pages
from bot.chat.sheets.story import part_form, read_part_form, sheet_part_form
from bot.creation.actions import TellBackstory
from bot.creation.storytelling import Retelling
from bot.locales import N_, spoken
from bot.rules.backstory import ROWS, Part, Topic
from bot.rules.catalog import Catalog
from bot.rules.refusal import RefusalError
from bot.services import drafting, stories
from bot.services.context import Ref
from bot.services.drafting import Guide
from bot.services.recording import Change
from bot.services.stories import Story


@roll.command(name="backstory", description=N_("Roll the people, places and things in your past."))
@app_commands.describe(table=N_("Roll just this one, again"), pick=N_("Choose a row instead of rolling"))
@answers
async def roll_backstory(
    interaction: Interaction, table: Topic | None = None, pick: Range[int, 1, ROWS] | None = None
) -> Reply:
    if pick and not table:
        raise RefusalError("pick-needs-table")
    retelling = Retelling(rows={table: pick} if table else {})
    return told(await write(interaction, stories.tell, retelling), catalog_of(interaction))


@top_level
@app_commands.command(description=N_("Read your backstory, or write a part in your own words."))
@app_commands.describe(part=N_("Which part"), text=N_("Your own words. Leave it out to open a form"), player=FOR_PLAYER)
@answers
async def backstory(
    interaction: Interaction, part: Part | None = None, text: str | None = None, player: User | None = None
) -> Reply | Form:
    catalog = catalog_of(interaction)
    if text and part:
        retelling = Retelling({part: text}, adding=True, language=spoken())
        return told(await write(interaction, stories.tell, retelling, id_of(player)), catalog)
    if text:
        raise RefusalError("text-needs-part")
    story = await read(interaction, stories.current, id_of(player))
    if part:
        return form_for(story, part, catalog)
    if isinstance(story.of, Guide):
        return panel.story_page(story.of)
    return pages.page(story.of, catalog, "backstory")


@FORM_STORY.handler
async def save_to_draft(interaction: Interaction, ref: Ref, part: Part) -> Reply:
    action = TellBackstory(read_part_form(interaction, part))
    return panel.panel(await write(interaction, drafting.answer, action, ref))


def form_for(story: Story, part: Part, catalog: Catalog) -> Form:
    if isinstance(story.of, Guide):
        return part_form(FORM_STORY(story.of.ref, part), part, story, catalog.backstory)
    return sheet_part_form(story.of.id, part, story, catalog.backstory)


def told(outcome: Guide | Change, catalog: Catalog) -> Reply:
    return panel.panel(outcome) if isinstance(outcome, Guide) else pages.retold(outcome, catalog)
