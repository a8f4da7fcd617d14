"""A player's investigators: listing, switching, editing, retiring and deleting."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.rules.investigator import Detail
from bot.rules.names import Names, name_key
from bot.rules.play.corrections import edit_details
from bot.rules.refusal import RefusalError
from bot.rules.text import one_line
from bot.services import drafting, enrolment
from bot.services.drafting import Guide
from bot.services.recording import Change, change, log_milestone
from bot.services.table import Table
from bot.storage import investigators, seats
from bot.storage.investigators import Listing, Record

DRAFT = "#draft"  # how autocomplete names the open draft; an investigator is "#" and its id


class Shelf(NamedTuple):
    here: list[Listing]
    elsewhere: list[Listing]
    draft_name: str | None


def listing(table: Table) -> Shelf:
    everyone = investigators.shelf(table.db, table.caller.server_id, table.caller.user_id)
    draft = drafting.peek(table)
    return Shelf(
        [one for one in everyone if one.campaign_id == table.campaign.id],
        [one for one in everyone if one.campaign_id != table.campaign.id],
        draft.answers.name if draft else None,
    )


def find(table: Table, name: str | None) -> Record:
    """One of the caller's own, by name or as autocomplete gave it; with no name, the active one."""
    if name is None:
        return table.subject()
    name, shelf = one_line(name), listing(table)
    everyone = shelf.here + shelf.elsewhere
    if re.fullmatch(r"#\d+", name):
        matches = [one for one in everyone if f"#{one.id}" == name]
    else:
        matches = _named(shelf.here, name) or _named(shelf.elsewhere, name)
    if len(matches) > 1:
        raise RefusalError("several-of-that-name", name=name)
    if matches:
        return table.record(matches[0].id)
    if near := Names.of(one.name for one in everyone).near(name):
        raise RefusalError("investigator-near-miss", name=name, near=near)
    raise RefusalError("unknown-investigator", name=name)


def _named(listings: list[Listing], name: str) -> list[Listing]:
    return [one for one in listings if name_key(one.name) == name_key(name)]


def switch(table: Table, name: str) -> Record:
    record = find(table, name)
    if record.campaign_id != table.campaign.id:
        raise RefusalError("in-another-campaign", name=record.sheet.name)
    if record.status == "pending" and table.campaign.rules.approval:
        raise RefusalError("awaiting-approval")
    if record.status in ("pending", "returned"):
        _require_no_draft_behind(table, record)
        return enrolment.admit(table, record)
    if record.status == "retired":
        log_milestone(table, record, "recalled")
    return investigators.place(table.db, record, table.campaign.id, "active")


def bring(table: Table, name: str) -> Record:
    """Move an investigator, history and all, from another of the server's campaigns."""
    record = find(table, name)
    if record.campaign_id == table.campaign.id:
        raise RefusalError("already-here", name=record.sheet.name)
    _require_no_draft_behind(table, record)
    table.owe_board_edit(record.campaign_id)
    log_milestone(table, record, "brought")
    enrolment.flag_breaches(table, record.sheet)
    return enrolment.admit(table, record)


def _require_no_draft_behind(table: Table, record: Record) -> None:
    """Only finishing spends a draft's dice, so a submitted draft cannot slip in another way."""
    seat = seats.find(table.db, record.campaign_id, record.user_id)
    if seat and seat.submitted_id == record.id:
        raise RefusalError("still-a-draft", name=record.sheet.name)


def edit(table: Table, details: Mapping[Detail, str], investigator_id: int | None = None) -> Change:
    record = table.writable() if investigator_id is None else table.owned(investigator_id)
    return change(table, record, "manual", lambda ledger: edit_details(ledger, details))


def retire(table: Table, name: str | None, player_id: int | None) -> Record:
    record = find(table, name) if player_id in (None, table.caller.user_id) else table.subject(player_id)
    if record.status not in ("active", "shelved"):
        raise RefusalError("not-in-play", name=record.sheet.name)
    log_milestone(table, record, "retired")
    table.owe_board_edit(record.campaign_id)
    return investigators.place(table.db, record, record.campaign_id, "retired")


def to_delete(table: Table, name: str | None) -> Record | Guide:
    """With no name, an open draft is meant before the active investigator."""
    draft = drafting.peek(table)
    if draft and (name is None or name_key(name) == name_key(DRAFT)):
        return drafting.show(table)
    if draft and name and name_key(name) == name_key(draft.answers.name):
        shelf = listing(table)
        if _named(shelf.here + shelf.elsewhere, name):
            raise RefusalError("several-of-that-name", name=draft.answers.name)
        return drafting.show(table)
    return find(table, name)


def delete(table: Table, investigator_id: int) -> Record:
    record = table.owned(investigator_id)
    investigators.delete(table.db, record.id)
    table.owe_board_edit(record.campaign_id)
    return record
