"""Keeping the sheet current: hit points, Sanity, Luck, magic points, gear and undo."""

from functools import partial
from typing import get_args

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.commands.groups import gear, top_level
from bot.chat.commands.options import FOR_PLAYER, AnySkill, Belonging, HitPointChange, WeaponName
from bot.chat.embeds import sheet
from bot.chat.embeds.results import adjusted, result
from bot.chat.embeds.undoing import doubt, turned
from bot.chat.handling import answers
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, id_of, read, write
from bot.rules.names import name_key
from bot.rules.play import gear as gear_rules
from bot.rules.play.events import Care
from bot.rules.refusal import RefusalError
from bot.services import by_hand, undoing
from bot.services.context import Context
from bot.services.undoing import UndoQuestion

_CHANGE = "Such as -2, +1d3 or =10"
_CARE: dict[str, Care] = {name_key(care): care for care in get_args(Care)}


@top_level
@app_commands.command()
@app_commands.describe(
    change=f"{_CHANGE}; or first aid, medicine, rest", armour="Comes off the damage", player=FOR_PLAYER
)
@answers
async def hp(
    interaction: Interaction, change: HitPointChange, armour: Range[int, 0, 100] = 0, player: User | None = None
) -> Reply:
    """Take damage or heal."""
    if armour and name_key(change) in (*_CARE, "dying"):
        raise RefusalError("armour-needs-damage")
    if care := _CARE.get(name_key(change)):
        return result(await write(interaction, by_hand.tend, care, id_of(player)))
    if name_key(change) == "dying":
        return result(await write(interaction, by_hand.cling_to_life, id_of(player)))
    return adjusted(await write(interaction, by_hand.adjust, "hit_points", change, id_of(player), armour))


@top_level
@app_commands.command()
@app_commands.describe(change=_CHANGE, player=FOR_PLAYER)
@answers
async def sanity(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    """Lose or regain Sanity without a roll."""
    return adjusted(await write(interaction, by_hand.adjust, "sanity", change, id_of(player)))


@top_level
@app_commands.command()
@app_commands.describe(change=_CHANGE, player=FOR_PLAYER)
@answers
async def luck(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    """Change your Luck."""
    return adjusted(await write(interaction, by_hand.adjust, "luck", change, id_of(player)))


@top_level
@app_commands.command()
@app_commands.describe(change=_CHANGE, player=FOR_PLAYER)
@answers
async def magic(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    """Spend or regain magic points."""
    return adjusted(await write(interaction, by_hand.adjust, "magic_points", change, id_of(player)))


@top_level
@app_commands.command()
@app_commands.describe(player=FOR_PLAYER)
@answers
async def undo(interaction: Interaction, player: User | None = None) -> Reply:
    """Take back your latest change, to a draft or a sheet."""
    outcome = await write(interaction, undoing.undo, id_of(player))
    return doubt(outcome) if isinstance(outcome, UndoQuestion) else turned(outcome)


@gear.command(name="list")
@app_commands.describe(player=FOR_PLAYER)
@answers
async def list_(interaction: Interaction, player: User | None = None) -> Reply:
    """See your weapons, possessions and money."""
    return sheet.page(await read(interaction, Context.subject, id_of(player)), "gear")


@gear.command()
@app_commands.describe(
    name="From the list, or your own",
    skill="For your own: the skill it uses",
    damage="For your own: such as 1d8+db",
    impales="Whether an Extreme hit impales",
    malfunction="The roll at which it jams",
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
    """Carry a weapon."""
    catalog = interaction.client.backend.catalog
    arm = partial(
        gear_rules.arm, catalog=catalog, name=name, skill=skill, damage=damage, impales=impales, malfunction=malfunction
    )
    return result(await write(interaction, by_hand.apply, id_of(player), arm))


@gear.command()
@app_commands.describe(item="What it is", player=FOR_PLAYER)
@answers
async def add(interaction: Interaction, item: str, player: User | None = None) -> Reply:
    """Carry a possession."""
    return result(await write(interaction, by_hand.apply, id_of(player), partial(gear_rules.pack, item=item)))


@gear.command()
@app_commands.describe(item="A weapon or a possession", player=FOR_PLAYER)
@answers
async def drop(interaction: Interaction, item: Belonging, player: User | None = None) -> Reply:
    """Stop carrying something."""
    return result(await write(interaction, by_hand.apply, id_of(player), partial(gear_rules.drop, text=item)))


@gear.command()
@app_commands.describe(change="In dollars, such as -2.50, +20 or =100", player=FOR_PLAYER)
@answers
async def cash(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    """Spend or gain cash."""
    return result(await write(interaction, by_hand.apply, id_of(player), partial(gear_rules.change_cash, text=change)))
