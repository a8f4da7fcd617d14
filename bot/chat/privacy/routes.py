"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route

PRIVACY_DOWNLOAD = Route[[]]("privacy.download")
PRIVACY_ASK = Route[[]]("privacy.ask")
PRIVACY_ERASE = Route[[]]("privacy.erase")
