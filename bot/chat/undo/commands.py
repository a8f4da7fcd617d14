"""Taking a change back, by command or by button."""

from discord import User, app_commands

from bot.chat.core.calls import Interaction, id_of, write
from bot.chat.core.common_routes import CHANGE_REDO, CHANGE_UNDO
from bot.chat.core.groups import top_level
from bot.chat.core.handling import answers
from bot.chat.core.options import FOR_PLAYER
from bot.chat.core.replies import Reply
from bot.chat.undo.view import question, turned
from bot.locales import N_
from bot.services import undoing
from bot.services.undoing import UndoQuestion


@top_level
@app_commands.command(description=N_("Take back your latest change, to a draft or a sheet."))
@app_commands.describe(player=FOR_PLAYER)
@answers
async def undo(interaction: Interaction, player: User | None = None) -> Reply:
    outcome = await write(interaction, undoing.undo, id_of(player))
    return question(outcome) if isinstance(outcome, UndoQuestion) else turned(outcome)


@CHANGE_UNDO.handler
async def undo_by_button(interaction: Interaction, change_id: int, player_id: int) -> Reply:
    return turned(await write(interaction, undoing.turn, change_id, player_id, redo=False))


@CHANGE_REDO.handler
async def redo(interaction: Interaction, change_id: int, player_id: int) -> Reply:
    return turned(await write(interaction, undoing.turn, change_id, player_id, redo=True))
