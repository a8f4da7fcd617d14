"""Campaigns, and who keeps them."""

from typing import NamedTuple

from bot.rules.names import Names, name_key
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, required_line
from bot.services.table import Table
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


async def summaries(table: Table) -> list[Summary]:
    found = []
    for campaign in await campaigns.of_server(table.db, table.caller.server_id) or [table.campaign]:
        keepers = await campaigns.keepers(table.db, campaign.id)
        places = await campaigns.places(table.db, campaign.id)
        found.append(Summary(campaign, keepers, places, here=campaign.id == table.campaign.id))
    return found


async def named(table: Table) -> dict[str, Campaign]:
    everything = await campaigns.of_server(table.db, table.caller.server_id)
    return {campaign.name: campaign for campaign in everything if not campaign.is_default}


async def kept_campaign(table: Table, name: str | None) -> Campaign:
    """A named campaign that the caller may run; with no name, this channel's."""
    if name is None:
        if table.campaign.is_default:
            raise RefusalError("default-campaign")
        campaign = table.campaign
    else:
        existing, name = await named(table), required_line(name, MAX_LABEL)
        if name_key(name) in _MAIN and not Names.of(existing).exact(name):
            raise RefusalError("default-campaign")
        if not (found := Names.of(existing).exact(name)):
            raise RefusalError("unknown-campaign", name=name)
        campaign = existing[found]
    if not (table.caller.manages_server or await is_appointed(table, campaign)):
        raise RefusalError("campaign-keeper-only", campaign=campaign.name)
    return campaign


async def is_appointed(table: Table, campaign: Campaign) -> bool:
    return any(table.is_caller(keeper.id) for keeper in await campaigns.keepers(table.db, campaign.id))


async def end(table: Table, name: str) -> tuple[Campaign, Board | None]:
    campaign = await kept_campaign(table, name)
    if await is_appointed(table, campaign):
        for place_id in await campaigns.places(table.db, campaign.id):
            await campaigns.remember_former_place(table.db, campaign.id, place_id)
    await campaigns.end(table.db, campaign.id)
    if board := await boards.get(table.db, campaign.id):
        await boards.remove(table.db, board)
    table.did("arranged")
    return campaign, board


async def appoint(table: Table, member: Member) -> Campaign:
    _require_keeper_or_manager(table)
    await campaigns.appoint(table.db, table.campaign.id, member)
    table.did("arranged")
    return table.campaign


async def dismiss(table: Table, user_id: int) -> Campaign:
    _require_keeper_or_manager(table)
    if not await campaigns.dismiss(table.db, table.campaign.id, user_id):
        raise RefusalError("not-appointed")
    table.did("arranged")
    return table.campaign


def _require_keeper_or_manager(table: Table) -> None:
    if not table.caller.manages_server:
        table.require_keeper()
