"""Seeing, downloading and erasing what is stored about you."""

import asyncio
import logging

from discord import app_commands

from bot.chat.core import style
from bot.chat.core.calls import Interaction, read, read_at_length, write
from bot.chat.core.groups import top_level
from bot.chat.core.handling import answers
from bot.chat.core.replies import Reply, take_time
from bot.chat.core.sentences import sentence_for
from bot.chat.privacy.routes import PRIVACY_ASK, PRIVACY_DOWNLOAD, PRIVACY_ERASE
from bot.chat.privacy.views import confirm_erasure, personal_data, privacy_notice
from bot.formats.personal_data import as_files
from bot.locales import N_
from bot.services import privacy
from bot.storage import erasures

log = logging.getLogger(__name__)


@top_level
@app_commands.command(name="privacy", description=N_("See, download or erase what is stored about you."))
@answers
async def show(interaction: Interaction) -> Reply:
    return privacy_notice()


@PRIVACY_DOWNLOAD.handler
async def download(interaction: Interaction) -> Reply:
    await take_time(interaction)
    everything = await read_at_length(interaction, privacy.gather)
    return personal_data(await asyncio.to_thread(as_files, everything, interaction.filesize_limit))


@PRIVACY_ASK.handler
async def ask(interaction: Interaction) -> Reply:
    return confirm_erasure(await read(interaction, privacy.campaigns_left_unkept))


@PRIVACY_ERASE.handler
async def erase(interaction: Interaction) -> Reply:
    database = interaction.client.backend.database
    erasure = await write(interaction, privacy.erase)
    try:
        await asyncio.to_thread(erasures.append_to_file, database.path, erasure)
    except OSError as error:
        log.warning("An erasure will be put on file at the next start: %s", error)
    await database.scrub()
    return style.remark(sentence_for("privacy", "erased"), in_place=True)
