"""Backstory: reading it, and the form that changes one part."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.chat.core.calls import Interaction, picked, typed
from bot.chat.core.controls import MAX_OPTIONS, ControlId, Form, Option, menu_field, text_field
from bot.chat.core.markup import prose
from bot.chat.core.sentences import say
from bot.chat.core.stamps import stamp
from bot.chat.core.style import heading
from bot.chat.sheets.routes import STORY_SAVE
from bot.creation.storytelling import Retelling
from bot.formats import labels
from bot.formats.sheet_view import PartView
from bot.locales import ENGLISH, _, spoken
from bot.rules.backstory import LISTS, TOPICS, Part
from bot.rules.prompts import Tables
from bot.rules.text import MAX_PASSAGE
from bot.services.stories import Story

_KEEP, _ROLL_IF_BLANK, _ROLL, _FELLOW = "keep", "roll-if-blank", "roll", "fellow:"


def story_lines(story: Sequence[PartView]) -> Iterator[str]:
    told = [part for part in story if part.text]
    if not told:
        yield say("No backstory yet. {/roll backstory} rolls one.")
    for part in told:
        first, *rest = prose(part.text)
        yield f"{heading(part.title)}\n{first}"
        yield from rest


def part_options(parts: Iterable[Part]) -> list[Option]:
    return [Option(part, labels.PARTS[part]) for part in parts]


def sheet_part_form(investigator_id: int, part: Part, story: Story, tables: Tables) -> Form:
    """It remembers what the part said, since a finished sheet has a Keeper who may write there meanwhile."""
    as_opened = stamp(tables.text(part, story.parts.get(part), ENGLISH))
    return part_form(STORY_SAVE(investigator_id, part, as_opened), part, story, tables)


def part_form(route: ControlId, part: Part, story: Story, tables: Tables) -> Form:
    text = tables.text(part, story.parts.get(part), spoken())
    hint = _("Only you and the Keeper can read this.")
    if part in LISTS:
        hint = _("One to a line. Only you and the Keeper can read this.")
    words = text_field("text", _("In your own words"), text, limit=MAX_PASSAGE, hint=hint, long=True, required=False)
    if part not in TOPICS:
        return Form(route, labels.PARTS[part], [words])
    usual = Option(_KEEP, _("Use the words above"))
    if not text:
        usual = Option(_ROLL_IF_BLANK, _("Roll, unless I write above"))
    options = [usual, Option(_ROLL, _("Roll the table"))]
    for number, row in enumerate(tables.tables[part], 1):
        options.append(Option(str(number), f"{number}. {_(row.topic)}"))
    if part == "person":
        options += [Option(_FELLOW + name, name, _("A fellow investigator")) for name in dict.fromkeys(story.fellows)]
    table = menu_field("row", _("Or take one from the table"), options[:MAX_OPTIONS], [usual.value])
    return Form(route, labels.PARTS[part], [words, table])


def read_part_form(interaction: Interaction, part: Part) -> Retelling:
    text = typed(interaction, "text")
    [row] = picked(interaction, "row") or [_KEEP]
    written = Retelling({part: text}, language=spoken())
    if row == _KEEP or part not in TOPICS or (row == _ROLL_IF_BLANK and text):
        return written
    if row.startswith(_FELLOW):
        return replace(written, rows={part: say("{name}, a fellow investigator.", name=row.removeprefix(_FELLOW))})
    if row in (_ROLL, _ROLL_IF_BLANK):
        return replace(written, rows={part: None})
    return replace(written, rows={part: int(row)})
