"""Rolling from the sheet."""

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.core.calls import Interaction, id_of, name_of, write
from bot.chat.core.groups import roll
from bot.chat.core.handling import answers
from bot.chat.core.options import DICE_HINTS, FOR_PLAYER, AnySkill, ExtraDice
from bot.chat.core.replies import Reply
from bot.chat.play import contest, results
from bot.chat.play.options import Rollable, WeaponName
from bot.locales import N_
from bot.rules.play.checks import Check, Difficulty, Terms
from bot.rules.play.events import Checked, Opposed
from bot.rules.play.opposed import Defence
from bot.services import contests, rolls
from bot.services.contests import Stakes


@roll.command(description=N_("Roll a skill or a characteristic."))
@app_commands.describe(skill=N_("A skill, a characteristic, Luck, Idea, Know or a number"), **DICE_HINTS)
@answers
async def check(
    interaction: Interaction,
    skill: Rollable,
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
    difficulty: Difficulty = "regular",
) -> Reply:
    rolled = await write(interaction, rolls.check, skill, Terms(bonus, penalty, difficulty))
    if isinstance(rolled, Check):
        return results.bare(Checked(rolled), name_of(interaction.user))
    return results.result(rolled)


@roll.command(description=N_("Roll Sanity and take the consequences."))
@app_commands.describe(loss=N_("On a success and on a failure, like 1/1d6"), player=FOR_PLAYER)
@answers
async def sanity(interaction: Interaction, loss: str, player: User | None = None) -> Reply:
    return results.result(await write(interaction, rolls.sanity_roll, loss, id_of(player)))


@roll.command(description=N_("Roll to hit, and for damage."))
@app_commands.describe(
    weapon=N_("One you carry, or any from the list"),
    yards=N_("The distance. It sets the difficulty, or a shotgun's damage"),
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
    return results.result(await write(interaction, rolls.attack, weapon, Terms(bonus, penalty, difficulty), yards))


@roll.command(description=N_("Roll against someone else."))
@app_commands.describe(
    skill=N_("Yours, or a number"),
    against=N_("A number, or the opponent's skill"),
    opponent=N_("A player, who taps to roll"),
    melee=N_("In melee: what the defender does. Whoever rolls Dodge is the defender"),
    bonus=N_("Your bonus dice"),
    penalty=N_("Your penalty dice"),
    their_bonus=N_("The other side's bonus dice"),
    their_penalty=N_("The other side's penalty dice"),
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
    stakes = Stakes(skill, against, Terms(bonus, penalty), Terms(their_bonus, their_penalty), melee)
    if opponent:
        invited = await write(interaction, contests.challenge, stakes, opponent.id)
        return contest.invitation(invited, name_of(interaction.user))
    rolled = await write(interaction, contests.against_number, stakes)
    if isinstance(rolled, Opposed):
        return results.bare(rolled, name_of(interaction.user))
    return results.result(rolled)


@roll.command(description=N_("Roll any dice."))
@app_commands.describe(expression=N_("Such as 2d6+3, 3d6*5 or 1d4+db/2"), private=N_("Show it only to you"))
@answers
async def dice(interaction: Interaction, expression: str, private: bool = False) -> Reply:
    throw, damage_bonus = await write(interaction, rolls.dice, expression)
    return results.dice(throw, damage_bonus, name_of(interaction.user), private=private)
