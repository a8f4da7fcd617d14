"""A player's investigators: listing, switching, editing, retiring and deleting."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.creation.actions import SetDetails
from bot.rules.investigator import Detail
from bot.rules.names import Names, name_key
from bot.rules.play.corrections import edit_details
from bot.rules.play.events import Milestone
from bot.rules.refusal import RefusalError
from bot.rules.text import one_line
from bot.services import drafting, enrolment
from bot.services.context import Context
from bot.services.correcting import point_out_unaccepted
from bot.services.drafting import Guide
from bot.services.enrolment import Arrival
from bot.services.recording import Change, change, end_offers, move, require_no_draft_behind
from bot.storage import campaigns, cards, investigators
from bot.storage.investigators import Listing, Record

DRAFT = "#draft"  # how autocomplete names the open draft; an investigator is "#" and its id
_NUMBER = re.compile(r"(?:^| )#(\d{1,18})(?: \(.*\))?$")


@dataclass(frozen=True)
class Shelf:
    """All of one player's investigators in a server: in this campaign, and in the others."""

    here: list[Listing]
    elsewhere: list[Listing]
    draft_name: str | None

    def has_twin(self, listed: Listing) -> bool:
        """Whether another of them has the same name."""
        return self._name_counts[name_key(listed.name)] > 1

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(name_key(one.name) for one in self.here + self.elsewhere)


class Retired(NamedTuple):
    record: Record
    change_id: int | None


async def listing(context: Context) -> Shelf:
    everyone = await investigators.shelf(context.db, context.caller.server_id, context.caller.user_id)
    draft = await context.draft()
    here = [one for one in everyone if one.campaign_id == context.campaign.id]
    elsewhere = [one for one in everyone if one.campaign_id != context.campaign.id]
    return Shelf(here, elsewhere, draft.answers.name if draft else None)


async def find(context: Context, name: str | None, *, elsewhere_first: bool = False) -> Record:
    """One of the caller's own, by name or by number; with no name, the active one."""
    if name is None:
        return await context.subject()
    name = one_line(name, 100)
    shelf = await listing(context)
    everyone = shelf.here + shelf.elsewhere
    preferred, others = shelf.here, shelf.elsewhere
    if elsewhere_first:
        preferred, others = others, preferred
    matches = _numbered(everyone, name) or _named(preferred, name) or _named(others, name)
    if len(matches) > 1:
        raise _several(name, matches)
    if matches:
        return await context.record(matches[0].id)
    names = Names.of(one.name for one in everyone)
    if near := names.near(name):
        raise RefusalError("investigator-near-miss", name=name, near=near)
    raise RefusalError("unknown-investigator", name=name)


def _numbered(listings: list[Listing], text: str) -> list[Listing]:
    number = _NUMBER.search(text)
    if number is None:
        return []
    return [one for one in listings if one.id == int(number[1])]


def _named(listings: list[Listing], name: str) -> list[Listing]:
    return [one for one in listings if name_key(one.name) == name_key(name)]


def _several(name: str, matches: list[Listing], *others: str) -> RefusalError:
    numbers = [f"#{one.id} ({one.occupation})" for one in matches[:10]]
    return RefusalError("several-of-that-name", name=name, numbers=[*others, *numbers])


async def switch(context: Context, name: str) -> Arrival:
    record = await find(context, name)
    if record.campaign_id != context.campaign.id:
        raise RefusalError("in-another-campaign", name=record.sheet.name)
    if record.status == "active":
        context.did("nothing")
        context.turn_to(draft=False)
        return Arrival(record, stays=record)
    if record.status in ("pending", "returned"):
        await require_no_draft_behind(context, record)
    if record.status == "pending" and context.campaign.rules.approval:
        raise RefusalError("awaiting-approval")
    if record.status == "returned" and context.campaign.rules.approval:
        return await enrolment.submit(context, record, "sent")
    milestone: Milestone = "recalled" if record.status == "retired" else "played"
    return await enrolment.enter_play(context, record, milestone, even_if_lost=True)


async def bring(context: Context, name: str) -> Arrival:
    """Move an investigator, history and all, from another of the server's campaigns."""
    record = await find(context, name, elsewhere_first=True)
    if record.campaign_id == context.campaign.id:
        raise RefusalError("already-here", name=record.sheet.name)
    if record.bound_for == context.campaign.id and context.campaign.rules.approval:
        raise RefusalError("awaiting-approval")
    await require_no_draft_behind(context, record)
    await enrolment.flag_breaches(context, record.sheet)
    left = await campaigns.get(context.db, record.campaign_id)
    record = record._replace(player=context.caller.name)
    if context.campaign.rules.approval:
        arrival = await enrolment.submit(context, record, "sent")
    else:
        arrival = await enrolment.enter_play(context, record, "brought")
    return arrival._replace(left=left)


async def to_edit(context: Context) -> Record | Guide:
    """What an edit would change: a sheet, or else the open draft."""
    return await context.at_hand() or await drafting.show(context)


async def edit(context: Context, details: Mapping[Detail, str], investigator_id: int | None = None) -> Change | Guide:
    if investigator_id is None:
        record = await context.at_hand()
    else:
        record = await context.owned(investigator_id)
    if record is None:
        return await drafting.answer_beside_sheet(context, SetDetails(details))
    has_draft = await context.draft() is not None
    if investigator_id is None:
        await point_out_unaccepted(context, record)
    edited = await change(context, record, "manual", lambda ledger: edit_details(ledger, details))
    return edited._replace(beside_draft=has_draft)


async def to_retire(context: Context, name: str | None, player_id: int | None) -> Record:
    """The investigator that is meant, if it can be retired."""
    if context.is_caller(player_id):
        return _in_play(await find(context, name))
    record = await context.subject(player_id)
    if name and name_key(name) != name_key(record.sheet.name):
        raise RefusalError("retire-only-active", name=record.sheet.name)
    return record


async def retire_own(context: Context, name: str | None) -> Retired:
    return await _retire(context, await to_retire(context, name, None))


async def retire(context: Context, investigator_id: int) -> Retired:
    return await _retire(context, _in_play(await context.editable(investigator_id)))


def _in_play(record: Record) -> Record:
    if record.status not in ("active", "shelved"):
        raise RefusalError("not-in-play", name=record.sheet.name)
    return record


async def _retire(context: Context, record: Record) -> Retired:
    retired = await move(context, record, "retired", status="retired")
    return Retired(retired, context.change_id)


async def to_delete(context: Context, name: str | None) -> Record | Guide:
    """With no name, an open draft is meant before the active investigator."""
    draft = await context.draft()
    if draft and (name is None or name_key(name) == name_key(DRAFT)):
        return await drafting.show(context)
    if draft and name and name_key(name) == name_key(draft.answers.name):
        shelf = await listing(context)
        if namesakes := _named(shelf.here + shelf.elsewhere, name):
            raise _several(draft.answers.name, namesakes, DRAFT)
        return await drafting.show(context)
    return await find(context, name)


async def delete(context: Context, investigator_id: int) -> Record:
    record = await context.owned(investigator_id)
    await end_offers(context, record)
    context.effects.cards.update(await cards.naming(context.db, record.id))
    await investigators.delete(context.db, record.id)
    await context.owe_board_edit(record.campaign_id)
    context.did("deleted")
    return record
