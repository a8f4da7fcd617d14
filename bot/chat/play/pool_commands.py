"""Changing hit points, Sanity, Luck and magic points by hand."""

from typing import get_args

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.core.calls import Interaction, id_of, write
from bot.chat.core.groups import top_level
from bot.chat.core.handling import answers
from bot.chat.core.options import FOR_PLAYER
from bot.chat.core.replies import Reply
from bot.chat.play.options import HitPointChange
from bot.chat.play.results import adjusted, result
from bot.locales import N_
from bot.rules.names import name_key
from bot.rules.play.events import Care
from bot.rules.refusal import RefusalError
from bot.services import by_hand

_CHANGE = N_("Such as -2, +1d3 or =10")
_CARE: dict[str, Care] = {name_key(care): care for care in get_args(Care)}


@top_level
@app_commands.command(description=N_("Take damage or heal."))
@app_commands.describe(
    change=N_("Such as -2, +1d3 or =10; or first aid, medicine, rest"),
    armour=N_("Comes off the damage"),
    player=FOR_PLAYER,
)
@answers
async def hp(
    interaction: Interaction, change: HitPointChange, armour: Range[int, 0, 100] = 0, player: User | None = None
) -> Reply:
    if armour and name_key(change) in (*_CARE, "dying"):
        raise RefusalError("armour-needs-damage")
    if care := _CARE.get(name_key(change)):
        return result(await write(interaction, by_hand.tend, care, id_of(player)))
    if name_key(change) == "dying":
        return result(await write(interaction, by_hand.cling_to_life, id_of(player)))
    return adjusted(await write(interaction, by_hand.adjust, "hit_points", change, id_of(player), armour))


@top_level
@app_commands.command(description=N_("Lose or regain Sanity without a roll."))
@app_commands.describe(change=_CHANGE, player=FOR_PLAYER)
@answers
async def sanity(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    return adjusted(await write(interaction, by_hand.adjust, "sanity", change, id_of(player)))


@top_level
@app_commands.command(description=N_("Change your Luck."))
@app_commands.describe(change=_CHANGE, player=FOR_PLAYER)
@answers
async def luck(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    return adjusted(await write(interaction, by_hand.adjust, "luck", change, id_of(player)))


@top_level
@app_commands.command(description=N_("Spend or regain magic points."))
@app_commands.describe(change=_CHANGE, player=FOR_PLAYER)
@answers
async def magic(interaction: Interaction, change: str, player: User | None = None) -> Reply:
    return adjusted(await write(interaction, by_hand.adjust, "magic_points", change, id_of(player)))
