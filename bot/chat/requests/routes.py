"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route

CARD_ROLL = Route[[int]]("card.roll")  # request id
CARD_REST = Route[[int]]("card.rest")  # request id
CARD_CLOSE = Route[[int]]("card.close")  # request id
CARD_TURN = Route[[int, int]]("card.turn")  # request id, page
CARD_MORE = Route[[int]]("card.more")  # request id
