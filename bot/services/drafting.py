"""Making an investigator, answer by answer."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bot.creation.actions import Action, Begin, StartOver, Surroundings, TellBackstory, act
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.origin import after_showing, origin_of
from bot.creation.sealed import deal
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.creation.suggestions.engine import FinishTheRest
from bot.rules.names import name_key
from bot.rules.refusal import RefusalError
from bot.rules.text import required_line
from bot.services import enrolment
from bot.services.enrolment import Arrival
from bot.services.table import Ref, Table
from bot.storage import changes, investigators, seats
from bot.storage.seats import Seat

Remark = Literal["started", "stale", "undone", "redone", "unchanged", "unspent"]


class Guide(NamedTuple):
    """All that the guide panel shows."""

    ref: Ref
    draft: Draft
    before: Answers | None = None  # set when something just changed
    remark: Remark | None = None
    submitted: bool = False
    withdrawn: bool = False  # by this change
    can_redo: bool = False
    note: str = ""  # the Keeper's, on sending it back
    beside: str = ""  # an active investigator, whom the player might have meant


class NameClash(NamedTuple):
    """A new investigator was asked for by name, while a draft of another name is open."""

    question_id: int
    guide: Guide
    name: str


async def begin(table: Table, action: Begin) -> Guide | NameClash:
    seat = await table.take_seat(table.caller.user_id)
    if draft := table.draft_at(seat):
        return await _begin_again(table, seat, draft, action)
    await enrolment.require_room(table)
    state = seat.state
    if state.dice is None:
        state.dice, state.deals = deal(table.roll), state.deals + 1
    draft = action.apply(Draft(Answers(), state.dice, table.campaign.rules, table.catalog), Surroundings(table.roll))
    table.did("started")
    return await _save(table, seat, draft, Answers(), "started")


async def _begin_again(table: Table, seat: Seat, draft: Draft, action: Begin) -> Guide | NameClash:
    if action == Begin():
        if not table.activity.drafting:
            table.did("nothing")  # or `/undo`, under this panel, would take back something from play
        table.turn_to(draft=True)
        return _guide(seat, draft)
    name = draft.answers.name
    if action.name is None or not name or name_key(required_line(action.name)) == name_key(name):
        return await answer(table, action)
    action.apply(draft, Surroundings(table.roll))  # whatever it would be refused for is said now
    return NameClash(await table.ask(action), _guide(seat, draft), required_line(action.name))


async def settle_name(table: Table, ref: Ref, question_id: int, *, start_over: bool) -> Guide:
    action = await table.take_question(question_id)
    if not isinstance(action, Begin):
        raise RefusalError("question-closed")
    return await answer(table, StartOver(action) if start_over else action, ref)


async def offer_to_insist(table: Table, action: SetSkills | SetInterests, skill: str) -> tuple[Ref, int]:
    """Keeps a list that was refused for one odd spelling, so that a tap can give it again."""
    guide = await show(table)
    return guide.ref, await table.ask(replace(action, insisted=(*action.insisted, skill)))


async def insisted(table: Table, question_id: int) -> SetSkills | SetInterests:
    action = await table.take_question(question_id)
    if not isinstance(action, SetSkills | SetInterests):
        raise RefusalError("question-closed")
    return action


async def show(table: Table, ref: Ref | None = None) -> Guide:
    _, guide = await _open(table, ref)
    return guide


async def answer(table: Table, action: Action, ref: Ref | None = None) -> Guide:
    seat, guide = await _open(table, ref)
    if guide.remark == "stale":
        return guide
    before = guide.draft.answers
    party = await table.fellows(seat.user_id) if isinstance(action, TellBackstory | FinishTheRest) else ()
    draft = act(action, guide.draft, Surroundings(table.roll, party))
    if draft.answers == before:
        table.did("nothing")
        table.turn_to(draft=True)
        return guide._replace(remark="unchanged")
    if seat.state.undone:
        await changes.forget_draft(table.db, seat.campaign_id, seat.user_id, only_undone=True)
        seat.state.undone = 0
    await table.begin_change("draft", seats.ANSWERS.dump(before))
    if seat.state.revision >= changes.DRAFT_DEPTH:
        await changes.trim_draft(table.db, seat.campaign_id, seat.user_id)
    return await _save(table, seat, draft, before)


async def answer_beside_sheet(table: Table, action: Action) -> Guide:
    """For a command that could as well have meant a finished investigator."""
    active = await table.active()
    guide = await answer(table, action)
    return guide._replace(beside=active.sheet.name) if active else guide


async def back(table: Table, ref: Ref | None = None, *, redo: bool = False) -> Guide:
    seat, guide = await _open(table, ref)
    if guide.remark == "stale":
        return guide
    step = await changes.next_in_draft(table.db, seat.campaign_id, seat.user_id, redo=redo)
    if step is None:
        raise RefusalError("nothing-to-redo") if redo else RefusalError("nothing-to-undo-in-draft")
    leaving = guide.draft.answers
    await changes.turn(table.db, step.id, undone=not redo, other=seats.ANSWERS.dump(leaving))
    seat.state.undone += -1 if redo else 1
    table.did("")
    draft = replace(guide.draft, answers=seats.ANSWERS.load(step.other))
    return await _save(table, seat, draft, leaving, "redone" if redo else "undone")


async def finish(table: Table, ref: Ref | None = None, *, even_if_unspent: bool = False) -> Guide | Arrival:
    seat, guide = await _open(table, ref)
    if guide.remark == "stale" or (guide.submitted and table.campaign.rules.approval):
        return guide
    draft = guide.draft
    sheet = draft.sheet()
    if draft.progress.training and draft.progress.training.unspent and not even_if_unspent:
        return guide._replace(remark="unspent")
    await withdraw(table, seat)
    arrival = await enrolment.enrol(table, sheet, origin_of(draft, "guide", seat.state.glimpses))
    if not arrival.waiting:
        await close(table, seat, spend_dice=True)
        return arrival
    seat.submitted_id, seat.state.note = arrival.record.id, ""
    await seats.save(table.db, seat)
    return _guide(seat, draft)


async def discard(table: Table, ref: Ref) -> None:
    seat, guide = await _open(table, ref)
    if guide.remark == "stale":
        raise RefusalError("draft-changed")
    await withdraw(table, seat)
    await close(table, seat, spend_dice=False)
    table.did("deleted")


async def close(table: Table, seat: Seat, *, spend_dice: bool) -> None:
    seat.submitted_id = seat.state.answers = None
    seat.state.undone, seat.state.note = 0, ""
    if spend_dice:
        seat.state.dice, seat.state.glimpses = None, ()
    await changes.forget_draft(table.db, seat.campaign_id, seat.user_id)
    await seats.save(table.db, seat)


async def withdraw(table: Table, seat: Seat) -> bool:
    """A Keeper must never approve a sheet that its player has since changed."""
    if seat.submitted_id is None:
        return False
    await investigators.delete(table.db, seat.submitted_id)
    seat.submitted_id = None
    return True


async def _open(table: Table, ref: Ref | None) -> tuple[Seat, Guide]:
    seat = await table.seat()
    draft = table.draft_at(seat)
    if not (seat and draft) or (ref and ref.id != seat.id):
        raise RefusalError("draft-closed") if ref else RefusalError("no-draft")
    guide = _guide(seat, draft)
    return seat, guide._replace(remark="stale") if ref and ref != guide.ref else guide


def _guide(seat: Seat, draft: Draft) -> Guide:
    state = seat.state
    ref = Ref(seat.id, state.revision)
    return Guide(ref, draft, submitted=bool(seat.submitted_id), can_redo=state.undone > 0, note=state.note)


async def _save(table: Table, seat: Seat, draft: Draft, before: Answers, remark: Remark | None = None) -> Guide:
    withdrawn = await withdraw(table, seat)
    seat.state.answers = draft.answers
    seat.state.glimpses = after_showing(draft, seat.state.glimpses)
    await seats.save(table.db, seat)
    table.turn_to(draft=True)
    return _guide(seat, draft)._replace(before=before, remark=remark, withdrawn=withdrawn)
