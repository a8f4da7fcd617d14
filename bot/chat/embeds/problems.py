"""Refusals, apologies and notices."""

from collections.abc import Sequence
from typing import Any

from bot.chat.embeds.style import report
from bot.chat.kit.controls import DANGER, PRIMARY, Control, Row, button
from bot.chat.kit.markup import GAP, mention
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import say
from bot.rules.refusal import RefusalError
from bot.storage.notices import Notice

REFUSED = "✋ "
_ROOM = 1700  # of a message's 2,000 characters, leaving some for the lines below
FORM_KEPT = "\n-# Open the form again: what you entered is still there."
THROWAWAY = "⚠️ This bot runs on a throwaway disk. Sheets vanish when it restarts, so export yours."


def explain(refusal: RefusalError) -> str:
    return say("refusals", refusal.code, refusal.facts)[:_ROOM]


def refused(refusal: RefusalError, *rows: Row) -> Reply:
    return Reply(text=REFUSED + explain(refusal), rows=rows or [_ways_out(refusal)], turned_down=True)


def _ways_out(refusal: RefusalError) -> list[Control]:
    facts: dict[str, Any] = refusal.facts
    if refusal.code == "magic-overdrawn":
        pay = button(f"Pay {facts['rest']} in hit points", to("magic.overdraw", facts["ref"], facts["cost"]), DANGER)
        return [pay, button("Cancel", "cancel")]
    return mending_buttons(facts["id"]) if refusal.code == "sent-back" else []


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
    return report("While you were away", (say("notices", *notice) + f"\n{GAP}" for notice in waiting), private=True)
