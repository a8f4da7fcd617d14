"""Help topics, privacy, and thinking better of it."""

import asyncio
import logging

from bot.chat.embeds import style
from bot.chat.embeds.help import confirm_erasure, help_page, personal_data
from bot.chat.kit.replies import Reply, take_time
from bot.chat.kit.routes import route
from bot.chat.kit.serving import Interaction, read, read_at_length, selected, write
from bot.chat.wording import say
from bot.formats.personal_data import as_files
from bot.services import privacy
from bot.storage import erasures

log = logging.getLogger(__name__)


@route("cancel")
async def cancel(interaction: Interaction) -> Reply:
    return style.remark("Nothing was changed.", in_place=True)


@route("help.topic")
async def help_topic(interaction: Interaction) -> Reply:
    return help_page(selected(interaction), interaction.client.backend.catalog)


@route("privacy.download")
async def download(interaction: Interaction) -> Reply:
    await take_time(interaction)
    everything = await read_at_length(interaction, privacy.gather)
    return personal_data(await asyncio.to_thread(as_files, everything, interaction.filesize_limit))


@route("privacy.ask")
async def ask(interaction: Interaction) -> Reply:
    return confirm_erasure(await read(interaction, privacy.campaigns_left_unkept))


@route("privacy.erase")
async def erase(interaction: Interaction) -> Reply:
    database = interaction.client.backend.database
    erasure = await write(interaction, privacy.erase)
    try:
        await asyncio.to_thread(erasures.append_to_file, database.path, erasure)
    except OSError as error:
        log.warning("An erasure will be put on file at the next start: %s", error)
    await database.scrub()
    return style.remark(say("privacy", "erased"), in_place=True)
