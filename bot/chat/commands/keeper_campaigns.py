"""Campaigns, and who keeps them."""

from discord import User, app_commands
from discord.app_commands import AppCommandChannel

from bot.chat.commands.groups import campaign, keeper
from bot.chat.commands.options import CampaignName, person
from bot.chat.embeds import keeping as views
from bot.chat.embeds import style
from bot.chat.embeds.handover import outcome
from bot.chat.handling import answers
from bot.chat.kit.controls import DANGER, button
from bot.chat.kit.markup import mention, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.kit.serving import Interaction, name_of, place_of, read, write
from bot.services import campaign_admin, handover
from bot.storage.questions import Handover

_PLACE = "A channel or a whole category. This channel unless you say"


@keeper.command()
@app_commands.describe(member="The new Keeper. It may be you")
@answers
async def appoint(interaction: Interaction, member: User) -> Reply:
    """Add a Keeper to this campaign."""
    kept = await write(interaction, campaign_admin.appoint, person(member))
    return style.remark(
        f"{plain(name_of(member))} is now a Keeper of {style.titled(kept)}, and can read its sheets.", private=False
    )


@keeper.command()
@app_commands.describe(member="Who steps down")
@answers
async def dismiss(interaction: Interaction, member: User) -> Reply:
    """Remove an appointed Keeper from this campaign."""
    kept = await write(interaction, campaign_admin.dismiss, member.id)
    return style.remark(
        f"{plain(name_of(member))} is no longer an appointed Keeper of {style.titled(kept)}.", private=False
    )


@campaign.command()
@app_commands.rename(kept_by="keeper")
@app_commands.describe(name="What it is called", place=_PLACE, kept_by="Who keeps it. You unless you say")
@answers
async def new(
    interaction: Interaction, name: str, place: AppCommandChannel | None = None, kept_by: User | None = None
) -> Reply:
    """Start a campaign with its own Keepers, party and rules."""
    where, kept_by_member = place_of(place or interaction.channel), person(kept_by or interaction.user)
    return await _hand_over(interaction, Handover("new", *where, name, *kept_by_member))


@campaign.command()
@app_commands.describe(name="Which campaign", place=_PLACE)
@answers
async def bind(interaction: Interaction, name: CampaignName, place: AppCommandChannel | None = None) -> Reply:
    """Add a channel or category to a campaign, or reopen one that ended."""
    return await _hand_over(interaction, Handover("bind", *place_of(place or interaction.channel), name))


@campaign.command()
@app_commands.describe(place=_PLACE)
@answers
async def unbind(interaction: Interaction, place: AppCommandChannel | None = None) -> Reply:
    """Take a channel or category out of its campaign."""
    return await _hand_over(interaction, Handover("unbind", *place_of(place or interaction.channel)))


async def _hand_over(interaction: Interaction, wanted: Handover) -> Reply:
    return outcome(await write(interaction, handover.propose, wanted))


@campaign.command()
@app_commands.describe(name="This channel's campaign, unless you name another")
@answers
async def end(interaction: Interaction, name: CampaignName | None = None) -> Reply:
    """End a campaign. No investigator is lost."""
    ending = await read(interaction, campaign_admin.kept_campaign, name)
    text = (
        f"End {style.titled(ending)}? Its party is hidden, but no investigator is lost, "
        f"and {mention('keeper campaign bind')} reopens it."
    )
    return style.remark(text, [button("End it", to("campaign.end", ending.name), DANGER), button("Carry on", "cancel")])


@campaign.command(name="list")
@answers
async def list_(interaction: Interaction) -> Reply:
    """See this server's campaigns."""
    return views.campaigns(await read(interaction, campaign_admin.summaries))
