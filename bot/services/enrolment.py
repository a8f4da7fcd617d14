"""How a finished sheet joins the party: at once, or after the Keeper's approval."""

from bot.creation.actions import Begin, ChooseOccupation, SetAge
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.origin import Origin, origin_of
from bot.creation.sealed import deal
from bot.creation.suggestions.engine import FinishTheRest
from bot.rules.investigator import Investigator
from bot.rules.refusal import RefusalError
from bot.services.recording import log_milestone
from bot.services.table import Table
from bot.storage import investigators, notices, seats
from bot.storage.investigators import Record

MAX_INVESTIGATORS = 200  # for one player in one server
_DEALS_TO_TRY = 20


def require_room(table: Table) -> None:
    if len(investigators.shelf(table.db, table.caller.server_id, table.caller.user_id)) >= MAX_INVESTIGATORS:
        raise RefusalError("shelf-full", limit=MAX_INVESTIGATORS)


def enrol(table: Table, sheet: Investigator, origin: Origin) -> Record:
    require_room(table)
    record = investigators.add(table.db, table.campaign.id, table.caller.user_id, sheet, origin)
    log_milestone(table, record, origin.kind)
    return admit(table, record)


def admit(table: Table, record: Record) -> Record:
    record = record._replace(player=table.caller.name)
    if not table.campaign.rules.approval:
        return investigators.place(table.db, record, table.campaign.id, "active")
    notices.leave(table.db, table.campaign.id, notices.ANY_KEEPER, "sheets-to-review")
    return investigators.place(table.db, record, table.campaign.id, "pending")


def enrol_imported(table: Table, sheet: Investigator) -> Record:
    return enrol(table, sheet, Origin("import"))


def enrol_random(table: Table, begin: Begin, occupation: str | None = None, age: int | None = None) -> Record:
    """Uses dice of its own, so an open draft and its sealed dice are left alone."""
    around = table.surroundings()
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
    seat = seats.take(table.db, table.campaign.id, table.caller.user_id)
    seat.state.randoms += 1
    seats.save(table.db, seat, new_revision=False)
    return enrol(table, draft.sheet(), origin_of(draft, "random"))
