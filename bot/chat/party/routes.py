"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route
from bot.rules.play.events import Downtime
from bot.services.context import Ref

HOOKS_TURN = Route[[int]]("hooks.turn")  # page
DOWNTIME_RUN = Route[[Ref, Downtime]]("downtime.run")
PARTY_TURN = Route[[int, int]]("party.turn")  # shared, page
PARTY_OPEN = Route[[]]("party.open")
PARTY_PRINT = Route[[]]("party.print")
HOOKS_NAME = Route[[]]("hooks.name")
