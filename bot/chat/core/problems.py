"""Refusals, apologies and notices."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.chat.core import style
from bot.chat.core.controls import Row
from bot.chat.core.markup import GAP
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, sentence_for
from bot.locales import _
from bot.rules.refusal import RefusalError
from bot.storage.notices import Notice

Offering = Callable[[Reply, dict[str, Any]], None]

REFUSED = "✋ "
_ROOM = 1700  # of a message's 2,000 characters, leaving some for small print
_ways_out: dict[str, Offering] = {}


def way_out_of(code: str) -> Callable[[Offering], Offering]:
    """Register a function that adds a feature's buttons to this refusal, whichever command meets it."""

    def register(offer: Offering) -> Offering:
        _ways_out[code] = offer
        return offer

    return register


def explain(refusal: RefusalError) -> str:
    return sentence_for("refusals", refusal.code, refusal.facts)[:_ROOM]


def refused(refusal: RefusalError, *rows: Row) -> Reply:
    reply = Reply(text=REFUSED + explain(refusal), rows=rows, turned_down=True)
    if refusal.code in _ways_out:
        _ways_out[refusal.code](reply, refusal.facts)
    return reply


def apology(reference: str) -> Reply:
    text = say(
        "Sorry, something went wrong on our side. {/sheet} or {/investigator new} shows where things stand. "
        "If it happens again, give the host this reference: `{reference}`.",
        reference=reference,
    )
    return Reply(text=REFUSED + text)


def notices(waiting: Sequence[Notice]) -> Reply:
    lines = [f"{sentence_for('notices', *notice)}\n{GAP}" for notice in waiting]
    return style.report(_("Please note"), lines, private=True)


def throwaway_warning() -> str:
    return _("⚠️ This bot runs on a throwaway disk. Sheets vanish when it restarts, so export yours.")
