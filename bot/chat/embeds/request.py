"""The Keeper's request card."""

from collections.abc import Sequence

from bot.chat.embeds import style
from bot.chat.embeds.events import check_line, event_lines
from bot.chat.kit.controls import PRIMARY, Control, button
from bot.chat.kit.markup import GAP, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.rules.play.events import Attempt, Thrown, Ticked, Unticked
from bot.services.requests import Card
from bot.storage.cards import Asked, Request
from bot.storage.history import Entry
from bot.storage.investigators import Record

_NAMED_WAITING = 8
_MAX_DESCRIPTION, _MAX_FIELD = 4096, 1024


def request_card(card: Card) -> Reply:
    posted = card.posted
    text = _results(card, with_dice=True)
    if len(text) > _MAX_DESCRIPTION:  # the dice stay in each investigator's history
        text = _results(card, with_dice=False)[:_MAX_DESCRIPTION]
    embed = style.card(_title(posted.request), text, above="Closed" if posted.closed else "Everyone, roll")
    if card.waiting:
        names = _names(card.waiting)
        waiting = f"Did not roll: {names}." if posted.closed else f"Waiting for {names}."
        whole = f"{text}\n{GAP}\n{waiting}" if text else waiting
        if len(whole) <= _MAX_DESCRIPTION:
            embed.description = whole
        else:
            embed.add_field(name=GAP, value=waiting)
    pager = style.pager(card.page, card.pages, lambda other: to("card.turn", posted.id, other))
    return Reply(embed, [_buttons(card), pager], private=False, in_place=True)


def _title(asked: Request) -> str:
    declared = [asked.loss] if asked.loss else []
    if asked.terms.difficulty != "regular":
        declared.append(terms.DIFFICULTIES[asked.terms.difficulty])
    if extra := asked.terms.extra_dice:
        declared.append(f"{abs(extra)} {'bonus' if extra > 0 else 'penalty'}")
    return " · ".join([asked.skill, *declared])[:120]


def _results(card: Card, *, with_dice: bool) -> str:
    names = [record.sheet.name for record, _ in card.results] + [asked.name for asked in card.waiting]
    blocks = [plain(card.posted.request.reason)]
    for record, entry in card.results:
        blocks.append(_answer(record, entry, is_twin=names.count(record.sheet.name) > 1, with_dice=with_dice))
    return f"\n{GAP}\n".join(filter(None, blocks))


def _answer(record: Record, entry: Entry, *, is_twin: bool, with_dice: bool) -> str:
    first, *rest = entry.events
    who = style.named(record.sheet) + (f" ({plain(record.player)})" if is_twin else "")
    if not isinstance(first, Attempt):
        return who
    tick = " ✓" if any(isinstance(event, Ticked) for event in rest) else ""
    by_keeper = " · by the Keeper" if entry.source == "keeper" else ""
    left_out = Ticked | Unticked if with_dice else Ticked | Unticked | Thrown
    consequences = event_lines(event for event in rest if not isinstance(event, left_out))
    return "\n".join([check_line(who, first.check) + tick + by_keeper, *consequences])


def _names(waiting: Sequence[Asked]) -> str:
    everyone = [asked.name for asked in waiting]
    if len(waiting) <= _NAMED_WAITING:
        told_apart = [f"{name} ({player})" if everyone.count(name) > 1 else name for _, name, player in waiting]
        names = ", ".join(map(plain, told_apart))
        if len(names) < _MAX_FIELD - 20:
            return names
    return terms.counted(len(waiting), "investigator")


def _buttons(card: Card) -> list[Control]:
    posted = card.posted
    is_waiting = bool(card.waiting) and not posted.closed
    buttons = [button("Roll", to("card.roll", posted.id), PRIMARY)] if is_waiting else []
    if card.has_offers:
        label = "Lost your investigator?" if posted.request.loss else "Push or spend Luck"
        buttons.append(button(label, to("card.more", posted.id)))
    if is_waiting:
        buttons.append(button("Roll for the rest", to("card.rest", posted.id)))
        buttons.append(button("Close", to("card.close", posted.id)))
    return buttons
