"""The Keeper's table: house rules, the board, reviews, hooks and corrections."""

from typing import Literal

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.commands.groups import keeper
from bot.chat.commands.options import SheetField, person
from bot.chat.embeds import keeping as views
from bot.chat.embeds import party, style
from bot.chat.embeds.results import result
from bot.chat.handling import answers
from bot.chat.kit.markup import mention, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, id_of, name_of, read, write
from bot.chat.live_board import post_board
from bot.creation.house_rules import LOWEST_SKILL_CAP, MAX_STARTING_SKILL, POINT_BUY_LIMITS, Method, SkillMethod
from bot.rules.eras import Era
from bot.services import approval as approvals
from bot.services import by_hand, correcting, house_rules, stories

Open = Literal["any"]
Points = Range[int, POINT_BUY_LIMITS[0], POINT_BUY_LIMITS[1]]


@keeper.command()
@app_commands.describe(
    method="How everyone gets characteristics, or any to let players choose",
    era="When the game is set, or any to let players choose",
    skill_cap="The most a skill may start at. 75 is common",
    approval="Whether you approve sheets before they enter play",
    skill_method="How everyone gets skills, or any to let players choose",
    point_total="The point-buy budget",
    point_min="The least one characteristic may be in point buy",
    point_max="The most one characteristic may be in point buy",
    luck_spending="Whether players may spend Luck on rolls",
)
@answers
async def rules(
    interaction: Interaction,
    method: Literal[Method, Open] | None = None,
    era: Literal[Era, Open] | None = None,
    skill_cap: Range[int, LOWEST_SKILL_CAP, MAX_STARTING_SKILL] | None = None,
    approval: bool | None = None,
    skill_method: Literal[SkillMethod, Open] | None = None,
    point_total: int | None = None,
    point_min: Points | None = None,
    point_max: Points | None = None,
    luck_spending: bool | None = None,
) -> Reply:
    """Set the house rules. With no options, shows them."""
    # Each option is named after the rule that it sets.
    if changes := {rule: None if value == "any" else value for rule, value in interaction.namespace}:
        return views.house_rules(await write(interaction, house_rules.set_rules, changes))
    return views.house_rules(await read(interaction, house_rules.current))


@keeper.command()
@app_commands.describe(numbers="Also show hit points, Sanity, Luck and magic points to everyone")
@answers
async def board(interaction: Interaction, numbers: bool = False) -> Reply:
    """Post a party board here that keeps itself current."""
    await post_board(interaction, numbers=numbers)
    return style.remark("The board is up. Pin it to keep it handy; delete it to stop it.")


@keeper.command()
@answers
async def hooks(interaction: Interaction) -> Reply:
    """Read everyone's backstory, to build scenes from."""
    return party.hooks(await read(interaction, stories.hooks), interaction.client.backend.catalog.backstory)


@keeper.command()
@app_commands.describe(player="Whose. Leave it out for the next sheet that waits for approval")
@answers
async def review(interaction: Interaction, player: User | None = None) -> Reply:
    """See how a sheet was made, and approve it or send it back."""
    return views.review(await read(interaction, approvals.review, id_of(player)))


@keeper.command()
@app_commands.describe(player="Who gets them")
@answers
async def deal(interaction: Interaction, player: User) -> Reply:
    """Deal a player new dice for their draft."""
    deals, withdrawn = await write(interaction, approvals.deal_again, person(player).id)
    text = f"{plain(name_of(player))} gets new dice (deal {deals}). {mention('investigator new')} shows them."
    if withdrawn:
        text += " Their draft no longer waits for approval, and must be sent again."
    return style.remark(text, private=False)


@keeper.command()
@app_commands.describe(
    player="Whose investigator",
    field="A characteristic, skill, condition or any other value",
    value="Such as 60, +5 or +1d10; tick or untick for a skill; yes or no for a condition",
)
@answers
async def edit(interaction: Interaction, player: User, field: SheetField, value: str) -> Reply:
    """Correct any value on a sheet. No wound or insanity follows."""
    return result(await write(interaction, correcting.correct, player.id, field, value))


@keeper.command()
@app_commands.describe(player="Whose investigator")
@answers
async def mythos(interaction: Interaction, player: User) -> Reply:
    """Add Cthulhu Mythos for an insanity it caused: 5 the first time, then 1."""
    return result(await write(interaction, by_hand.gain_mythos, player.id))
