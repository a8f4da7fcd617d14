"""Turning a sheet's pages, and writing its backstory."""

from typing import cast

from bot.chat.core.calls import Interaction, catalog_of, read, selected, write
from bot.chat.core.controls import Form
from bot.chat.core.replies import Reply
from bot.chat.core.routes import Answer
from bot.chat.core.stamps import is_as_opened
from bot.chat.sheets import pages
from bot.chat.sheets.routes import SHEET_TAB, SHEET_TURN, STORY_OPEN, STORY_SAVE, Tab
from bot.chat.sheets.story import read_part_form, sheet_part_form
from bot.locales import ENGLISH
from bot.rules.backstory import Backstory, Part
from bot.rules.refusal import RefusalError
from bot.services import stories
from bot.services.context import Context

_QUOTED = 600


@SHEET_TAB.handler
async def open_tab(interaction: Interaction, investigator_id: int, tab: Tab) -> Answer:
    return await turn_page(interaction, investigator_id, tab, 0)


@SHEET_TURN.handler
async def turn_page(interaction: Interaction, investigator_id: int, tab: Tab, page: int) -> Reply:
    return pages.page(await read(interaction, Context.visible, investigator_id), catalog_of(interaction), tab, page)


@STORY_OPEN.handler
async def open_part(interaction: Interaction, investigator_id: int) -> Form:
    story = await read(interaction, stories.of_investigator, investigator_id)
    return sheet_part_form(
        investigator_id, cast("Part", selected(interaction)), story, catalog_of(interaction).backstory
    )


@STORY_SAVE.handler
async def save_to_sheet(interaction: Interaction, investigator_id: int, part: Part, stamps: str = "") -> Reply:
    catalog = catalog_of(interaction)
    retelling = read_part_form(interaction, part)

    def require_unchanged(story: Backstory) -> None:
        told = story.get(part)
        if stamps and not is_as_opened(catalog.backstory.text(part, told, ENGLISH), stamps):
            text = catalog.backstory.text(part, told, retelling.language)
            raise RefusalError("written-meanwhile", text=text[-_QUOTED:] or "…")

    change = await write(interaction, stories.tell_investigator, investigator_id, retelling, require_unchanged)
    return pages.retold(change, catalog)
