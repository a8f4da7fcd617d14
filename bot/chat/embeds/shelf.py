"""A player's investigators, their details and their history."""

from collections.abc import Iterator, Sequence

from bot.chat.embeds import sheet as sheets
from bot.chat.embeds import style
from bot.chat.embeds.events import event_lines
from bot.chat.kit.controls import DANGER, Form, button, text_field
from bot.chat.kit.markup import GAP, PAGE, mention, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import say, terms
from bot.formats.importing import Note
from bot.rules.investigator import Detail
from bot.rules.text import MAX_LABEL, MAX_LINK, MAX_NAME
from bot.services.drafting import Guide
from bot.services.shelf import Shelf
from bot.services.upkeep import HISTORY_PAGE, History
from bot.storage.history import Entry
from bot.storage.investigators import Record

DETAIL_LIMITS: dict[Detail, int] = {
    "name": MAX_NAME,
    "pronouns": MAX_LABEL,
    "birthplace": MAX_NAME,
    "residence": MAX_NAME,
    "portrait": MAX_LINK,
}


def arrival(record: Record, above: str = "Joins the party") -> Reply:
    """A sheet is posted when it enters play, and not while it waits for approval."""
    if record.status == "pending":
        return style.remark(
            f"{style.named(record.sheet)} is waiting for the Keeper's approval ({mention('keeper review')})."
        )
    return sheets.front(record, private=False, above=above)


def finished(record: Record) -> Reply:
    text = f"{style.named(record.sheet)} is ready. Try {mention('roll check')} or {mention('help')}."
    reply = style.remark(text, in_place=True)
    reply.then = [arrival(record)]
    return reply


def imported(record: Record, notes: Sequence[Note]) -> Reply:
    lines = [f"• {say('notes', note.code, note.facts)}"[:PAGE] for note in notes]
    reply = style.report(
        f"Imported {record.sheet.name}", lines or ["Everything arrived, with nothing unusual to report."], private=True
    )
    reply.then = [*reply.then, arrival(record)]
    return reply


def listing(shelf: Shelf) -> Reply:
    def lines() -> Iterator[str]:
        for one in shelf.here:
            yield f"**{plain(one.name)}**\n{plain(one.occupation)} · {terms.STATUSES[one.status]}"
        if shelf.draft_name is not None:
            yield f"**{plain(shelf.draft_name or 'Unnamed')}**\nA draft: {mention('investigator new')}"
        elif not shelf.here:
            yield f"None here yet. Start with {mention('investigator new')}."
        if len(shelf.here) > 1:
            yield f"{GAP}\nChange with {mention('investigator switch')}."
        if shelf.elsewhere:
            yield style.heading("In other campaigns")
            for one in shelf.elsewhere:
                yield f"{plain(one.name)} · {plain(one.campaign_name or terms.DEFAULT_CAMPAIGN)}"
            yield f"{GAP}\nMove one here with {mention('investigator bring')}."

    return style.report("Your investigators", lines(), private=True)


def details_form(record: Record) -> Form:
    hints = {"portrait": "The web address of a picture."}
    fields = [
        text_field(
            detail,
            terms.FIELDS[detail],
            getattr(record.sheet, detail),
            limit=limit,
            hint=hints.get(detail, ""),
            required=detail == "name",
        )
        for detail, limit in DETAIL_LIMITS.items()
    ]
    return Form(to("shelf.details", record.id), "Details", fields)


def confirm_deletion(doomed: Record | Guide) -> Reply:
    if isinstance(doomed, Guide):
        name = plain(doomed.draft.answers.name or "unnamed")
        text = f"Delete your draft, **{name}**? Your next draft will have the same dice."
        route = to("shelf.discard", doomed.ref)
    else:
        text = (
            f"Delete {style.named(doomed.sheet)} and their history for good? "
            f"{mention('investigator retire')} takes them out of play and keeps the sheet."
        )
        route = to("shelf.delete", doomed.id)
    return style.remark(text, [button("Delete", route, DANGER), button("Keep", "cancel")])


def history(found: History) -> Reply:
    shown, room = list[Entry](), PAGE
    blocks = []
    for entry in found.entries[:HISTORY_PAGE]:
        block = _entry(entry)
        if shown and len(block) > room:
            break
        shown.append(entry)
        blocks.append(block)
        room -= len(block) + 3
    first, *rest = paginate(f"\n{GAP}\n".join(blocks).splitlines() or ["Nothing older."])
    more = len(shown) < len(found.entries)
    older = [button("Older", to("shelf.history", found.record.id, shown[-1].id))] if more else []
    embed = style.card(found.record.sheet.name, first, above="History")
    return Reply(embed, [older], in_place=True, then=[Reply(style.card(None, page)) for page in rest])


def _entry(entry: Entry) -> str:
    who = plain(entry.actor) or "someone"
    role = " (Keeper)" if entry.source == "keeper" else ""
    return "\n".join([f"<t:{entry.at}:R> · {who}{role}", *event_lines(entry.events)])
