"""Weapons, possessions and cash."""

from functools import partial

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.core.calls import Interaction, catalog_of, id_of, read, write
from bot.chat.core.groups import gear
from bot.chat.core.handling import answers
from bot.chat.core.options import FOR_PLAYER, AnySkill
from bot.chat.core.replies import Reply
from bot.chat.play.options import Belonging, WeaponName
from bot.chat.play.results import result
from bot.chat.sheets import pages
from bot.locales import N_
from bot.rules.play import gear as gear_rules
from bot.services import by_hand
from bot.services.context import Context


@gear.command(name="list", description=N_("See your weapons, possessions and money."))
@app_commands.describe(player=FOR_PLAYER)
@answers
async def list_(interaction: Interaction, player: User | None = None) -> Reply:
    return pages.page(await read(interaction, Context.subject, id_of(player)), catalog_of(interaction), "gear")


@gear.command(description=N_("Carry a weapon."))
@app_commands.describe(
    name=N_("From the list, or your own"),
    skill=N_("For your own: the skill it uses"),
    damage=N_("For your own: such as 1d8+db"),
    impales=N_("Whether an Extreme hit impales"),
    malfunction=N_("The roll at which it jams"),
    player=FOR_PLAYER,
)
@answers
async def weapon(
    interaction: Interaction,
    name: WeaponName,
    skill: AnySkill | None = None,
    damage: str | None = None,
    impales: bool | None = None,
    malfunction: Range[int, 2, 100] | None = None,
    player: User | None = None,
) -> Reply:
    catalog = catalog_of(interaction)
    arm = partial(
        gear_rules.arm, catalog=catalog, name=name, skill=skill, damage=damage, impales=impales, malfunction=malfunction
    )
    return result(await write(interaction, by_hand.apply, id_of(player), arm))


@gear.command(description=N_("Carry a possession."))
@app_commands.describe(item=N_("What it is"), player=FOR_PLAYER)
@answers
async def add(interaction: Interaction, item: str, player: User | None = None) -> Reply:
    return result(await write(interaction, by_hand.apply, id_of(player), partial(gear_rules.pack, item=item)))


@gear.command(description=N_("Stop carrying something."))
@app_commands.describe(item=N_("A weapon or a possession"), player=FOR_PLAYER)
@answers
async def drop(interaction: Interaction, item: Belonging, player: User | None = None) -> Reply:
    return result(await write(interaction, by_hand.apply, id_of(player), partial(gear_rules.drop, text=item)))


@gear.command(description=N_("Spend or gain cash."))
@app_commands.describe(change=N_("Such as -2.50, +20 or =100"), player=FOR_PLAYER)
@answers
async def cash(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    return result(await write(interaction, by_hand.apply, id_of(player), partial(gear_rules.change_cash, text=change)))
