"""Posting a sheet."""

from discord import User, app_commands

from bot.chat.core.calls import Interaction, catalog_of, id_of, read
from bot.chat.core.groups import top_level
from bot.chat.core.handling import answers
from bot.chat.core.options import FOR_PLAYER
from bot.chat.core.replies import Reply
from bot.chat.sheets import pages
from bot.locales import N_
from bot.services.context import Context


@top_level
@app_commands.command(description=N_("Post your investigator's sheet."))
@app_commands.describe(player=FOR_PLAYER, private=N_("Show it only to you"))
@answers
async def sheet(interaction: Interaction, player: User | None = None, private: bool | None = None) -> Reply:
    record = await read(interaction, Context.subject, id_of(player))
    if private is None:
        private = record.user_id != interaction.user.id
    return pages.front(record, catalog_of(interaction), private=private)
