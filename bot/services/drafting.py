"""Making an investigator, answer by answer."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bot.creation.actions import Action, Begin
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.origin import after_showing, origin_of
from bot.creation.sealed import deal
from bot.rules.refusal import RefusalError
from bot.services import enrolment
from bot.services.table import Ref, Table
from bot.storage import investigators, seats
from bot.storage.investigators import Record
from bot.storage.seats import Seat

Remark = Literal["started", "stale", "undone", "withdrawn", "unspent"]


class Guide(NamedTuple):
    """All that the guide panel shows."""

    ref: Ref
    draft: Draft
    before: Answers | None = None  # set when something just changed
    remark: Remark | None = None
    submitted: bool = False


def begin(table: Table, action: Begin) -> Guide:
    seat = seats.take(table.db, table.campaign.id, table.caller.user_id)
    if table.draft_at(seat):
        return answer(table, action)
    enrolment.require_room(table)
    state = seat.state
    if state.dice is None:
        state.dice, state.deals = deal(table.roll), state.deals + 1
    draft = action.apply(Draft(Answers(), state.dice, table.campaign.rules, table.catalog), table.surroundings())
    return _save(table, seat, draft, Answers(), "started")


def show(table: Table, ref: Ref | None = None) -> Guide:
    return _open(table, ref)[1]


def peek(table: Table) -> Draft | None:
    """The open draft, for callers to whom having none is no fault."""
    return table.draft_at(table.seat())


def answer(table: Table, action: Action, ref: Ref | None = None) -> Guide:
    seat, guide = _open(table, ref)
    if guide.remark == "stale":
        return guide
    before = guide.draft.answers
    draft = action.apply(guide.draft, table.surroundings())
    if draft.answers == before:
        return guide
    seats.remember(table.db, seat, before)
    return _save(table, seat, draft, before)


def back(table: Table, ref: Ref | None = None) -> Guide:
    seat, guide = _open(table, ref)
    if guide.remark == "stale":
        return guide
    earlier = seats.recall(table.db, seat)
    if earlier is None:
        raise RefusalError("nothing-to-undo-in-draft")
    draft = replace(guide.draft, answers=earlier)
    return _save(table, seat, draft, guide.draft.answers, "undone")


def finish(table: Table, ref: Ref | None = None, *, even_if_unspent: bool = False) -> Guide | Record:
    seat, guide = _open(table, ref)
    if guide.remark == "stale" or (guide.submitted and table.campaign.rules.approval):
        return guide
    draft = guide.draft
    sheet = draft.sheet()
    if draft.progress.training and draft.progress.training.unspent and not even_if_unspent:
        return guide._replace(remark="unspent")
    withdraw(table, seat)
    record = enrolment.enrol(table, sheet, origin_of(draft, "guide", seat.state.glimpses))
    if record.status == "pending":
        seat.submitted_id = record.id
        seats.save(table.db, seat)
        return Guide(Ref(seat.id, seat.state.revision), draft, submitted=True)
    close(table, seat, spend_dice=True)
    return record


def discard(table: Table, ref: Ref) -> None:
    seat, guide = _open(table, ref)
    if guide.remark == "stale":
        raise RefusalError("draft-changed")
    withdraw(table, seat)
    close(table, seat, spend_dice=False)


def close(table: Table, seat: Seat, *, spend_dice: bool) -> None:
    seat.submitted_id = seat.state.answers = None
    if spend_dice:
        seat.state.dice, seat.state.glimpses = None, ()
    seats.forget(table.db, seat)
    seats.save(table.db, seat)


def withdraw(table: Table, seat: Seat) -> bool:
    """A Keeper must never approve a sheet that its player has since changed."""
    if seat.submitted_id is None:
        return False
    investigators.delete(table.db, seat.submitted_id)
    seat.submitted_id = None
    return True


def _open(table: Table, ref: Ref | None) -> tuple[Seat, Guide]:
    seat = table.seat()
    draft = table.draft_at(seat)
    if not (seat and draft) or (ref and ref.id != seat.id):
        raise RefusalError("draft-closed") if ref else RefusalError("no-draft")
    now = Ref(seat.id, seat.state.revision)
    return seat, Guide(now, draft, remark="stale" if ref and ref != now else None, submitted=bool(seat.submitted_id))


def _save(table: Table, seat: Seat, draft: Draft, before: Answers, remark: Remark | None = None) -> Guide:
    if withdraw(table, seat):
        remark = "withdrawn"
    seat.state.answers = draft.answers
    seat.state.glimpses = after_showing(draft, seat.state.glimpses)
    seats.save(table.db, seat)
    return Guide(Ref(seat.id, seat.state.revision), draft, before, remark)
