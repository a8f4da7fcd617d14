"""Reading sheets."""

from discord import User, app_commands

from bot.chat.commands.groups import top_level
from bot.chat.commands.options import FOR_PLAYER, AnySkill
from bot.chat.embeds import party as views
from bot.chat.embeds.sheet import front
from bot.chat.handling import answers
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, id_of, read
from bot.services import party
from bot.services.context import Context


@top_level
@app_commands.command()
@app_commands.describe(player=FOR_PLAYER, private="Show it only to you")
@answers
async def sheet(interaction: Interaction, player: User | None = None, private: bool | None = None) -> Reply:
    """Post your investigator's sheet."""
    record = await read(interaction, Context.subject, id_of(player))
    return front(record, private=record.user_id != interaction.user.id if private is None else private)


@top_level
@app_commands.command(name="party")
@app_commands.describe(skill="Keeper only: rank everyone by this", share="Keeper only: show it to the channel")
@answers
async def party_(interaction: Interaction, skill: AnySkill | None = None, share: bool = False) -> Reply:
    """See the party. The Keeper sees their numbers side by side."""
    if skill:
        return views.ranking(*await read(interaction, party.ranking, skill), shared=share)
    found = await read(interaction, party.overview)
    return views.players_view(found) if isinstance(found, party.Roster) else views.keepers_view(found, shared=share)
