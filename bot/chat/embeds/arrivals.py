"""An investigator entering or leaving play, and what that did to their player's other one."""

from collections.abc import Sequence

from bot.chat.embeds import sheet as sheets
from bot.chat.embeds import style
from bot.chat.kit.controls import DANGER, PRIMARY, button
from bot.chat.kit.markup import PAGE, mention, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import say
from bot.formats.importing import Note
from bot.services.enrolment import Arrival
from bot.services.shelf import Retired
from bot.storage.investigators import Record


def arrival(arrived: Arrival) -> Reply:
    """A sheet is posted when it enters play, and not while it waits for approval."""
    record, undo = arrived.record, style.undo_row(arrived.change_id)
    if arrived.waiting:
        text = f"{style.named(record.sheet)} is waiting for the Keeper's approval ({mention('keeper review')})."
        if arrived.left:
            text += f" Until then they stay in {style.titled(arrived.left)}."
        return style.remark(text, undo)
    if arrived.stays:
        return style.remark(side_effects(arrived), undo)
    reply = sheets.front(record, private=False, above="Joins the party")
    reply.text = side_effects(arrived)
    reply.rows = [[*reply.rows[0], *undo]]
    return reply


def side_effects(arrived: Arrival) -> str:
    record, switch = arrived.record, mention("investigator switch")
    sentences = []
    if arrived.left:
        sentences.append(f"{style.named(record.sheet)} leaves {style.titled(arrived.left)}.")
    if arrived.stays:
        sentences.append(
            f"{_beside(record, arrived.stays)} is out of the story ({style.conditions(record.sheet).lower()}), "
            f"so goes on the shelf. {_beside(arrived.stays, record)} stays in play, unless you use {switch}."
        )
    if arrived.displaced:
        sentences.append(f"{_beside(arrived.displaced, record)} goes to the shelf. {switch} brings them back.")
    return " ".join(sentences)


def _beside(record: Record, other: Record) -> str:
    """Named so as to be told from the other."""
    return style.described(record) if record.sheet.name == other.sheet.name else style.named(record.sheet)


def switched(arrived: Arrival) -> Reply:
    record = arrived.record
    if arrived.waiting:
        return arrival(arrived)
    if arrived.stays:
        return style.remark(f"You play {style.described(record)} already.")
    who = _beside(record, arrived.displaced) if arrived.displaced else style.named(record.sheet)
    state = f" ({style.conditions(record.sheet).lower()})" if record.sheet.is_lost else ""
    text = f"{plain(record.player)} now plays {who}{state}. {side_effects(arrived)}"
    return style.remark(text.strip(), style.undo_row(arrived.change_id), private=False)


def finished(arrived: Arrival) -> Reply:
    text = f"{style.named(arrived.record.sheet)} is ready. Try {mention('roll check')} or {mention('help')}."
    reply = style.remark(text, in_place=True)
    reply.then = [arrival(arrived)]
    return reply


def imported(arrived: Arrival, notes: Sequence[Note], conversion_id: int | None) -> Reply:
    lines = [f"• {say('notes', note.code, note.facts)}"[:PAGE] for note in notes]
    lines = lines or ["Everything arrived, with nothing unusual to report."]
    reply = style.report(f"Imported {arrived.record.sheet.name}", lines, private=True)
    if conversion_id:
        reply.rows = [[button("Multiply by 5", to("shelf.convert", conversion_id), PRIMARY)]]
    reply.then = [*reply.then, arrival(arrived)]
    return reply


def confirm_retirement(record: Record) -> Reply:
    text = (
        f"Take {style.named(record.sheet)} out of the party? The sheet is kept, and "
        f"{plain(record.player)} can call them back with {mention('investigator switch')}."
    )
    return style.remark(text, [button("Retire", to("shelf.retire", record.id), DANGER), button("Keep", "cancel")])


def retired(outcome: Retired) -> Reply:
    record = outcome.record
    text = (
        f"{style.described(record)} retires. "
        f"{plain(record.player)} can call them back with {mention('investigator switch')}."
    )
    return style.remark(text, style.undo_row(outcome.change_id), private=False)
