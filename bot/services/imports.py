"""A sheet from a file, and the offer to read one of the 6th edition as the 7th."""

from bot.creation.origin import Origin
from bot.formats.importing import Imported
from bot.rules.play import corrections
from bot.rules.refusal import RefusalError
from bot.services import enrolment
from bot.services.context import Context
from bot.services.enrolment import Arrival
from bot.services.recording import Change, change
from bot.storage.questions import Conversion


async def enrol(context: Context, found: Imported) -> tuple[Arrival, int | None]:
    """Also returns the id of the offer to convert it, if there is one."""
    await enrolment.flag_breaches(context, found.sheet)
    arrived = await enrolment.enrol(context, found.sheet, Origin("import"))
    if found.as_seventh_edition is None:
        return arrived, None
    return arrived, await context.ask(Conversion(arrived.record.id, found.sheet, found.as_seventh_edition))


async def convert(context: Context, question_id: int) -> Change:
    conversion = await context.take_question(question_id)
    if not isinstance(conversion, Conversion):
        raise RefusalError("question-closed")
    record = await context.record(conversion.investigator_id)
    if record.sheet != conversion.as_read or record.campaign_id != context.campaign.id:
        raise RefusalError("converted-too-late", name=record.sheet.name)
    return await change(
        context, record, "manual", lambda ledger: corrections.replace_numbers(ledger, conversion.converted)
    )
