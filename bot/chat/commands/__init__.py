"""The slash commands. Each builds a request, calls one service and returns a reply."""

from bot.chat.commands import (
    creating,
    files,
    general,
    keeper,
    keeper_campaigns,
    keeper_rolls,
    play,
    sheets,
    shelf,
    upkeep,
)
from bot.chat.commands.groups import TOP_LEVEL

__all__ = [
    "TOP_LEVEL",
    "creating",
    "files",
    "general",
    "keeper",
    "keeper_campaigns",
    "keeper_rolls",
    "play",
    "sheets",
    "shelf",
    "upkeep",
]
