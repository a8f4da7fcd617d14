"""What the Keeper runs for the whole party."""

from functools import partial

from discord import app_commands

from bot.chat.commands.groups import keeper
from bot.chat.commands.options import DICE_HINTS, AnySkill, ExtraDice
from bot.chat.embeds import group
from bot.chat.embeds.request import request_card
from bot.chat.handling import answers
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, read, write
from bot.rules.play.checks import Difficulty, Terms
from bot.services import group_rolls, requests


@keeper.command()
@app_commands.describe(
    skill="A skill or a characteristic",
    loss="For a Sanity roll: such as 1/1d6",
    reason="A line to set the scene",
    **DICE_HINTS,
)
@answers
async def request(
    interaction: Interaction,
    skill: AnySkill | None = None,
    loss: str | None = None,
    difficulty: Difficulty = "regular",
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
    reason: str = "",
) -> Reply:
    """Ask everyone for a roll, on one card."""
    terms = Terms(bonus, penalty, difficulty)
    card = await write(interaction, requests.request, skill, loss, terms, reason)
    reply = request_card(card)
    reply.afterwards = partial(interaction.client.cards.adopt, card.posted.id)
    return reply


@keeper.command()
@app_commands.describe(skill="A skill or a characteristic", **DICE_HINTS)
@answers
async def secret(
    interaction: Interaction,
    skill: AnySkill,
    difficulty: Difficulty = "regular",
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
) -> Reply:
    """Roll for the whole party without their knowing."""
    return group.secret(await read(interaction, group_rolls.secret, skill, Terms(bonus, penalty, difficulty)))


@keeper.command()
@app_commands.describe(
    foes="With their DEX, like: Ghoul 65, Cultist 50",
    guns="Who has a gun ready, like: Ada, Cultist",
    private="Show it only to you, with everyone's DEX",
)
@answers
async def initiative(interaction: Interaction, foes: str = "", guns: str = "", private: bool = False) -> Reply:
    """Post the order of a fight."""
    return group.fight_order(await read(interaction, group_rolls.initiative, foes, guns), private=private)


@keeper.command(name="end-day")
@answers
async def end_day(interaction: Interaction) -> Reply:
    """End the game day: rest, magic points and Sanity's daily count."""
    return group.downtime_offer("days_ended", *await read(interaction, group_rolls.propose_downtime, "days_ended"))


@keeper.command()
@answers
async def develop(interaction: Interaction) -> Reply:
    """Run the development phase: skill improvement and Luck recovery."""
    proposed = await read(interaction, group_rolls.propose_downtime, "development_phases")
    return group.downtime_offer("development_phases", *proposed)
