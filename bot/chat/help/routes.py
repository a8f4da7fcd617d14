"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route

HELP_TOPIC = Route[[]]("help.topic")
