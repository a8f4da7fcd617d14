"""Help and privacy."""

from discord import app_commands

from bot.chat.commands.groups import top_level
from bot.chat.commands.options import HelpTopic
from bot.chat.embeds.help import help_page, privacy_notice
from bot.chat.handling import answers
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction


@top_level
@app_commands.command(name="help")
@app_commands.describe(topic="A guide, a characteristic or an occupation")
@answers
async def help_(interaction: Interaction, topic: HelpTopic = "start") -> Reply:
    """Learn how to play with Casefile."""
    return help_page(topic, interaction.client.backend.catalog)


@top_level
@app_commands.command()
@answers
async def privacy(interaction: Interaction) -> Reply:
    """See, download or erase what is stored about you."""
    return privacy_notice()
