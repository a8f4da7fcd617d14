"""Sheets in and out."""

import asyncio

import aiohttp
import discord
from discord import app_commands

from bot.chat.commands.groups import investigator
from bot.chat.commands.options import FOR_PLAYER, InvestigatorHere
from bot.chat.embeds import arrivals, style
from bot.chat.handling import answers
from bot.chat.kit.replies import Reply, take_time
from bot.chat.kit.serving import Interaction, id_of, read, write
from bot.formats import exporting, importing
from bot.formats.exporting import Format
from bot.rules.refusal import RefusalError
from bot.services import imports, shelf
from bot.services.context import Context


@investigator.command()
@app_commands.rename(kind="format")
@app_commands.describe(
    kind="JSON unless you say. PDF is for printing",
    name="Your active investigator, unless you name another",
    player=FOR_PLAYER,
)
@answers
async def export(
    interaction: Interaction,
    kind: Format = "json",
    name: InvestigatorHere | None = None,
    player: discord.User | None = None,
) -> Reply:
    """Get your sheet as a file, or as a PDF to print."""
    if name and player and player != interaction.user:
        raise RefusalError("name-or-player")
    is_own = player in (None, interaction.user)
    record = await (
        read(interaction, shelf.find, name) if is_own else read(interaction, Context.subject, id_of(player))
    )
    if kind == "pdf":
        file = await interaction.client.printer.print(interaction, lambda: exporting.export(record.sheet, kind))
    else:
        file = exporting.export(record.sheet, kind)
    return style.handing_over(f"Here is {style.named(record.sheet)}.", file, interaction.filesize_limit)


@investigator.command(name="import")
@app_commands.describe(file="A JSON export from Casefile or The Dhole's House")
@answers
async def import_(interaction: Interaction, file: discord.Attachment) -> Reply:
    """Add an investigator from a file."""
    importing.check_size(file.size)
    await take_time(interaction)
    try:
        data, catalog = await file.read(), interaction.client.backend.catalog
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
        raise RefusalError("download-failed") from error
    found = await asyncio.to_thread(importing.read_sheet, data, catalog)
    arrived, conversion_id = await write(interaction, imports.enrol, found)
    return arrivals.imported(arrived, found.notes, conversion_id)
