"""Buttons that any feature may draw."""

from bot.chat.core.controls import ControlId
from bot.chat.core.routes import Route

CANCEL = Route[[]]("cancel")
CHANGE_UNDO = Route[[int, int]]("change.undo", offer="undo")  # change id, player id
CHANGE_REDO = Route[[int, int]]("change.redo", offer="redo")  # change id, player id
PAGE_NUMBER = ControlId("page-number")  # always disabled
