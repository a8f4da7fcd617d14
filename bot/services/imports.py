"""A sheet from a file, and the offer to read one of the 6th edition as the 7th."""

from bot.creation.origin import Origin
from bot.formats.importing import Imported
from bot.rules.play import corrections
from bot.rules.refusal import RefusalError
from bot.services import enrolment
from bot.services.enrolment import Arrival
from bot.services.recording import Change, change
from bot.services.table import Table
from bot.storage.questions import Conversion


async def enrol(table: Table, found: Imported) -> tuple[Arrival, int | None]:
    """Also returns the id of the offer to convert it, if there is one."""
    await enrolment.flag_breaches(table, found.sheet)
    arrived = await enrolment.enrol(table, found.sheet, Origin("import"))
    if found.as_seventh_edition is None:
        return arrived, None
    return arrived, await table.ask(Conversion(arrived.record.id, found.sheet, found.as_seventh_edition))


async def convert(table: Table, question_id: int) -> Change:
    conversion = await table.take_question(question_id)
    if not isinstance(conversion, Conversion):
        raise RefusalError("question-closed")
    record = await table.owned(conversion.investigator_id)
    if record.sheet != conversion.as_read or record.campaign_id != table.campaign.id:
        raise RefusalError("converted-too-late", name=record.sheet.name)
    return await change(
        table, record, "manual", lambda ledger: corrections.replace_numbers(ledger, conversion.converted)
    )
