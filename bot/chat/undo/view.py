"""What `/undo`, Undo and Redo say."""

from collections.abc import Iterator
from typing import Any

from bot.chat.campaigns.views import rules_report
from bot.chat.core import problems, style, terms
from bot.chat.core.common_routes import CHANGE_UNDO
from bot.chat.core.controls import button
from bot.chat.core.markup import PAGE, paginate, plain, time_ago
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, sentence_for
from bot.chat.creation import panel
from bot.chat.play.offers import offer_buttons
from bot.chat.play.results import result, shown_events
from bot.chat.sheets.events import event_lines
from bot.locales import _
from bot.rules.play.events import Changed, Reached, Redone, Rested, is_personal
from bot.services.drafting import Guide
from bot.services.house_rules import RulesSet
from bot.services.recording import Change
from bot.services.undoing import EVERYONE, Reversal, Turned, UndoQuestion


def turned(outcome: Turned) -> Reply:
    if isinstance(outcome, Guide):
        return panel.panel(outcome)
    if isinstance(outcome, RulesSet):
        return rules_report(outcome)
    return _reversal(outcome)


def _reversal(reversal: Reversal) -> Reply:
    first, *others = reversal.changes
    again = style.undo_button(reversal.change_id, reversal.player_id, redo=reversal.undone)
    if reversal.roll:
        reply = result(reversal.roll, in_place=True)
        reply.text = _("Taken back: the push.") if _was_pushed(first) else _luck(first)
        reply.rows = style.in_rows([*offer_buttons(reversal.roll), again])
        return reply
    private = all(_is_private(change) for change in reversal.changes)
    if others:
        lines = []
        for change in reversal.changes:
            lines += [style.heading(_who(change, reversal)), *_lines(change)]
        reply = style.report(None, lines, private=private)
    else:
        reply = style.report(None, _lines(first), private=private, above=first.record.sheet.name)
    offers = [] if others else offer_buttons(first)
    reply.rows = [[*offers, again]]
    reply.in_place = True
    if reversal.undone and any(isinstance(event, Rested) for event in first.entry.events):
        reply.text = _("Any request that this closed stays closed.")
    return reply


def _was_pushed(change: Change) -> bool:
    return not any(isinstance(event, Changed) for event in change.entry.events)


def _luck(change: Change) -> str:
    return say("Taken back: the Luck spent. Luck is **{luck}** again.", luck=change.record.sheet.luck)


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
    yield from event_lines(shown_events(events), record.sheet)
    if all(map(is_personal, events)):
        return
    if Reached("brought") in events and not isinstance(events[0], Redone):
        yield say("Now {status} in the campaign they came from.", status=terms.STATUSES[record.status])
    elif any(isinstance(event, Reached) for event in events):
        yield say("Now {status}.", status=terms.STATUSES[record.status])
    else:
        yield style.dotted([style.vitals(record.sheet), style.conditions(record.sheet)])


def question(found: UndoQuestion) -> Reply:
    """For when the latest change may not be what the caller means."""
    reason = sentence_for("last-acts", found.last_act)
    text = say("Nothing has been undone. The latest change was {when}:", when=time_ago(found.step.at))
    lines = []
    for record, entry in found.parts:
        lines += [style.named(record.sheet), *event_lines(entry.events, record.sheet)]
    if not lines:
        lines = [_("An answer in your draft.") if found.step.kind == "draft" else _("A change to the house rules.")]
    undo = button(_("Undo that"), CHANGE_UNDO(found.step.id, found.player_id))
    return Reply(style.card(None, paginate(lines, PAGE // 2)[0]), [[undo]], text=f"{reason} {text}")


@problems.way_out_of("set-since")
def _offer_to_undo_the_later_change(reply: Reply, facts: dict[str, Any]) -> None:
    later = facts["later"]
    reply.embed = style.card(None, paginate(event_lines(later.events, facts["sheet"]))[0], above=_("The later change"))
    reply.rows = [[button(_("Undo the later one"), CHANGE_UNDO(later.change_id, EVERYONE))]]
