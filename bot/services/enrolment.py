"""How a finished sheet joins the party: at once, or after the Keeper's approval."""

from bot.creation.actions import Begin, ChooseOccupation, SetAge
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.house_rules import MAX_STARTING_SKILL
from bot.creation.origin import Origin, origin_of
from bot.creation.sealed import deal
from bot.creation.suggestions.engine import FinishTheRest
from bot.rules.investigator import Investigator
from bot.rules.refusal import RefusalError
from bot.rules.skills import CREDIT_RATING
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
    table.notify(notices.ANY_KEEPER, "sheets-to-review")
    return investigators.place(table.db, record, table.campaign.id, "pending")


def enrol_imported(table: Table, sheet: Investigator) -> Record:
    flag_breaches(table, sheet)
    return enrol(table, sheet, Origin("import"))


def flag_breaches(table: Table, sheet: Investigator) -> None:
    """A sheet made elsewhere is never altered to fit the house rules, but its player and the Keeper are told."""
    rules, skills = table.campaign.rules, table.catalog.skill_list
    over_cap = [
        name
        for name, value in sheet.notable_skills.items()
        if name != CREDIT_RATING and value > max(rules.skill_cap, skills.base(name, sheet.characteristics))
    ]
    for reader in {notices.ANY_KEEPER, notices.ANY_KEEPER if table.is_keeper else table.caller.user_id}:
        if rules.era not in (None, sheet.era):
            table.notify(reader, "off-era", name=sheet.name, era=sheet.era)
        if over_cap and rules.skill_cap < MAX_STARTING_SKILL:
            table.notify(reader, "over-house-cap", name=sheet.name, cap=rules.skill_cap, skills=over_cap[:10])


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
