"""Moving a channel or category from one campaign to another, without hiding those who play there."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from bot.creation.house_rules import HouseRules
from bot.rules.names import Names
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, required_line
from bot.services import approval, campaign_admin
from bot.services.context import Context, Place
from bot.storage import campaigns, investigators, members, moving, seats
from bot.storage.campaigns import Campaign
from bot.storage.members import Member
from bot.storage.questions import Handover
from bot.storage.session import Session

MAX_CAMPAIGNS = 100


class HandoverQuestion(NamedTuple):
    """A handover that waits for an answer, since people play in that place."""

    question_id: int
    handover: Handover
    holder: Campaign
    players: list[str]
    may_take_along: bool


class HandedOver(NamedTuple):
    """A finished handover, and what became of those who played there."""

    handover: Handover
    holder: Campaign  # until now
    taker: Campaign | None = None  # None when the place was only unbound
    taken_along: Sequence[str] = ()
    left_behind: Sequence[str] = ()
    drafts_left: Sequence[str] = ()  # players who have one in each campaign
    shelved: Sequence[str] = ()  # players who have an active investigator in each


async def propose(context: Context, handover: Handover) -> HandedOver | HandoverQuestion:
    """Hand the place over at once if nobody plays there, or else ask first."""
    there = await _check(context, handover)
    players = await _players_at(there, handover)
    if not players:
        return await _hand_over(context, there, handover, {}, take_along=False)
    question_id = await context.ask(handover)
    return HandoverQuestion(question_id, handover, there.campaign, list(players.values()), _has_say_over(there))


async def confirm(context: Context, question_id: int, *, take_along: bool) -> HandedOver:
    handover = await context.take_question(question_id)
    if not isinstance(handover, Handover):
        raise RefusalError("question-closed")
    there = await _check(context, handover)
    if take_along and not _has_say_over(there):
        raise RefusalError("not-your-channel")
    players = await _players_at(there, handover)
    return await _hand_over(context, there, handover, players, take_along=take_along)


async def _check(context: Context, handover: Handover) -> Context:
    """Taking a channel moves its players to another Keeper, so only its present Keeper or a manager may."""
    there = await context.at(Place(handover.place_id, handover.category_id))
    if handover.kind == "bind":
        campaign = await campaign_admin.kept_campaign(context, handover.name)
        if await _may_take_back(there, campaign):
            return there
    if not _has_say_over(there):
        raise RefusalError("not-your-channel")
    if handover.kind == "new":
        await _check_name(context, handover.name)
    if handover.kind == "unbind" and handover.place_id not in await campaigns.places(context.db, there.campaign.id):
        raise RefusalError("not-bound")
    return there


def _has_say_over(there: Context) -> bool:
    return there.is_keeper or there.caller.manages_server


async def _may_take_back(there: Context, campaign: Campaign) -> bool:
    """A place that the campaign gave up, and where only its own players have played since."""
    place = there.caller.place
    former_places = await campaigns.former_places(there.db, campaign.id)
    if not there.campaign.is_default or set(place).isdisjoint(former_places):
        return False
    own_players = await members.whereabouts(there.db, campaign.id)
    whereabouts = await members.whereabouts(there.db, there.campaign.id)
    seen_there = [user_id for user_id, places in whereabouts.items() if place.id in places]
    return all(user_id in own_players for user_id in seen_there)


async def _check_name(context: Context, name: str) -> None:
    existing = await campaign_admin.named(context)
    if taken := Names.of(existing).exact(required_line(name, MAX_LABEL)):
        raise RefusalError("campaign-exists", name=taken)
    if len(existing) >= MAX_CAMPAIGNS:
        raise RefusalError("too-many-campaigns", limit=MAX_CAMPAIGNS)


async def _players_at(there: Context, handover: Handover) -> dict[int, str]:
    """Those whose investigator or draft would vanish from the place. One never seen playing may well be there."""
    holder = there.campaign
    if handover.kind == "bind" and Names.of([holder.name]).exact(handover.name):
        return {}
    players = {seat.user_id: seat.player for seat in await seats.drafting(there.db, holder.id)}
    players |= await investigators.players(there.db, holder.id)
    if await campaigns.places(there.db, holder.id) == [handover.place_id]:
        return players  # the campaign would have nowhere left
    whereabouts = await members.whereabouts(there.db, holder.id)
    for user_id, places in whereabouts.items():
        if handover.place_id not in places:
            players.pop(user_id, None)
    return players


async def _hand_over(
    context: Context, there: Context, handover: Handover, players: dict[int, str], *, take_along: bool
) -> HandedOver:
    holder = there.campaign
    names = list(players.values())
    context.did("arranged")
    if handover.kind == "unbind":
        await campaigns.unbind(context.db, handover.place_id)
        if there.is_keeper:
            await campaigns.remember_former_place(context.db, holder.id, handover.place_id)
        return HandedOver(handover, holder, left_behind=names)
    if handover.kind == "new":
        taker = await _create_campaign(context, handover, holder.rules if take_along else HouseRules())
    else:
        taker = await campaign_admin.kept_campaign(context, handover.name)
    await campaigns.bind(context.db, taker.id, handover.place_id)
    if not take_along:
        return HandedOver(handover, holder, taker, left_behind=names)
    handed = HandedOver(handover, holder, taker, taken_along=names)
    return await _take_along(context, handed, taker, players)


async def _create_campaign(context: Context, handover: Handover, rules: HouseRules) -> Campaign:
    name = required_line(handover.name, MAX_LABEL)
    campaign = Campaign(secrets.randbits(62), context.caller.server_id, name, rules=rules)
    await campaigns.add(context.db, campaign)
    await campaigns.appoint(context.db, campaign.id, Member(handover.keeper_id, handover.keeper_name))
    return campaign


async def _take_along(context: Context, handed: HandedOver, taker: Campaign, players: dict[int, str]) -> HandedOver:
    db = context.db
    holder = handed.holder
    handover = handed.handover
    drafts_left, shelved = [], []
    drafting_there = {seat.user_id for seat in await seats.drafting(db, taker.id)}
    drafting_here = {seat.user_id for seat in await seats.drafting(db, holder.id)}
    active_there = await investigators.active_names(db, taker.id)
    active_here = await investigators.active_names(db, holder.id)
    for user_id, name in players.items():
        await moving.move_sheets(db, holder.id, taker.id, user_id)
        if user_id not in drafting_there:
            await moving.move_seat(db, holder.id, taker.id, user_id)
        elif user_id in drafting_here:
            drafts_left.append(name)
        if user_id in active_there and user_id in active_here:
            shelved.append(name)
    await _take_unused_dice_along(db, holder, taker, handover.place_id)
    everyone_left = not await investigators.players(db, holder.id)
    await moving.move_messages(db, holder.id, taker.id, None if everyone_left else handover.place_id)
    if not taker.rules.approval:
        await approval.let_everyone_in(await context.at(Place(handover.place_id, handover.category_id)))
    for campaign in (holder, taker):
        await context.owe_board_edit(campaign.id)
    return handed._replace(drafts_left=drafts_left, shelved=shelved)


async def _take_unused_dice_along(db: Session, holder: Campaign, taker: Campaign, place_id: int) -> None:
    """Whoever has deleted a draft there has nothing to hide, but must not get new dice by it."""
    remaining = await investigators.players(db, holder.id)
    for user_id, places in (await members.whereabouts(db, holder.id)).items():
        if place_id not in places or user_id in remaining or await seats.find(db, taker.id, user_id):
            continue
        seat = await seats.find(db, holder.id, user_id)
        if seat and seat.state.dice:
            await moving.move_seat(db, holder.id, taker.id, user_id)
