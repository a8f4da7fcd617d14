"""An investigator entering or leaving play, and what that did to their player's other one."""

from bot.chat.core import style
from bot.chat.core.markup import plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.sheets import pages
from bot.locales import _
from bot.rules.catalog import Catalog
from bot.services.enrolment import Arrival
from bot.storage.investigators import Record


def arrival(arrived: Arrival, catalog: Catalog) -> Reply:
    """A sheet is posted when it enters play, and not while it waits for approval."""
    undo = style.undo_row(arrived.change_id)
    if arrived.waiting:
        return style.remark(_waiting(arrived), undo)
    if arrived.stays:
        return style.remark(side_effects(arrived), undo)
    reply = pages.front(arrived.record, catalog, private=False, above=_("Joins the party"))
    reply.text = side_effects(arrived)
    reply.rows = [[*reply.rows[0], *undo]]
    return reply


def _waiting(arrived: Arrival) -> str:
    text = say(
        "{name} is waiting for the Keeper's approval ({/keeper review}).", name=style.named(arrived.record.sheet)
    )
    if arrived.left:
        text += " " + say("Until then they stay in {campaign}.", campaign=style.titled(arrived.left))
    return text


def side_effects(arrived: Arrival) -> str:
    record = arrived.record
    sentences = []
    if arrived.left:
        campaign = style.titled(arrived.left)
        sentences.append(say("{name} leaves {campaign}.", name=style.named(record.sheet), campaign=campaign))
    if arrived.stays:
        shelved = say(
            "{name} is out of the story ({conditions}), so goes on the shelf. "
            "{other} stays in play, unless you use {/investigator switch}.",
            name=_beside(record, arrived.stays),
            conditions=style.conditions_in_a_sentence(record.sheet),
            other=_beside(arrived.stays, record),
        )
        sentences.append(shelved)
    if arrived.displaced:
        name = _beside(arrived.displaced, record)
        sentences.append(say("{name} goes to the shelf. {/investigator switch} brings them back.", name=name))
    return " ".join(sentences)


def _beside(record: Record, other: Record | None) -> str:
    """Named so as to be told from the other."""
    if other and other.sheet.name == record.sheet.name:
        return style.described(record)
    return style.named(record.sheet)


def switched(arrived: Arrival, catalog: Catalog) -> Reply:
    record = arrived.record
    if arrived.waiting:
        return arrival(arrived, catalog)
    if arrived.stays:
        return style.remark(say("You play {name} already.", name=style.described(record)))
    name = _beside(record, arrived.displaced)
    if record.sheet.is_lost:
        name += f" ({style.conditions_in_a_sentence(record.sheet)})"
    text = say("{player} now plays {name}.", player=plain(record.player), name=name)
    return style.remark(f"{text} {side_effects(arrived)}".strip(), style.undo_row(arrived.change_id), private=False)


def finished(arrived: Arrival, catalog: Catalog) -> Reply:
    text = say("{name} is ready. Try {/roll check} or {/help}.", name=style.named(arrived.record.sheet))
    reply = style.remark(text, in_place=True)
    reply.then = [arrival(arrived, catalog)]
    return reply
