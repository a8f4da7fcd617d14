"""Setting the house rules."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.campaigns.views import rules_report
from bot.chat.core.calls import Interaction, read, write
from bot.chat.core.groups import keeper
from bot.chat.core.handling import answers
from bot.chat.core.options import era_choices
from bot.chat.core.replies import Reply
from bot.creation.house_rules import LOWEST_SKILL_CAP, MAX_STARTING_SKILL, POINT_BUY_LIMITS, Method, SkillMethod
from bot.locales import N_
from bot.services import house_rules

Open = Literal["any"]


Points = Range[int, POINT_BUY_LIMITS[0], POINT_BUY_LIMITS[1]]


@keeper.command(description=N_("Set the house rules. With no options, shows them."))
@app_commands.describe(
    method=N_("How everyone gets characteristics, or any to let players choose"),
    era=N_("When the game is set, or any to let players choose"),
    skill_cap=N_("The most a skill may start at. 75 is common"),
    approval=N_("Whether you approve sheets before they enter play"),
    skill_method=N_("How everyone gets skills, or any to let players choose"),
    point_total=N_("The point-buy budget"),
    point_min=N_("The least one characteristic may be in point buy"),
    point_max=N_("The most one characteristic may be in point buy"),
    luck_spending=N_("Whether players may spend Luck on rolls"),
)
@app_commands.choices(era=[*era_choices(), Choice(name="any", value="any")])
@answers
async def rules(
    interaction: Interaction,
    method: Literal[Method, Open] | None = None,
    era: str | None = None,
    skill_cap: Range[int, LOWEST_SKILL_CAP, MAX_STARTING_SKILL] | None = None,
    approval: bool | None = None,
    skill_method: Literal[SkillMethod, Open] | None = None,
    point_total: int | None = None,
    point_min: Points | None = None,
    point_max: Points | None = None,
    luck_spending: bool | None = None,
) -> Reply:
    # Each option is named after the rule that it sets.
    changes = {}
    for rule, value in interaction.namespace:
        changes[rule] = None if value == "any" else value
    if changes:
        return rules_report(await write(interaction, house_rules.set_rules, changes))
    return rules_report(await read(interaction, house_rules.current))
