"""An investigator's history, newest first."""

from bot.chat.core import style
from bot.chat.core.controls import button
from bot.chat.core.markup import GAP, PAGE, paginate, plain, time_ago
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.sheets.events import event_lines
from bot.chat.shelf.routes import SHELF_HISTORY
from bot.locales import _
from bot.rules.investigator import Investigator
from bot.rules.play.events import Rested
from bot.services.by_hand import HISTORY_PAGE, History
from bot.storage.history import Entry


def history_page(found: History) -> Reply:
    record = found.record
    blocks: list[str] = []
    room = PAGE
    for entry in found.entries[:HISTORY_PAGE]:
        text = _entry(entry, record.sheet)
        if blocks and len(text) > room:
            break
        blocks.append(text)
        room -= len(text) + 3
    buttons = []
    if len(blocks) < len(found.entries):
        last_shown = found.entries[len(blocks) - 1]
        buttons.append(button(_("Older"), SHELF_HISTORY(record.id, last_shown.id)))
    first, *rest = paginate(f"\n{GAP}\n".join(blocks).splitlines() or [_("Nothing older.")])
    embed = style.card(record.sheet.name, first, above=_("History"))
    return Reply(embed, [buttons], in_place=True, then=[Reply(style.card(None, text)) for text in rest])


def _entry(entry: Entry, sheet: Investigator) -> str:
    who = plain(entry.actor) or _("someone")
    if entry.source == "keeper":
        who = say("{name} (Keeper)", name=who)
    facts = [time_ago(entry.at), who]
    if entry.undone:
        facts.append(_("undone since"))
    happened = entry.events or [Rested("days_ended")]  # only that was ever stored with no events
    return "\n".join([style.dotted(facts), *event_lines(happened, sheet)])
