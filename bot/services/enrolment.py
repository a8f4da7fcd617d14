"""How a finished sheet joins the party: at once, or after the Keeper's approval."""

from typing import NamedTuple

from bot.creation.actions import Begin, ChooseOccupation, SetAge, Surroundings
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.house_rules import MAX_STARTING_SKILL
from bot.creation.origin import Origin, origin_of
from bot.creation.sealed import deal
from bot.creation.suggestions.engine import FinishTheRest
from bot.rules.investigator import Investigator
from bot.rules.play.events import Milestone
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING
from bot.services.context import Context
from bot.services.recording import move
from bot.storage import investigators, notices, seats
from bot.storage.campaigns import Campaign
from bot.storage.investigators import Record
from bot.storage.notices import Notice

MAX_INVESTIGATORS = 200  # for one player in one server
_DEALS_TO_TRY = 20


class Arrival(NamedTuple):
    """A sheet's new place, and what that did to its player's other investigator."""

    record: Record
    waiting: bool = False  # for approval
    displaced: Record | None = None  # went to the shelf
    stays: Record | None = None  # is still the active one
    left: Campaign | None = None  # where it was brought from
    change_id: int | None = None


async def require_room(context: Context) -> None:
    if (
        len(await investigators.shelf(context.db, context.caller.server_id, context.caller.user_id))
        >= MAX_INVESTIGATORS
    ):
        raise RefusalError("shelf-full", limit=MAX_INVESTIGATORS)


async def enrol(context: Context, sheet: Investigator, origin: Origin) -> Arrival:
    await require_room(context)
    active = await context.active()
    record = await investigators.add(context.db, context.campaign.id, context.caller.user_id, sheet, origin)
    record = record._replace(player=context.caller.name)
    if context.campaign.rules.approval:
        return await submit(context, record, origin.kind)
    context.did("made")
    # With nobody to bring back from the shelf, Undo would only leave its player without an investigator.
    return await enter_play(context, record, origin.kind, undoable=active is not None)


async def submit(context: Context, record: Record, milestone: Milestone) -> Arrival:
    """One from another campaign stays where it is, and in its party, until the Keeper has said yes."""
    await context.notify(notices.ANY_KEEPER, "sheets-to-review")
    context.played = True
    if record.campaign_id != context.campaign.id:
        record = await move(context, record, milestone, bound_for=context.campaign.id)
        return Arrival(record, waiting=True, change_id=context.change_id)
    context.did("sent")
    return Arrival(
        await move(context, record, milestone, undoable=False, status="pending", bound_for=None), waiting=True
    )


async def enter_play(
    context: Context, record: Record, milestone: Milestone, *, undoable: bool = True, even_if_lost: bool = False
) -> Arrival:
    active = await context.active(record.user_id)
    place = {"campaign_id": context.campaign.id, "bound_for": None, "note": ""}
    if context.is_caller(record.user_id):
        context.turn_to(draft=False)
    if active and record.sheet.is_lost and not (active.sheet.is_lost or even_if_lost):
        record = await move(context, record, milestone, undoable=undoable, status="shelved", **place)
        return Arrival(record, stays=active, change_id=context.change_id if undoable else None)
    if active:
        active = await move(context, active, "shelved", undoable=undoable, status="shelved")
    record = await move(context, record, milestone, undoable=undoable, status="active", **place)
    return Arrival(record, displaced=active, change_id=context.change_id if undoable else None)


def breaches(context: Context, sheet: Investigator) -> list[Notice]:
    """Where a sheet that was made elsewhere is against the house rules."""
    rules = context.campaign.rules
    skills = context.catalog.in_era(sheet.era).skill_list
    found = []
    if rules.era not in (None, sheet.era):
        found.append(Notice("off-era", {"name": sheet.name, "era": sheet.era}))
    over_cap = [
        name
        for name, value in sheet.notable_skills.items()
        if name != CREDIT_RATING and value > max(rules.skill_cap, skills.base(name, sheet.characteristics))
    ]
    if over_cap and rules.skill_cap < MAX_STARTING_SKILL:
        found.append(Notice("over-house-cap", {"name": sheet.name, "cap": rules.skill_cap, "skills": over_cap[:10]}))
    return found


async def flag_breaches(context: Context, sheet: Investigator) -> None:
    """The sheet is never altered to fit, but its player and the Keeper are told."""
    player_id = context.caller.user_id
    for reader in [notices.ANY_KEEPER] if context.is_keeper else [notices.ANY_KEEPER, player_id]:
        for breach in breaches(context, sheet):
            await context.notify(reader, breach.code, about=player_id, **breach.facts)


async def enrol_random(
    context: Context, begin: Begin, occupation: str | None = None, age: int | None = None
) -> Arrival:
    """Uses dice of its own, so an open draft and its sealed dice are left alone."""
    around = Surroundings(context.roll, await context.fellows(context.caller.user_id))
    for deals_left in reversed(range(_DEALS_TO_TRY)):
        draft = begin.apply(Draft(Answers(), deal(context.roll), context.campaign.rules, context.catalog), around)
        if occupation:
            draft = ChooseOccupation(occupation).apply(draft, around)
        try:
            draft = FinishTheRest().apply(draft if age is None else SetAge(age).apply(draft, around), around)
            for problem in draft.progress.problems.values():
                raise problem
            break
        except RefusalError as refusal:
            if refusal.code != "too-frail" or not deals_left:  # a sturdier body may yet bear that age
                raise
    seat = await context.take_seat(context.caller.user_id)
    seat.state.randoms += 1
    await seats.save(context.db, seat, new_revision=False)
    return await enrol(context, draft.sheet(), origin_of(draft, "random"))
