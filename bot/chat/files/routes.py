"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route

SHELF_CONVERT = Route[[int]]("shelf.convert")  # question id
