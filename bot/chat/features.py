"""Importing a feature's commands and buttons registers them."""

import bot.chat.board.commands
import bot.chat.campaigns.buttons
import bot.chat.campaigns.commands
import bot.chat.campaigns.house_rules
import bot.chat.core.cancel
import bot.chat.creation.backstory
import bot.chat.creation.buttons
import bot.chat.creation.commands
import bot.chat.creation.submissions
import bot.chat.files.commands
import bot.chat.help.commands
import bot.chat.party.buttons
import bot.chat.party.commands
import bot.chat.play.buttons
import bot.chat.play.gear_commands
import bot.chat.play.pool_commands
import bot.chat.play.roll_commands
import bot.chat.privacy.commands
import bot.chat.requests.buttons
import bot.chat.requests.commands
import bot.chat.review.buttons
import bot.chat.review.commands
import bot.chat.sheets.buttons
import bot.chat.sheets.commands
import bot.chat.shelf.buttons
import bot.chat.shelf.commands
import bot.chat.undo.commands
from bot.chat.core.groups import TOP_LEVEL
from bot.chat.core.routes import ROUTES

__all__ = ["ROUTES", "TOP_LEVEL"]
