"""Campaigns, and who keeps them."""

from typing import Annotated, Any

from discord import User, app_commands
from discord.app_commands import AppCommandChannel, Choice

from bot.chat.campaigns.handover_view import outcome
from bot.chat.campaigns.routes import CAMPAIGN_END
from bot.chat.campaigns.views import campaign_list
from bot.chat.core import style
from bot.chat.core.calls import Interaction, name_of, place_of, read, write
from bot.chat.core.common_routes import CANCEL
from bot.chat.core.controls import DANGER, button
from bot.chat.core.groups import campaign, keeper
from bot.chat.core.handling import answers
from bot.chat.core.markup import plain
from bot.chat.core.options import Suggested, choice, matching, person
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.locales import N_, _
from bot.services import campaign_admin, handover
from bot.storage.questions import Handover

_PLACE = N_("A channel or a whole category. This channel unless you say")


async def _campaigns(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, campaign_admin.named)
    choices = []
    for name, one in found.items():
        choices.append(choice(name, _("ended") if one.ended else ""))
    return matching(choices, text)


CampaignName = Annotated[str, Suggested(_campaigns)]


@keeper.command(description=N_("Add a Keeper to this campaign."))
@app_commands.describe(member=N_("The new Keeper. It may be you"))
@answers
async def appoint(interaction: Interaction, member: User) -> Reply:
    kept = await write(interaction, campaign_admin.appoint, person(member))
    text = say(
        "{member} is now a Keeper of {campaign}, and can read its sheets.",
        member=plain(name_of(member)),
        campaign=style.titled(kept),
    )
    return style.remark(text, private=False)


@keeper.command(description=N_("Remove an appointed Keeper from this campaign."))
@app_commands.describe(member=N_("Who steps down"))
@answers
async def dismiss(interaction: Interaction, member: User) -> Reply:
    kept = await write(interaction, campaign_admin.dismiss, member.id)
    text = say(
        "{member} is no longer an appointed Keeper of {campaign}.",
        member=plain(name_of(member)),
        campaign=style.titled(kept),
    )
    return style.remark(text, private=False)


@campaign.command(description=N_("Start a campaign with its own Keepers, party and rules."))
@app_commands.rename(kept_by="keeper")
@app_commands.describe(name=N_("What it is called"), place=_PLACE, kept_by=N_("Who keeps it. You unless you say"))
@answers
async def new(
    interaction: Interaction, name: str, place: AppCommandChannel | None = None, kept_by: User | None = None
) -> Reply:
    where, kept_by_member = place_of(place or interaction.channel), person(kept_by or interaction.user)
    return await _hand_over(interaction, Handover("new", *where, name, *kept_by_member))


@campaign.command(description=N_("Add a channel or category to a campaign, or reopen one that ended."))
@app_commands.describe(name=N_("Which campaign"), place=_PLACE)
@answers
async def bind(interaction: Interaction, name: CampaignName, place: AppCommandChannel | None = None) -> Reply:
    return await _hand_over(interaction, Handover("bind", *place_of(place or interaction.channel), name))


@campaign.command(description=N_("Take a channel or category out of its campaign."))
@app_commands.describe(place=_PLACE)
@answers
async def unbind(interaction: Interaction, place: AppCommandChannel | None = None) -> Reply:
    return await _hand_over(interaction, Handover("unbind", *place_of(place or interaction.channel)))


async def _hand_over(interaction: Interaction, wanted: Handover) -> Reply:
    return outcome(await write(interaction, handover.propose, wanted))


@campaign.command(description=N_("End a campaign. No investigator is lost."))
@app_commands.describe(name=N_("This channel's campaign, unless you name another"))
@answers
async def end(interaction: Interaction, name: CampaignName | None = None) -> Reply:
    ending = await read(interaction, campaign_admin.kept_campaign, name)
    text = say(
        "End {campaign}? Its party is hidden, but no investigator is lost, and {/keeper campaign bind} reopens it.",
        campaign=style.titled(ending),
    )
    return style.remark(text, [button(_("End it"), CAMPAIGN_END(ending.name), DANGER), button(_("Carry on"), CANCEL())])


@campaign.command(name="list", description=N_("See this server's campaigns."))
@answers
async def list_(interaction: Interaction) -> Reply:
    return campaign_list(await read(interaction, campaign_admin.summaries))
