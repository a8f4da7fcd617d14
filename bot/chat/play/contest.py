"""An opposed roll between two players: the invitation, and the outcome."""

from bot.chat.core import style
from bot.chat.core.controls import PRIMARY, Option, button, menu
from bot.chat.core.markup import plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.play import results
from bot.chat.play.routes import ROLL_ACCEPT, ROLL_ACCEPT_WITH, ROLL_DECLINE
from bot.chat.sheets.dice import extra_dice
from bot.locales import _, listed, term
from bot.rules.play.checks import MAX_EXTRA_DICE, Terms
from bot.rules.play.events import Opposed, Ticked
from bot.services.contests import Invitation
from bot.services.party import told_apart
from bot.services.recording import Change


def invitation(invited: Invitation, caller: str) -> Reply:
    asked = invited.challenge
    text = say(
        "{challenger} ({skill}) against {opponent} ({their_skill}).\n{player}, tap to roll both sides.",
        challenger=style.named(invited.challenger.sheet) if invited.challenger else plain(caller),
        skill=_with_dice(asked.skill, asked.terms),
        opponent=style.named(invited.opponent.sheet),
        their_skill=_with_dice(asked.against, asked.their_terms),
        player=plain(invited.opponent.player),
    )
    buttons = [button(_("Roll"), ROLL_ACCEPT(invited.id), PRIMARY), button(_("Decline"), ROLL_DECLINE(invited.id))]
    extras = range(MAX_EXTRA_DICE, -MAX_EXTRA_DICE - 1, -1)
    options = [Option(str(extra), extra_dice(extra) or _("no extra dice")) for extra in extras]
    with_dice = menu(_("Or roll with extra dice…"), ROLL_ACCEPT_WITH(invited.id), options)
    return Reply(style.card(_("Opposed roll"), text), [buttons, [with_dice]], private=False)


def _with_dice(skill: str, declared: Terms) -> str:
    return listed(filter(None, [plain(term(skill)), extra_dice(declared.extra_dice)]))


def duel(first: Change | None, second: Change) -> Reply:
    """The first side is missing if it was only a number."""
    contest = first.entry.events[0] if first else None
    if first is None or not isinstance(contest, Opposed):
        return results.result(second, in_place=True)
    names = told_apart([first.record, second.record])
    lines = list(results.both_sides(contest, *names.values()))
    for side in (first, second):
        for event in side.entry.events:
            if isinstance(event, Ticked):
                lines.append(results.tick_of(names[side.record.id], event))
    undo = style.undo_row(first.entry.change_id or second.entry.change_id)
    return Reply(style.card(_("Opposed roll"), "\n".join(lines)), [undo], private=False, in_place=True)
