"""Rolls and changes, as they are said in the channel."""

from collections.abc import Iterator, Sequence

from bot.chat.embeds import style
from bot.chat.embeds.events import dice_line, event_lines, extra_dice, thrown, verdict, winner
from bot.chat.kit.controls import DANGER, PRIMARY, Control, Option, button, menu
from bot.chat.kit.markup import GAP, mention, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.rules.dice import Throw
from bot.rules.play.checks import MAX_EXTRA_DICE, Check, Level, Terms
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
from bot.services.contests import Invitation
from bot.services.context import Ref
from bot.services.party import told_apart
from bot.services.recording import Change

_OPPONENT = "The opponent"


def result(change: Change, *, in_place: bool = False) -> Reply:
    sheet, in_play = change.record.sheet, change.record.status == "active"
    happened = shown_events(change.entry.events) if in_play else change.entry.events
    if not happened:
        return style.remark(f"Nothing changed for {style.named(sheet)}.")
    first, title, colour = happened[0], None, style.BRASS
    if isinstance(first, Attempt):
        title, colour = _title(first), _colour(first)
        lines = [*_headline(first, sheet.name), *_consequences(change)]
    else:
        lines = [*event_lines(happened), *_lingering(change)]
    if change.earlier:
        lines.insert(0, f"~~{verdict(change.earlier.check)}~~")
    if any(isinstance(event, Afflicted) for event in happened):
        colour = style.RED
    page, *rest = paginate(lines)
    above = "" if isinstance(first, Opposed) else sheet.name
    embed = style.card(title, page, colour=colour, above=above, footer=_footer(change))
    private = all(map(is_personal, happened)) or not in_play
    further = [Reply(style.card(None, more), private=private) for more in rest]
    buttons = [*offers(change), *style.undo_row(change.entry.change_id)]
    return Reply(embed, style.in_rows(buttons), private, in_place, beside_draft(change), then=further)


def adjusted(outcome: Change | Overdraft) -> Reply:
    if isinstance(outcome, Change):
        return result(outcome)
    record, cost = outcome
    left = record.sheet.magic_points
    text = (
        f"{style.named(record.sheet)} has {terms.counted(left, 'magic point')}, and this costs {cost}. "
        f"The other **{cost - left}** would come off hit points, as one wound."
    )
    route = to("magic.overdraw", Ref(record.id, record.revision), cost)
    return style.remark(text, [button(f"Pay {cost - left} in hit points", route, DANGER), button("Cancel", "cancel")])


def beside_draft(change: Change) -> str:
    if not change.beside_draft:
        return ""
    name = style.named(change.record.sheet)
    return (
        f"This went to {name}, whom you played last. For your draft, open it with {mention('investigator new')} first."
    )


def shown_events(events: Sequence[Event]) -> Sequence[Event]:
    """A change that is said in the channel leaves out its personal side, such as the cash behind a Credit Rating."""
    if all(map(is_personal, events)):
        return events
    return [event for event in events if isinstance(event, Undone | Redone) or not is_personal(event)]


def _consequences(change: Change) -> Iterator[str]:
    first, *rest = change.entry.events
    for event in rest:
        if isinstance(first, Opposed) and isinstance(event, Ticked):
            yield f"✓ {plain(change.record.sheet.name)}'s {plain(event.skill)} may improve."
        else:
            yield from event_lines([event])


def _lingering(change: Change) -> Iterator[str]:
    """New hit points or Sanity may look as if they had ended a condition."""
    sheet, events = change.record.sheet, change.entry.events
    has_new_figure = any(isinstance(event, Changed) and event.what in ("hit_points", "sanity") for event in events)
    if has_new_figure and sheet.conditions and not any(isinstance(event, Afflicted | Recovered) for event in events):
        yield f"Still: {style.conditions(sheet).lower()}."


def _footer(change: Change) -> str:
    entry, notes = change.entry, []
    if entry.source == "keeper":
        notes.append("By the Keeper")
    if entry.source == "check" and "unconscious" in change.record.sheet.conditions:
        notes.append("Rolled while unconscious")
    if entry.request_id:
        notes.append("Counts on the Keeper's card")
    return " · ".join(notes)


def offers(change: Change, *, unfolded: bool = False) -> list[Control]:
    """Luck seldom matters after a success, so its prices are then one tap away."""
    entry, sheet = change.entry, change.record.sheet
    if not entry.offers_open:
        return []
    if sheet.is_lost and not change.chances:
        return [
            button("Make a new investigator", to("lost.new", change.record.id), PRIMARY),
            button("Random replacement", to("lost.random", entry.id)),
        ]
    buttons = [button("Push", to("roll.push", entry.id))] if change.chances.push else []
    first = entry.events[0]
    if change.chances.luck and isinstance(first, Checked) and first.check.passed and not unfolded:
        buttons.append(button("Spend Luck…", to("roll.prices", entry.id)))
    else:
        for level, price in change.chances.luck.items():
            label = f"Spend {price} Luck: {terms.LEVELS[level].split()[0]}"
            buttons.append(button(label, to("roll.luck", entry.id, level.value)))
    if "dying" in sheet.conditions:
        label = "Next hour: roll CON" if sheet.stabilised else "Next round: roll CON"
        buttons.append(button(label, to("roll.cling", entry.id), DANGER))
    return buttons


def own_offers(change: Change) -> Reply:
    buttons = offers(change, unfolded=True)
    if not buttons:
        raise RefusalError("nothing-offered")
    reply = result(change)
    reply.private, reply.rows = True, [buttons]
    if change.chances.luck:
        has_tick = any(isinstance(event, Ticked) for event in change.entry.events)
        reply.text = f"You have **{change.record.sheet.luck}** Luck." + " Spending any gives up the tick." * has_tick
    return reply


def bare(attempt: Attempt, roller: str) -> Reply:
    """A roll against a number, which belongs to no sheet."""
    embed = style.card(_title(attempt), "\n".join(_headline(attempt, roller)), colour=_colour(attempt), above=roller)
    return Reply(embed, private=False)


def dice(throw: Throw, damage_bonus: str, roller: str, *, private: bool) -> Reply:
    bonus = f"\nDB is {damage_bonus.replace('-', '−')}." if "DB" in throw.expression else ""
    return Reply(style.card(None, f"{thrown(throw)} = **{throw.total}**{bonus}", above=roller), private=private)


def invitation(invited: Invitation, caller: str) -> Reply:
    asked = invited.challenge
    challenger = style.named(invited.challenger.sheet) if invited.challenger else plain(caller)
    text = (
        f"{challenger} ({_with_dice(asked.skill, asked.terms)}) against "
        f"{style.named(invited.opponent.sheet)} ({_with_dice(asked.against, asked.their_terms)}).\n"
        f"{plain(invited.opponent.player)}, tap to roll both sides."
    )
    buttons = [
        button("Roll", to("roll.accept", invited.id), PRIMARY),
        button("Decline", to("roll.decline", invited.id)),
    ]
    extras = range(MAX_EXTRA_DICE, -MAX_EXTRA_DICE - 1, -1)
    options = [Option(str(extra), extra_dice(extra) or "no extra dice") for extra in extras]
    with_dice = menu("Or roll with extra dice…", to("roll.accept-with", invited.id), options)
    return Reply(style.card("Opposed roll", text), [buttons, [with_dice]], private=False)


def _with_dice(skill: str, declared: Terms) -> str:
    return ", ".join(filter(None, [plain(skill), extra_dice(declared.extra_dice)]))


def duel(first: Change | None, second: Change) -> Reply:
    if first is None or not isinstance(contest := first.entry.events[0], Opposed):
        return result(second, in_place=True)
    names = told_apart([first.record, second.record])
    lines = list(_sides(contest, *names.values()))
    for side in (first, second):
        if any(isinstance(event, Ticked) for event in side.entry.events):
            skill = contest.check.name if side is first else contest.rival.name
            lines.append(f"✓ {plain(names[side.record.id])}'s {plain(skill)} may improve.")
    undo = style.undo_row(first.entry.change_id or second.entry.change_id)
    return Reply(style.card("Opposed roll", "\n".join(lines)), [undo], private=False, in_place=True)


def _title(attempt: Attempt) -> str:
    match attempt:
        case Attacked():
            return attempt.weapon
        case Opposed():
            return "Opposed roll"
        case Checked():
            return attempt.check.name or "Check"


def _headline(attempt: Attempt, name: str) -> Iterator[str]:
    if isinstance(attempt, Opposed):
        yield from _sides(attempt, name, _OPPONENT)
        return
    check = attempt.check
    yield f"**{verdict(check)}**\n{dice_line(check)}"
    if isinstance(attempt, Attacked) and attempt.yards is not None:
        impaling = " So far off, only 01 does more than plain damage." if attempt.very_far else ""
        yield f"At {terms.counted(attempt.yards, 'yard')}.{impaling}"
    if isinstance(attempt, Attacked) and attempt.jammed:
        yield "⚠️ **Malfunction.** It does not fire."
    if check.pushed and not check.passed:
        yield "The push failed. The Keeper says what it costs."


def _sides(contest: Opposed, first: str, second: str) -> Iterator[str]:
    for name, check in ((first, contest.check), (second, contest.rival)):
        yield " · ".join(map(plain, filter(None, [name, check.name])))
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
