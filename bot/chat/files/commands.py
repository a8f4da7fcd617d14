"""Sheets in and out."""

import asyncio
from collections.abc import Sequence

import aiohttp
import discord
from discord import app_commands

from bot.chat.core import style
from bot.chat.core.calls import Interaction, catalog_of, id_of, read, write
from bot.chat.core.controls import PRIMARY, button
from bot.chat.core.groups import investigator
from bot.chat.core.handling import answers
from bot.chat.core.markup import PAGE
from bot.chat.core.options import FOR_PLAYER
from bot.chat.core.replies import Reply, take_time
from bot.chat.core.sentences import say, sentence_for
from bot.chat.files.routes import SHELF_CONVERT
from bot.chat.play.results import result
from bot.chat.sheets import arrivals
from bot.chat.shelf.options import InvestigatorHere
from bot.formats import exporting, importing
from bot.formats.exporting import Format
from bot.formats.reading.notes import Note
from bot.locales import N_, _
from bot.rules.catalog import Catalog
from bot.rules.refusal import RefusalError
from bot.services import imports, shelf
from bot.services.context import Context
from bot.services.enrolment import Arrival


@investigator.command(description=N_("Get your sheet as a file, or as a PDF to print."))
@app_commands.rename(kind="format")
@app_commands.describe(
    kind=N_("JSON unless you say. PDF is for printing"),
    name=N_("Your active investigator, unless you name another"),
    player=FOR_PLAYER,
)
@answers
async def export(
    interaction: Interaction,
    kind: Format = "json",
    name: InvestigatorHere | None = None,
    player: discord.User | None = None,
) -> Reply:
    if name and player and player != interaction.user:
        raise RefusalError("name-or-player")
    if player in (None, interaction.user):
        record = await read(interaction, shelf.find, name)
    else:
        record = await read(interaction, Context.subject, id_of(player))
    catalog = catalog_of(interaction)
    if kind == "pdf":
        file = await interaction.client.printer.print(
            interaction, lambda: exporting.export(record.sheet, kind, catalog)
        )
    else:
        file = exporting.export(record.sheet, kind, catalog)
    return style.handing_over(say("Here is {name}.", name=style.named(record.sheet)), file, interaction.filesize_limit)


@investigator.command(name="import", description=N_("Add an investigator from a file."))
@app_commands.describe(file=N_("A JSON export from Casefile or The Dhole's House"))
@answers
async def import_(interaction: Interaction, file: discord.Attachment) -> Reply:
    importing.check_size(file.size)
    await take_time(interaction)
    try:
        data, catalog = await file.read(), catalog_of(interaction)
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
        raise RefusalError("download-failed") from error
    found = await asyncio.to_thread(importing.read_sheet, data, catalog)
    arrived, conversion_id = await write(interaction, imports.enrol, found)
    return _imported(arrived, found.notes, conversion_id, catalog)


def _imported(arrived: Arrival, notes: Sequence[Note], conversion_id: int | None, catalog: Catalog) -> Reply:
    lines = [f"• {sentence_for('notes', note.code, note.facts)}"[:PAGE] for note in notes]
    lines = lines or [_("Everything arrived, with nothing unusual to report.")]
    reply = style.report(say("Imported {name}", name=arrived.record.sheet.name), lines, private=True)
    if conversion_id:
        reply.rows = [[button(_("Multiply by 5"), SHELF_CONVERT(conversion_id), PRIMARY)]]
    reply.then = [*reply.then, arrivals.arrival(arrived, catalog)]
    return reply


@SHELF_CONVERT.handler
async def convert(interaction: Interaction, question_id: int) -> Reply:
    return style.confirmed(result(await write(interaction, imports.convert, question_id)))
