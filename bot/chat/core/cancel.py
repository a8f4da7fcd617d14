"""Thinking better of a question."""

from bot.chat.core import style
from bot.chat.core.calls import Interaction
from bot.chat.core.common_routes import CANCEL
from bot.chat.core.replies import Reply
from bot.locales import _


@CANCEL.handler
async def cancel(interaction: Interaction) -> Reply:
    return style.remark(_("Nothing was changed."), in_place=True)
