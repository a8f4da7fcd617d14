"""The help command, and its menu."""

from typing import Annotated, Any

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.core.calls import Interaction, catalog_of, read, selected
from bot.chat.core.controls import MAX_OPTIONS
from bot.chat.core.groups import top_level
from bot.chat.core.handling import answers
from bot.chat.core.options import Suggested, choice, matching, noted
from bot.chat.core.replies import Reply
from bot.chat.help.routes import HELP_TOPIC
from bot.chat.help.view import help_page, topics
from bot.locales import N_
from bot.rules.eras import DEFAULT_ERA
from bot.services import hints


async def _topics(interaction: Interaction, text: str) -> list[Choice[Any]]:
    occupations = catalog_of(interaction).occupation_names.search(text)[:MAX_OPTIONS]
    return matching((choice(topic.label) for topic in topics()), text) + noted(dict.fromkeys(occupations))


HelpTopic = Annotated[str, Suggested(_topics)]


@top_level
@app_commands.command(name="help", description=N_("Learn how to play with Casefile."))
@app_commands.describe(topic=N_("A guide, a characteristic or an occupation"))
@answers
async def help_(interaction: Interaction, topic: HelpTopic = "start") -> Reply:
    return help_page(topic, catalog_of(interaction), await _era_for(interaction, topic))


@HELP_TOPIC.handler
async def help_topic(interaction: Interaction) -> Reply:
    return help_page(selected(interaction), catalog_of(interaction), DEFAULT_ERA)


async def _era_for(interaction: Interaction, topic: str) -> str:
    """Only an occupation can differ by era, so the guides need no database."""
    if catalog_of(interaction).occupation_names.exact(topic):
        return await read(interaction, hints.era_at_hand)
    return DEFAULT_ERA
