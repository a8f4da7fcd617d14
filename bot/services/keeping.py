"""Campaigns, who keeps them, and their house rules."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from bot.creation.draft import Draft
from bot.creation.origin import after_showing
from bot.rules.names import Names
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, required_line
from bot.services import drafting
from bot.services.table import Place, Table
from bot.storage import boards, campaigns, seats
from bot.storage.boards import Board
from bot.storage.campaigns import Campaign
from bot.storage.members import Member

MAX_CAMPAIGNS = 100


class Summary(NamedTuple):
    campaign: Campaign
    keepers: list[Member]
    places: list[int]
    here: bool


def summaries(table: Table) -> list[Summary]:
    db, found = table.db, campaigns.of_server(table.db, table.caller.server_id) or [table.campaign]
    return [
        Summary(one, campaigns.keepers(db, one.id), campaigns.places(db, one.id), one.id == table.campaign.id)
        for one in found
    ]


def create(table: Table, name: str, place: Place, keeper: Member) -> Campaign:
    _require_say_over(table, place)
    name, existing = required_line(name, MAX_LABEL), named(table)
    if taken := Names.of(existing).exact(name):
        raise RefusalError("campaign-exists", name=taken)
    if len(existing) >= MAX_CAMPAIGNS:
        raise RefusalError("too-many-campaigns", limit=MAX_CAMPAIGNS)
    campaign = Campaign(secrets.randbits(62), table.caller.server_id, name)
    campaigns.add(table.db, campaign)
    campaigns.appoint(table.db, campaign.id, keeper)
    campaigns.bind(table.db, campaign.id, place.id)
    return campaign


def bind(table: Table, name: str, place: Place) -> Campaign:
    """Also reopens a campaign that had ended."""
    campaign = kept_campaign(table, name)
    _require_say_over(table, place)
    campaigns.bind(table.db, campaign.id, place.id)
    return campaign


def unbind(table: Table, place: Place) -> Campaign:
    holder = _require_say_over(table, place)
    if place.id not in campaigns.places(table.db, holder.id):
        raise RefusalError("not-bound")
    campaigns.unbind(table.db, place.id)
    return holder


def kept_campaign(table: Table, name: str | None) -> Campaign:
    """A named campaign that the caller may run; with no name, this channel's."""
    if name is None:
        if table.campaign.is_default:
            raise RefusalError("default-campaign")
        campaign = table.campaign
    else:
        existing, name = named(table), required_line(name, MAX_LABEL)
        if not (found := Names.of(existing).exact(name)):
            raise RefusalError("unknown-campaign", name=name)
        campaign = existing[found]
    keeps_it = any(keeper.id == table.caller.user_id for keeper in campaigns.keepers(table.db, campaign.id))
    if not (keeps_it or table.caller.manages_server):
        raise RefusalError("campaign-keeper-only", campaign=campaign.name)
    return campaign


def end(table: Table, name: str) -> tuple[Campaign, Board | None]:
    campaign = kept_campaign(table, name)
    campaigns.end(table.db, campaign.id)
    if board := boards.get(table.db, campaign.id):
        boards.remove(table.db, board)
    return campaign, board


def appoint(table: Table, member: Member) -> Campaign:
    _require_keeper_or_manager(table)
    campaigns.appoint(table.db, table.campaign.id, member)
    return table.campaign


def dismiss(table: Table, user_id: int) -> Campaign:
    _require_keeper_or_manager(table)
    if not campaigns.dismiss(table.db, table.campaign.id, user_id):
        raise RefusalError("not-appointed")
    return table.campaign


def set_rules(table: Table, changes: Mapping[str, Any]) -> tuple[Campaign, list[str]]:
    """Returns the players whose drafts the change affects. Finished sheets are never touched."""
    table.require_keeper()
    rules = replace(table.campaign.rules, **changes)
    rules.check()
    campaigns.set_rules(table.db, table.campaign.id, rules)
    affected = []
    for seat in seats.drafting(table.db, table.campaign.id):
        if (before := table.draft_at(seat)) and _outlook(before) != _outlook(after := replace(before, rules=rules)):
            affected.append(seat.player)
            drafting.withdraw(table, seat)
            seat.state.glimpses = after_showing(after, seat.state.glimpses)
            seats.save(table.db, seat)
            table.notify(seat.user_id, "rules-changed")
    return table.campaign._replace(rules=rules), affected


def _outlook(draft: Draft) -> object:
    progress = draft.progress
    values = progress.training.values if progress.training else None
    return draft.era, draft.method, draft.skill_method, progress.done, set(progress.problems), values


def named(table: Table) -> dict[str, Campaign]:
    return {one.name: one for one in campaigns.of_server(table.db, table.caller.server_id) if not one.is_default}


def _require_keeper_or_manager(table: Table) -> None:
    if not table.caller.manages_server:
        table.require_keeper()


def _require_say_over(table: Table, place: Place) -> Campaign:
    """Taking a channel moves its players to another Keeper, so only its present Keeper or a manager may."""
    there = Table(table.db, table.caller._replace(place=place), table.catalog, table.roll)
    if not (there.is_keeper or table.caller.manages_server):
        raise RefusalError("not-your-channel")
    return there.campaign
