"""Editing an investigator's details, and mending a sheet that was sent back."""

from typing import Any

from bot.chat.core import problems, terms
from bot.chat.core.controls import PRIMARY, Control, Form, button, note_field, text_field
from bot.chat.core.markup import plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.core.stamps import stamp
from bot.chat.shelf.routes import FIX_DETAILS, FIX_OPEN, FIX_SAVE, FIX_SEND, FORM_DETAILS, SHELF_DETAILS
from bot.locales import _, listed, term
from bot.rules.investigator import Detail
from bot.rules.text import MAX_LABEL, MAX_LINK, MAX_NAME, MAX_PASSAGE
from bot.services.drafting import Guide
from bot.storage.investigators import Record

_NOTE_ROOM = 1800


DETAIL_LIMITS: dict[Detail, int] = {
    "name": MAX_NAME,
    "pronouns": MAX_LABEL,
    "birthplace": MAX_NAME,
    "residence": MAX_NAME,
    "portrait": MAX_LINK,
}


def mending_buttons(investigator_id: int) -> list[Control]:
    return [
        button(_("Fix the numbers"), FIX_OPEN(investigator_id), PRIMARY),
        button(_("Edit details"), FIX_DETAILS(investigator_id)),
        button(_("Send again"), FIX_SEND(investigator_id)),
    ]


@problems.way_out_of("sent-back")
def _offer_to_mend(reply: Reply, facts: dict[str, Any]) -> None:
    reply.rows = [mending_buttons(facts["id"])]


def fix_form(record: Record) -> Form:
    hint = _("Only what changes, such as: STR 50, Library Use 60, Age 30")
    numbers = record.sheet.characteristics | record.sheet.notable_skills
    as_they_stand = listed(f"{term(name)} {value}" for name, value in numbers.items())
    fields = [
        text_field("values", _("New values"), limit=MAX_PASSAGE, hint=hint, long=True),
        note_field(plain(as_they_stand)[:_NOTE_ROOM]),
    ]
    if record.note:
        fields.insert(0, note_field(say("**The Keeper's note:** {note}", note=plain(record.note))))
    return Form(FIX_SAVE(record.id), _("Fix the numbers"), fields)


def details_form(owner: Record | Guide) -> Form:
    details = owner.draft.answers if isinstance(owner, Guide) else owner.sheet
    texts = {detail: getattr(details, detail) for detail in DETAIL_LIMITS}
    fields = [_detail_field(detail, text) for detail, text in texts.items()]
    if isinstance(owner, Guide):
        return Form(FORM_DETAILS(owner.ref), _("Your draft's details"), fields)
    return Form(SHELF_DETAILS(owner.id, stamp(*texts.values())), _("Details"), fields)


def _detail_field(detail: Detail, text: str) -> Control:
    hint = _("The web address of a picture.") if detail == "portrait" else ""
    label = terms.FIELDS[detail]
    return text_field(detail, label, text, limit=DETAIL_LIMITS[detail], hint=hint, required=detail == "name")
