"""Rolling from the sheet."""

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.commands.groups import roll
from bot.chat.commands.options import DICE_HINTS, FOR_PLAYER, AnySkill, ExtraDice, Rollable, WeaponName
from bot.chat.embeds import results
from bot.chat.handling import answers
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, id_of, name_of, write
from bot.rules.play.attempts import Defence
from bot.rules.play.checks import Check, Difficulty, Terms
from bot.rules.play.events import Checked, Opposed
from bot.services import contests, rolls
from bot.services.contests import Stakes


@roll.command()
@app_commands.describe(skill="A skill, a characteristic, Luck, Idea, Know or a number", **DICE_HINTS)
@answers
async def check(
    interaction: Interaction,
    skill: Rollable,
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
    difficulty: Difficulty = "regular",
) -> Reply:
    """Roll a skill or a characteristic."""
    rolled = await write(interaction, rolls.check, skill, Terms(bonus, penalty, difficulty))
    if isinstance(rolled, Check):
        return results.bare(Checked(rolled), name_of(interaction.user))
    return results.result(rolled)


@roll.command()
@app_commands.describe(loss="On a success and on a failure, like 1/1d6", player=FOR_PLAYER)
@answers
async def sanity(interaction: Interaction, loss: str, player: User | None = None) -> Reply:
    """Roll Sanity and take the consequences."""
    return results.result(await write(interaction, rolls.sanity_roll, loss, id_of(player)))


@roll.command()
@app_commands.describe(
    weapon="One you carry, or any from the list",
    yards="The distance. It sets the difficulty, or a shotgun's damage",
    **DICE_HINTS,
)
@answers
async def attack(
    interaction: Interaction,
    weapon: WeaponName,
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
    difficulty: Difficulty = "regular",
    yards: Range[int, 0, 10_000] | None = None,
) -> Reply:
    """Roll to hit, and for damage."""
    return results.result(await write(interaction, rolls.attack, weapon, Terms(bonus, penalty, difficulty), yards))


@roll.command()
@app_commands.describe(
    skill="Yours, or a number",
    against="A number, or the opponent's skill",
    opponent="A player, who taps to roll",
    melee="In melee: what the defender does. Whoever rolls Dodge is the defender",
    bonus="Your bonus dice",
    penalty="Your penalty dice",
    their_bonus="The other side's bonus dice",
    their_penalty="The other side's penalty dice",
)
@answers
async def opposed(
    interaction: Interaction,
    skill: Rollable,
    against: AnySkill,
    opponent: User | None = None,
    melee: Defence | None = None,
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
    their_bonus: ExtraDice = 0,
    their_penalty: ExtraDice = 0,
) -> Reply:
    """Roll against someone else."""
    stakes = Stakes(skill, against, Terms(bonus, penalty), Terms(their_bonus, their_penalty), melee)
    if opponent:
        invited = await write(interaction, contests.challenge, stakes, opponent.id)
        return results.invitation(invited, name_of(interaction.user))
    rolled = await write(interaction, contests.against_number, stakes)
    if isinstance(rolled, Opposed):
        return results.bare(rolled, name_of(interaction.user))
    return results.result(rolled)


@roll.command()
@app_commands.describe(expression="Such as 2d6+3, 3d6*5 or 1d4+db/2", private="Show it only to you")
@answers
async def dice(interaction: Interaction, expression: str, private: bool = False) -> Reply:
    """Roll any dice."""
    throw, damage_bonus = await write(interaction, rolls.dice, expression)
    return results.dice(throw, damage_bonus, name_of(interaction.user), private=private)
