"""The controls under the party's overview, its hooks and its downtime."""

from functools import partial

from bot.chat.core import style
from bot.chat.core.calls import Interaction, catalog_of, read, selected, write
from bot.chat.core.controls import Form
from bot.chat.core.replies import Reply
from bot.chat.party import overview, reports
from bot.chat.party.hooks_view import hooks_page
from bot.chat.party.routes import DOWNTIME_RUN, HOOKS_NAME, HOOKS_TURN, PARTY_OPEN, PARTY_PRINT, PARTY_TURN
from bot.chat.sheets import pages
from bot.chat.sheets.story import sheet_part_form
from bot.formats.exporting import party_pdf
from bot.locales import _
from bot.rules.play.events import Downtime
from bot.services import group_rolls, party, stories
from bot.services.context import Context, Ref


@PARTY_TURN.handler
async def turn_party(interaction: Interaction, shared: int, page: int) -> Reply:
    return overview.keepers_view(await read(interaction, party.for_keeper), page, shared=bool(shared))


@PARTY_OPEN.handler
async def open_sheet(interaction: Interaction) -> Reply:
    return pages.front(
        await read(interaction, Context.visible, int(selected(interaction))), catalog_of(interaction), private=True
    )


@PARTY_PRINT.handler
async def print_party(interaction: Interaction) -> Reply:
    members = (await read(interaction, party.for_keeper)).members
    draw = partial(party_pdf, [record.sheet for record in members], catalog_of(interaction))
    file = await interaction.client.printer.print(interaction, draw)
    return style.handing_over(_("Here is the whole party."), file, interaction.filesize_limit)


@HOOKS_TURN.handler
async def turn_hooks(interaction: Interaction, page: int) -> Reply:
    return hooks_page(await read(interaction, stories.hooks), catalog_of(interaction).backstory, page)


@DOWNTIME_RUN.handler
async def run_downtime(interaction: Interaction, ref: Ref, kind: Downtime) -> Reply:
    return reports.downtime_done(kind, await write(interaction, group_rolls.run_downtime, kind, ref))


@HOOKS_NAME.handler
async def name_person(interaction: Interaction) -> Form:
    story = await read(interaction, stories.of_investigator, int(selected(interaction)))
    return sheet_part_form(int(selected(interaction)), "person", story, catalog_of(interaction).backstory)
