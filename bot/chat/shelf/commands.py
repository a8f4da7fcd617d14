"""Managing your investigators."""

from discord import User, app_commands

from bot.chat.core.calls import Interaction, catalog_of, id_of, read, write
from bot.chat.core.controls import Form
from bot.chat.core.groups import investigator
from bot.chat.core.handling import answers
from bot.chat.core.options import FOR_PLAYER
from bot.chat.core.replies import Reply
from bot.chat.sheets import arrivals
from bot.chat.shelf import forms, views
from bot.chat.shelf.buttons import edited
from bot.chat.shelf.history_view import history_page
from bot.chat.shelf.options import AnyInvestigator, InvestigatorElsewhere, InvestigatorHere
from bot.locales import N_
from bot.services import by_hand, shelf


@investigator.command(name="list", description=N_("See all your investigators."))
@answers
async def list_(interaction: Interaction) -> Reply:
    return views.listing(await read(interaction, shelf.listing))


@investigator.command(description=N_("Play another of your investigators."))
@app_commands.describe(name=N_("Who to play"))
@answers
async def switch(interaction: Interaction, name: InvestigatorHere) -> Reply:
    return arrivals.switched(await write(interaction, shelf.switch, name), catalog_of(interaction))


@investigator.command(description=N_("Move one of your investigators here from another campaign."))
@app_commands.describe(name=N_("Who to bring"))
@answers
async def bring(interaction: Interaction, name: InvestigatorElsewhere) -> Reply:
    return arrivals.arrival(await write(interaction, shelf.bring, name), catalog_of(interaction))


@investigator.command(description=N_("Change your investigator's details. With no options, opens a form."))
@app_commands.describe(
    name=N_("A new name"),
    pronouns=N_("Such as she/her"),
    birthplace=N_("Where they were born"),
    residence=N_("Where they live"),
    portrait=N_("The web address of a picture"),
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
    texts = zip(forms.DETAIL_LIMITS, (name, pronouns, birthplace, residence, portrait), strict=True)
    if details := {detail: text for detail, text in texts if text is not None}:
        return edited(await write(interaction, shelf.edit, details))
    return forms.details_form(await read(interaction, shelf.to_edit))


@investigator.command(description=N_("See every roll and change, and who made it."))
@app_commands.describe(player=FOR_PLAYER)
@answers
async def history(interaction: Interaction, player: User | None = None) -> Reply:
    return history_page(await read(interaction, by_hand.recent_history, id_of(player)))


@investigator.command(description=N_("Take an investigator out of play and keep the sheet."))
@app_commands.describe(name=N_("Your active investigator, unless you name another"), player=FOR_PLAYER)
@answers
async def retire(interaction: Interaction, name: InvestigatorHere | None = None, player: User | None = None) -> Reply:
    if player in (None, interaction.user):
        return views.retired(await write(interaction, shelf.retire_own, name))
    return views.confirm_retirement(await read(interaction, shelf.to_retire, name, id_of(player)))


@investigator.command(description=N_("Delete an investigator or your draft. Asks first."))
@app_commands.describe(name=N_("Your draft, or else your active investigator, unless you name another"))
@answers
async def delete(interaction: Interaction, name: AnyInvestigator | None = None) -> Reply:
    return views.confirm_deletion(await read(interaction, shelf.to_delete, name))
