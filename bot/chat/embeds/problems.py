"""Refusals, apologies and notices."""

from collections.abc import Sequence
from typing import Any

from bot.chat.embeds.events import event_lines
from bot.chat.embeds.style import card, report, undo_button
from bot.chat.kit.controls import PRIMARY, Control, Row, button
from bot.chat.kit.markup import GAP, mention, paginate
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import say
from bot.rules.refusal import RefusalError
from bot.storage.notices import Notice

REFUSED = "✋ "
_ROOM = 1700  # of a message's 2,000 characters, leaving some for the lines below
FORM_KEPT = "\n-# Open the form again: what you entered is still there."
LIST_NOT_SAVED = "\n-# None of that was saved, so give all of it again."
THROWAWAY = "⚠️ This bot runs on a throwaway disk. Sheets vanish when it restarts, so export yours."


def explain(refusal: RefusalError) -> str:
    return say("refusals", refusal.code, refusal.facts)[:_ROOM]


def refused(refusal: RefusalError, *rows: Row) -> Reply:
    reply = Reply(text=REFUSED + explain(refusal), rows=rows, turned_down=True)
    facts: dict[str, Any] = refusal.facts
    if refusal.code == "sent-back":
        reply.rows = [mending_buttons(facts["id"])]
    if refusal.code == "set-since":
        later = facts["later"]
        reply.embed = card(None, paginate(event_lines(later.events))[0], above="The later change")
        reply.rows = [[undo_button(later.change_id) | {"label": "Undo the later one"}]]
    return reply


def mending_buttons(investigator_id: int) -> list[Control]:
    return [
        button("Fix the numbers", to("fix.open", investigator_id), PRIMARY),
        button("Edit details", to("fix.details", investigator_id)),
        button("Send again", to("fix.send", investigator_id)),
    ]


def apology(reference: str) -> Reply:
    text = (
        f"Sorry, something went wrong on our side. {mention('sheet')} or {mention('investigator new')} shows where "
        f"things stand. If it happens again, give the host this reference: `{reference}`."
    )
    return Reply(text=REFUSED + text)


def notices(waiting: Sequence[Notice]) -> Reply:
    return report("Please note", (say("notices", *notice) + f"\n{GAP}" for notice in waiting), private=True)
