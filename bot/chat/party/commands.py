"""Commands about the whole party."""

from discord import app_commands

from bot.chat.core.calls import Interaction, catalog_of, read
from bot.chat.core.groups import keeper, top_level
from bot.chat.core.handling import answers
from bot.chat.core.options import DICE_HINTS, AnySkill, ExtraDice
from bot.chat.core.replies import Reply
from bot.chat.party import overview, reports
from bot.chat.party.hooks_view import hooks_page
from bot.locales import N_
from bot.rules.play.checks import Difficulty, Terms
from bot.services import group_rolls, party, stories


@keeper.command(description=N_("Roll for the whole party without their knowing."))
@app_commands.describe(skill=N_("A skill or a characteristic"), **DICE_HINTS)
@answers
async def secret(
    interaction: Interaction,
    skill: AnySkill,
    difficulty: Difficulty = "regular",
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
) -> Reply:
    return reports.secret(await read(interaction, group_rolls.secret, skill, Terms(bonus, penalty, difficulty)))


@keeper.command(description=N_("Post the order of a fight."))
@app_commands.describe(
    foes=N_("With their DEX, like: Ghoul 65, Cultist 50"),
    guns=N_("Who has a gun ready, like: Ada, Cultist"),
    private=N_("Show it only to you, with everyone's DEX"),
)
@answers
async def initiative(interaction: Interaction, foes: str = "", guns: str = "", private: bool = False) -> Reply:
    return reports.fight_order(await read(interaction, group_rolls.initiative, foes, guns), private=private)


@keeper.command(name="end-day", description=N_("End the game day: rest, magic points and Sanity's daily count."))
@answers
async def end_day(interaction: Interaction) -> Reply:
    return reports.downtime_offer("days_ended", *await read(interaction, group_rolls.propose_downtime, "days_ended"))


@keeper.command(description=N_("Run the development phase: skill improvement and Luck recovery."))
@answers
async def develop(interaction: Interaction) -> Reply:
    proposed = await read(interaction, group_rolls.propose_downtime, "development_phases")
    return reports.downtime_offer("development_phases", *proposed)


@top_level
@app_commands.command(name="party", description=N_("See the party. The Keeper sees their numbers side by side."))
@app_commands.describe(skill=N_("Keeper only: rank everyone by this"), share=N_("Keeper only: show it to the channel"))
@answers
async def party_(interaction: Interaction, skill: AnySkill | None = None, share: bool = False) -> Reply:
    if skill:
        return overview.ranking(*await read(interaction, party.ranking, skill), shared=share)
    found = await read(interaction, party.overview)
    if isinstance(found, party.Roster):
        return overview.players_view(found)
    return overview.keepers_view(found, shared=share)


@keeper.command(description=N_("Read everyone's backstory, to build scenes from."))
@answers
async def hooks(interaction: Interaction) -> Reply:
    return hooks_page(await read(interaction, stories.hooks), catalog_of(interaction).backstory)
