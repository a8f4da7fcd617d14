"""The Keeper's request card."""

from collections.abc import Sequence
from functools import partial

from bot.chat.core import style, terms
from bot.chat.core.controls import PRIMARY, Control, button
from bot.chat.core.markup import GAP, MAX_DESCRIPTION, MAX_FIELD, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n
from bot.chat.requests.routes import CARD_CLOSE, CARD_MORE, CARD_REST, CARD_ROLL, CARD_TURN
from bot.chat.sheets.dice import check_line
from bot.chat.sheets.events import event_lines
from bot.locales import _, listed, term
from bot.rules.play.events import Attempt, Thrown, Ticked, Unticked
from bot.services.requests import Card
from bot.storage.cards import Asked, Request
from bot.storage.history import Entry
from bot.storage.investigators import Record

_NAMED_WAITING = 8


def request_card(card: Card) -> Reply:
    posted = card.posted
    text = _results(card, with_dice=True)
    if len(text) > MAX_DESCRIPTION:  # the dice stay in each investigator's history
        text = _results(card, with_dice=False)[:MAX_DESCRIPTION]
    embed = style.card(_title(posted.request), text, above=_("Closed") if posted.closed else _("Everyone, roll"))
    if card.waiting:
        names = _names(card.waiting)
        waiting = say("Waiting for {names}.", names=names)
        if posted.closed:
            waiting = say("Did not roll: {names}.", names=names)
        whole = f"{text}\n{GAP}\n{waiting}" if text else waiting
        if len(whole) <= MAX_DESCRIPTION:
            embed.description = whole
        else:
            embed.add_field(name=GAP, value=waiting)
    pager = style.pager(card.page, card.pages, partial(CARD_TURN, posted.id))
    return Reply(embed, [_buttons(card), pager], private=False, in_place=True)


def _title(asked: Request) -> str:
    facts = [term(asked.skill), asked.loss]
    if asked.terms.difficulty != "regular":
        facts.append(terms.difficulty_name(asked.terms.difficulty))
    extra = asked.terms.extra_dice
    if extra > 0:
        facts.append(say_n("{count} bonus", "{count} bonus", extra))
    if extra < 0:
        facts.append(say_n("{count} penalty", "{count} penalty", -extra))
    return style.dotted(facts)[:120]


def _results(card: Card, *, with_dice: bool) -> str:
    names = [record.sheet.name for record, _entry in card.results]
    names += [asked.name for asked in card.waiting]
    blocks = [plain(card.posted.request.reason)]
    for record, entry in card.results:
        blocks.append(_answer(record, entry, is_twin=names.count(record.sheet.name) > 1, with_dice=with_dice))
    return f"\n{GAP}\n".join(filter(None, blocks))


def _answer(record: Record, entry: Entry, *, is_twin: bool, with_dice: bool) -> str:
    first, *rest = entry.events
    who = style.named(record.sheet)
    if is_twin:
        who += f" ({plain(record.player)})"
    if not isinstance(first, Attempt):
        return who
    line = check_line(who, first.check)
    if any(isinstance(event, Ticked) for event in rest):
        line += " ✓"
    if entry.source == "keeper":
        line += " · " + _("by the Keeper")
    left_out = Ticked | Unticked if with_dice else Ticked | Unticked | Thrown
    consequences = [event for event in rest if not isinstance(event, left_out)]
    return "\n".join([line, *event_lines(consequences, record.sheet)])


def _names(waiting: Sequence[Asked]) -> str:
    everyone = [asked.name for asked in waiting]
    if len(waiting) <= _NAMED_WAITING:
        told_apart = []
        for asked in waiting:
            is_twin = everyone.count(asked.name) > 1
            told_apart.append(f"{asked.name} ({asked.player})" if is_twin else asked.name)
        names = listed(map(plain, told_apart))
        if len(names) < MAX_FIELD - 20:
            return names
    return say_n("{count} investigator", "{count} investigators", len(waiting))


def _buttons(card: Card) -> list[Control]:
    posted = card.posted
    is_waiting = bool(card.waiting) and not posted.closed
    buttons = [button(_("Roll"), CARD_ROLL(posted.id), PRIMARY)] if is_waiting else []
    if card.has_offers:
        label = _("Lost your investigator?") if posted.request.loss else _("Push or spend Luck")
        buttons.append(button(label, CARD_MORE(posted.id)))
    if is_waiting:
        buttons.append(button(_("Roll for the rest"), CARD_REST(posted.id)))
        buttons.append(button(_("Close"), CARD_CLOSE(posted.id)))
    return buttons
