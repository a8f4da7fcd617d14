"""Help topics, privacy, and thinking better of it."""

from bot.chat.embeds import style
from bot.chat.embeds.help import confirm_erasure, help_page
from bot.chat.kit.replies import Reply, take_time
from bot.chat.kit.routes import route
from bot.chat.kit.serving import Interaction, read_at_length, selected, write
from bot.chat.wording import say
from bot.services import privacy


@route("cancel")
async def cancel(interaction: Interaction) -> Reply:
    return style.remark("Nothing was changed.", in_place=True)


@route("help.topic")
async def help_topic(interaction: Interaction) -> Reply:
    return help_page(selected(interaction), interaction.client.desk.catalog)


@route("privacy.download")
async def download(interaction: Interaction) -> Reply:
    await take_time(interaction)
    file = await read_at_length(interaction, privacy.download)
    return style.handing_over(say("privacy", "download"), file, interaction.filesize_limit)


@route("privacy.ask")
async def ask(interaction: Interaction) -> Reply:
    return confirm_erasure()


@route("privacy.erase")
async def erase(interaction: Interaction) -> Reply:
    await write(interaction, privacy.erase)
    await interaction.client.desk.database.scrub()
    return style.remark(say("privacy", "erased"), in_place=True)
