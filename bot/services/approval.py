"""The Keeper's look at how sheets were made, and their say over them."""

from typing import NamedTuple

from bot.creation.origin import Origin, after_showing, origin_of
from bot.creation.sealed import deal
from bot.rules.refusal import RefusalError
from bot.rules.text import passage
from bot.services import drafting
from bot.services.recording import log_milestone
from bot.services.table import Table
from bot.storage import investigators, seats
from bot.storage.investigators import Record

MAX_NOTE = 1000


class Review(NamedTuple):
    player: str
    record: Record | None  # None for a draft
    origin: Origin
    deals: int
    randoms: int
    others_waiting: int = 0


def review(table: Table, player_id: int | None) -> Review:
    """A sheet that waits for approval; failing that, the player's draft or active sheet."""
    table.require_keeper()
    waiting = investigators.with_status(table.db, table.campaign.id, "pending")
    record = next((one for one in waiting if player_id in (None, one.user_id)), None)
    if record:
        return _review(table, record)._replace(others_waiting=len(waiting) - 1)
    if player_id is None:
        raise RefusalError("nothing-to-review")
    seat = table.seat(player_id)
    if seat and (draft := table.draft_at(seat)):
        state = seat.state
        return Review(seat.player, None, origin_of(draft, "guide", state.glimpses), state.deals, state.randoms)
    return _review(table, table.subject(player_id))


def approve(table: Table, investigator_id: int) -> Record:
    record = pending(table, investigator_id)
    seat = table.seat(record.user_id)
    if seat and seat.submitted_id == record.id:
        drafting.close(table, seat, spend_dice=True)
    log_milestone(table, record, "approved")
    table.notify(record.user_id, "approved", name=record.sheet.name)
    return investigators.place(table.db, record, table.campaign.id, "active")


def send_back(table: Table, investigator_id: int, note: str) -> Record:
    """A draft reopens with the same dice. A random, imported or brought sheet stays on its player's shelf."""
    record, note = pending(table, investigator_id), passage(note, MAX_NOTE)
    seat, campaign_id, name = table.seat(record.user_id), table.campaign.id, record.sheet.name
    if seat and seat.submitted_id == record.id:
        drafting.withdraw(table, seat)
        seats.save(table.db, seat)
        table.notify(record.user_id, "draft-sent-back", name=name, note=note)
        return record
    log_milestone(table, record, "returned")
    table.notify(record.user_id, "sheet-sent-back", name=name, note=note)
    return investigators.place(table.db, record, campaign_id, "returned")


def deal_again(table: Table, player_id: int) -> int:
    table.require_keeper()
    seat = seats.take(table.db, table.campaign.id, player_id)
    drafting.withdraw(table, seat)
    seat.state.dice, seat.state.deals = deal(table.roll), seat.state.deals + 1
    draft = table.draft_at(seat)
    seat.state.glimpses = after_showing(draft, ()) if draft else ()
    seats.save(table.db, seat)
    return seat.state.deals


def pending(table: Table, investigator_id: int) -> Record:
    table.require_keeper()
    record = investigators.get(table.db, table.caller.server_id, investigator_id)
    if record is None or (record.campaign_id, record.status) != (table.campaign.id, "pending"):
        raise RefusalError("no-longer-waiting")
    return record


def _review(table: Table, record: Record) -> Review:
    seat = seats.find(table.db, record.campaign_id, record.user_id)
    state = seat.state if seat else seats.State()
    return Review(record.player, record, investigators.origin(table.db, record.id), state.deals, state.randoms)
