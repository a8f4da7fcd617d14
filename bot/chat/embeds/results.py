"""Rolls and changes, as they are said in the channel."""

from collections.abc import Iterator

from bot.chat.embeds import style
from bot.chat.embeds.events import dice_line, event_lines, thrown, verdict, winner
from bot.chat.kit.controls import DANGER, PRIMARY, Control, button
from bot.chat.kit.markup import GAP, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.rules.dice import Throw
from bot.rules.play.checks import Check, Level
from bot.rules.play.events import Afflicted, Attacked, Attempt, Checked, Event, Opposed, Renamed, Rewritten, Undone
from bot.rules.play.wounds import is_slipping_away
from bot.services.recording import Change
from bot.services.rolls import Invitation

_OPPONENT = "The opponent"


def result(change: Change, *, in_place: bool = False) -> Reply:
    sheet, happened = change.record.sheet, change.entry.events
    if not happened:
        return style.remark(f"Nothing changed for {style.named(sheet)}.")
    first, title, colour = happened[0], None, style.BRASS
    if isinstance(first, Attempt):
        title, colour = _title(first), _colour(first)
        lines = [*_headline(first, sheet.name), *event_lines(happened[1:])]
    else:
        lines = list(event_lines(happened))
    if change.earlier:
        lines.insert(0, f"~~{verdict(change.earlier.check)}~~")
    if isinstance(first, Undone):
        lines.append(" · ".join(filter(None, [style.vitals(sheet), style.conditions(sheet)])))
    elif any(isinstance(event, Afflicted) for event in happened):
        colour = style.RED
    footer = "By the Keeper" if change.entry.source == "keeper" else ""
    if change.entry.source == "check" and "unconscious" in sheet.conditions:
        footer = "Rolled while unconscious"
    page, *rest = paginate(lines)
    embed = style.card(
        title, page, colour=colour, above="" if isinstance(first, Opposed) else sheet.name, footer=footer
    )
    private = all(map(_is_personal, happened))
    further = [Reply(style.card(None, more), private=private) for more in rest]
    return Reply(embed, [offers(change)], private, in_place, then=further)


def _is_personal(event: Event) -> bool:
    """Backstory is secret, and a new portrait is nobody's news. A new name is."""
    return isinstance(event, Undone | Rewritten) or (
        isinstance(event, Renamed) and event.what not in ("name", "occupation")
    )


def offers(change: Change) -> list[Control]:
    entry, sheet = change.entry, change.record.sheet
    if (
        any(
            isinstance(event, Afflicted) and event.condition in ("dead", "permanent insanity") for event in entry.events
        )
        and sheet.is_lost
    ):
        return [
            button("Make a new investigator", to("lost.new", change.record.id), PRIMARY),
            button("Random replacement", to("lost.random", entry.id)),
        ]
    buttons = [button("Push", to("roll.push", entry.id))] if change.chances.push else []
    for level, price in change.chances.luck.items():
        label = f"Spend {price} Luck: {terms.LEVELS[level].split()[0]}"
        buttons.append(button(label, to("roll.luck", entry.id, level.value)))
    if is_slipping_away(sheet) and entry.source != "check":
        buttons.append(button("Next round: roll CON", to("roll.cling", entry.id), DANGER))
    return buttons


def bare(attempt: Attempt, roller: str) -> Reply:
    """A roll against a number, which belongs to no sheet."""
    embed = style.card(_title(attempt), "\n".join(_headline(attempt, roller)), colour=_colour(attempt), above=roller)
    return Reply(embed, private=False)


def dice(throw: Throw, roller: str, *, private: bool) -> Reply:
    return Reply(style.card(None, f"{thrown(throw)} = **{throw.total}**", above=roller), private=private)


def invitation(invited: Invitation, caller: str) -> Reply:
    asked = invited.challenge
    challenger = style.named(invited.challenger.sheet) if invited.challenger else plain(caller)
    text = (
        f"{challenger} ({plain(asked.skill)}) against {style.named(invited.opponent.sheet)} ({plain(asked.against)}).\n"
        f"{plain(invited.opponent.player)}, tap to roll both sides."
    )
    roll = button("Roll", to("roll.accept", invited.id), PRIMARY)
    return Reply(style.card("Opposed roll", text), [[roll]], private=False)


def duel(first: Change | None, second: Change) -> Reply:
    if first is None or not isinstance(contest := first.entry.events[0], Opposed):
        return result(second, in_place=True)
    lines = [*_sides(contest, first.record.sheet.name, second.record.sheet.name)]
    lines += event_lines([*first.entry.events[1:], *second.entry.events[1:]])
    return Reply(style.card("Opposed roll", "\n".join(lines)), private=False, in_place=True)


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
