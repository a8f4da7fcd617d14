"""What buttons, menus and forms do. Importing a module registers its routes."""

from bot.chat.components import general, guide, guide_forms, keeper, play, request, sheets, story

__all__ = ["general", "guide", "guide_forms", "keeper", "play", "request", "sheets", "story"]
