"""Managing your investigators."""

from discord import User, app_commands

from bot.chat.commands.groups import investigator
from bot.chat.commands.options import FOR_PLAYER, AnyInvestigator, InvestigatorElsewhere, InvestigatorHere
from bot.chat.components.sheets import edited
from bot.chat.embeds import arrivals
from bot.chat.embeds import shelf as views
from bot.chat.handling import answers
from bot.chat.kit.controls import Form
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, id_of, read, write
from bot.services import by_hand, shelf


@investigator.command(name="list")
@answers
async def list_(interaction: Interaction) -> Reply:
    """See all your investigators."""
    return views.listing(await read(interaction, shelf.listing))


@investigator.command()
@app_commands.describe(name="Who to play")
@answers
async def switch(interaction: Interaction, name: InvestigatorHere) -> Reply:
    """Play another of your investigators."""
    return arrivals.switched(await write(interaction, shelf.switch, name))


@investigator.command()
@app_commands.describe(name="Who to bring")
@answers
async def bring(interaction: Interaction, name: InvestigatorElsewhere) -> Reply:
    """Move one of your investigators here from another campaign."""
    return arrivals.arrival(await write(interaction, shelf.bring, name))


@investigator.command()
@app_commands.describe(
    name="A new name",
    pronouns="Such as she/her",
    birthplace="Where they were born",
    residence="Where they live",
    portrait="The web address of a picture",
)
@answers
async def edit(
    interaction: Interaction,
    name: str | None = None,
    pronouns: str | None = None,
    birthplace: str | None = None,
    residence: str | None = None,
    portrait: str | None = None,
) -> Reply | Form:
    """Change your investigator's details. With no options, opens a form."""
    texts = zip(views.DETAIL_LIMITS, (name, pronouns, birthplace, residence, portrait), strict=True)
    if details := {detail: text for detail, text in texts if text is not None}:
        return edited(await write(interaction, shelf.edit, details))
    return views.details_form(await read(interaction, shelf.to_edit))


@investigator.command()
@app_commands.describe(player=FOR_PLAYER)
@answers
async def history(interaction: Interaction, player: User | None = None) -> Reply:
    """See every roll and change, and who made it."""
    return views.history(await read(interaction, by_hand.recent_history, id_of(player)))


@investigator.command()
@app_commands.describe(name="Your active investigator, unless you name another", player=FOR_PLAYER)
@answers
async def retire(interaction: Interaction, name: InvestigatorHere | None = None, player: User | None = None) -> Reply:
    """Take an investigator out of play and keep the sheet."""
    if player in (None, interaction.user):
        return arrivals.retired(await write(interaction, shelf.retire_own, name))
    return arrivals.confirm_retirement(await read(interaction, shelf.to_retire, name, id_of(player)))


@investigator.command()
@app_commands.describe(name="Your draft, or else your active investigator, unless you name another")
@answers
async def delete(interaction: Interaction, name: AnyInvestigator | None = None) -> Reply:
    """Delete an investigator or your draft. Asks first."""
    return views.confirm_deletion(await read(interaction, shelf.to_delete, name))
