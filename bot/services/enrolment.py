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
from bot.services.recording import move
from bot.services.table import Table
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


async def require_room(table: Table) -> None:
    if len(await investigators.shelf(table.db, table.caller.server_id, table.caller.user_id)) >= MAX_INVESTIGATORS:
        raise RefusalError("shelf-full", limit=MAX_INVESTIGATORS)


async def enrol(table: Table, sheet: Investigator, origin: Origin) -> Arrival:
    await require_room(table)
    active = await table.active()
    record = await investigators.add(table.db, table.campaign.id, table.caller.user_id, sheet, origin)
    record = record._replace(player=table.caller.name)
    if table.campaign.rules.approval:
        return await submit(table, record, origin.kind)
    table.did("made")
    # With nobody to bring back from the shelf, Undo would only leave its player without an investigator.
    return await enter_play(table, record, origin.kind, undoable=active is not None)


async def submit(table: Table, record: Record, milestone: Milestone) -> Arrival:
    """One from another campaign stays where it is, and in its party, until the Keeper has said yes."""
    await table.notify(notices.ANY_KEEPER, "sheets-to-review")
    table.played = True
    if record.campaign_id != table.campaign.id:
        record = await move(table, record, milestone, bound_for=table.campaign.id)
        return Arrival(record, waiting=True, change_id=table.change_id)
    table.did("sent")
    return Arrival(await move(table, record, milestone, undoable=False, status="pending", bound_for=None), waiting=True)


async def enter_play(
    table: Table, record: Record, milestone: Milestone, *, undoable: bool = True, even_if_lost: bool = False
) -> Arrival:
    active = await table.active(record.user_id)
    place = {"campaign_id": table.campaign.id, "bound_for": None, "note": ""}
    if table.is_caller(record.user_id):
        table.turn_to(draft=False)
    if active and record.sheet.is_lost and not (active.sheet.is_lost or even_if_lost):
        record = await move(table, record, milestone, undoable=undoable, status="shelved", **place)
        return Arrival(record, stays=active, change_id=table.change_id if undoable else None)
    if active:
        active = await move(table, active, "shelved", undoable=undoable, status="shelved")
    record = await move(table, record, milestone, undoable=undoable, status="active", **place)
    return Arrival(record, displaced=active, change_id=table.change_id if undoable else None)


def breaches(table: Table, sheet: Investigator) -> list[Notice]:
    """Where a sheet that was made elsewhere is against the house rules."""
    rules, skills = table.campaign.rules, table.catalog.skill_list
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


async def flag_breaches(table: Table, sheet: Investigator) -> None:
    """The sheet is never altered to fit, but its player and the Keeper are told."""
    player_id = table.caller.user_id
    for reader in [notices.ANY_KEEPER] if table.is_keeper else [notices.ANY_KEEPER, player_id]:
        for breach in breaches(table, sheet):
            await table.notify(reader, breach.code, about=player_id, **breach.facts)


async def enrol_random(table: Table, begin: Begin, occupation: str | None = None, age: int | None = None) -> Arrival:
    """Uses dice of its own, so an open draft and its sealed dice are left alone."""
    around = Surroundings(table.roll, await table.fellows(table.caller.user_id))
    for deals_left in reversed(range(_DEALS_TO_TRY)):
        draft = begin.apply(Draft(Answers(), deal(table.roll), table.campaign.rules, table.catalog), around)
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
    seat = await table.take_seat(table.caller.user_id)
    seat.state.randoms += 1
    await seats.save(table.db, seat, new_revision=False)
    return await enrol(table, draft.sheet(), origin_of(draft, "random"))
