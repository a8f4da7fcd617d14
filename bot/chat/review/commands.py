"""Reviewing sheets, dealing new dice, and correcting values."""

from typing import Annotated, Any

from discord import User, app_commands
from discord.app_commands import Choice

from bot.chat.core import style, terms
from bot.chat.core.calls import Interaction, catalog_of, id_of, name_of, read, write
from bot.chat.core.groups import keeper
from bot.chat.core.handling import answers
from bot.chat.core.markup import plain
from bot.chat.core.options import Suggested, choice, matching, person, suggest_any_skill
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.play.results import result
from bot.chat.review import view
from bot.locales import N_, _
from bot.rules.names import name_key
from bot.rules.play.corrections import FIELDS
from bot.services import approval, by_hand, correcting


async def _fields(interaction: Interaction, text: str) -> list[Choice[Any]]:
    fields = matching([choice(terms.field_name(field), value=field) for field in FIELDS], text)
    offered = {name_key(one.value) for one in fields}
    skills = await suggest_any_skill(interaction, text)
    return fields + [one for one in skills if name_key(one.value) not in offered]


SheetField = Annotated[str, Suggested(_fields)]


@keeper.command(description=N_("See how a sheet was made, and approve it or send it back."))
@app_commands.describe(player=N_("Whose. Leave it out for the next sheet that waits for approval"))
@answers
async def review(interaction: Interaction, player: User | None = None) -> Reply:
    return view.review(await read(interaction, approval.review, id_of(player)), catalog_of(interaction))


@keeper.command(description=N_("Deal a player new dice for their draft."))
@app_commands.describe(player=N_("Who gets them"))
@answers
async def deal(interaction: Interaction, player: User) -> Reply:
    deals, withdrawn = await write(interaction, approval.deal_again, person(player).id)
    text = say(
        "{player} gets new dice (deal {deals}). {/investigator new} shows them.",
        player=plain(name_of(player)),
        deals=deals,
    )
    if withdrawn:
        text += " " + _("Their draft no longer waits for approval, and must be sent again.")
    return style.remark(text, private=False)


@keeper.command(description=N_("Correct any value on a sheet. No wound or insanity follows."))
@app_commands.describe(
    player=N_("Whose investigator"),
    field=N_("A characteristic, skill, condition or any other value"),
    value=N_("Such as 60, +5 or +1d10; tick or untick for a skill; yes or no for a condition"),
)
@answers
async def edit(interaction: Interaction, player: User, field: SheetField, value: str) -> Reply:
    return result(await write(interaction, correcting.correct, player.id, field, value))


@keeper.command(description=N_("Add Cthulhu Mythos for an insanity it caused: 5 the first time, then 1."))
@app_commands.describe(player=N_("Whose investigator"))
@answers
async def mythos(interaction: Interaction, player: User) -> Reply:
    return result(await write(interaction, by_hand.gain_mythos, player.id))
