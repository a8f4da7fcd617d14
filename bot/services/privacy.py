"""A person's right to their data."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import orjson

from bot.formats.native import backstory_texts, sheet_as_json
from bot.services.context import Context
from bot.storage import boards, campaigns, erasures, history, investigators, members, notices, retention, seats
from bot.storage.codec import UnreadableRowError
from bot.storage.erasures import Erasure
from bot.storage.notices import Notice
from bot.storage.session import Session


async def gather(context: Context) -> dict[str, Any]:
    """Everything stored about the caller, in every server. Dice still sealed are not theirs to see yet."""
    db = context.db
    user_id = context.caller.user_id
    known = {}
    for campaign_id in await retention.campaigns_of(db, user_id):
        campaign = await campaigns.get(db, campaign_id)
        known[campaign_id] = {"server": str(campaign.server_id), "campaign": campaign.name}
    own_seats = await seats.of_user(db, user_id)
    still_drafts = {seat.submitted_id for seat in own_seats}
    sheets = []
    for record in await investigators.of_user(db, user_id):
        origin = await investigators.origin(db, record.id)
        facts = {
            "status": record.status,
            "keepers_note": record.note,
            "sheet": sheet_as_json(record.sheet, context.catalog),
            "origin": replace(origin, dice=None) if record.id in still_drafts else origin,
            "history": _entries(await history.as_stored(db, record.id)),
        }
        sheets.append(known[record.campaign_id] | facts)
    drafts = []
    for seat in own_seats:
        answers = seat.state.answers
        story = backstory_texts(answers.backstory if answers else {}, context.catalog)
        drafts.append(known[seat.campaign_id] | {"answers": answers, "backstory": story, "deals": seat.state.deals})
    return {
        "user": str(user_id),
        "known_as": await members.names_of(db, user_id),
        "channels": list(map(str, await members.places_of(db, user_id))),
        "keeper_of": [known[kept.id] for kept in await campaigns.kept_by(db, user_id)],
        "drafts": drafts,
        "notices": [await notices.waiting(db, campaign_id, user_id) for campaign_id in known],
        "investigators": sheets,
    }


def _entries(rows: Iterable[tuple[Any, ...]]) -> Iterable[dict[str, object]]:
    """Lazily, so that a long history is worked through off the event loop, as the file is written."""
    for at, source, events, patch in rows:
        yield {"at": at, "source": source, "events": orjson.Fragment(events), "changed": orjson.Fragment(patch)}


async def campaigns_left_unkept(context: Context) -> list[str]:
    """The names of those whose only appointed Keeper is the caller."""
    kept = await campaigns.kept_by(context.db, context.caller.user_id, alone=True)
    return [campaign.name for campaign in kept if not campaign.ended]


async def erase(context: Context) -> Erasure:
    """The caller must then put the erasure on file."""
    db = context.db
    user_id = context.caller.user_id
    with suppress(UnreadableRowError):  # a draft need not be understood to be erased
        await _tell_keepers_of_lost_dice(db, user_id, context.caller.now)
    for campaign_id in await retention.campaigns_of(db, user_id):
        await context.owe_board_edit(campaign_id)
    context.effects.cards.update(await retention.cards_naming(db, user_id))
    await retention.erase_user(db, user_id)
    erasure = erasures.new(user_id)
    await erasures.mark_applied(db, erasure)
    return erasure


async def _tell_keepers_of_lost_dice(db: Session, user_id: int, now: int) -> None:
    """Erasing is a right, but it must not be a quiet reroll."""
    for seat in await seats.of_user(db, user_id):
        if seat.state.dice_seen:
            await notices.leave(db, seat.campaign_id, notices.ANY_KEEPER, Notice("dice-erased", {}), now)


async def erase_again(db: Session, missed: set[Erasure]) -> int:
    """A backup that has been put back knows nothing of later erasures. Returns how many people it held."""
    erased = []
    for user_id in await retention.everyone(db):
        if any(erasure.is_of(user_id) for erasure in missed):
            erased.append(user_id)
    for user_id in erased:
        for campaign_id in await retention.campaigns_of(db, user_id):
            await boards.owe_edit(db, campaign_id)
        await retention.erase_user(db, user_id)
    for erasure in missed:
        await erasures.mark_applied(db, erasure)
    return len(erased)
