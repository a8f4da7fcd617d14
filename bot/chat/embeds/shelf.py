"""A player's investigators, their details and their history."""

from collections.abc import Iterator

from bot.chat.embeds import style
from bot.chat.embeds.events import event_lines
from bot.chat.embeds.problems import mending_buttons
from bot.chat.kit.controls import DANGER, Form, button, note_field, text_field
from bot.chat.kit.markup import GAP, PAGE, mention, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.kit.stamps import stamp
from bot.chat.wording import terms
from bot.rules.investigator import Detail
from bot.rules.play.events import Rested
from bot.rules.text import MAX_LABEL, MAX_LINK, MAX_NAME, MAX_PASSAGE
from bot.services.by_hand import HISTORY_PAGE, History
from bot.services.drafting import Guide
from bot.services.shelf import Shelf
from bot.storage.history import Entry
from bot.storage.investigators import Listing, Record

_NOTE_ROOM = 1800
DETAIL_LIMITS: dict[Detail, int] = {
    "name": MAX_NAME,
    "pronouns": MAX_LABEL,
    "birthplace": MAX_NAME,
    "residence": MAX_NAME,
    "portrait": MAX_LINK,
}


def listing(shelf: Shelf) -> Reply:
    reply = style.report("Your investigators", _listed(shelf), private=True)
    returned = [one for one in shelf.here if one.status == "returned"]
    reply.rows = [mending_buttons(one.id) for one in returned[:1]]
    return reply


def _listed(shelf: Shelf) -> Iterator[str]:
    for one in shelf.here:
        name = f"**{plain(one.name)}**{_number_if_twin(one, shelf)}"
        yield f"{name}\n{plain(one.occupation)} · {terms.STATUSES[one.status]}"
        yield from _note(one)
    if shelf.draft_name is not None:
        yield f"**{plain(shelf.draft_name or 'Unnamed')}**\nA draft: {mention('investigator new')}"
    elif not shelf.here:
        yield f"None here yet. Start with {mention('investigator new')}."
    if len(shelf.here) > 1:
        yield f"{GAP}\nChange with {mention('investigator switch')}."
    if shelf.elsewhere:
        yield style.heading("In other campaigns")
        for one in shelf.elsewhere:
            waiting = " · waiting to join another" if one.bound_for else ""
            campaign = plain(one.campaign_name or terms.DEFAULT_CAMPAIGN)
            yield f"{plain(one.name)}{_number_if_twin(one, shelf)} · {campaign}{waiting}"
            yield from _note(one)
        yield f"{GAP}\nMove one here with {mention('investigator bring')}."


def _number_if_twin(listed: Listing, shelf: Shelf) -> str:
    return f" #{listed.id}" if shelf.has_twin(listed) else ""


def _note(listed: Listing) -> Iterator[str]:
    if listed.note:
        yield f"Sent back with the note: {plain(listed.note)}"


def fix_form(record: Record) -> Form:
    hint = "Only what changes, such as: STR 50, Library Use 60, Age 30"
    now = record.sheet.characteristics | record.sheet.notable_skills
    fields = [
        text_field("values", "New values", limit=MAX_PASSAGE, hint=hint, long=True),
        note_field(plain(", ".join(f"{name} {value}" for name, value in now.items()))[:_NOTE_ROOM]),
    ]
    if record.note:
        fields.insert(0, note_field(f"**The Keeper's note:** {plain(record.note)}"))
    return Form(to("fix.save", record.id), "Fix the numbers", fields)


def details_form(owner: Record | Guide) -> Form:
    details = owner.draft.answers if isinstance(owner, Guide) else owner.sheet
    hints = {"portrait": "The web address of a picture."}
    fields = [
        text_field(
            detail,
            terms.FIELDS[detail],
            getattr(details, detail),
            limit=limit,
            hint=hints.get(detail, ""),
            required=detail == "name",
        )
        for detail, limit in DETAIL_LIMITS.items()
    ]
    if isinstance(owner, Guide):
        return Form(to("form.details", owner.ref), "Your draft's details", fields)
    stamps = stamp(*(getattr(details, detail) for detail in DETAIL_LIMITS))
    return Form(to("shelf.details", owner.id, stamps), "Details", fields)


def confirm_deletion(doomed: Record | Guide) -> Reply:
    if isinstance(doomed, Guide):
        name = plain(doomed.draft.answers.name or "unnamed")
        text = f"Delete your draft, **{name}**? Your next draft will have the same dice."
        route = to("shelf.discard", doomed.ref)
    else:
        text = (
            f"Delete {style.described(doomed)} and their history for good?\n"
            f"Age {doomed.sheet.age} · {terms.STATUSES[doomed.status]} · {style.vitals(doomed.sheet)}\n"
            f"{mention('investigator retire')} takes one out of play and keeps the sheet."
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
    undone = " · undone since" if entry.undone else ""
    lines = event_lines(entry.events or [Rested("days_ended")])  # only that was ever stored with no events
    return "\n".join([f"<t:{entry.at}:R> · {who}{role}{undone}", *lines])
