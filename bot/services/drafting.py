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
from bot.services.context import Context, Ref
from bot.services.enrolment import Arrival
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


async def begin(context: Context, action: Begin) -> Guide | NameClash:
    seat = await context.take_seat(context.caller.user_id)
    if draft := context.draft_at(seat):
        return await _begin_again(context, seat, draft, action)
    await enrolment.require_room(context)
    state = seat.state
    if state.dice is None:
        state.dice = deal(context.roll)
        state.deals += 1
    draft = action.apply(
        Draft(Answers(), state.dice, context.campaign.rules, context.catalog), Surroundings(context.roll)
    )
    context.did("started")
    return await _save(context, seat, draft, Answers(), "started")


async def _begin_again(context: Context, seat: Seat, draft: Draft, action: Begin) -> Guide | NameClash:
    if action == Begin():
        if not context.activity.drafting:
            context.did("nothing")  # or `/undo`, under this panel, would take back something from play
        context.turn_to(draft=True)
        return _guide(seat, draft)
    name = draft.answers.name
    if action.name is None or not name or name_key(required_line(action.name)) == name_key(name):
        return await answer(context, action)
    action.apply(draft, Surroundings(context.roll))  # whatever it would be refused for is said now
    return NameClash(await context.ask(action), _guide(seat, draft), required_line(action.name))


async def settle_name(context: Context, ref: Ref, question_id: int, *, start_over: bool) -> Guide:
    action = await context.take_question(question_id)
    if not isinstance(action, Begin):
        raise RefusalError("question-closed")
    return await answer(context, StartOver(action) if start_over else action, ref)


async def offer_to_insist(context: Context, action: SetSkills | SetInterests, skill: str) -> tuple[Ref, int]:
    """Keeps a list that was refused for one odd spelling, so that a tap can give it again."""
    guide = await show(context)
    return guide.ref, await context.ask(replace(action, insisted=(*action.insisted, skill)))


async def insisted(context: Context, question_id: int) -> SetSkills | SetInterests:
    action = await context.take_question(question_id)
    if not isinstance(action, SetSkills | SetInterests):
        raise RefusalError("question-closed")
    return action


async def show(context: Context, ref: Ref | None = None) -> Guide:
    _, guide = await _open(context, ref)
    return guide


async def answer(context: Context, action: Action, ref: Ref | None = None) -> Guide:
    seat, guide = await _open(context, ref)
    if guide.remark == "stale":
        return guide
    before = guide.draft.answers
    party = await context.fellows(seat.user_id) if isinstance(action, TellBackstory | FinishTheRest) else ()
    draft = act(action, guide.draft, Surroundings(context.roll, party))
    if draft.answers == before:
        context.did("nothing")
        context.turn_to(draft=True)
        return guide._replace(remark="unchanged")
    if seat.state.undone:
        await changes.forget_draft(context.db, seat.campaign_id, seat.user_id, only_undone=True)
        seat.state.undone = 0
    await context.begin_change("draft", seats.ANSWERS.dump(before))
    if seat.state.revision >= changes.DRAFT_DEPTH:
        await changes.trim_draft(context.db, seat.campaign_id, seat.user_id)
    return await _save(context, seat, draft, before)


async def answer_beside_sheet(context: Context, action: Action) -> Guide:
    """For a command that could as well have meant a finished investigator."""
    active = await context.active()
    guide = await answer(context, action)
    return guide._replace(beside=active.sheet.name) if active else guide


async def back(context: Context, ref: Ref | None = None, *, redo: bool = False) -> Guide:
    seat, guide = await _open(context, ref)
    if guide.remark == "stale":
        return guide
    step = await changes.next_in_draft(context.db, seat.campaign_id, seat.user_id, redo=redo)
    if step is None:
        raise RefusalError("nothing-to-redo") if redo else RefusalError("nothing-to-undo-in-draft")
    leaving = guide.draft.answers
    await changes.turn(context.db, step.id, undone=not redo, other=seats.ANSWERS.dump(leaving))
    seat.state.undone += -1 if redo else 1
    context.did("")
    draft = replace(guide.draft, answers=seats.ANSWERS.load(step.other))
    return await _save(context, seat, draft, leaving, "redone" if redo else "undone")


async def finish(context: Context, ref: Ref | None = None, *, even_if_unspent: bool = False) -> Guide | Arrival:
    seat, guide = await _open(context, ref)
    if guide.remark == "stale" or (guide.submitted and context.campaign.rules.approval):
        return guide
    draft = guide.draft
    sheet = draft.sheet()
    if draft.progress.training and draft.progress.training.unspent and not even_if_unspent:
        return guide._replace(remark="unspent")
    await withdraw(context, seat)
    arrival = await enrolment.enrol(context, sheet, origin_of(draft, "guide", seat.state.dice_seen))
    if not arrival.waiting:
        await close(context, seat, spend_dice=True)
        return arrival
    seat.submitted_id = arrival.record.id
    seat.state.note = ""
    await seats.save(context.db, seat)
    return _guide(seat, draft)


async def discard(context: Context, ref: Ref) -> None:
    seat, guide = await _open(context, ref)
    if guide.remark == "stale":
        raise RefusalError("draft-changed")
    await withdraw(context, seat)
    await close(context, seat, spend_dice=False)
    context.did("deleted")


async def close(context: Context, seat: Seat, *, spend_dice: bool) -> None:
    seat.submitted_id = seat.state.answers = None
    seat.state.undone = 0
    seat.state.note = ""
    if spend_dice:
        seat.state.dice = None
        seat.state.dice_seen = ()
    await changes.forget_draft(context.db, seat.campaign_id, seat.user_id)
    await seats.save(context.db, seat)


async def withdraw(context: Context, seat: Seat) -> bool:
    """A Keeper must never approve a sheet that its player has since changed."""
    if seat.submitted_id is None:
        return False
    await investigators.delete(context.db, seat.submitted_id)
    seat.submitted_id = None
    return True


async def _open(context: Context, ref: Ref | None) -> tuple[Seat, Guide]:
    seat = await context.seat()
    draft = context.draft_at(seat)
    if not (seat and draft) or (ref and ref.id != seat.id):
        raise RefusalError("draft-closed") if ref else RefusalError("no-draft")
    guide = _guide(seat, draft)
    return seat, guide._replace(remark="stale") if ref and ref != guide.ref else guide


def _guide(seat: Seat, draft: Draft) -> Guide:
    state = seat.state
    ref = Ref(seat.id, state.revision)
    return Guide(ref, draft, submitted=bool(seat.submitted_id), can_redo=state.undone > 0, note=state.note)


async def _save(context: Context, seat: Seat, draft: Draft, before: Answers, remark: Remark | None = None) -> Guide:
    withdrawn = await withdraw(context, seat)
    seat.state.answers = draft.answers
    seat.state.dice_seen = after_showing(draft, seat.state.dice_seen)
    await seats.save(context.db, seat)
    context.turn_to(draft=True)
    return _guide(seat, draft)._replace(before=before, remark=remark, withdrawn=withdrawn)
