"""Posting the board."""

from discord import app_commands

from bot.chat.board.live import post_board
from bot.chat.core import style
from bot.chat.core.calls import Interaction
from bot.chat.core.groups import keeper
from bot.chat.core.handling import answers
from bot.chat.core.replies import Reply
from bot.locales import N_, _


@keeper.command(description=N_("Post a party board here that keeps itself current."))
@app_commands.describe(numbers=N_("Also show hit points, Sanity, Luck and magic points to everyone"))
@answers
async def board(interaction: Interaction, numbers: bool = False) -> Reply:
    await post_board(interaction, numbers=numbers)
    return style.remark(_("The board is up. Pin it to keep it handy; delete it to stop it."))
