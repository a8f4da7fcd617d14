"""Setting a sheet's values outright: by the Keeper, or by its player before it has been accepted."""

from bot.creation.storytelling import follow_occupation
from bot.rules.lists import parse_values
from bot.rules.play import corrections
from bot.rules.play.ledger import SheetLedger
from bot.rules.refusal import RefusalError
from bot.services.context import Context
from bot.services.recording import Change, change, require_no_draft_behind
from bot.storage.investigators import Record


async def correct(context: Context, player_id: int, field: str, value: str) -> Change:
    context.require_keeper()
    record = await context.active(player_id) or await context.unaccepted(player_id) or await context.subject(player_id)

    def rule(ledger: SheetLedger) -> None:
        corrections.correct(ledger, field, value, context.catalog)
        if ledger.sheet.occupation != record.sheet.occupation:
            follow_occupation(ledger, context.catalog.backstory)

    await point_out_unaccepted(context, record)
    return await change(context, record, "keeper", rule)


async def point_out_unaccepted(context: Context, record: Record) -> None:
    """The command went to the investigator in play, and may have been meant for a sheet that was sent back."""
    other = await context.latest("returned", record.user_id) if record.status == "active" else None
    if other and context.is_caller(record.user_id):
        await context.notify(record.user_id, "also-yours", name=record.sheet.name, other=other.sheet.name)
    elif other:
        facts = {"name": record.sheet.name, "other": other.sheet.name}
        await context.notify(context.caller.user_id, "also-theirs", about=record.user_id, **facts)


async def to_fix(context: Context, investigator_id: int) -> Record:
    record = await context.editable(investigator_id)
    if record.status not in ("pending", "returned"):
        raise RefusalError("fix-takes-keeper", name=record.sheet.name)
    await require_no_draft_behind(context, record)
    return record


async def fix(context: Context, investigator_id: int, values: str) -> Change:
    """`values` is a list such as `STR 50, Library Use 60`. The review shows the Keeper each change."""

    def rule(ledger: SheetLedger) -> None:
        for name, value, signed in parse_values(values):
            corrections.correct_at_start(ledger, name, f"{value:+}" if signed else str(value), context.catalog)

    return await change(context, await to_fix(context, investigator_id), "manual", rule)
