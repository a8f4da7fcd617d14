"""The form for one part of a backstory, on a draft or a finished sheet."""

from typing import cast

from bot.chat.embeds import guide, sheet, style
from bot.chat.embeds.events import event_lines
from bot.chat.embeds.results import beside_draft
from bot.chat.embeds.story import FELLOW, KEEP, ROLL, ROLL_IF_BLANK, fellow_passage, part_form
from bot.chat.kit.controls import Form
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import route, to
from bot.chat.kit.serving import Interaction, picked, read, selected, typed, write
from bot.chat.kit.stamps import is_as_opened, stamp
from bot.creation.actions import TellBackstory
from bot.creation.storytelling import Retelling
from bot.rules.backstory import TOPICS, Backstory, Part, text_of
from bot.rules.refusal import RefusalError
from bot.services import drafting, stories
from bot.services.context import Ref
from bot.services.drafting import Guide
from bot.services.recording import Change
from bot.services.stories import Story

_QUOTED = 600


def form_for(interaction: Interaction, story: Story, part: Part) -> Form:
    owner = story.of
    if isinstance(owner, Guide):
        destination = to("form.story", owner.ref, part)
    else:
        destination = to("story.save", owner.id, part, stamp(text_of(story.parts, part)))
    return part_form(destination, part, story.parts, interaction.client.backend.catalog.backstory, story.fellows)


def told(outcome: Guide | Change) -> Reply:
    if isinstance(outcome, Guide):
        return guide.panel(outcome)
    reply = sheet.page(outcome.record, "backstory")
    happened = list(event_lines(outcome.entry.events)) or ["Nothing changed."]
    reply.text = "\n".join([*happened, beside_draft(outcome)]).strip()
    reply.rows = [*reply.rows, style.undo_row(outcome.entry.change_id)]
    return reply


@route("story.open")
async def open_part(interaction: Interaction, investigator_id: int) -> Form:
    story = await read(interaction, stories.of_investigator, investigator_id)
    return form_for(interaction, story, cast("Part", selected(interaction)))


@route("hooks.name")
async def name_person(interaction: Interaction) -> Form:
    story = await read(interaction, stories.of_investigator, int(selected(interaction)))
    return form_for(interaction, story, "person")


@route("form.story")
async def save_to_draft(interaction: Interaction, ref: Ref, part: Part) -> Reply:
    return told(await write(interaction, drafting.answer, TellBackstory(_retelling(interaction, part)), ref))


@route("story.save")
async def save_to_sheet(interaction: Interaction, investigator_id: int, part: Part, stamps: str = "") -> Reply:
    def require_unchanged(story: Backstory) -> None:
        now = text_of(story, part)
        if stamps and not is_as_opened(now, stamps):
            raise RefusalError("written-meanwhile", text=now[-_QUOTED:] or "…")

    retelling = _retelling(interaction, part)
    return told(await write(interaction, stories.tell_investigator, investigator_id, retelling, require_unchanged))


def _retelling(interaction: Interaction, part: Part) -> Retelling:
    words, row = {part: typed(interaction, "text")}, next(iter(picked(interaction, "row")), KEEP)
    if row == KEEP or part not in TOPICS or (row == ROLL_IF_BLANK and words[part]):
        return Retelling(words)
    if row.startswith(FELLOW):
        return Retelling(words, {part: fellow_passage(row.removeprefix(FELLOW))})
    return Retelling(words, {part: None if row in (ROLL, ROLL_IF_BLANK) else int(row)})
