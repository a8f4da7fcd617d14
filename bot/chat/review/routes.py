"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route
from bot.services.context import Ref

REVIEW_READ = Route[[int]]("review.read")  # investigator id
REVIEW_APPROVE = Route[[Ref]]("review.approve")
REVIEW_RETURN = Route[[int]]("review.return")  # investigator id
REVIEW_NOTE = Route[[int]]("review.note")  # investigator id
