"""Backstory, on the open draft if there is one and otherwise on the finished investigator."""

from typing import NamedTuple

from bot.creation.actions import TellBackstory
from bot.creation.storytelling import Retelling, known_facts
from bot.rules.backstory import Backstory, waits_for_keeper
from bot.rules.play.corrections import retell
from bot.rules.play.ledger import Ledger
from bot.rules.refusal import RefusalError
from bot.services import drafting
from bot.services.drafting import Guide
from bot.services.recording import Change, change
from bot.services.table import Ref, Table
from bot.storage import notices
from bot.storage.investigators import Record


class Story(NamedTuple):
    """A backstory and whose it is, with what a form offers beside it."""

    of: Guide | Record
    parts: Backstory
    fellows: list[str]


def current(table: Table, player_id: int | None = None) -> Story:
    if _means_draft(table, player_id):
        return of_draft(table)
    return _story(table, table.subject(player_id))


def of_draft(table: Table, ref: Ref | None = None) -> Story:
    guide = drafting.show(table, ref)
    return Story(guide, guide.draft.answers.backstory, table.fellows(table.caller.user_id))


def of_investigator(table: Table, investigator_id: int) -> Story:
    return _story(table, table.visible(investigator_id))


def tell(table: Table, retelling: Retelling, player_id: int | None = None) -> Guide | Change:
    if _means_draft(table, player_id):
        return drafting.answer(table, TellBackstory(retelling))
    return _tell(table, table.subject(player_id), retelling)


def tell_investigator(table: Table, investigator_id: int, retelling: Retelling) -> Change:
    return _tell(table, table.visible(investigator_id), retelling)


def hooks(table: Table) -> list[Record]:
    table.require_keeper()
    return sorted(table.living_party(), key=lambda record: not waits_for_keeper(record.sheet.backstory))


def _means_draft(table: Table, player_id: int | None) -> bool:
    if player_id not in (None, table.caller.user_id):
        return False
    if drafting.peek(table):
        return True
    if table.active() is None:
        raise RefusalError("no-draft")
    return False


def _story(table: Table, record: Record) -> Story:
    return Story(record, record.sheet.backstory, table.fellows(record.user_id))


def _tell(table: Table, record: Record, retelling: Retelling) -> Change:
    def rule(ledger: Ledger) -> None:
        sheet = ledger.sheet
        trained = {name: value for name, value in sheet.notable_skills.items() if name in sheet.trained}
        known = known_facts(sheet.characteristics["APP"], sheet.occupation, trained, table.fellows(record.user_id))
        retell(ledger, retelling.apply(sheet.backstory, table.catalog.backstory, known, table.roll))

    told = change(table, record, "manual", rule)
    if told.entry.source == "keeper" and told.entry.events:
        notices.leave(table.db, table.campaign.id, record.user_id, "keeper-wrote", name=record.sheet.name)
    return told
