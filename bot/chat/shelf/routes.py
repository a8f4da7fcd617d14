"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route
from bot.services.context import Ref

FORM_DETAILS = Route[[Ref]]("form.details")
SHELF_DETAILS = Route[[int, str]]("shelf.details")  # investigator id, stamps
FIX_OPEN = Route[[int]]("fix.open")  # investigator id
FIX_SAVE = Route[[int]]("fix.save")  # investigator id
FIX_DETAILS = Route[[int]]("fix.details")  # investigator id
FIX_SEND = Route[[int]]("fix.send")  # investigator id
SHELF_RETIRE = Route[[int]]("shelf.retire")  # investigator id
SHELF_HISTORY = Route[[int, int]]("shelf.history")  # investigator id, before id
SHELF_DELETE = Route[[int]]("shelf.delete")  # investigator id
SHELF_DISCARD = Route[[Ref]]("shelf.discard")
