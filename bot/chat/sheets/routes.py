"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from typing import Literal

from bot.chat.core.routes import Route
from bot.rules.backstory import Part

Tab = Literal["front", "skills", "backstory", "gear"]

SHEET_TAB = Route[[int, Tab]]("sheet.tab")  # investigator id
SHEET_TURN = Route[[int, Tab, int]]("sheet.turn")  # investigator id, page
STORY_OPEN = Route[[int]]("story.open")  # investigator id
STORY_SAVE = Route[[int, Part, str]]("story.save")  # investigator id, stamps
