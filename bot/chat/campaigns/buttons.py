"""Confirming the end of a campaign, or the handover of a channel."""

from bot.chat.board.live import take_down
from bot.chat.campaigns.handover_view import handed
from bot.chat.campaigns.routes import CAMPAIGN_END, CAMPAIGN_HAND
from bot.chat.core import style
from bot.chat.core.calls import Interaction, write
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.services import campaign_admin, handover


@CAMPAIGN_END.handler
async def end_campaign(interaction: Interaction, name: str) -> Reply:
    ended, board = await write(interaction, campaign_admin.end, name)
    text = say(
        "{campaign} has ended. {/investigator bring} takes an investigator to another campaign.",
        campaign=style.titled(ended),
    )
    reply = style.confirmed(style.remark(text, private=False))
    reply.afterwards = lambda _sent: take_down(interaction.client, board)
    return reply


@CAMPAIGN_HAND.handler
async def hand_over(interaction: Interaction, question_id: int, take_along: int) -> Reply:
    return style.confirmed(handed(await write(interaction, handover.confirm, question_id, take_along=bool(take_along))))
