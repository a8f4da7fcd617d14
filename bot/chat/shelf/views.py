"""A player's investigators, and the questions before one is retired or deleted."""

from collections.abc import Iterator

from bot.chat.core import style, terms
from bot.chat.core.common_routes import CANCEL
from bot.chat.core.controls import DANGER, button
from bot.chat.core.markup import GAP, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.shelf.forms import mending_buttons
from bot.chat.shelf.routes import SHELF_DELETE, SHELF_DISCARD, SHELF_RETIRE
from bot.locales import _, term
from bot.services.drafting import Guide
from bot.services.shelf import Retired, Shelf
from bot.storage.investigators import Listing, Record


def listing(shelf: Shelf) -> Reply:
    reply = style.report(_("Your investigators"), [*_here(shelf), *_elsewhere(shelf)], private=True)
    returned = [one for one in shelf.here if one.status == "returned"]
    if returned:
        reply.rows = [mending_buttons(returned[0].id)]
    return reply


def _here(shelf: Shelf) -> Iterator[str]:
    for one in shelf.here:
        name = f"**{plain(one.name)}**{_number_if_twin(one, shelf)}"
        yield f"{name}\n{plain(term(one.occupation))} · {terms.STATUSES[one.status]}"
        yield from _note(one)
    if shelf.draft_name is not None:
        yield say("**{name}**\nA draft: {/investigator new}", name=plain(shelf.draft_name) or _("Unnamed"))
    elif not shelf.here:
        yield say("None here yet. Start with {/investigator new}.")
    if len(shelf.here) > 1:
        yield GAP + "\n" + say("Change with {/investigator switch}.")


def _elsewhere(shelf: Shelf) -> Iterator[str]:
    if not shelf.elsewhere:
        return
    yield style.heading(_("In other campaigns"))
    for one in shelf.elsewhere:
        facts = [plain(one.name) + _number_if_twin(one, shelf), plain(terms.campaign_name(one.campaign_name))]
        if one.bound_for:
            facts.append(_("waiting to join another"))
        yield style.dotted(facts)
        yield from _note(one)
    yield GAP + "\n" + say("Move one here with {/investigator bring}.")


def _number_if_twin(one: Listing, shelf: Shelf) -> str:
    return f" #{one.id}" if shelf.has_twin(one) else ""


def _note(one: Listing) -> Iterator[str]:
    if one.note:
        yield say("Sent back with the note: {note}", note=plain(one.note))


def confirm_deletion(doomed: Record | Guide) -> Reply:
    if isinstance(doomed, Guide):
        name = plain(doomed.draft.answers.name) or _("unnamed")
        text = say("Delete your draft, **{name}**? Your next draft will have the same dice.", name=name)
        route = SHELF_DISCARD(doomed.ref)
    else:
        facts = [say("Age {age}", age=doomed.sheet.age), terms.STATUSES[doomed.status], style.vitals(doomed.sheet)]
        text = say(
            "Delete {name} and their history for good?\n{facts}\n"
            "{/investigator retire} takes one out of play and keeps the sheet.",
            name=style.described(doomed),
            facts=style.dotted(facts),
        )
        route = SHELF_DELETE(doomed.id)
    return style.remark(text, [button(_("Delete"), route, DANGER), button(_("Keep"), CANCEL())])


def confirm_retirement(record: Record) -> Reply:
    text = say(
        "Take {name} out of the party? The sheet is kept, and {player} can call them back with {/investigator switch}.",
        name=style.named(record.sheet),
        player=plain(record.player),
    )
    return style.remark(text, [button(_("Retire"), SHELF_RETIRE(record.id), DANGER), button(_("Keep"), CANCEL())])


def retired(outcome: Retired) -> Reply:
    text = say(
        "{name} retires. {player} can call them back with {/investigator switch}.",
        name=style.described(outcome.record),
        player=plain(outcome.record.player),
    )
    return style.remark(text, style.undo_row(outcome.change_id), private=False)
