"""Everyone's backstory at a glance, for the Keeper to build scenes from."""

from collections.abc import Iterator, Sequence

from bot.chat.core import style
from bot.chat.core.controls import MAX_OPTIONS, Option, Row, menu
from bot.chat.core.markup import GAP, paginate, prose
from bot.chat.core.replies import Reply
from bot.chat.party.overview import introduce
from bot.chat.party.routes import HOOKS_NAME, HOOKS_TURN
from bot.formats import labels
from bot.locales import _
from bot.rules.backstory import PARTS, TOPICS, Backstory, Passage, waits_for_keeper
from bot.rules.prompts import Tables
from bot.storage.investigators import Record


def hooks_page(party: Sequence[Record], tables: Tables, number: int = 0) -> Reply:
    text, pager = style.turn_to(paginate(_lines(party, tables)), number, HOOKS_TURN)
    rows: list[Row] = [pager]
    waiting = [record for record in party if waits_for_keeper(record.sheet.backstory)]
    if waiting:
        options = [Option(str(record.id), record.sheet.name, record.player) for record in waiting[:MAX_OPTIONS]]
        rows.append([menu(_("Name a significant person for…"), HOOKS_NAME(), options)])
    footer = _("Italics mark a rolled topic that the player has not written up.")
    return Reply(style.card(_("Story hooks"), text, footer=footer), rows, in_place=True)


def _lines(party: Sequence[Record], tables: Tables) -> Iterator[str]:
    for record in party:
        yield f"{GAP}\n{introduce(record)}"
        if waits_for_keeper(record.sheet.backstory):
            yield _("✍️ **Their significant person is yours to name.** Use the menu below.")
        yield from _digest(record.sheet.backstory, tables)


def _digest(story: Backstory, tables: Tables) -> Iterator[str]:
    """A player's own words in full, and only the topic of a prompt they have not answered."""
    if not story:
        yield _("No backstory yet.")
    for part in PARTS:
        if part not in story:
            continue
        told = tables.recognise(part, story[part])
        if told.row and part in TOPICS:
            topic = _(tables.tables[part][told.row - 1].topic)
            yield f"{labels.PARTS[part]}: *{topic}*"
        elif isinstance(told, Passage):
            first, *rest = prose(told.text)
            yield f"{labels.PARTS[part]}: {first}"
            yield from rest
