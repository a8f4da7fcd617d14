"""Backstory, on the open draft if there is one and otherwise on the finished investigator."""

from typing import NamedTuple

from bot.creation.actions import TellBackstory
from bot.creation.storytelling import Retelling, known_facts
from bot.rules.backstory import Backstory, waits_for_keeper
from bot.rules.play.corrections import retell
from bot.rules.play.ledger import Ledger
from bot.services import drafting
from bot.services.drafting import Guide
from bot.services.recording import Change, change
from bot.services.table import Ref, Table
from bot.storage.investigators import Record


class Story(NamedTuple):
    """A backstory and whose it is, with what a form offers beside it."""

    of: Guide | Record
    parts: Backstory
    fellows: list[str]


def current(table: Table, player_id: int | None = None) -> Story:
    record = _finished(table, player_id)
    return _story(table, record) if record else of_draft(table)


def of_draft(table: Table, ref: Ref | None = None) -> Story:
    guide = drafting.show(table, ref)
    return Story(guide, guide.draft.answers.backstory, table.fellows(table.caller.user_id))


def of_investigator(table: Table, investigator_id: int) -> Story:
    return _story(table, table.visible(investigator_id))


def tell(table: Table, retelling: Retelling, player_id: int | None = None) -> Guide | Change:
    record = _finished(table, player_id)
    return _tell(table, record, retelling) if record else drafting.answer(table, TellBackstory(retelling))


def tell_investigator(table: Table, investigator_id: int, retelling: Retelling) -> Change:
    return _tell(table, table.visible(investigator_id), retelling)


def hooks(table: Table) -> list[Record]:
    table.require_keeper()
    return sorted(table.living_party(), key=lambda record: not waits_for_keeper(record.sheet.backstory))


def _finished(table: Table, player_id: int | None) -> Record | None:
    """The sheet that is meant, or None for the caller's draft."""
    if player_id not in (None, table.caller.user_id):
        return table.subject(player_id)
    return None if drafting.peek(table) else table.writable()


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
        table.notify(record.user_id, "keeper-wrote", name=record.sheet.name)
    return told
