"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route

CAMPAIGN_END = Route[[str]]("campaign.end")  # name
CAMPAIGN_HAND = Route[[int, int]]("campaign.hand")  # question id, take along
