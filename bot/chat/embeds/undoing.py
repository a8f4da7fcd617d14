"""What `/undo`, Undo and Redo say."""

from collections.abc import Iterator

from bot.chat.embeds import guide, keeping, style
from bot.chat.embeds.events import event_lines
from bot.chat.embeds.results import offers, result, shown_events
from bot.chat.kit.markup import PAGE, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.wording import say, terms
from bot.rules.play.events import Changed, Reached, Redone, Rested, is_personal
from bot.services.drafting import Guide
from bot.services.house_rules import RulesSet
from bot.services.recording import Change
from bot.services.undoing import Reversal, Turned, UndoQuestion


def turned(outcome: Turned) -> Reply:
    if isinstance(outcome, Guide):
        return guide.panel(outcome)
    if isinstance(outcome, RulesSet):
        return keeping.house_rules(outcome)
    return _reversal(outcome)


def _reversal(reversal: Reversal) -> Reply:
    first, *others = reversal.changes
    again = style.undo_button(reversal.change_id, reversal.player_id, redo=reversal.undone)
    if reversal.roll:
        reply = result(reversal.roll, in_place=True)
        reply.text = "Taken back: the push." if _was_pushed(first) else _luck(first)
        reply.rows = style.in_rows([*offers(reversal.roll), again])
        return reply
    private = all(_is_private(change) for change in reversal.changes)
    if others:
        lines = [
            line for change in reversal.changes for line in (style.heading(_who(change, reversal)), *_lines(change))
        ]
        reply = style.report(None, lines, private=private)
    else:
        reply = style.report(None, _lines(first), private=private, above=first.record.sheet.name)
    reply.rows = [[*([] if others else offers(first)), again]]
    reply.in_place = True
    if reversal.undone and any(isinstance(event, Rested) for event in first.entry.events):
        reply.text = "Any request that this closed stays closed."
    return reply


def _was_pushed(change: Change) -> bool:
    return not any(isinstance(event, Changed) for event in change.entry.events)


def _luck(change: Change) -> str:
    return f"Taken back: the Luck spent. Luck is **{change.record.sheet.luck}** again."


def _who(change: Change, reversal: Reversal) -> str:
    record = change.record
    is_twin = sum(other.record.sheet.name == record.sheet.name for other in reversal.changes) > 1
    return plain(record.sheet.name) + (f" #{record.id}" if is_twin else "")


def _is_private(change: Change) -> bool:
    events = change.entry.events
    is_a_move = any(isinstance(event, Reached) for event in events)
    return all(map(is_personal, events)) or (change.record.status != "active" and not is_a_move)


def _lines(change: Change) -> Iterator[str]:
    """What was turned, and how things stand now."""
    record, events = change.record, change.entry.events
    yield from event_lines(shown_events(events))
    if all(map(is_personal, events)):
        return
    if any(isinstance(event, Reached) for event in events):
        was_brought = Reached("brought") in events and not isinstance(events[0], Redone)
        yield f"Now {terms.STATUSES[record.status]}" + (" in the campaign they came from." if was_brought else ".")
    else:
        yield " · ".join(filter(None, [style.vitals(record.sheet), style.conditions(record.sheet)]))


def doubt(found: UndoQuestion) -> Reply:
    text = f"{say('last-acts', found.last_act)} Nothing has been undone. The latest change was <t:{found.step.at}:R>:"
    lines = []
    for record, entry in found.parts:
        lines += [style.named(record.sheet), *event_lines(entry.events)]
    if not lines:
        lines = ["An answer in your draft." if found.step.kind == "draft" else "A change to the house rules."]
    undo = style.undo_button(found.step.id, found.player_id) | {"label": "Undo that"}
    return Reply(style.card(None, paginate(lines, PAGE // 2)[0]), [[undo]], text=text)
