"""Campaigns, and who keeps them."""

from typing import NamedTuple

from bot.rules.names import Names, name_key
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, required_line
from bot.services.context import Context
from bot.storage import boards, campaigns
from bot.storage.boards import Board
from bot.storage.campaigns import Campaign
from bot.storage.members import Member

_MAIN = ("main", "maincampaign")


class Summary(NamedTuple):
    campaign: Campaign
    keepers: list[Member]
    places: list[int]
    here: bool


async def summaries(context: Context) -> list[Summary]:
    found = []
    for campaign in await campaigns.of_server(context.db, context.caller.server_id) or [context.campaign]:
        keepers = await campaigns.keepers(context.db, campaign.id)
        places = await campaigns.places(context.db, campaign.id)
        found.append(Summary(campaign, keepers, places, here=campaign.id == context.campaign.id))
    return found


async def named(context: Context) -> dict[str, Campaign]:
    everything = await campaigns.of_server(context.db, context.caller.server_id)
    return {campaign.name: campaign for campaign in everything if not campaign.is_default}


async def kept_campaign(context: Context, name: str | None) -> Campaign:
    """A named campaign that the caller may run; with no name, this channel's."""
    if name is None:
        if context.campaign.is_default:
            raise RefusalError("default-campaign")
        campaign = context.campaign
    else:
        existing = await named(context)
        name = required_line(name, MAX_LABEL)
        if name_key(name) in _MAIN and not Names.of(existing).exact(name):
            raise RefusalError("default-campaign")
        if not (found := Names.of(existing).exact(name)):
            raise RefusalError("unknown-campaign", name=name)
        campaign = existing[found]
    if not (context.caller.manages_server or await is_appointed(context, campaign)):
        raise RefusalError("campaign-keeper-only", campaign=campaign.name)
    return campaign


async def is_appointed(context: Context, campaign: Campaign) -> bool:
    return any(context.is_caller(keeper.id) for keeper in await campaigns.keepers(context.db, campaign.id))


async def end(context: Context, name: str) -> tuple[Campaign, Board | None]:
    campaign = await kept_campaign(context, name)
    if await is_appointed(context, campaign):
        for place_id in await campaigns.places(context.db, campaign.id):
            await campaigns.remember_former_place(context.db, campaign.id, place_id)
    await campaigns.end(context.db, campaign.id)
    if board := await boards.get(context.db, campaign.id):
        await boards.remove(context.db, board)
    context.did("arranged")
    return campaign, board


async def appoint(context: Context, member: Member) -> Campaign:
    _require_keeper_or_manager(context)
    await campaigns.appoint(context.db, context.campaign.id, member)
    context.did("arranged")
    return context.campaign


async def dismiss(context: Context, user_id: int) -> Campaign:
    _require_keeper_or_manager(context)
    if not await campaigns.dismiss(context.db, context.campaign.id, user_id):
        raise RefusalError("not-appointed")
    context.did("arranged")
    return context.campaign


def _require_keeper_or_manager(context: Context) -> None:
    if not context.caller.manages_server:
        context.require_keeper()
