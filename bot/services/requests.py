"""A Keeper's request for a roll from everyone, and the card that collects the answers."""

import math
import re
from typing import NamedTuple

from bot.rules.dice import as_typed
from bot.rules.play import attempts, sanity
from bot.rules.play.checks import PLAIN, Terms
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.targets import find_name, target_on
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LINE, one_line
from bot.services.context import Context
from bot.services.recording import Change, change, with_chances
from bot.storage import cards, history, investigators
from bot.storage.cards import Asked, Posted, Request
from bot.storage.history import Entry
from bot.storage.investigators import Record
from bot.storage.session import Session

MAX_OPEN = 10  # in one campaign; a new one closes the oldest
RESULTS_A_PAGE = 6


class Card(NamedTuple):
    """A request as its message shows it: who has yet to roll, and a page of results."""

    posted: Posted
    waiting: list[Asked]
    results: list[tuple[Record, Entry]]  # of one page
    page: int = 0
    pages: int = 1
    has_offers: bool = False


async def request(context: Context, skill: str | None, loss: str | None, terms: Terms, reason: str) -> Card:
    context.require_keeper()
    party = await context.living_party()
    if skill and not loss and re.search(r"\d\s*/\s*-?\w", as_typed(skill)):  # "Sanity 1/1d6", typed as one
        skill, loss = None, skill
    if not (skill or loss):
        raise RefusalError("request-what")
    sheets = [record.sheet for record in party]
    name = find_name(skill, context.skills_for(*party), *sheets) if skill else sanity.SANITY
    if loss and name != sanity.SANITY:
        raise RefusalError("request-one-thing")
    if name == sanity.SANITY and terms != PLAIN:
        raise RefusalError("plain-sanity")
    loss_text = sanity.parse_loss(loss).text if loss else ""
    asked = Request(name, terms, loss_text, one_line(reason, MAX_LINE))
    if context.situation.has_open_requests:
        closed = await cards.close_requests(context.db, context.campaign.id, sparing_newest=MAX_OPEN - 1)
        context.effects.cards.update(closed)
    party_ids = [record.id for record in party]
    posted = await cards.add_request(context.db, context.campaign.id, asked, context.caller.now, party_ids)
    context.did("arranged")
    waiting = [Asked(record.id, record.sheet.name, record.player) for record in party]
    return Card(posted, waiting, results=[])


async def card(db: Session, request_id: int, page: int | None = None) -> Card | None:
    """With no page named, the one with the newest result. Only that page's sheets are read."""
    posted = await cards.any_request(db, request_id)
    if posted is None:
        return None
    answers = await cards.answers(db, request_id)
    pages = max(1, math.ceil(len(answers) / RESULTS_A_PAGE))
    page = pages - 1 if page is None else max(0, min(page, pages - 1))
    start = page * RESULTS_A_PAGE
    shown = [answer.entry_id for answer in answers[start : start + RESULTS_A_PAGE]]
    entries = await history.by_id(db, shown)
    records = await investigators.by_id(db, (entry.investigator_id for entry in entries.values()))
    results = [(records[entries[entry_id].investigator_id], entries[entry_id]) for entry_id in shown]
    has_offers = any(answer.offers_open for answer in answers)
    return Card(posted, await cards.still_to_roll(db, posted), results, page, pages, has_offers)


async def look_at(context: Context, request_id: int, page: int | None) -> Card:
    await _posted(context, request_id)
    if found := await card(context.db, request_id, page):
        return found
    raise RefusalError("card-closed")


async def answer(context: Context, request_id: int, message: tuple[int, int]) -> None:
    """`message` is the card's channel and its own id."""
    record = await context.subject()
    posted = await _open(context, request_id, message)
    answered = await cards.has_answered(context.db, request_id, record.id)
    if answered is None:
        raise RefusalError("not-asked", name=record.sheet.name)
    if answered:
        raise RefusalError("already-rolled")
    await _roll_for(context, record, posted)


async def roll_for_the_rest(context: Context, request_id: int, message: tuple[int, int]) -> None:
    context.require_keeper()
    posted = await _open(context, request_id, message)
    waiting = await cards.still_to_roll(context.db, posted)
    if not waiting:
        raise RefusalError("all-rolled")
    records = await investigators.by_id(context.db, (asked.investigator_id for asked in waiting))
    for asked in waiting:
        await _roll_for(context, records[asked.investigator_id], posted)


async def close(context: Context, request_id: int, message: tuple[int, int]) -> None:
    context.require_keeper()
    await _open(context, request_id, message)
    await cards.close_request(context.db, request_id)
    context.did("arranged")


async def own_offers(context: Context, request_id: int) -> Change:
    """The caller's roll on this card, with the push or Luck spend still open to it."""
    await _posted(context, request_id)
    record = await context.subject()
    for own in await cards.answers(context.db, request_id, record.id):
        if own.offers_open and (entry := await history.get(context.db, own.entry_id)):
            return with_chances(context, record, entry)
        raise RefusalError("nothing-offered")
    raise RefusalError("roll-first")


async def answered_by(context: Context, record: Record, rolled: Request) -> int | None:
    """The open request that a typed roll answers, so that nobody makes it twice."""
    if not context.situation.has_open_requests:
        return None
    for posted in await cards.awaiting(context.db, context.campaign.id, record.id):
        is_beside_it = posted.channel_id in (None, context.caller.channel_id)  # elsewhere, it may be secret
        if is_beside_it and _what_is_rolled(posted.request) == _what_is_rolled(rolled):
            return posted.id
    return None


def _what_is_rolled(asked: Request) -> object:
    loss = None
    if asked.loss:
        loss = [side.parts for side in sanity.parse_loss(asked.loss)]
    return asked.skill, asked.terms.difficulty, asked.terms.extra_dice, loss


async def _posted(context: Context, request_id: int) -> Posted:
    if posted := await cards.request(context.db, context.campaign.id, request_id):
        return posted
    raise RefusalError("card-closed")


async def _open(context: Context, request_id: int, message: tuple[int, int]) -> Posted:
    posted = await _posted(context, request_id)
    if posted.closed:
        raise RefusalError("card-closed")
    if posted.message_id is None:
        await cards.locate(context.db, request_id, *message)
    return posted


async def _roll_for(context: Context, record: Record, posted: Posted) -> None:
    asked = posted.request
    skills = context.skills_for(record)

    def rule(ledger: SheetLedger) -> None:
        if asked.loss:
            sanity.roll_sanity(ledger, sanity.parse_loss(asked.loss))
        else:
            attempts.make_check(ledger, target_on(ledger.sheet, asked.skill, skills), asked.terms, skills)

    await change(context, record, "rolled" if asked.loss else "check", rule, request_id=posted.id)
