"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route
from bot.services.context import Ref

ROLL_PUSH = Route[[int]]("roll.push", offer="entry")  # entry id
ROLL_PRICES = Route[[int]]("roll.prices", offer="entry")  # entry id
ROLL_LUCK = Route[[int, int]]("roll.luck", offer="entry")  # entry id, level
ROLL_CLING = Route[[int]]("roll.cling", offer="entry")  # entry id
MAGIC_OVERDRAW = Route[[Ref, int]]("magic.overdraw")  # cost
ROLL_ACCEPT = Route[[int]]("roll.accept", offer="challenge")  # challenge id
ROLL_ACCEPT_WITH = Route[[int]]("roll.accept-with", offer="challenge")  # challenge id
ROLL_DECLINE = Route[[int]]("roll.decline", offer="challenge")  # challenge id
LOST_NEW = Route[[int]]("lost.new", offer="replacement")  # investigator id
LOST_RANDOM = Route[[int]]("lost.random", offer="entry")  # entry id
