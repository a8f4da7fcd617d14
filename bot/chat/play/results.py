"""Rolls and changes, as they are said in the channel."""

from collections.abc import Iterator, Sequence

from bot.chat.core import style
from bot.chat.core.common_routes import CANCEL
from bot.chat.core.controls import DANGER, button
from bot.chat.core.markup import GAP, paginate, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n
from bot.chat.play.offers import offer_buttons
from bot.chat.play.routes import MAGIC_OVERDRAW
from bot.chat.sheets.dice import dice_line, thrown, verdict, winner
from bot.chat.sheets.events import event_lines
from bot.chat.sheets.pages import beside_draft
from bot.locales import _, term
from bot.rules.dice import Throw
from bot.rules.play.checks import Check, Level
from bot.rules.play.events import (
    Afflicted,
    Attacked,
    Attempt,
    Changed,
    Checked,
    Event,
    Opposed,
    Recovered,
    Redone,
    Ticked,
    Undone,
    is_personal,
)
from bot.rules.refusal import RefusalError
from bot.services.by_hand import Overdraft
from bot.services.context import Ref
from bot.services.recording import Change


def result(change: Change, *, in_place: bool = False) -> Reply:
    """What happened to a sheet, with whatever can be done about it."""
    sheet = change.record.sheet
    in_play = change.record.status == "active"
    happened = shown_events(change.entry.events) if in_play else change.entry.events
    if not happened:
        return style.remark(say("Nothing changed for {name}.", name=style.named(sheet)))
    first = happened[0]
    text, *overflow = paginate(_lines(change, happened))
    embed = style.card(
        _title(first) if isinstance(first, Attempt) else None,
        text,
        colour=_colour_of(happened),
        above="" if isinstance(first, Opposed) else sheet.name,
        footer=_footer(change),
    )
    private = all(map(is_personal, happened)) or not in_play
    further = [Reply(style.card(None, more), private=private) for more in overflow]
    buttons = [*offer_buttons(change), *style.undo_row(change.entry.change_id)]
    return Reply(embed, style.in_rows(buttons), private, in_place, beside_draft(change), then=further)


def _lines(change: Change, happened: Sequence[Event]) -> Iterator[str]:
    if change.earlier:
        yield f"~~{verdict(change.earlier.check)}~~"
    if isinstance(happened[0], Attempt):
        yield from _headline(happened[0], change.record.sheet.name)
        yield from _consequences(change)
    else:
        yield from event_lines(happened, change.record.sheet)
        yield from _lingering(change)


def _colour_of(happened: Sequence[Event]) -> int:
    if any(isinstance(event, Afflicted) for event in happened):
        return style.RED
    return _colour(happened[0]) if isinstance(happened[0], Attempt) else style.BRASS


def adjusted(outcome: Change | Overdraft) -> Reply:
    if isinstance(outcome, Change):
        return result(outcome)
    record, cost = outcome
    left = record.sheet.magic_points
    shortfall = cost - left
    has = say_n(
        "{name} has {count} magic point, and this costs {cost}.",
        "{name} has {count} magic points, and this costs {cost}.",
        left,
        name=style.named(record.sheet),
        cost=cost,
    )
    rest = say_n(
        "The other **{count}** would come off hit points, as one wound.",
        "The other **{count}** would come off hit points, as one wound.",
        shortfall,
    )
    label = say_n("Pay {count} in hit points", "Pay {count} in hit points", shortfall)
    pay = button(label, MAGIC_OVERDRAW(Ref(record.id, record.revision), cost), DANGER)
    return style.remark(f"{has} {rest}", [pay, button(_("Cancel"), CANCEL())])


def shown_events(events: Sequence[Event]) -> Sequence[Event]:
    """A change that is said in the channel leaves out its personal side, such as the cash behind a Credit Rating."""
    if all(map(is_personal, events)):
        return events
    return [event for event in events if isinstance(event, Undone | Redone) or not is_personal(event)]


def _consequences(change: Change) -> Iterator[str]:
    first, *rest = change.entry.events
    for event in rest:
        if isinstance(first, Opposed) and isinstance(event, Ticked):
            yield tick_of(change.record.sheet.name, event)
        else:
            yield from event_lines([event], change.record.sheet)


def tick_of(name: str, tick: Ticked) -> str:
    return say("✓ {name}'s {skill} may improve.", name=plain(name), skill=plain(term(tick.skill)))


def _lingering(change: Change) -> Iterator[str]:
    """New hit points or Sanity may look as if they had ended a condition."""
    sheet, events = change.record.sheet, change.entry.events
    has_new_figure = any(isinstance(event, Changed) and event.what in ("hit_points", "sanity") for event in events)
    if has_new_figure and sheet.conditions and not any(isinstance(event, Afflicted | Recovered) for event in events):
        yield say("Still: {conditions}.", conditions=style.conditions_in_a_sentence(sheet))


def _footer(change: Change) -> str:
    entry, notes = change.entry, []
    if entry.source == "keeper":
        notes.append(_("By the Keeper"))
    if entry.source == "check" and "unconscious" in change.record.sheet.conditions:
        notes.append(_("Rolled while unconscious"))
    if entry.request_id:
        notes.append(_("Counts on the Keeper's card"))
    return " · ".join(notes)


def own_offers(change: Change) -> Reply:
    buttons = offer_buttons(change, unfolded=True)
    if not buttons:
        raise RefusalError("nothing-offered")
    reply = result(change)
    reply.private, reply.rows = True, [buttons]
    if change.chances.luck:
        reply.text = say_n("You have **{count}** Luck.", "You have **{count}** Luck.", change.record.sheet.luck)
        if any(isinstance(event, Ticked) for event in change.entry.events):
            reply.text += " " + _("Spending any gives up the tick.")
    return reply


def bare(attempt: Attempt, roller: str) -> Reply:
    """A roll against a number, which belongs to no sheet."""
    embed = style.card(_title(attempt), "\n".join(_headline(attempt, roller)), colour=_colour(attempt), above=roller)
    return Reply(embed, private=False)


def dice(throw: Throw, damage_bonus: str, roller: str, *, private: bool) -> Reply:
    text = f"{thrown(throw)} = **{throw.total}**"
    if "DB" in throw.expression:
        text += "\n" + say("DB is {bonus}.", bonus=damage_bonus.replace("-", "−"))
    return Reply(style.card(None, text, above=roller), private=private)


def _title(attempt: Attempt) -> str:
    match attempt:
        case Attacked():
            return term(attempt.weapon)
        case Opposed():
            return _("Opposed roll")
        case Checked():
            return term(attempt.check.name) or _("Check")


def _headline(attempt: Attempt, name: str) -> Iterator[str]:
    if isinstance(attempt, Opposed):
        yield from both_sides(attempt, name, _("The opponent"))
        return
    check = attempt.check
    yield f"**{verdict(check)}**\n{dice_line(check)}"
    if isinstance(attempt, Attacked) and attempt.yards is not None:
        distance = say_n("At {count} yard.", "At {count} yards.", attempt.yards)
        if attempt.very_far:
            distance += " " + _("So far off, only 01 does more than plain damage.")
        yield distance
    if isinstance(attempt, Attacked) and attempt.jammed:
        yield _("⚠️ **Malfunction.** It does not fire.")
    if check.pushed and not check.passed:
        yield _("The push failed. The Keeper says what it costs.")


def both_sides(contest: Opposed, first: str, second: str) -> Iterator[str]:
    for name, check in ((first, contest.check), (second, contest.rival)):
        yield style.dotted([plain(name), plain(term(check.name))])
        yield f"**{verdict(check)}**\n{dice_line(check)}\n{GAP}"
    yield winner(contest, first, second)


def _colour(attempt: Attempt) -> int:
    if isinstance(attempt, Opposed):
        return style.GREEN if attempt.winner == "first" else style.SLATE
    return style.RED if isinstance(attempt, Attacked) and attempt.jammed else _level_colour(attempt.check)


def _level_colour(check: Check) -> int:
    if check.passed:
        return style.GOLD if check.level >= Level.EXTREME else style.GREEN
    return style.RED if check.level is Level.FUMBLE else style.SLATE
